//! The statements that bots understand, and their text form. Anyone may make any of them, true or not.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString};

use super::role::Role;
use crate::rules::Seat;

/// What a speaker says about one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Stance {
    /// "I am the witch, and saved this seat."
    Saved,
    /// "I am the witch, and poisoned this seat."
    Poisoned,
    /// The badge flow (警徽流): "I check this seat tonight. If I die, it gets the badge if it is good."
    Flow,
    /// "This is the true seer" (站边).
    Back,
    /// "This seat is wrong about me."
    Answer,
    Suspect,
    Trust,
    /// "Vote to exile this seat" (归票).
    Call,
    /// Among wolves: "Attack this seat tonight."
    Propose,
    /// Among wolves: "This wolf is to claim seer" (悍跳).
    Bluff,
    /// "This seat asked me a question, and my answer follows."
    Reply,
    /// "I cannot tell what this seat is."
    Undecided,
    /// "I agree with what this seat said today."
    Agree,
    /// "I disagree with what this seat said today."
    Disagree,
    /// "I take back what I said about this seat."
    Retract,
    /// "I voted for this seat, though I had said otherwise."
    Switched,
}

/// A kind of reason for a stance. "It" is the seat spoken of, and "the other" is the second seat of the [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum ReasonKind {
    /// The other reported it as a wolf (查杀).
    #[strum(serialize = "named-wolf-by")]
    NamedWolf,
    /// The other reported it as good (金水).
    #[strum(serialize = "named-good-by")]
    NamedGood,
    /// The other says that it was attacked and saved (银水).
    SavedBy,
    /// It claims the same role as the other.
    #[strum(serialize = "rival-of")]
    Rival,
    /// It claims seer, and so did the other, who was killed in the night.
    Outlived,
    /// Its report on the other is at odds with what the speaker believes.
    #[strum(serialize = "miscalled")]
    BadCheck,
    /// Its report on the other fits what the speaker believes.
    #[strum(serialize = "called-right")]
    GoodCheck,
    VotedAgainst,
    #[strum(serialize = "voted-twice-against")]
    VotedTwice,
    #[strum(serialize = "voted-against-seer")]
    VotedOutSeer,
    /// The other has already called for its exile today.
    CalledBy,
    /// It and the other voted for the same seat, and most of the table did not.
    VotedWith,
    SidedWith,
    Accused,
    /// It called for the other's exile, and then voted otherwise.
    #[strum(serialize = "wavered-on")]
    BrokeCall,
    Abstained,
    ClaimedLate,
    ClaimedFirst,
    /// It claims seer, and the wolves have let it live for two nights since, or for one although its rival is gone.
    StillAlive,
    /// Nobody else claims its role.
    Uncontested,
    /// It was the only seat to die in a night.
    Killed,
    /// The moderator has shown which side it is on.
    Proven,
    /// It and the other both claim seer and both have supporters, of whom the speaker prefers its.
    #[strum(serialize = "better-backed-than")]
    BetterBacked,
    /// The speaker trusts most of the other seats.
    Elimination,
    /// It has had a turn with something to talk about, and has never given an opinion of anyone.
    Quiet,
    Hunch,
    /// Among wolves: it has claimed a special role.
    Declared,
    /// Among wolves: it may have a special role.
    Special,
    /// Among wolves: it is probably a plain villager.
    Plain,
    /// Among wolves: the table trusts it.
    Trusted,
    /// Among wolves: it is a wolf, to be attacked so that the witch saves it (自刀).
    Bait,
    /// It claimed one role, and then another.
    ChangedClaim,
    /// It has reported the other both as a wolf and as good.
    ChangedCheck,
    /// It has reported more checks or wolves than there can be, or a potion that the nights' deaths rule out.
    ImpossibleReport,
    /// It attacked the other after reporting it as good, or on the same day as supporting it.
    TurnedOn,
    /// It did not answer the other's question.
    Dodged,
    /// It answered the other's question.
    Answered,
}

/// Why a speaker takes a stance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    pub kind: ReasonKind,
    /// The second seat, for the kinds of reason that name one.
    pub other: Option<Seat>,
}

impl Stance {
    /// Says whether a reason for this stance is a reason against its seat.
    pub fn is_hostile(self) -> bool {
        matches!(self, Self::Answer | Self::Suspect | Self::Call | Self::Poisoned | Self::Switched | Self::Disagree)
    }

    /// Says whether the stance declares its seat to be a wolf.
    pub fn is_attack(self) -> bool {
        matches!(self, Self::Suspect | Self::Call)
    }

    /// Says whether the stance declares its seat to be good.
    pub fn is_support(self) -> bool {
        matches!(self, Self::Trust | Self::Back)
    }
}

#[allow(clippy::enum_glob_use, reason = "these functions are lists of the variants")]
impl ReasonKind {
    /// Says whether this could be a reason for a hostile stance, or else for a friendly one.
    pub fn suits(self, hostile: bool) -> bool {
        use ReasonKind::*;
        match self {
            Rival | Outlived | BadCheck | ClaimedLate | StillAlive | VotedOutSeer | CalledBy | BrokeCall
            | Abstained | Quiet | ChangedClaim | ChangedCheck | ImpossibleReport | TurnedOn | Dodged | Elimination => {
                hostile
            }
            SavedBy | GoodCheck | ClaimedFirst | Uncontested | Killed | BetterBacked | Answered => !hostile,
            _ => true,
        }
    }

    pub fn alone(self) -> Reason {
        Reason { kind: self, other: None }
    }

    pub fn with(self, other: Seat) -> Reason {
        Reason { kind: self, other: Some(other) }
    }

    /// Says whether a reason of this kind names a second seat.
    pub fn names_another(self) -> bool {
        use ReasonKind::*;
        matches!(self, NamedWolf | NamedGood | BadCheck | GoodCheck | ChangedCheck)
            || matches!(self, SavedBy | Rival | Outlived | BetterBacked)
            || matches!(self, VotedAgainst | VotedTwice | VotedOutSeer | VotedWith)
            || matches!(self, SidedWith | Accused | BrokeCall | CalledBy | TurnedOn | Dodged | Answered)
    }

    fn is_in_protocol_1(self) -> bool {
        use ReasonKind::*;
        !matches!(self, ChangedClaim | ChangedCheck | ImpossibleReport | TurnedOn | Dodged | Answered)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Statement {
    Claim(Role),
    /// "I am the seer, and checked this seat."
    Report {
        seat: Seat,
        wolf: bool,
    },
    About(Stance, Seat, Option<Reason>),
    /// A question for `seat` to answer in its next speech: what it thinks of the seat `about`, or else of the table.
    Ask {
        seat: Seat,
        about: Option<Seat>,
    },
    /// "I have nothing to go on."
    Unsure,
    /// Among wolves: "Nobody is to claim seer."
    Hide,
}

pub fn parse_seat(word: &str) -> Option<Seat> {
    word.parse().ok().map(Seat)
}

impl Statement {
    pub fn about(stance: Stance, seat: Seat) -> Self {
        Self::About(stance, seat, None)
    }

    /// Returns the seat that the statement is about.
    pub fn subject(self) -> Option<Seat> {
        match self {
            Self::Report { seat, .. } | Self::About(_, seat, _) => Some(seat),
            _ => None,
        }
    }

    /// Returns the form in which the statement is listed among a seat's moves, which leaves out a reason or a topic.
    pub fn without_reason(self) -> Self {
        match self {
            Self::About(stance, seat, _) => Self::about(stance, seat),
            Self::Ask { seat, .. } => Self::Ask { seat, about: None },
            other => other,
        }
    }

    /// Returns as much of the statement as a client of network protocol 1 can read, if any.
    pub fn for_protocol_1(self) -> Option<Self> {
        use Stance::{Agree, Disagree, Reply, Retract, Switched, Undecided};
        match self {
            Self::Ask { .. }
            | Self::About(Reply | Undecided | Agree | Disagree | Retract | Switched, ..)
            | Self::Claim(Role::WolfKing | Role::WolfBeauty | Role::Dreamweaver) => None,
            Self::About(stance, seat, reason) => {
                Some(Self::About(stance, seat, reason.filter(|reason| reason.kind.is_in_protocol_1())))
            }
            other => Some(other),
        }
    }

    /// Reads a statement from lower-case words.
    pub fn parse(words: &[&str]) -> Option<Self> {
        let because = |kind: &str, other: Option<Seat>| {
            let kind = kind.parse::<ReasonKind>().ok()?;
            (kind.names_another() == other.is_some()).then_some(Reason { kind, other })
        };
        let (stance, seat, reason) = match *words {
            ["unsure"] => return Some(Self::Unsure),
            ["hide"] => return Some(Self::Hide),
            ["claim", ref role @ ..] => return Role::parse(&role.concat()).map(Self::Claim),
            ["report", seat, found @ ("wolf" | "good")] => {
                return Some(Self::Report { seat: parse_seat(seat)?, wolf: found == "wolf" });
            }
            ["ask", seat] => return Some(Self::Ask { seat: parse_seat(seat)?, about: None }),
            ["ask", seat, about] => {
                return Some(Self::Ask { seat: parse_seat(seat)?, about: Some(parse_seat(about)?) });
            }
            [stance, seat] => (stance, seat, None),
            [stance, seat, "because", kind] => (stance, seat, Some(because(kind, None)?)),
            [stance, seat, "because", kind, other] => (stance, seat, Some(because(kind, Some(parse_seat(other)?))?)),
            _ => return None,
        };
        Some(Self::About(stance.parse().ok()?, parse_seat(seat)?, reason))
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Claim(role) => write!(f, "claim {}", role.word()),
            Self::Report { seat, wolf } => write!(f, "report {seat} {}", if wolf { "wolf" } else { "good" }),
            Self::Ask { seat, about: None } => write!(f, "ask {seat}"),
            Self::Ask { seat, about: Some(about) } => write!(f, "ask {seat} {about}"),
            Self::Unsure => f.write_str("unsure"),
            Self::Hide => f.write_str("hide"),
            Self::About(stance, seat, reason) => {
                write!(f, "{stance} {seat}")?;
                let Some(Reason { kind, other }) = reason else { return Ok(()) };
                write!(f, " because {kind}")?;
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
