//! What a finished game adds to the statistics.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Notes, Outcome};
use crate::i18n::{clock_hundredths, thousands, trn};

/// The figure by which games are ordered in a record table. A higher score is better, and so is a lower time or number
/// of tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    Score(u64),
    Millis(u64),
    Tries(u64),
}

impl Rank {
    pub fn value(self) -> u64 {
        let (Self::Score(value) | Self::Millis(value) | Self::Tries(value)) = self;
        value
    }

    pub fn beats(self, other: Self) -> bool {
        match self {
            Self::Score(score) => score > other.value(),
            Self::Millis(less) | Self::Tries(less) => less < other.value(),
        }
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Score(score) => thousands(score),
            Self::Millis(millis) => clock_hundredths(Duration::from_millis(millis)),
            Self::Tries(tries) => trn!(tries, "{count} try", "{count} tries"),
        })
    }
}

/// What a game reports about a position for the statistics. Its keys are stored, so they never change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    /// The name of the record table. Each kind of board has one, which is the same from the first move to the last.
    pub table: String,
    /// The figure that orders the table. It is `None` for a game that cannot be ranked, such as a lost race.
    pub rank: Option<Rank>,
    /// The numbers that are averaged over games, such as `lines` or `3bv/s`.
    pub figures: BTreeMap<String, f64>,
    /// The categories that games are counted and charted by, such as `highest tile` = `2048` or `role` = `seer`.
    pub tags: BTreeMap<String, String>,
}

impl Report {
    pub fn new(table: impl Into<String>, rank: Option<Rank>) -> Self {
        Self { table: table.into(), rank, ..Self::default() }
    }

    /// Adds a figure, unless its value is not finite, as a rate over no time would be.
    pub fn figure(mut self, key: &str, value: f64) -> Self {
        self.figures.extend(value.is_finite().then(|| (key.to_owned(), value)));
        self
    }

    pub fn tag(mut self, key: &str, value: impl fmt::Display) -> Self {
        self.tags.insert(key.to_owned(), value.to_string());
        self
    }
}

/// The result of one game, which is stored as a line of its results file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameResult {
    pub id: String,
    pub ended: Timestamp,
    pub outcome: Outcome,
    pub clock_ms: u64,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// Whether the daily game was begun after its day. Such a game is recorded, but does not count towards a streak.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// Whether the game was won but still going on, so that a later result may replace this one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub provisional: bool,
    pub report: Report,
}

impl GameResult {
    /// Makes the result of a game that has ended now.
    pub fn new(notes: &Notes, outcome: Outcome, report: Report) -> Self {
        let Notes { clock_ms, daily, late, .. } = *notes;
        let (id, assisted) = (notes.id.clone(), notes.is_assisted());
        Self { id, ended: Timestamp::now(), outcome, clock_ms, assisted, daily, late, provisional: false, report }
    }

    /// Makes the result of a game that has been won, and goes on.
    pub fn provisional_win(notes: &Notes, report: Report) -> Self {
        Self { provisional: true, ..Self::new(notes, Outcome::Won, report) }
    }

    /// Whether this takes the place of an earlier result of the same game. Help taken after a win does not undo it.
    pub fn replaces(&self, earlier: &Self) -> bool {
        earlier.provisional && (earlier.assisted || !self.assisted)
    }
}
