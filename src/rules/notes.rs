//! The metadata of a game: its seed, options and clock, the help that was taken, and the room that it is hosted in.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Serialize};

use super::{Dice, Fingerprint, Masked};
use crate::i18n::tr;

/// The options that a player gave, by their names without the dashes. A flag that is on has the value `true`.
pub type OptionValues = BTreeMap<String, String>;

/// A kind of help. Any of them makes a game assisted, so that it sets no record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Assistance {
    Undo,
    Hint,
    Autoplay,
    Retry,
    Loaded,
    SetUpByHand,
}

impl Assistance {
    /// Returns a sentence that tells the player why their game sets no record.
    pub fn explanation(self) -> String {
        let cause = match self {
            Self::Undo => tr!("a move was undone"),
            Self::Hint => tr!("a hint or a clue was used"),
            Self::Autoplay => tr!("the coach played"),
            Self::Retry => tr!("this deal has been seen before"),
            Self::Loaded => tr!("it was loaded from a file"),
            Self::SetUpByHand => tr!("it was set up by hand"),
        };
        tr!("This game sets no record: {cause}.", cause)
    }
}

/// Everything that a save holds about a game besides its positions and moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// An identifier that all copies of one game share, so that the game counts only once in the statistics.
    pub id: String,
    pub last_played: Timestamp,
    pub clock_ms: u64,
    pub seed: Masked<u64>,
    pub options: Masked<OptionValues>,
    /// The fingerprint of the stored copy of each file that an option named, by the option's name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub files: BTreeMap<String, Fingerprint>,
    /// The day whose daily game this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// Whether that daily game was begun after its day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// The kinds of help that the player has taken.
    #[serde(default)]
    pub help: BTreeSet<Assistance>,
    #[serde(default)]
    pub gave_up: bool,
    /// Whether the game's first ending has been recorded, or never will be.
    #[serde(default)]
    pub counted: bool,
    /// The room that this game is hosted in, if it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Masked<Room>>,
}

/// The saved settings of a hosted room, with the people who are playing in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub code: String,
    /// The addresses that the host listens on, each with its port.
    pub addresses: Vec<String>,
    /// How long a turn lasts, or 0 for no limit.
    pub turn_seconds: u16,
    /// The name of the person at the host's own screen.
    pub host: Option<String>,
    /// The people in the first seats, and after them the bots of a race.
    pub people: Vec<Person>,
    /// Whether clients of protocol version 1 are refused.
    #[serde(default)]
    pub encrypted_only: bool,
}

/// A player in a hosted room, as the host saves them. In a race it may be a bot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    /// The secret that a client presents to reclaim this seat after reconnecting. A bot has none.
    pub token: String,
    /// Whether the client is a human and not a program, so that the game must leave time for reading.
    pub paced: bool,
    /// How many games they have won in this room.
    #[serde(default)]
    pub wins: u32,
    /// The text of a save of this player's own game, in a race.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

impl Person {
    pub fn bot(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    pub fn is_bot(&self) -> bool {
        self.token.is_empty()
    }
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
