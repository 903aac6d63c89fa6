//! The moves, and their text.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::opponent::BotFailure;
use super::piece::{Arrival, COLUMNS, Facing, ROWS};
use crate::rules::parse_ticks;

/// One press of a key that acts on the falling piece.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Input {
    Left,
    Right,
    Cw,
    Ccw,
    /// One row of soft drop.
    Down,
    /// A hard drop, which locks the piece.
    Drop,
    Hold,
    /// A turn of 180°.
    Flip,
    /// As far left as the piece can go.
    WallLeft,
    WallRight,
    /// As far down as the piece can go, without locking it.
    Sonic,
}

impl Input {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn word(self) -> &'static str {
        self.into()
    }

    pub fn is_turn(self) -> bool {
        matches!(self, Self::Cw | Self::Ccw | Self::Flip)
    }

    pub fn is_soft_drop(self) -> bool {
        matches!(self, Self::Down | Self::Sonic)
    }

    /// Whether a key that is held down can go on making this input.
    pub fn can_repeat(self) -> bool {
        !self.is_turn() && !matches!(self, Self::Drop | Self::Hold)
    }
}

/// Where a bot locks its piece. A bot places a whole piece in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The round that it was chosen for. It is ignored if that round ended while the bot was thinking.
    pub round: u8,
    /// Whether the bot swaps with its hold first.
    pub holds: bool,
    pub facing: Facing,
    /// These are as in [`Piece`](super::piece::Piece).
    pub x: i8,
    pub y: i8,
    pub arrival: Arrival,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Input(Input),
    /// An input from a key that is being held down. It does not count as another press.
    Repeat(Input),
    /// An input by the second person at the keyboard.
    SecondInput(Input),
    SecondRepeat(Input),
    Tick(u32),
    Place(Placement),
    /// Ends a match because the outside bot cannot go on.
    BotFailed(BotFailure),
    /// An attack from another player in a network game. The hole's column is counted from 0, and in the text from 1.
    Garbage {
        rows: u8,
        hole: u8,
    },
}

impl Move {
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.to_ascii_lowercase();
        if let Some(count) = parse_ticks(&text) {
            return Some(Self::Tick(count));
        }
        let repeatable = |word: &str| word.parse().ok().filter(|input: &Input| input.can_repeat());
        let up_to = |word: &str, most: i32| word.parse().ok().filter(|&it: &u8| (1..=most).contains(&it.into()));
        let words: Vec<&str> = text.split_whitespace().take(8).collect();
        Some(match words[..] {
            [input] => Self::Input(input.parse().ok()?),
            ["held", input] => Self::Repeat(repeatable(input)?),
            ["p2", input] => Self::SecondInput(input.parse().ok()?),
            ["p2", "held", input] => Self::SecondRepeat(repeatable(input)?),
            ["place", round, piece @ ("hold" | "current"), facing, x, y, arrival] => Self::Place(Placement {
                round: round.parse().ok()?,
                holds: piece == "hold",
                facing: facing.parse().ok()?,
                x: x.parse().ok()?,
                y: y.parse().ok()?,
                arrival: arrival.parse().ok()?,
            }),
            ["bot-failed", why] => Self::BotFailed(why.parse().ok()?),
            ["garbage", rows, column] => Self::Garbage { rows: up_to(rows, ROWS)?, hole: up_to(column, COLUMNS)? - 1 },
            _ => return None,
        })
    }

    pub fn ticks(self) -> Option<u32> {
        if let Self::Tick(count) = self { Some(count) } else { None }
    }

    /// Returns the same input as made by the second person at the keyboard.
    pub fn by_second_player(self) -> Self {
        match self {
            Self::Input(input) => Self::SecondInput(input),
            Self::Repeat(input) => Self::SecondRepeat(input),
            other => other,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Input(input) => write!(f, "{input}"),
            Self::Repeat(input) => write!(f, "held {input}"),
            Self::SecondInput(input) => write!(f, "p2 {input}"),
            Self::SecondRepeat(input) => write!(f, "p2 held {input}"),
            Self::Tick(1) => f.write_str("tick"),
            Self::Tick(count) => write!(f, "tick {count}"),
            Self::Place(Placement { round, holds, facing, x, y, arrival }) => {
                write!(f, "place {round} {} {facing} {x} {y} {arrival}", if holds { "hold" } else { "current" })
            }
            Self::BotFailed(why) => write!(f, "bot-failed {why}"),
            Self::Garbage { rows, hole } => write!(f, "garbage {rows} {}", hole + 1),
        }
    }
}
