//! Who can be played against in versus, and how an outside bot can fail.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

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
