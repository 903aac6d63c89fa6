//! Moves, their text form, and why one may be refused.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::free_text::recognise;
use super::keywords::serde_as_string;
use super::role::Role;
use super::seats::{NARRATOR, Seats};
use super::statement::{Stance, Statement, parse_seat};
use crate::i18n::tr;
use crate::rules::Seat;
use crate::ui::clean;

/// The most characters of free text that one move may hold.
pub const MAX_TEXT: usize = 200;
/// The most statements and pieces of free text that one seat may make in one step.
pub const MAX_REMARKS: usize = 24;

/// Something that a player does to one other seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Verb {
    Kill,
    Check,
    Poison,
    Guard,
    Silence,
    Charm,
    Dream,
    Shoot,
    Duel,
    Vote,
    Badge,
}

/// The direction in which the speeches go round the table, by seat number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum SpeechOrder {
    Up,
    Down,
}

serde_as_string!(SpeechOrder);

/// A player's private note on a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Mark {
    Wolf,
    Good,
    Special,
}

serde_as_string!(Mark);

/// What a seat does in a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    /// Ends a speech, abstains, or leaves a power unused. Only a dreamweaver at night may not pass.
    Pass,
    /// Gives up all that the seat has left to do in this step. The dice choose for a dreamweaver.
    Timeout,
    Target(Verb, Seat),
    Save,
    /// Cupid's two lovers, with the lower seat first.
    Link(Seat, Seat),
    Explode(Option<Seat>),
    Run,
    Withdraw,
    Order(SpeechOrder),
    /// One or more statements. `ends` is set if a `pass` follows them and ends the speech.
    Speak {
        statements: Vec<Statement>,
        ends: bool,
    },
    /// Free text, which people read and bots do not.
    Say(String),
    Note(Seat, Option<Mark>),
    /// The narrator ends a secret step.
    Proceed,
    /// The moderator enters that these seats hold this role's real cards.
    Cards(Role, Seats),
    /// The moderator enters that these seats, and no others, run for sheriff.
    Candidates(Seats),
    /// The moderator enters that this seat gets the votes of these.
    Votes(Seat, Seats),
}

/// Reads one or more seat numbers, which may have commas after them.
fn parse_seats(words: &[&str]) -> Option<Seats> {
    let numbers = words.iter().flat_map(|word| word.split(',')).filter(|number| !number.is_empty());
    let seats: Option<Seats> = numbers.map(|it| parse_seat(it).filter(|&seat| Seats::ALL.has(seat))).collect();
    seats.filter(|seats| !seats.is_empty())
}

fn spaced(seats: Seats) -> String {
    seats.iter().map(|seat| seat.to_string()).collect::<Vec<_>>().join(" ")
}

impl Act {
    pub fn link(one: Seat, other: Seat) -> Self {
        Self::Link(one.min(other), one.max(other))
    }

    pub fn state(statement: Statement) -> Self {
        Self::Speak { statements: vec![statement], ends: false }
    }

    pub fn target(&self) -> Option<Seat> {
        match *self {
            Self::Target(_, seat) | Self::Explode(Some(seat)) => Some(seat),
            _ => None,
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let lower = text.to_lowercase();
        let words: Vec<&str> = lower.split_whitespace().collect();
        Some(match words[..] {
            ["pass"] => Self::Pass,
            ["timeout"] => Self::Timeout,
            ["save"] => Self::Save,
            ["run"] => Self::Run,
            ["run", ref seats @ ..] => Self::Candidates(parse_seats(seats)?),
            ["vote", seat, "by", ref voters @ ..] => Self::Votes(parse_seat(seat)?, parse_seats(voters)?),
            ["cards", role, ref seats @ ..] => Self::Cards(Role::parse(role)?, parse_seats(seats)?),
            ["withdraw"] => Self::Withdraw,
            ["proceed"] => Self::Proceed,
            ["explode"] => Self::Explode(None),
            ["explode", seat] => Self::Explode(Some(parse_seat(seat)?)),
            ["link", one, other] => Self::link(parse_seat(one)?, parse_seat(other)?),
            ["order", way] => Self::Order(way.parse::<SpeechOrder>().ok()?),
            ["note", seat] => Self::Note(parse_seat(seat)?, None),
            ["note", seat, mark] => Self::Note(parse_seat(seat)?, Some(mark.parse::<Mark>().ok()?)),
            ["say", _, ..] => Self::Say(clean(text.split_once(char::is_whitespace)?.1).trim().to_owned()),
            [verb, seat] if verb.parse::<Verb>().is_ok() => Self::Target(verb.parse::<Verb>().ok()?, parse_seat(seat)?),
            _ => {
                let mut parts: Vec<Vec<&str>> = lower.split(',').map(|it| it.split_whitespace().collect()).collect();
                let ends = parts.pop_if(|last| *last == ["pass"]).is_some();
                Self::Speak { statements: parts.iter().map(|it| Statement::parse(it)).collect::<Option<_>>()?, ends }
            }
        })
    }
}

impl fmt::Display for Act {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pass => f.write_str("pass"),
            Self::Target(verb, seat) => write!(f, "{verb} {seat}"),
            Self::Timeout => f.write_str("timeout"),
            Self::Save => f.write_str("save"),
            Self::Link(one, other) => write!(f, "link {one} {other}"),
            Self::Explode(None) => f.write_str("explode"),
            Self::Explode(Some(seat)) => write!(f, "explode {seat}"),
            Self::Run => f.write_str("run"),
            Self::Withdraw => f.write_str("withdraw"),
            Self::Order(way) => write!(f, "order {way}"),
            Self::Speak { statements, ends } => {
                let parts = statements.iter().map(ToString::to_string).chain(ends.then(|| "pass".into()));
                f.write_str(&parts.collect::<Vec<_>>().join(", "))
            }
            Self::Say(text) => write!(f, "say {text}"),
            Self::Note(seat, None) => write!(f, "note {seat}"),
            Self::Note(seat, Some(mark)) => write!(f, "note {seat} {mark}"),
            Self::Proceed => f.write_str("proceed"),
            Self::Cards(role, seats) => write!(f, "cards {} {}", role.word(), spaced(*seats)),
            Self::Candidates(seats) => write!(f, "run {}", spaced(*seats)),
            Self::Votes(seat, voters) => write!(f, "vote {seat} by {}", spaced(*voters)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Move {
    pub seat: Seat,
    pub act: Act,
}

impl Move {
    pub fn pass(seat: Seat) -> Self {
        Self { seat, act: Act::Pass }
    }

    /// Makes the move of a seat whose time has run out. It is legal for every seat that is waited for.
    pub fn timeout(seat: Seat) -> Self {
        Self { seat, act: Act::Timeout }
    }

    pub fn proceed() -> Self {
        Self { seat: NARRATOR, act: Act::Proceed }
    }

    /// Reads a move. One that names no seat is the moderator's.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let text = text.trim();
        let with_seat = text.split_once(char::is_whitespace).and_then(|(seat, act)| Some((parse_seat(seat)?, act)));
        let (seat, act) = with_seat.unwrap_or((NARRATOR, text));
        Act::parse(act.trim()).map(|act| Self { seat, act }).ok_or_else(|| why_unreadable(text, act))
    }
}

/// Tells ordinary words from a mistyped move. `act` is the text after any seat number.
fn why_unreadable(text: &str, act: &str) -> Refusal {
    let verb = act.split_whitespace().next().unwrap_or_default().to_lowercase();
    let is_a_move = verb.parse::<Verb>().is_ok() || verb.parse::<Stance>().is_ok();
    if is_a_move || ["claim", "report", "ask", "note"].contains(&&*verb) || text.chars().count() > MAX_TEXT {
        return Refusal::Unreadable;
    }
    // The number at the start is the speaker in "1 I am the seer", and the subject in "3 is a wolf".
    let mut readings = [act, text].into_iter().map(|words| recognise(words, &[]));
    readings.find(|statements| !statements.is_empty()).map_or(Refusal::Unreadable, Refusal::FreeText)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.seat, self.act)
    }
}

impl From<Move> for String {
    fn from(played: Move) -> Self {
        played.to_string()
    }
}

impl TryFrom<String> for Move {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        Self::parse(&text)
    }
}

/// Why a move is refused. No refusal tells a seat anything that its view does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unreadable,
    /// The text is no move, but reads as these statements in ordinary words.
    FreeText(Vec<Statement>),
    Over,
    NoSuchSeat(Seat),
    NotWaitedFor(Seat),
    Dead(Seat),
    TwiceRunning(Seat),
    SelfSave,
    MustDream,
    BeautyAttacked,
    BeautyExplodes,
    NotOpen,
    Repeated,
    TooLong,
    TooMuchTalk,
    CardsFirst,
    CardKnown(Seat),
    TooManyCards,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Unreadable => tr!("A move is a seat, a verb and its target, such as \"3 vote 5\" or \"3 pass\"."),
            Self::FreeText(ref statements) => {
                let statements = Act::Speak { statements: statements.clone(), ends: false };
                tr!("That is not a move. To say it, type your seat and then: {statements}", statements)
            }
            Self::CardsFirst => tr!("First enter who holds the role that is being called."),
            Self::CardKnown(seat) => tr!("Seat {seat}'s card has been entered already.", seat),
            Self::TooManyCards => tr!("The board does not have so many of that role."),
            Self::Over => tr!("werewolf" => "The game is over."),
            Self::NoSuchSeat(seat) => tr!("There is no seat {seat}.", seat),
            Self::NotWaitedFor(seat) => tr!("It is not seat {seat}'s turn.", seat),
            Self::Dead(seat) => tr!("Seat {seat} is dead.", seat),
            Self::TwiceRunning(seat) => tr!("Seat {seat} cannot be chosen two nights running.", seat),
            Self::SelfSave => tr!("The witch cannot save herself."),
            Self::MustDream => tr!("The dreamweaver must choose another seat every night."),
            Self::BeautyAttacked => tr!("The pack cannot attack the wolf beauty."),
            Self::BeautyExplodes => tr!("The wolf beauty cannot explode."),
            Self::NotOpen => tr!("That is not among the moves open now."),
            Self::Repeated => tr!("You have just said that."),
            Self::TooLong => tr!("Say it in at most {most} characters.", most = MAX_TEXT),
            Self::TooMuchTalk => tr!("You have said enough for one turn."),
        })
    }
}
