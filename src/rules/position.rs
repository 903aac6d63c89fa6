//! The contract between a game's rules and the machine.

use std::fmt::{Debug, Display};
use std::time::Duration;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The most ticks in one move: an hour at sixty a second. It bounds the work a line can ask for.
pub const MAX_TICKS: u32 = 216_000;

/// A place at the table, counted from 1. A solo game has only [`Seat::SOLO`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    pub const SOLO: Self = Self(1);
}

impl Display for Seat {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        Display::fmt(&self.0, f)
    }
}

/// Who is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewer {
    Seat(Seat),
    /// Anyone walking past the table.
    Public,
    Moderator,
}

/// Who is told of an event. The moderator hears everything.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Audience {
    All,
    Seats(Vec<Seat>),
}

impl Audience {
    pub fn includes(&self, viewer: Viewer) -> bool {
        match (self, viewer) {
            (Self::All, _) | (_, Viewer::Moderator) => true,
            (Self::Seats(seats), Viewer::Seat(seat)) => seats.contains(&seat),
            (Self::Seats(_), Viewer::Public) => false,
        }
    }
}

/// An event with its address.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AddressedEvent<Event> {
    pub to: Audience,
    pub event: Event,
}

impl<Event> AddressedEvent<Event> {
    pub fn all(event: Event) -> Self {
        Self { to: Audience::All, event }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
}

/// How a real-time game wants time to pass, as it stands now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    pub tick: Duration,
    /// Ticks until something happens by itself, at least 1. The program sleeps that long.
    pub due_in: u32,
}

/// A position, and the deterministic state machine that moves it on.
///
/// It is what a save holds, so its serialised form is a released format: dice and secrets are
/// inside it, the secrets wrapped in [`Masked`](super::Masked).
pub trait Rules: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + 'static {
    /// Displays as the one text form of a move, which [`Rules::parse`] reads back.
    type Move: Clone + PartialEq + Debug + Display + Send + 'static;
    type Event: Clone + Debug + Send;
    /// What a viewer may know. Its JSON is line mode's `view`.
    type View: Clone + PartialEq + Debug + Serialize + Send + 'static;
    /// Displays as a translated sentence.
    type Refusal: Debug + Display;

    /// Reads a trimmed move, in any letter case.
    fn parse(text: &str) -> Result<Self::Move, Self::Refusal>;

    /// Checks or completes a fresh move with what may change between releases, such as a
    /// dictionary or a board generator. Its result is what history keeps; replays skip it.
    fn admit(&self, proposed: Self::Move) -> Result<Self::Move, Self::Refusal> {
        Ok(proposed)
    }

    /// Makes a move. A refusal changes nothing, and every move is refused once the game is over.
    fn apply(&mut self, played: &Self::Move) -> Result<Vec<AddressedEvent<Self::Event>>, Self::Refusal>;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// How it ended, for [`Rules::line_viewer`].
    fn outcome(&self) -> Option<Outcome>;

    /// Vets a position read from a file: if this passes, nothing may panic or hang on it.
    /// The error is a short English phrase that names the fault.
    fn validate(&self) -> Result<(), String>;

    fn score(&self) -> u64 {
        0
    }

    /// Whether a move completes the player's turn. Undo and redo step by whole turns.
    fn ends_turn(_played: &Self::Move) -> bool {
        true
    }

    /// Whose view line mode shows.
    fn line_viewer(&self) -> Viewer {
        Viewer::Seat(Seat::SOLO)
    }

    /// Whose view a screen opens with.
    fn screen_viewer(&self) -> Viewer {
        self.line_viewer()
    }

    /// The seat of a bot that must act now.
    fn bot_to_act(&self) -> Option<Seat> {
        None
    }

    /// `Some` for a real-time game that is still going.
    fn pace(&self) -> Option<Pace> {
        None
    }

    /// The move "`count` ticks pass". Two in a row must equal one with their sum.
    fn tick(_count: u32) -> Option<Self::Move> {
        None
    }

    /// The inverse of [`Rules::tick`].
    fn ticks_in(_played: &Self::Move) -> Option<u32> {
        None
    }
}

/// Reads the lower-case `tick` or `tick N`, for N from 1 to [`MAX_TICKS`].
pub fn parse_ticks(text: &str) -> Option<u32> {
    match text.strip_prefix("tick")? {
        "" => Some(1),
        rest => rest.strip_prefix([' ', '\t'])?.trim().parse().ok().filter(|count| (1..=MAX_TICKS).contains(count)),
    }
}
