//! The steps of a night and a day, and the events that happen in them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::moves::{Move, SpeechOrder};
use super::role::{Role, Side};
use super::seats::Seats;
use super::statement::Statement;
use crate::rules::Seat;

/// What a vote decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BallotPurpose {
    Sheriff,
    Exile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SpeechKind {
    /// A candidate's speech in the election of the sheriff.
    Campaign,
    /// An ordinary speech before the day's vote.
    Debate,
    Tie(BallotPurpose),
    LastWords,
}

/// One stage of a night or a day. Everyone knows which step the game is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Night,
    Nomination,
    /// The night's deaths are announced. This step waits for nobody.
    #[serde(rename = "news")]
    DeathReport,
    /// The sheriff, if there is one, chooses which way the speeches go.
    Order,
    Speech(Seat, SpeechKind),
    /// A vote. In a second round it holds the tied seats, and in the first it holds none.
    Ballot(BallotPurpose, Seats),
    /// These seats have just died, and any that has a shot may fire it. The step is held even if none has,
    /// so that it gives no role away.
    #[serde(rename = "parting")]
    Shooting(Seats),
    /// A sheriff who has died passes on or destroys the badge.
    Badge,
}

impl Step {
    /// Whether it is a secret who is waited for. Such a step lasts until the narrator ends it.
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Night | Self::Shooting(_))
    }
}

/// What killed a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Wolves,
    Poison,
    Love,
    Exile,
    Shot,
    Duel,
    Explosion,
    /// The wolf beauty died, and had charmed this seat.
    Charm,
    /// The dreamweaver chose this seat two nights running, or chose it and died.
    Dream,
}

/// Who hears what a seat says: everyone, the living wolves, or the dead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Channel {
    Table,
    Pack,
    Dead,
}

/// Each voter and their choice; `None` abstains.
pub type Votes = Arc<[(Seat, Option<Seat>)]>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A seat gets its role. The seat is told, and so is its pack.
    Dealt {
        seat: Seat,
        role: Role,
    },
    Nightfall {
        day: u16,
    },
    /// A seat made its night choice. The living wolves hear each other's votes, and anything else is private.
    Chose(Move),
    /// The lovers are told of each other.
    Linked {
        lovers: [(Seat, Role); 2],
    },
    /// The wolves have settled on a victim. They are told, and so is a witch who has her antidote.
    Victim(Option<Seat>),
    /// The seer is told the result of a check.
    #[serde(rename = "seen")]
    Checked {
        seat: Seat,
        wolf: bool,
        role: Option<Role>,
    },
    /// How a seat died in the night. Only the moderator is told.
    #[serde(rename = "fate")]
    DiedAtNight {
        seat: Seat,
        cause: Cause,
    },
    Dawn {
        day: u16,
    },
    /// A step that the moderator announces has begun.
    Began(Step),
    /// These seats run for sheriff.
    #[serde(rename = "stood")]
    Nominated(Seats),
    Withdrew(Seat),
    Elected(Option<Seat>),
    NightDeaths(Seats),
    Silenced(Seat),
    Order {
        first: Seat,
        way: SpeechOrder,
    },
    /// A seat made statements, or passed in silence if there are none. `wording` picks among the ways to put them.
    Spoke {
        seat: Seat,
        #[serde(rename = "room")]
        channel: Channel,
        statements: Arc<[Statement]>,
        wording: u8,
    },
    /// A person typed free text.
    Said {
        seat: Seat,
        #[serde(rename = "room")]
        channel: Channel,
        text: Arc<str>,
    },
    Ballot {
        #[serde(rename = "contest")]
        purpose: BallotPurpose,
        votes: Votes,
        sheriff: Option<Seat>,
    },
    Tied(Seats),
    Exiled(Option<Seat>),
    /// The idiot survives exile.
    #[serde(rename = "spared")]
    IdiotSpared(Seat),
    /// A shot on a board without a wolf king, where it proves the shooter to be the hunter.
    Shot {
        hunter: Seat,
        target: Seat,
    },
    /// A shot on a board with a wolf king. The table is not told which role fired it.
    Fired {
        shooter: Seat,
        target: Seat,
    },
    Duelled {
        knight: Seat,
        target: Seat,
        wolf: bool,
    },
    Exploded {
        seat: Seat,
        role: Role,
        taken: Option<Seat>,
    },
    /// A lover dies because the other has.
    #[serde(rename = "heartbroken")]
    LoverDied(Seat),
    /// A seat dies by day with the wolf beauty who charmed it.
    CharmedDied {
        beauty: Seat,
        seat: Seat,
    },
    Revealed {
        seat: Seat,
        role: Role,
    },
    Badge {
        from: Seat,
        to: Option<Seat>,
    },
    Won(Side),
}

impl Event {
    /// Returns the roles that hearing this gives away.
    pub fn roles_shown(&self) -> [Option<(Seat, Role)>; 2] {
        let one = match *self {
            Self::Linked { lovers } => return lovers.map(Some),
            Self::Dealt { seat, role }
            | Self::Revealed { seat, role }
            | Self::Exploded { seat, role, .. }
            | Self::Checked { seat, role: Some(role), .. } => Some((seat, role)),
            Self::IdiotSpared(seat) => Some((seat, Role::Idiot)),
            Self::Shot { hunter, .. } => Some((hunter, Role::Hunter)),
            Self::CharmedDied { beauty, .. } => Some((beauty, Role::WolfBeauty)),
            Self::Duelled { knight, .. } => Some((knight, Role::Knight)),
            _ => None,
        };
        [one, None]
    }
}

/// Counts the votes for a seat in halves, since the sheriff has a vote and a half.
pub fn half_votes(votes: &[(Seat, Option<Seat>)], sheriff: Option<Seat>, target: Seat) -> usize {
    let backers = votes.iter().filter(|(_, choice)| *choice == Some(target));
    backers.map(|&(voter, _)| if sheriff == Some(voter) { 3 } else { 2 }).sum()
}
