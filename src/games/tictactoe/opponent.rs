//! The opponents that can play O, and how the computer chooses its squares.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::board::{Board, Mark, Square};
use super::solver::best_squares;
use crate::i18n::{Msg, msg, tr};

/// Who plays O: one of three computer players, or a second person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Random,
    Classic,
    Perfect,
    Human,
}

impl Level {
    pub fn label(self) -> Msg {
        match self {
            Self::Random => msg!("Random"),
            Self::Classic => msg!("Classic"),
            Self::Perfect => msg!("Perfect"),
            Self::Human => msg!("A friend"),
        }
    }

    /// Describes this opponent in a sentence, for the menu.
    pub fn note(self) -> String {
        match self {
            Self::Random => tr!("The computer plays anywhere."),
            Self::Classic => tr!("The computer wins or blocks when it can, but can be trapped."),
            Self::Perfect => tr!("The computer cannot be beaten: play for a draw."),
            Self::Human => tr!("Two players take turns at this keyboard."),
        }
    }

    /// Returns the squares among which the computer picks at random.
    pub fn choices(self, board: Board, mark: Mark) -> Vec<Square> {
        let free_where = |wanted: fn(Square) -> bool| board.free().filter(|&square| wanted(square)).collect();
        match self {
            Self::Random | Self::Human => board.free().collect(),
            Self::Perfect => best_squares(board, mark),
            Self::Classic => {
                let preferences = [
                    board.threats(mark),
                    board.threats(mark.other()),
                    free_where(|square| square == Square::CENTRE),
                    free_where(Square::is_corner),
                ];
                preferences.into_iter().find(|squares| !squares.is_empty()).unwrap_or_else(|| board.free().collect())
            }
        }
    }
}
