//! The people and bots at the table: their names, personalities and strength.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use super::keywords::serde_as_string;
use crate::i18n::{Msg, msg};
use crate::ui::{clean, truncate};

/// The widest that a name may be, in columns.
pub const NAME_COLUMNS: i32 = 12;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

serde_as_string!(Level);

/// A bot's style of play and of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Personality {
    /// Runs for sheriff, is quick to use a power, and as a wolf volunteers to lie.
    Bold,
    /// Keeps a role hidden longer, and is slow to name a suspect or use a power.
    Wary,
    /// Gives weight to what the table is saying.
    Follower,
    /// Goes by hunches, and bears a grudge.
    Stubborn,
}

/// The bots' names. A name always has the same personality, so that regular players come to know them.
pub const CHARACTERS: [(Msg, Personality); 20] = [
    (msg!("Ada"), Personality::Bold),
    (msg!("Bruno"), Personality::Stubborn),
    (msg!("Cleo"), Personality::Wary),
    (msg!("Dev"), Personality::Follower),
    (msg!("Edith"), Personality::Wary),
    (msg!("Felix"), Personality::Bold),
    (msg!("Greta"), Personality::Stubborn),
    (msg!("Hugo"), Personality::Follower),
    (msg!("Iris"), Personality::Wary),
    (msg!("Jonas"), Personality::Bold),
    (msg!("Kiko"), Personality::Follower),
    (msg!("Lena"), Personality::Stubborn),
    (msg!("Milo"), Personality::Follower),
    (msg!("Nadia"), Personality::Bold),
    (msg!("Otto"), Personality::Stubborn),
    (msg!("Priya"), Personality::Wary),
    (msg!("Quinn"), Personality::Bold),
    (msg!("Rosa"), Personality::Follower),
    (msg!("Sven"), Personality::Wary),
    (msg!("Tess"), Personality::Stubborn),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The name that a person chose. Without one, the character's name is used.
    pub name: Option<String>,
    /// An index into [`CHARACTERS`].
    pub character: u8,
    pub human: bool,
}

impl Player {
    fn character(&self) -> (Msg, Personality) {
        CHARACTERS[usize::from(self.character) % CHARACTERS.len()]
    }

    pub fn name(&self) -> String {
        self.name.as_deref().and_then(tidy_name).unwrap_or_else(|| self.character().0.to_string())
    }

    pub fn personality(&self) -> Personality {
        self.character().1
    }
}

/// Makes a name safe to show and short enough for a seat. Returns `None` if nothing is left of it.
pub fn tidy_name(name: &str) -> Option<String> {
    // Marks of no width would otherwise make a name of any length.
    let bounded: String = clean(name).trim().chars().take(2 * NAME_COLUMNS as usize).collect();
    Some(truncate(&bounded, NAME_COLUMNS)).filter(|name| !name.is_empty())
}
