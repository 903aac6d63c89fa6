//! Who can be played against in versus, and how an outside bot can fail.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::i18n::{Msg, msg, tr};

/// How well one of our own bots plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Max,
}

impl Difficulty {
    pub fn label(self) -> Msg {
        match self {
            Self::Easy => msg!("tetris" => "Easy bot"),
            Self::Medium => msg!("tetris" => "Medium bot"),
            Self::Hard => msg!("tetris" => "Hard bot"),
            Self::Max => msg!("tetris" => "Max bot"),
        }
    }

    /// Returns how many ticks a bot of this level takes over each piece.
    pub fn ticks_a_piece(self) -> u32 {
        match self {
            Self::Easy => 120,
            Self::Medium => 60,
            Self::Hard => 36,
            Self::Max => 20,
        }
    }
}

/// Who plays the other well in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Bot(Difficulty),
    /// A program that speaks the Tetris Bot Protocol, held to the pace of our bot of this level.
    External(Difficulty),
    /// A second person at the same keyboard.
    Human,
}

impl Opponent {
    pub fn label(self) -> Msg {
        match self {
            Self::Bot(level) => level.label(),
            Self::External(_) => msg!("Outside bot"),
            Self::Human => msg!("tetris" => "Player 2"),
        }
    }

    /// Returns how many ticks a bot takes over each piece, or `None` for a person.
    pub fn ticks_a_piece(self) -> Option<u32> {
        match self {
            Self::Bot(level) | Self::External(level) => Some(level.ticks_a_piece()),
            Self::Human => None,
        }
    }
}

/// Why an outside bot could not go on. It holds no text, so that neither the bot's command nor its output gets into
/// a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum BotFailure {
    /// The command could not be run.
    NotStarted,
    Exited,
    TimedOut,
    /// It printed something that is not a message of the protocol.
    BadMessage,
    /// It answered `rules` with an error.
    RulesRefused,
    /// It suggested no move at all.
    NoMove,
    /// None of the moves that it suggested can be made.
    IllegalMove,
    /// The match was resumed from a save, which does not hold the command.
    NoCommand,
}

impl BotFailure {
    /// Says what went wrong, in a translated sentence.
    pub fn message(self) -> String {
        match self {
            Self::NotStarted => tr!("The outside bot's command could not be run."),
            Self::Exited => tr!("The outside bot exited or crashed."),
            Self::TimedOut => tr!("The outside bot did not answer in time."),
            Self::BadMessage => tr!("The outside bot printed something that is not the Tetris Bot Protocol."),
            Self::RulesRefused => tr!("The outside bot does not support these rules."),
            Self::NoMove => tr!("The outside bot suggested no move."),
            Self::IllegalMove => tr!("The outside bot made an illegal move."),
            Self::NoCommand => tr!(
                "The outside bot's command is never saved, so this match cannot go on. Start a new one with --opponent-command."
            ),
        }
    }
}
