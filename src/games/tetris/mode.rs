//! What a game is played for.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::scoring::Totals;
use crate::text::{Msg, msg};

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

    pub fn time_limit(self) -> Option<Duration> {
        (self == Self::Ultra).then_some(Duration::from_secs(120))
    }

    pub fn is_finished(self, totals: &Totals) -> bool {
        self.line_goal().is_some_and(|goal| totals.lines >= goal)
            || self.time_limit().is_some_and(|limit| totals.time() >= limit)
    }
}
