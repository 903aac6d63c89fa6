//! The steps of a round, and what happens in them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::moves::{Move, Way};
use super::role::{Role, Side};
use super::seats::Seats;
use super::statement::Statement;
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contest {
    Sheriff,
    Exile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    Campaign,
    Debate,
    Tie(Contest),
    LastWords,
}

/// A state of the table. All of it is public.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Night,
    Nomination,
    /// The night's deaths are told. It waits for nobody.
    News,
    /// The sheriff, if there is one, chooses which way the speeches go.
    Order,
    Speech(Seat, Occasion),
    /// With the tied seats, in a second round.
    Ballot(Contest, Seats),
    /// These have just died, and a hunter among them may shoot. It is held whether or not there is one.
    Parting(Seats),
    /// A sheriff who has died disposes of the badge.
    Badge,
}

impl Step {
    /// Whether it is a secret who is waited for. Such a step lasts until the usher ends it.
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Night | Self::Parting(_))
    }
}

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
}

/// Where words are heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Room {
    Table,
    Pack,
    Dead,
}

/// Each voter and their choice; `None` abstains.
pub type Votes = Arc<[(Seat, Option<Seat>)]>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// To the seat, and to its pack.
    Dealt {
        seat: Seat,
        role: Role,
    },
    Nightfall {
        day: u16,
    },
    /// A night choice: to the seat, or among the living wolves.
    Chose(Move),
    /// To the lovers.
    Linked {
        lovers: [(Seat, Role); 2],
    },
    /// The wolves' choice: to them, and to a witch who has her antidote.
    Victim(Option<Seat>),
    /// To the seer.
    Seen {
        seat: Seat,
        wolf: bool,
        role: Option<Role>,
    },
    /// How a seat died in the night: to nobody but the moderator.
    Fate {
        seat: Seat,
        cause: Cause,
    },
    Dawn {
        day: u16,
    },
    /// A step that the moderator announces has begun.
    Began(Step),
    Stood(Seats),
    Withdrew(Seat),
    Elected(Option<Seat>),
    NightDeaths(Seats),
    Silenced(Seat),
    Order {
        first: Seat,
        way: Way,
    },
    /// No statements is a turn passed in silence. `wording` picks among ways to put them.
    Spoke {
        seat: Seat,
        room: Room,
        statements: Arc<[Statement]>,
        wording: u8,
    },
    Said {
        seat: Seat,
        room: Room,
        text: Arc<str>,
    },
    Ballot {
        contest: Contest,
        votes: Votes,
        sheriff: Option<Seat>,
    },
    Tied(Seats),
    Exiled(Option<Seat>),
    /// The idiot survives exile.
    Spared(Seat),
    Shot {
        hunter: Seat,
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
    Heartbroken(Seat),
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
    /// The roles that hearing this gives away.
    pub fn roles_shown(&self) -> [Option<(Seat, Role)>; 2] {
        let one = match *self {
            Self::Linked { lovers } => return lovers.map(Some),
            Self::Dealt { seat, role }
            | Self::Revealed { seat, role }
            | Self::Exploded { seat, role, .. }
            | Self::Seen { seat, role: Some(role), .. } => Some((seat, role)),
            Self::Spared(seat) => Some((seat, Role::Idiot)),
            Self::Shot { hunter, .. } => Some((hunter, Role::Hunter)),
            Self::Duelled { knight, .. } => Some((knight, Role::Knight)),
            _ => None,
        };
        [one, None]
    }
}

/// The weight of the votes for a seat, in half votes: the sheriff's counts for three.
pub fn half_votes(votes: &[(Seat, Option<Seat>)], sheriff: Option<Seat>, target: Seat) -> usize {
    let backers = votes.iter().filter(|(_, choice)| *choice == Some(target));
    backers.map(|&(voter, _)| if sheriff == Some(voter) { 3 } else { 2 }).sum()
}
