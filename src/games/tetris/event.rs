//! What a move can cause, and why one can be refused.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::field::RowSet;
use super::finesse::Fault;
use super::moves::Input;
use super::opponent::BotFailure;
use super::piece::Piece;
use super::scoring::Award;
use crate::i18n::{Msg, msg, tr};
use crate::rules::Outcome;

pub const MOVES_HELP: Msg = msg!(
    "A move is left, right, wall-left, wall-right, cw, ccw, flip, down, sonic, drop or hold; tick N lets N sixtieths of a second pass."
);

/// How a well was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TopOut {
    /// A piece appeared on a block.
    BlockOut,
    /// A piece locked wholly above the field.
    LockOut,
}

/// Something that happened in one well.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WellEvent {
    Held,
    Locked {
        piece: Piece,
        /// The rows that it completed, numbered as they were before they were taken out.
        cleared: RowSet,
        /// Whether the lock delay ran out, as opposed to a hard drop.
        by_itself: bool,
    },
    /// Points were scored.
    Scored(Award, u64),
    Level(u64),
    FinesseFault(Fault),
    /// Rows of garbage were sent: what was left of an attack after it cancelled the garbage that was waiting.
    Attacked(u32),
    GarbageArrived(u32),
    GarbageRose(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Own(WellEvent),
    Opponent(WellEvent),
    /// A sprint passed one of the line counts at which its time is taken.
    Split {
        lines: u64,
        ticks: u64,
    },
    /// A round of a match ended, with this outcome for the first player. `wins` has theirs first.
    RoundEnded {
        outcome: Outcome,
        wins: [u8; 2],
    },
    BotFailed(BotFailure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unknown,
    Blocked(Input),
    HeldAlready,
    /// The move is for a second player, a bot or a host, and this game has none or is not waiting for it.
    NotInThisGame,
    /// A network player has used every piece that the host has told them of.
    NoNextPiece,
    Over,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unknown => MOVES_HELP.to_string(),
            Self::Blocked(input) if input.is_turn() => tr!("The piece has no room to turn."),
            Self::Blocked(input) if input.is_soft_drop() => tr!("The piece has landed: drop locks it."),
            Self::Blocked(_) => tr!("The piece can go no further that way."),
            Self::HeldAlready => tr!("You can hold only once a piece."),
            Self::NotInThisGame => tr!("That move is for an opponent, and cannot be made here."),
            Self::NoNextPiece => tr!("The next piece has not come from the host yet."),
            Self::Over => tr!("tetris" => "The game is over."),
        })
    }
}
