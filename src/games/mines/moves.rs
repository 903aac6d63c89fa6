//! Moves, the events that they cause, and the reasons for refusing one.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::grid::{Grid, Place};
use super::layout::Layout;
use crate::i18n::{Msg, msg, tr, trn};

pub const MOVES_HELP: Msg = msg!("A move is open, chord, flag or mark, then a row and a column: open 3 5.");
/// The sign before the layout in the text of a game's first `open`.
const LAYOUT_SIGN: char = '@';
/// The sign before the count of wasted clicks in the text of a move.
const WASTED_SIGN: &str = " ~";

/// The kind of a move. It is read from its word or from the first letter of that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum MoveKind {
    #[strum(to_string = "open", serialize = "o")]
    Open,
    #[strum(to_string = "chord", serialize = "c")]
    Chord,
    #[strum(to_string = "flag", serialize = "f")]
    Flag,
    #[strum(to_string = "mark", serialize = "m")]
    Mark,
}

impl MoveKind {
    pub fn at(self, place: Place) -> Move {
        Move { kind: self, place, wasted: 0, layout: None }
    }
}

/// One click on a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub kind: MoveKind,
    pub place: Place,
    /// The clicks that changed nothing since the move before. They travel with the next real move, so that they are
    /// counted without being steps of their own to undo or replay.
    pub wasted: u16,
    /// The mines that the first `open` lays, so that a history does not depend on the generator.
    pub layout: Option<Layout>,
}

impl Move {
    pub fn parse(text: &str) -> Option<Self> {
        let (spoken, layout) = match text.split_once(LAYOUT_SIGN) {
            Some((spoken, encoded)) => (spoken, Some(Layout::try_from(encoded.to_owned()).ok()?)),
            None => (text, None),
        };
        let (spoken, wasted) = spoken.split_once(WASTED_SIGN).unwrap_or((spoken, "0"));
        let (kind, place) = spoken.split_once(char::is_whitespace)?;
        Some(Self {
            kind: kind.parse().ok()?,
            place: Place::parse(place)?,
            wasted: wasted.trim().parse().ok()?,
            layout,
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.kind, self.place.0, self.place.1)?;
        if self.wasted > 0 {
            write!(f, "{WASTED_SIGN}{}", self.wasted)?;
        }
        self.layout.iter().try_for_each(|layout| write!(f, " {LAYOUT_SIGN}{layout}"))
    }
}

/// What a move did to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Opened {
        from: Place,
        cells: usize,
    },
    Exploded(Place),
    Flagged(Place),
    Marked(Place),
    /// A flag or a mark was taken off.
    Cleared(Place),
}

/// Why a move is not legal.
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
    NoFlags,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Unknown => MOVES_HELP.to_string(),
            Self::Over => tr!("mines" => "The game is over."),
            Self::Outside(Grid { width, height }) => {
                tr!("Rows go from 1 to {height}, and columns from 1 to {width}.", height, width)
            }
            Self::AlreadyOpen => tr!("That cell is already open."),
            Self::Flagged => tr!("That cell is flagged: take the flag off first."),
            Self::NoFlags => tr!("This game is played without flags."),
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
