//! Moves, what comes of them, and why one is refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::grid::{Grid, Place};
use super::layout::Layout;
use super::rules::Minesweeper;
use crate::engine::Game;
use crate::i18n::{tr, trn};

/// Comes before the layout in the text of a game's first `open`.
const LAYOUT_SIGN: char = '@';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Open,
    Chord,
    Flag,
    Mark,
}

impl Verb {
    const WORDS: [(Self, &str); 4] =
        [(Self::Open, "open"), (Self::Chord, "chord"), (Self::Flag, "flag"), (Self::Mark, "mark")];

    /// Reads the word or its first letter.
    fn parse(text: &str) -> Option<Self> {
        let names = |word: &str| text.eq_ignore_ascii_case(word) || text.eq_ignore_ascii_case(&word[..1]);
        Self::WORDS.into_iter().find(|(_, word)| names(word)).map(|(verb, _)| verb)
    }

    pub fn at(self, place: Place) -> Move {
        Move { verb: self, place, lays: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub verb: Verb,
    pub place: Place,
    /// The mines that the first `open` lays, so that a history does not depend on the generator.
    pub lays: Option<Layout>,
}

impl Move {
    pub fn parse(text: &str) -> Option<Self> {
        let (spoken, lays) = match text.split_once(LAYOUT_SIGN) {
            Some((spoken, layout)) => (spoken, Some(Layout::try_from(layout.to_owned()).ok()?)),
            None => (text, None),
        };
        let (verb, place) = spoken.split_once(char::is_whitespace)?;
        Some(Self { verb: Verb::parse(verb)?, place: Place::parse(place)?, lays })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", Verb::WORDS[self.verb as usize].1, self.place.0, self.place.1)?;
        self.lays.iter().try_for_each(|layout| write!(f, " {LAYOUT_SIGN}{layout}"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Opened {
        from: Place,
        cells: usize,
    },
    Blown(Place),
    Flagged(Place),
    Marked(Place),
    /// A flag or a mark was taken off.
    Wiped(Place),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unknown,
    Over,
    Outside(Grid),
    AlreadyOpen,
    Flagged,
    NotANumber,
    FlagsDiffer { number: u8, flags: usize },
    NothingToOpen,
    NeedsGuessing,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Unknown => Minesweeper::INFO.moves.to_string(),
            Self::Over => tr!("mines" => "The game is over."),
            Self::Outside(Grid { width, height }) => {
                tr!("Rows go from 1 to {height}, and columns from 1 to {width}.", height, width)
            }
            Self::AlreadyOpen => tr!("That cell is already open."),
            Self::Flagged => tr!("That cell is flagged: take the flag off first."),
            Self::NotANumber => tr!("A chord is played on an open number."),
            Self::FlagsDiffer { number, flags } => {
                trn!(
                    flags,
                    "That {number} has {count} flag round it.",
                    "That {number} has {count} flags round it.",
                    number
                )
            }
            Self::NothingToOpen => tr!("There is nothing left to open round that cell."),
            Self::NeedsGuessing => {
                tr!("No board without guessing was found from that cell. Try another, or use --start zero.")
            }
        })
    }
}
