//! How fast the snake moves, and how that changes as it eats.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::i18n::{Msg, msg, tr};

pub const SPEEDS: RangeInclusive<u8> = 1..=7;
const SLOWEST_STEP_MS: u64 = 150;
const MS_LESS_A_SPEED: u64 = 20;

/// Returns how long a step takes at one of the [`SPEEDS`].
pub fn step_ms(speed: u8) -> u64 {
    SLOWEST_STEP_MS - MS_LESS_A_SPEED * u64::from(speed - SPEEDS.start())
}

/// How the speed rises with the food eaten. Players know it as the pace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum SpeedCurve {
    #[default]
    Classic,
    Gentle,
    Steady,
}

impl SpeedCurve {
    pub fn speed(self, first_speed: u8, eaten: usize) -> u8 {
        let (foods_a_speed, fastest) = match self {
            Self::Classic => (5, *SPEEDS.end()),
            Self::Gentle => (15, 4),
            Self::Steady => return first_speed,
        };
        (usize::from(first_speed) + eaten / foods_a_speed).min(fastest.max(first_speed).into()) as u8
    }

    pub fn label(self) -> Msg {
        match self {
            Self::Classic => msg!("snake" => "Classic"),
            Self::Gentle => msg!("snake" => "Gentle"),
            Self::Steady => msg!("snake" => "Steady"),
        }
    }

    /// Returns a sentence for the menu.
    pub fn note(self) -> String {
        match self {
            Self::Classic => tr!("Every fifth food makes the snake faster, up to speed 7."),
            Self::Gentle => tr!("Every fifteenth food makes the snake faster, up to speed 4."),
            Self::Steady => tr!("The snake keeps its starting speed."),
        }
    }
}
