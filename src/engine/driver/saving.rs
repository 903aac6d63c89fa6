//! When a game in progress is handed over to be saved.

use std::time::{Duration, Instant};

use crate::engine::Session;
use crate::rules::{GameResult, TableStats};

/// A real-time game changes all the time, so it is saved at this interval, and at every pause.
const REAL_TIME_INTERVAL: Duration = Duration::from_millis(1700);

/// Stores one game as it is played. The engine knows no files, so the store implements this.
pub trait Saver: Send {
    /// Takes a copy of the game to write in the background. If the game has just ended for the first time, its result
    /// is recorded too, and returned.
    fn save(&mut self, session: &mut dyn Session) -> Option<Recorded>;
    /// Whether the latest write failed.
    fn is_failing(&self) -> bool;
    /// Returns a sentence for the player on a failure that they have not been told of yet.
    fn take_new_failure(&mut self) -> Option<String>;
    /// Saves a last time and waits for it. The error is a sentence on why the game was not saved.
    fn close(&mut self, session: &mut dyn Session) -> Result<(), String>;
}

/// A result that has gone into the statistics.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub result: GameResult,
    /// The record on this kind of board, with the result in it.
    pub stats: TableStats,
}

/// Remembers what was saved last, to say when the next save is due.
#[derive(Default)]
pub(super) struct SaveSchedule {
    /// The revision that was last handed over, and when.
    last: Option<(u64, Instant)>,
}

impl SaveSchedule {
    pub fn note_saved(&mut self, session: &dyn Session, now: Instant) {
        self.last = Some((session.revision(), now));
    }

    /// Returns when the game should next be saved, or `None` if it has not changed.
    pub fn due(&self, session: &dyn Session, is_ticking: bool, now: Instant) -> Option<Instant> {
        match self.last {
            Some((revision, _)) if revision == session.revision() => None,
            Some((_, saved_at)) if is_ticking => Some(saved_at + REAL_TIME_INTERVAL),
            _ => Some(now),
        }
    }
}
