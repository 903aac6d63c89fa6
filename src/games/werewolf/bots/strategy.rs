//! The strategies that bots mix, so that no claim or deed is a sure sign of a role.

use super::super::role::Role;
use super::super::seats::Seats;
use super::bot::{Bot, Skill, Topic, best};
use crate::rules::Seat;

/// A wolf stops siding with a seer whom the table believes less than this.
const MIN_CREDIBILITY: f64 = 0.12;
/// The shares of hard wolves with each [`WolfStyle`]. The rest lie low. The first are the easiest to find by their
/// votes, so a pack with more of them loses more often.
const BACKS_FALSE_SEER_SHARE: f64 = 0.44;
const BACKS_TRUE_SEER_SHARE: f64 = 0.2;

/// A way of playing that a bot takes up in some games and not in others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// The pack has one of its wolves claim seer on the first day (悍跳).
    FakeSeer,
    /// A pack that lay low on the first day has a wolf claim seer on the second.
    FakeSeerLate,
    /// The pack attacks one of its own on the first night, for the witch to save (自刀).
    AttackOwnWolf,
    /// A wolf who looks like being exiled claims a special role.
    FakePower,
    /// A wolf who is in no danger claims a special role late in the game, as a true one would.
    FakePowerFreely,
    /// A wolf claims a special role in its last words.
    FakeLastWords,
    /// After a night with two deaths, a wolf claims to be the witch who poisoned one of them.
    FakePoison,
    /// A wolf voices a suspicion of each packmate, so that they do not look like a team (互踩).
    KeepDistance,
    /// A wolf who lies low says as little as it can on the first day (划水).
    Coast,
    /// A good seat with a power does the same, so as not to draw the attack.
    CoastWithPower,
    /// A villager claims seer for one speech, to draw the wolves' attack (挡刀).
    Decoy,
    /// A seer who has found no wolf stays hidden for the first day, on a board with no badge to win.
    HideSeer,
    /// The seer does so even on a board with a badge to win.
    HideSeerFromElection,
    /// The witch keeps her antidote on the first night, which makes `AttackOwnWolf` a gamble.
    KeepAntidote,
    /// The witch comes out on the first day and names the seat that she saved.
    OpenWitch,
    /// A seat with no claim to make runs for sheriff.
    Run,
    /// A bold seat with no claim to make runs for sheriff.
    RunBoldly,
}

impl Tactic {
    /// Gives the share of games in which a bot that can play this does so.
    #[expect(clippy::match_same_arms, reason = "each rate is set by itself")]
    fn rate(self) -> f64 {
        match self {
            Self::FakeSeer => 0.66,
            Self::FakeSeerLate => 0.15,
            Self::AttackOwnWolf => 0.2,
            Self::FakePower => 0.35,
            Self::FakePowerFreely => 0.08,
            Self::FakeLastWords => 0.25,
            Self::FakePoison => 0.1,
            Self::KeepDistance => 0.3,
            Self::Coast => 0.08,
            Self::CoastWithPower => 0.06,
            Self::Decoy => 0.05,
            Self::HideSeer => 0.2,
            Self::HideSeerFromElection => 0.08,
            Self::KeepAntidote => 0.15,
            Self::OpenWitch => 0.1,
            Self::Run => 0.15,
            Self::RunBoldly => 0.6,
        }
    }

    /// Says whether the coach may advise this. The rest are played only to keep the other side guessing.
    fn is_sound(self) -> bool {
        matches!(
            self,
            Self::FakeSeer | Self::KeepDistance | Self::AttackOwnWolf | Self::FakePower | Self::FakeLastWords
        )
    }
}

/// How a wolf behaves by day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WolfStyle {
    /// It sides with the pack's false seer, and votes with the pack (冲锋).
    BacksFalseSeer,
    /// It sides with the true seer, against its own pack (倒钩).
    BacksTrueSeer,
    /// It talks and votes just as a villager in its seat would (深水).
    LiesLow,
}

impl Bot<'_> {
    /// Says whether this bot plays a tactic in this game.
    pub fn plays(&self, tactic: Tactic) -> bool {
        (self.skill != Skill::Coach || tactic.is_sound())
            && self.roll(Topic::Tactic(tactic as u8), self.me) < tactic.rate()
    }

    /// Returns how this wolf behaves by day. The coach always lies low, which wins most often.
    pub fn wolf_style(&self) -> WolfStyle {
        let roll = self.roll(Topic::WolfStyle, self.me);
        if self.skill == Skill::Coach {
            WolfStyle::LiesLow
        } else if !self.is_hard() || roll < BACKS_FALSE_SEER_SHARE {
            WolfStyle::BacksFalseSeer
        } else if roll < BACKS_FALSE_SEER_SHARE + BACKS_TRUE_SEER_SHARE {
            WolfStyle::BacksTrueSeer
        } else {
            WolfStyle::LiesLow
        }
    }

    /// Returns the wolf of this bot's pack that claims to be the seer.
    pub fn false_seer(&self) -> Option<Seat> {
        self.record.seers.iter().copied().find(|&seat| self.pack.has(seat))
    }

    /// Returns the seat that a wolf takes for the true seer.
    pub fn true_seer(&self) -> Option<Seat> {
        let claimants: Seats = self.record.claimants(Role::Seer) - self.pack;
        claimants.single().or_else(|| best(claimants, |seat| self.public_belief().seer[seat]))
    }

    /// Returns the seer that a wolf pretends to be sure of, if its style calls for one.
    pub fn seer_to_side_with(&self) -> Option<Seat> {
        let false_seer = self.false_seer()?;
        let seer = match self.wolf_style() {
            WolfStyle::BacksFalseSeer => false_seer,
            WolfStyle::BacksTrueSeer => self.true_seer()?,
            WolfStyle::LiesLow => return None,
        };
        let is_credible = !self.is_hard() || self.public_belief().seer[seer] > MIN_CREDIBILITY;
        (is_credible && !self.record.reported(seer, true).has(self.me)).then_some(seer)
    }
}
