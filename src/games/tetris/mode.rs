//! The modes, and how fast the pieces fall in each.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::falling::TICKS_A_SECOND;
use crate::i18n::{Msg, msg, tr};

pub const MARATHON_LINES: u64 = 150;
pub const USUAL_SPRINT_LINES: u64 = 40;
/// The most lines that a sprint, or rows that a game of cheese, can be set to.
pub const MAX_GOAL: u64 = 1000;
const LINES_A_LEVEL: u64 = 10;

/// What a game is played for. It displays as its name in options and records.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    #[default]
    Marathon,
    Sprint,
    Ultra,
    Endless,
    Cheese,
    Practice,
    Versus,
}

impl Mode {
    pub fn label(self) -> Msg {
        match self {
            Self::Marathon => msg!("Marathon"),
            Self::Sprint => msg!("Sprint"),
            Self::Ultra => msg!("Ultra"),
            Self::Endless => msg!("Endless"),
            Self::Cheese => msg!("Cheese"),
            Self::Practice => msg!("tetris" => "Practice"),
            Self::Versus => msg!("tetris" => "Versus"),
        }
    }

    /// Describes the mode in a sentence, for the menu.
    pub fn note(self) -> String {
        match self {
            Self::Marathon => tr!("Clear 150 lines for the highest score, as the pieces fall ever faster."),
            Self::Sprint => tr!("Clear 20, 40 or 100 lines in the shortest time."),
            Self::Ultra => tr!("Score as much as you can in two minutes."),
            Self::Endless => tr!("Play for the highest score until the stack reaches the top."),
            Self::Cheese => tr!("Dig through rows of garbage, each with one hole, in the shortest time."),
            Self::Practice => tr!("Pieces wait until you drop them, and you can undo. Nothing is recorded."),
            Self::Versus => tr!("Your clears send garbage to a bot or a friend. The first to top out loses the round."),
        }
    }

    /// Whether the game is ranked by how soon its goal is reached.
    pub fn is_race(self) -> bool {
        matches!(self, Self::Sprint | Self::Cheese)
    }

    /// Returns the ticks between changes of the clock on show. In a race it runs as quickly as the eye can follow.
    pub fn clock_step(self) -> u32 {
        if self.is_race() { TICKS_A_SECOND / 12 } else { TICKS_A_SECOND }
    }

    pub fn time_limit(self) -> Option<Duration> {
        (self == Self::Ultra).then_some(Duration::from_secs(120))
    }

    pub fn speed(self, first_level: u64) -> Speed {
        match self {
            Self::Practice => Speed::Still,
            Self::Versus => Speed::Fixed(first_level),
            _ => Speed::Rising(first_level),
        }
    }
}

/// How fast a well's pieces fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    /// Pieces neither fall nor lock by themselves.
    Still,
    /// The level stays at this one.
    Fixed(u64),
    /// The level starts at this one, and rises every ten lines.
    Rising(u64),
}

impl Speed {
    /// Returns the level once this many lines have been cleared.
    pub fn level(self, lines: u64) -> u64 {
        match self {
            Self::Still => 1,
            Self::Fixed(level) => level,
            Self::Rising(first) => first + lines / LINES_A_LEVEL,
        }
    }
}
