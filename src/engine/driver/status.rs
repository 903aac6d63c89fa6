//! How things stand with a driver, for a front end to show.

use std::time::{Duration, Instant};

use super::{Pacer, Speed};
use crate::engine::{GameEntry, Progress};
use crate::rules::{Outcome, Rank};
use crate::ui::Line;

#[derive(Clone, Debug, Default, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts, read by name")]
pub struct Status {
    /// The time played.
    pub clock: Duration,
    /// Whether the ticks of a real-time game are running. `None` in a turn-based game.
    pub pacer: Option<Pacer>,
    /// The coach's progress from 0 to 1, once a hint is taking long enough to show it.
    pub thinking: Option<f64>,
    pub is_hint_pending: bool,
    pub autoplay: Option<Speed>,

    pub allows_hints: bool,
    pub allows_undo: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_give_up: bool,
    /// Whether time stops for a menu. It does not while other people are playing.
    pub can_pause: bool,
    /// Whether taking help now would cost the game its place in the records.
    pub can_lose_record: bool,
    pub is_assisted: bool,
    /// Whether the latest write succeeded. `None` for a game that is not saved on this machine.
    pub is_saved: Option<bool>,
}

/// The people in a game over a network, as one of them sees it.
#[derive(Clone, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent facts, read by name")]
pub struct RoomStatus {
    pub connection: Connection,
    pub is_encrypted: bool,
    /// In the order of their seats.
    pub players: Vec<Player>,
    /// This player's own place among `players`. A spectator has none.
    pub own_place: Option<usize>,
    pub spectators: Vec<String>,
    /// How many places there are, and how many of them bots will fill up to.
    pub seats: usize,
    pub seats_with_bots: usize,
    /// What is to be played, in words.
    pub description: Vec<Line>,
    /// Whether each player has a game of their own, rather than a seat at one table.
    pub is_race: bool,
    pub has_begun: bool,
    /// Whether the game is over for everyone, so that the places are final.
    pub is_finished: bool,
    /// How everyone is doing in the present game, or how they did in the last, and which game that is.
    pub standings: Vec<Standing>,
    pub standings_game: Option<&'static dyn GameEntry>,
    /// The command that deals the same race, once this player has finished it.
    pub command: Option<String>,
    /// When the present turn ends.
    pub turn_ends: Option<Instant>,
}

impl RoomStatus {
    /// Whether this player has a seat and a connection that may yet carry a move.
    pub fn can_move(&self) -> bool {
        self.own_place.is_some() && !matches!(self.connection, Connection::Ended(_))
    }

    /// Whether people compete directly, in a race or across a board for two, so that a hint would be cheating.
    pub fn is_match(&self) -> bool {
        self.is_race || self.seats == 2
    }

    /// Returns the whole seconds left of the turn, rounded up.
    pub fn seconds_left(&self, now: Instant) -> Option<u64> {
        let end = self.turn_ends.filter(|_| self.connection == Connection::Connected)?;
        Some(end.saturating_duration_since(now).as_millis().div_ceil(1000) as u64).filter(|&left| left > 0)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Connection {
    #[default]
    Connecting,
    Connected,
    Reconnecting,
    /// It has ended for good, and this sentence says why.
    Ended(String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Player {
    pub name: String,
    pub is_present: bool,
    pub is_encrypted: bool,
    /// How many games they have won in this room.
    pub wins: u32,
}

/// How one player is doing in a game, or how they did.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub name: String,
    /// How far they have come in a race.
    pub progress: Option<Progress<String>>,
    pub outcome: Option<Outcome>,
    /// The figure by which a finished race is ordered.
    pub rank: Option<Rank>,
    /// Their place in the finished game, from 1. Players who tie share one.
    pub place: Option<usize>,
}
