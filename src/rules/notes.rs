//! What is known about a game besides its moves.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Dice, Fingerprint, Masked};

/// Options as given, by name without the dashes. A flag that is on has the value `true`.
pub type OptionValues = BTreeMap<String, String>;

/// Any of these makes a game assisted, so that it sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Assistance {
    Undo,
    Hint,
    Autoplay,
    Retry,
    Loaded,
    SetUpByHand,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// Shared by all copies of one game, so that it counts once.
    pub id: String,
    pub last_played: Timestamp,
    pub clock_ms: u64,
    pub seed: Masked<u64>,
    pub options: Masked<OptionValues>,
    /// The shelf's copies of the files that options named.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, Fingerprint>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    #[serde(default)]
    pub help: BTreeSet<Assistance>,
    #[serde(default)]
    pub gave_up: bool,
    /// Its first ending is among the results.
    #[serde(default)]
    pub counted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Masked<Room>>,
}

/// Where a hosted game is played, and by whom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub code: String,
    /// Each address that is listened on, with its port.
    pub addresses: Vec<String>,
    /// 0 for no limit.
    pub turn_seconds: u16,
    /// The name of the person at the host's own screen.
    pub host: Option<String>,
    /// In the first seats.
    pub people: Vec<Person>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    /// Whoever shows it has the seat.
    pub token: String,
    /// They read as they play, so the table goes at a person's pace.
    pub paced: bool,
}

impl Notes {
    /// Adds time played. A wait of over five minutes means that the player has walked away.
    pub fn add_time(&mut self, time: Duration) {
        self.clock_ms += time.min(Duration::from_secs(300)).as_millis() as u64;
    }

    /// Makes this a game of its own, which counts apart from the one that it was copied from.
    pub fn renew_id(&mut self) {
        self.id = format!("{:016x}", Dice::entropy());
    }

    pub fn is_assisted(&self) -> bool {
        !self.help.is_empty()
    }

    pub fn clock(&self) -> Duration {
        Duration::from_millis(self.clock_ms)
    }
}
