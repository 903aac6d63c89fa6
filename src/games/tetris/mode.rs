//! What a game is played for.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::falling::TICKS_A_SECOND;
use super::scoring::Totals;
use crate::i18n::{Msg, msg, tr};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    Marathon,
    Sprint,
    Ultra,
    Endless,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Marathon, Self::Sprint, Self::Ultra, Self::Endless];

    pub fn parse(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mode| mode.name() == name)
    }

    /// In options and records.
    pub fn name(self) -> &'static str {
        ["marathon", "sprint", "ultra", "endless"][self as usize]
    }

    pub fn label(self) -> Msg {
        [msg!("Marathon"), msg!("Sprint"), msg!("Ultra"), msg!("Endless")][self as usize]
    }

    pub fn line_goal(self) -> Option<u64> {
        match self {
            Self::Marathon => Some(150),
            Self::Sprint => Some(40),
            Self::Ultra | Self::Endless => None,
        }
    }

    /// A sentence for the menu.
    pub fn note(self) -> String {
        match self {
            Self::Marathon => tr!("Clear 150 lines for the highest score, as the pieces fall ever faster."),
            Self::Sprint => tr!("Clear 40 lines in the shortest time."),
            Self::Ultra => tr!("Score as much as you can in two minutes."),
            Self::Endless => tr!("Play for the highest score until the stack reaches the top."),
        }
    }

    /// The ticks between changes of the clock on show. A race's runs as quickly as the eye can follow.
    pub fn clock_step(self) -> u32 {
        if self == Self::Sprint { TICKS_A_SECOND / 12 } else { TICKS_A_SECOND }
    }

    pub fn time_limit(self) -> Option<Duration> {
        (self == Self::Ultra).then_some(Duration::from_secs(120))
    }

    pub fn is_finished(self, totals: &Totals) -> bool {
        self.line_goal().is_some_and(|goal| totals.lines >= goal)
            || self.time_limit().is_some_and(|limit| totals.time() >= limit)
    }
}
