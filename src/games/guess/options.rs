//! The game's options. They are declared once here, for the command line, the menu and the man page.

use strum::{Display, EnumString};

use super::range::{LARGEST, Range};
use super::rules::MAX_TRIES;
use crate::engine::{GameOptions, OptionKind, OptionPlace, OptionReader, OptionSpec, SetupError};
use crate::i18n::{msg, tr};

const USUAL_TRIES: u32 = 10;

#[derive(Clone, Copy, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
enum Level {
    Easy,
    Normal,
    Hard,
}

impl Level {
    fn highest_number(self) -> i64 {
        match self {
            Self::Easy => 50,
            Self::Normal => 100,
            Self::Hard => 200,
        }
    }
}

pub struct Options {
    level: Level,
    challenge: bool,
    min: i64,
    max: Option<i64>,
    tries: Option<u32>,
    pub answer: Option<i64>,
}

impl GameOptions for Options {
    fn read(options: &mut OptionReader) -> Self {
        let levels = [
            (Level::Easy, msg!("Easy, to 50")),
            (Level::Normal, msg!("Normal, to 100")),
            (Level::Hard, msg!("Hard, to 200")),
        ];
        let level = OptionSpec::choice("level", &levels, msg!("Level"), msg!("A number from 1 to 50, 100 or 200"));
        let challenge = OptionSpec::new(
            "challenge",
            OptionKind::Flag,
            msg!("Challenge"),
            msg!("Only as many tries as halving needs"),
        );
        let tries = OptionSpec::new(
            "tries",
            OptionKind::Number(1..=MAX_TRIES.into()),
            msg!("guess" => "Tries"),
            msg!("How many tries, in place of ten (or more, if halving needs more)"),
        );
        let number = |name, label, help| OptionSpec::new(name, OptionKind::Number(-LARGEST..=LARGEST), label, help);
        let min = number("min", msg!("Lowest number"), msg!("The lowest number that it may be"));
        let max = number("max", msg!("Highest number"), msg!("The highest number, in place of the level's"));
        let answer = number("answer", msg!("Answer"), msg!("The number to find"));
        Self {
            level: options.value(level, Level::Normal),
            challenge: options.flag(challenge),
            min: options.value(min, 1),
            max: options.optional(max),
            tries: options.optional(tries),
            answer: options.optional(answer.place(OptionPlace::CommandLine).by_hand().spoiler()),
        }
    }
}

impl Options {
    /// Returns the numbers that the answer is drawn from, unless the options disagree about them.
    pub fn range(&self) -> Result<Range, SetupError> {
        let (low, high) = (self.min, self.max.unwrap_or(self.level.highest_number()));
        let range = Range { low, high };
        if low > high {
            Err(SetupError::Usage(tr!("the range from {low} to {high} is empty: see --min and --max", low, high)))
        } else if self.answer.is_some_and(|answer| !range.contains(answer)) {
            Err(SetupError::Usage(tr!("--answer is outside the range {range}", range)))
        } else {
            Ok(range)
        }
    }

    /// Returns how many tries the player gets for `range`, unless the options disagree about that.
    pub fn tries(&self, range: Range) -> Result<u32, SetupError> {
        match (self.tries, self.challenge) {
            (Some(_), true) => Err(SetupError::Usage(tr!("--challenge sets the tries, so it cannot go with --tries"))),
            (Some(tries), false) => Ok(tries),
            (None, true) => Ok(range.tries_needed()),
            (None, false) => Ok(range.tries_needed().max(USUAL_TRIES)),
        }
    }
}
