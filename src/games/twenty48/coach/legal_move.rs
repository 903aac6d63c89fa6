//! A legal move, and what the coach can tell from the board that it leaves.

use super::super::rules::{Board, Cell, Slide, slide};
use super::super::shape::{pairs, tile_at};
use super::general::GeneralGrid;
use crate::i18n::Msg;
use crate::rules::Direction;

/// A legal move and the board that it leaves, before the new tile appears.
pub struct LegalMove {
    pub board: Board,
    pub slide: Slide,
}

impl LegalMove {
    /// Tries a move. Returns `None` if it slides nothing.
    pub fn new(board: &Board, way: Direction) -> Option<Self> {
        slide(board, way).map(|(board, slide)| Self { board, slide })
    }

    pub fn label(&self) -> Msg {
        self.slide.way.label()
    }

    /// Returns the chance that one of the next `tiles` new tiles ends the game, however well it is played.
    pub fn risk(&self, tiles: usize) -> f64 {
        let (grid, slid) = GeneralGrid::of(&self.board);
        grid.risk(slid, tiles)
    }

    /// Whether the new tile after this move is more likely than not to end the game.
    pub fn is_likely_fatal(&self) -> bool {
        self.risk(1) > 0.5
    }

    /// Returns the cell in which the move makes this tile by a merge.
    pub fn makes(&self, tile: u64) -> Option<Cell> {
        self.slide.merged.iter().copied().find(|&cell| tile_at(&self.board, cell) == tile)
    }

    /// Returns the tiles that the move makes by merging.
    pub fn made(&self) -> impl Iterator<Item = u64> {
        self.slide.merged.iter().map(|&cell| tile_at(&self.board, cell))
    }

    /// Whether the move leaves two of this tile in line.
    pub fn lines_up(&self, tile: u64) -> bool {
        pairs(&self.board).iter().any(|pair| tile_at(&self.board, pair[0]) == tile)
    }

    /// Returns where the tiles that end in these cells stand before the move.
    pub fn sources(&self, cells: &[Cell]) -> Vec<Cell> {
        self.slide.paths.iter().filter(|path| cells.contains(&path.to)).map(|path| path.from).collect()
    }
}
