//! The kinds of observation that the model has weights for.

use strum::{EnumCount, EnumIter, EnumString, IntoStaticStr};

use crate::rules::Seat;

/// What a seat did, or what happened to it. Where a kind names two seats, the first is the clue's actor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    ClaimedSeer,
    /// The actor claimed seer after the target did.
    ContestedSeer,
    /// The actor claimed seer, and now claims something else.
    DroppedSeerClaim,
    ReportedWolf,
    ReportedGood,
    /// The actor has claimed seer and lived through a night since. There is one clue for each such night.
    SurvivedAsSeer,
    ClaimedVillager,
    /// The actor claims a special role other than the seer.
    ClaimedPower,
    /// The actor claimed a special role after the target claimed the same one.
    ContestedPower,
    /// The actor claims a role that the observer knows it does not have.
    ClaimedFalsely,
    ReportedSave,
    ReportedPoison,
    ChangedClaim,
    /// The actor's reports contradict each other, or what everyone saw.
    ReportedImpossibly,
    /// The actor attacked a seat that it had just supported.
    ReversedOpinion,
    DodgedQuestion,
    /// The actor called for one seat's exile and voted otherwise.
    BrokeCall,
    DiedAtNight,
    /// The actor and the target died in the same night.
    DiedTogether,
    /// The observer, as the witch, was shown that the wolves attacked the actor.
    WasAttacked,
    WasExiled,
    /// The actor shot the target, or took it along in dying.
    TookAlong,
    PassedBadge,
    DestroyedBadge,
    /// The actor ran for sheriff without claiming seer.
    Ran,
    VotedForSheriff,
    VotedToExile,
    /// The actor voted to exile a seat that the target had reported as a wolf.
    FollowedCheck,
    /// The actor and the target voted for the same seat, and were outvoted.
    VotedTogether,
    Abstained,
    Accused,
    Trusted,
    Backed,
    /// The actor had a turn to speak and gave no opinion of anyone.
    TookNoStand,
    /// The actor had a turn to speak, with something to talk about, and said nothing at all.
    StayedSilent,
}

/// A circumstance that adds weights of its own to those of a clue's kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Tag {
    /// Every clue has this tag.
    Always,
    /// The board elects a sheriff.
    SheriffBoard,
    FirstDay,
    /// The clue is from the day or night that is in progress.
    Today,
    /// The actor claims to be the seer.
    BySeer,
    /// The target claims to be the seer.
    OnSeer,
    /// The target claims another special role.
    OnPower,
    OnReportedWolf,
    OnReportedGood,
    OnDead,
    /// Nobody had done the same before.
    First,
    /// Another seat claims the same role.
    Contested,
    /// Nobody contests the claim, but up to two seats have had no turn in which to do so.
    FewUnheard,
    /// Nobody contests the claim, but three seats or more have had no turn in which to do so.
    ManyUnheard,
    /// The actor had let an earlier chance to claim go by.
    Late,
    /// The actor looked like being exiled.
    UnderPressure,
    LastWords,
    /// The actor claims to be the witch.
    ByWitch,
    /// The actor claims to be the hunter.
    ByHunter,
    /// The report was made by where the badge went.
    ByBadge,
    /// The vote was for the seat that got the most votes.
    WithMajority,
    /// Nobody had claimed seer yet, so there was little to talk about.
    Uninformed,
    /// Another seat died in the same night.
    NotAlone,
    /// A seat that claims to be the witch says that it poisoned this one.
    SaidPoisoned,
}

/// A set of tags.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tags(u32);

impl Tags {
    pub const NONE: Self = Self(0);

    /// Adds the tag if it `applies`.
    pub fn with(self, tag: Tag, applies: bool) -> Self {
        Self(self.0 | u32::from(applies) << tag as u32)
    }
}

/// One observation about one seat or two.
#[derive(Clone, Copy, Debug)]
pub struct Clue {
    pub kind: Kind,
    pub tags: Tags,
    pub actor: Seat,
    /// This is [`NOBODY`] if the clue is about the actor alone.
    pub target: Seat,
}

/// The target of a clue that has none. It is never in a pack, so it always counts as good.
pub const NOBODY: Seat = Seat(0);

/// The number of rows of weights: there is one for each pair of a kind and a tag.
pub const ROWS: usize = Kind::COUNT * Tag::COUNT;

pub fn row(kind: Kind, tag: Tag) -> usize {
    kind as usize * Tag::COUNT + tag as usize
}

impl Clue {
    /// Lists the rows whose weights add up to this clue's.
    pub fn rows(self) -> impl Iterator<Item = usize> {
        let (first_row, mut tags) = (row(self.kind, Tag::Always), self.tags.0);
        std::iter::from_fn(move || {
            let tag = (tags != 0).then(|| tags.trailing_zeros() as usize)?;
            tags &= tags - 1;
            Some(first_row + tag)
        })
    }
}
