//! The trait that a game's rules implement, and the types that it uses.

use std::fmt::{Debug, Display};
use std::time::Duration;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The most ticks in one move, which is an hour at sixty a second. It bounds the work that one line of input can cause.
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

/// Whose view of a game is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Viewer {
    Seat(Seat),
    /// Someone with no seat, who knows only what everyone was told.
    Public,
    /// Someone who knows every secret.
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

/// An event, together with who is told of it.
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

/// How a game ended for a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
}

/// The current timing of a real-time game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// How long one tick lasts.
    pub tick: Duration,
    /// How many ticks will pass before something happens by itself, which is at least 1. The program sleeps that long.
    pub due_in: u32,
}

/// The rules of a game, implemented by the type that holds its position. The same moves always give the same position.
///
/// A save holds the position, so its serialised form must stay readable in later releases. The dice and the secrets are
/// part of it, with the secrets wrapped in [`Masked`](super::Masked).
pub trait Rules: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + 'static {
    /// A move. It displays as its one text form, which [`Rules::parse`] reads back.
    type Move: Clone + PartialEq + Debug + Display + Send + 'static;
    /// Something that a move caused, which the log narrates and the screen may animate.
    type Event: Clone + Debug + Send;
    /// What a viewer may know. Its JSON is line mode's `view`.
    type View: Clone + PartialEq + Debug + Serialize + Send + 'static;
    /// Why a move is not legal. It displays as a translated sentence.
    type Refusal: Debug + Display;

    /// Reads a trimmed move, in any letter case.
    fn parse(text: &str) -> Result<Self::Move, Self::Refusal>;

    /// Checks or completes a new move with anything that may change between releases, such as a dictionary or a board
    /// generator. The history keeps the move that this returns, so a replay never needs to call it.
    fn admit(&self, proposed: Self::Move) -> Result<Self::Move, Self::Refusal> {
        Ok(proposed)
    }

    /// Makes a move. A refusal changes nothing, and every move is refused once the game is over.
    fn apply(&mut self, played: &Self::Move) -> Result<Vec<AddressedEvent<Self::Event>>, Self::Refusal>;

    fn view(&self, viewer: Viewer) -> Self::View;

    /// Returns how the game ended for [`Rules::line_viewer`], or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// Checks a position that was read from a file. If this passes, nothing may panic or hang on it. The error is a
    /// short English phrase that names the fault.
    fn validate(&self) -> Result<(), String>;

    fn score(&self) -> u64 {
        0
    }

    /// Whether a move completes the player's turn. Undo and redo step by whole turns.
    fn ends_turn(_played: &Self::Move) -> bool {
        true
    }

    /// Returns the viewer that line mode shows.
    fn line_viewer(&self) -> Viewer {
        Viewer::Seat(Seat::SOLO)
    }

    /// Returns the viewer that a screen opens with.
    fn screen_viewer(&self) -> Viewer {
        self.line_viewer()
    }

    /// Returns the seat of a bot that must act now.
    fn bot_to_act(&self) -> Option<Seat> {
        None
    }

    /// Returns how time passes, in a real-time game that is still going.
    fn pace(&self) -> Option<Pace> {
        None
    }

    /// Returns the move in which `count` ticks pass. Two such moves in a row must equal one with their sum.
    fn tick(_count: u32) -> Option<Self::Move> {
        None
    }

    /// Returns how many ticks pass in a move, if it is one that [`Rules::tick`] makes.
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
