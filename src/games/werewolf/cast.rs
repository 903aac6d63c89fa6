//! Who sits at the table.

use serde::{Deserialize, Serialize};

use super::keywords::keywords;
use crate::i18n::{Msg, msg};
use crate::ui::{clean, truncate};

/// The widest name, in columns.
pub const NAME_COLUMNS: i32 = 12;

keywords! {
    Level {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    /// Runs for sheriff, claims early, and as a wolf volunteers to lie.
    Bold,
    /// Keeps a role hidden, and as a wolf votes against the pack for cover.
    Wary,
    /// Gives weight to what the table is saying.
    Follower,
    /// Goes by hunches, and bears a grudge.
    Stubborn,
}

/// A name always has the same temper, so that regular players come to know them.
pub const CHARACTERS: [(Msg, Temper); 20] = [
    (msg!("Ada"), Temper::Bold),
    (msg!("Bruno"), Temper::Stubborn),
    (msg!("Cleo"), Temper::Wary),
    (msg!("Dev"), Temper::Follower),
    (msg!("Edith"), Temper::Wary),
    (msg!("Felix"), Temper::Bold),
    (msg!("Greta"), Temper::Stubborn),
    (msg!("Hugo"), Temper::Follower),
    (msg!("Iris"), Temper::Wary),
    (msg!("Jonas"), Temper::Bold),
    (msg!("Kiko"), Temper::Follower),
    (msg!("Lena"), Temper::Stubborn),
    (msg!("Milo"), Temper::Follower),
    (msg!("Nadia"), Temper::Bold),
    (msg!("Otto"), Temper::Stubborn),
    (msg!("Priya"), Temper::Wary),
    (msg!("Quinn"), Temper::Bold),
    (msg!("Rosa"), Temper::Follower),
    (msg!("Sven"), Temper::Wary),
    (msg!("Tess"), Temper::Stubborn),
];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// A name that was chosen; otherwise the character's is used.
    pub name: Option<String>,
    /// A place in [`CHARACTERS`].
    pub character: u8,
    pub human: bool,
}

impl Player {
    fn character(&self) -> (Msg, Temper) {
        CHARACTERS[usize::from(self.character) % CHARACTERS.len()]
    }

    pub fn name(&self) -> String {
        self.name.as_deref().and_then(tidy_name).unwrap_or_else(|| self.character().0.to_string())
    }

    pub fn temper(&self) -> Temper {
        self.character().1
    }
}

/// A name that is safe to show and fits a seat; `None` if nothing is left of it.
pub fn tidy_name(name: &str) -> Option<String> {
    // Marks of no width would otherwise make a name of any length.
    let bounded: String = clean(name).trim().chars().take(2 * NAME_COLUMNS as usize).collect();
    Some(truncate(&bounded, NAME_COLUMNS)).filter(|name| !name.is_empty())
}
