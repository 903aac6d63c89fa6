//! What can be said so that bots understand it. Anyone may say any of it, true or not.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::role::Role;
use crate::rules::Seat;

/// What a speaker says about one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stance {
    Saved,
    Poisoned,
    /// The badge flow (警徽流): "I check this seat tonight; if I die, it gets the badge if it is good."
    Flow,
    /// "This is the true seer" (站边).
    Back,
    /// "This seat is wrong about me."
    Answer,
    Suspect,
    Trust,
    Call,
    /// Among wolves: tonight's victim.
    Propose,
    /// Among wolves: who is to claim seer (悍跳).
    Bluff,
}

/// A fact about the seat spoken of. "The other" is the second seat that a [`Reason`] names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Ground {
    #[strum(serialize = "named-wolf-by")]
    NamedWolf,
    #[strum(serialize = "named-good-by")]
    NamedGood,
    SavedBy,
    /// It claims the same role as the other.
    #[strum(serialize = "rival-of")]
    Rival,
    /// Its rival for seer was killed in the night.
    Outlived,
    /// Its check of the other is at odds with what the speaker holds.
    #[strum(serialize = "miscalled")]
    BadCheck,
    #[strum(serialize = "called-right")]
    GoodCheck,
    VotedAgainst,
    #[strum(serialize = "voted-twice-against")]
    VotedTwice,
    #[strum(serialize = "voted-against-seer")]
    VotedOutSeer,
    /// The other has already called for a vote on it today.
    #[strum(serialize = "called-by")]
    Seconded,
    VotedWith,
    SidedWith,
    Accused,
    /// It called for a vote on the other, and voted otherwise.
    #[strum(serialize = "wavered-on")]
    Wavered,
    Abstained,
    #[strum(serialize = "claimed-late")]
    Late,
    #[strum(serialize = "claimed-first")]
    First,
    #[strum(serialize = "still-alive")]
    Spared,
    Uncontested,
    Killed,
    Proven,
    /// Its supporters look better than the other's.
    #[strum(serialize = "better-backed-than")]
    Company,
    Elimination,
    Quiet,
    Hunch,
    Declared,
    Special,
    Plain,
    Trusted,
    /// A wolf attacked by the pack, for the witch to save (自刀).
    Bait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub ground: Ground,
    pub other: Option<Seat>,
}

impl Stance {
    /// Whether it is said against its seat.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Answer | Self::Suspect | Self::Call | Self::Poisoned)
    }
}

impl Ground {
    /// Whether it could be a reason for a hostile stance, or for a friendly one.
    pub fn suits(self, hostile: bool) -> bool {
        let bad_claims = [Self::Rival, Self::Outlived, Self::BadCheck, Self::Late, Self::Spared];
        let bad_conduct = [Self::VotedOutSeer, Self::Seconded, Self::Wavered, Self::Abstained, Self::Quiet];
        let in_favour = [Self::SavedBy, Self::GoodCheck, Self::First, Self::Uncontested, Self::Killed, Self::Company];
        !if hostile { in_favour.contains(&self) } else { bad_claims.contains(&self) || bad_conduct.contains(&self) }
    }

    pub fn alone(self) -> Reason {
        Reason { ground: self, other: None }
    }

    pub fn with(self, other: Seat) -> Reason {
        Reason { ground: self, other: Some(other) }
    }

    fn names_another(self) -> bool {
        let checks = [Self::NamedWolf, Self::NamedGood, Self::BadCheck, Self::GoodCheck];
        let claims = [Self::SavedBy, Self::Rival, Self::Outlived, Self::Company];
        let votes = [Self::VotedAgainst, Self::VotedTwice, Self::VotedOutSeer, Self::VotedWith];
        let words = [Self::SidedWith, Self::Accused, Self::Wavered, Self::Seconded];
        [checks, claims, votes, words].as_flattened().contains(&self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Statement {
    Claim(Role),
    Report {
        seat: Seat,
        wolf: bool,
    },
    About(Stance, Seat, Option<Reason>),
    /// "I have nothing to go on."
    Unsure,
    /// Among wolves: nobody is to claim seer.
    Hide,
}

pub fn parse_seat(word: &str) -> Option<Seat> {
    word.parse().ok().map(Seat)
}

impl Statement {
    pub fn about(stance: Stance, seat: Seat) -> Self {
        Self::About(stance, seat, None)
    }

    pub fn subject(self) -> Option<Seat> {
        match self {
            Self::Report { seat, .. } | Self::About(_, seat, _) => Some(seat),
            _ => None,
        }
    }

    pub fn without_reason(self) -> Self {
        match self {
            Self::About(stance, seat, _) => Self::about(stance, seat),
            other => other,
        }
    }

    /// Reads lower-case words.
    pub fn parse(words: &[&str]) -> Option<Self> {
        let because = |ground: &str, other: Option<Seat>| {
            ground
                .parse::<Ground>()
                .ok()
                .filter(|it| it.names_another() == other.is_some())
                .map(|ground| Reason { ground, other })
        };
        let (stance, seat, reason) = match *words {
            ["unsure"] => return Some(Self::Unsure),
            ["hide"] => return Some(Self::Hide),
            ["claim", ref role @ ..] => return Role::parse(&role.concat()).map(Self::Claim),
            ["report", seat, found @ ("wolf" | "good")] => {
                return Some(Self::Report { seat: parse_seat(seat)?, wolf: found == "wolf" });
            }
            [stance, seat] => (stance, seat, None),
            [stance, seat, "because", ground] => (stance, seat, Some(because(ground, None)?)),
            [stance, seat, "because", ground, other] => {
                (stance, seat, Some(because(ground, Some(parse_seat(other)?))?))
            }
            _ => return None,
        };
        Some(Self::About(stance.parse::<Stance>().ok()?, parse_seat(seat)?, reason))
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Claim(role) => write!(f, "claim {}", role.word()),
            Self::Report { seat, wolf } => write!(f, "report {seat} {}", if wolf { "wolf" } else { "good" }),
            Self::Unsure => f.write_str("unsure"),
            Self::Hide => f.write_str("hide"),
            Self::About(stance, seat, reason) => {
                write!(f, "{stance} {seat}")?;
                let Some(Reason { ground, other }) = reason else { return Ok(()) };
                write!(f, " because {ground}")?;
                other.map_or(Ok(()), |other| write!(f, " {other}"))
            }
        }
    }
}

impl From<Statement> for String {
    fn from(statement: Statement) -> Self {
        statement.to_string()
    }
}

impl TryFrom<String> for Statement {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text.split(' ').collect::<Vec<_>>()).ok_or("not a statement")
    }
}
