//! Reads the boards that players exchange: drawn grids, RAWVF replays and the game IDs of Simon Tatham's Mines.
//! Every error is a translated phrase.

mod drawn;
mod rawvf;
mod tatham;
#[cfg(test)]
mod tests;

pub use tatham::is_game_id;

use super::grid::{Cell, Grid, SIDES};
use super::layout::Layout;
use crate::i18n::tr;

/// A board that was read from a file or a game ID.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedBoard {
    pub grid: Grid,
    pub layout: Layout,
    /// The safe cell that the original game began from, if the format records one.
    pub first: Option<Cell>,
}

impl ImportedBoard {
    fn new(grid: Grid, mines: &[bool]) -> Result<Self, String> {
        if !mines.contains(&false) {
            return Err(tr!("a layout is rows of * and ., with at least one cell that is not a mine"));
        }
        Ok(Self { grid, layout: Layout::new(mines), first: None })
    }

    fn starting_at(self, first: Option<Cell>) -> Self {
        Self { first: first.filter(|&cell| !self.layout.has_mine(cell)), ..self }
    }
}

/// Reads a board in whichever format the text has.
pub fn read_board(text: &str) -> Result<ImportedBoard, String> {
    if is_game_id(text) {
        tatham::read(text)
    } else if rawvf::is_replay(text) {
        rawvf::read(text)
    } else {
        drawn::read(text, 0)
    }
}

fn too_large() -> String {
    tr!("a layout is at most {most}×{most}", most = SIDES.end())
}
