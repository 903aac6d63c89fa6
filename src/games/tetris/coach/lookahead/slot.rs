//! Recognises the slots that players build for T-spins.

use super::board::{Board, Rows, WIDTH, rows_below};
use crate::games::tetris::piece::{Facing, Kind, Piece};

/// A gap that a T can be turned into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// The T in the slot. It points down for a double, and sideways for a triple.
    pub piece: Piece,
    /// How many of the slot's rows can still be completed, because they have no other hole.
    pub lines: u32,
    /// How many cells of those rows have yet to be filled before the T comes.
    pub missing: u32,
}

impl Slot {
    /// Finds the slot that clears most lines, and of those the one nearest to being ready.
    pub fn best(board: &Board, heights: &[i32; WIDTH]) -> Option<Self> {
        let mut best: Option<Self> = None;
        let mut consider = |facing, x: usize, y: i32| {
            let slot = Self::around(board, Piece { kind: Kind::T, facing, x: x as i32 - 1, y: y - 1 });
            if slot.lines > 0 && best.is_none_or(|best| (slot.lines, best.missing) > (best.lines, slot.missing)) {
                best = Some(slot);
            }
        };
        for x in 1..WIDTH - 1 {
            for (roofed, open, facing) in [(x - 1, x + 1, Facing::Right), (x + 1, x - 1, Facing::Left)] {
                let (roof, height) = (u64::from(board.0[roofed]), heights[x]);
                let level = heights[open];
                if level > height && roof >> (level - 1) & 0b111 == 0b101 {
                    consider(Facing::Down, x, level);
                }
                // The T slides along the top of column `x` under the roof, and the last kick takes it two rows down.
                if height >= 3
                    && roof >> (height - 3) & 0b1_1111 == 0b1_0000
                    && board.0[x] >> (height - 2) & 1 == 0
                    && level <= height
                {
                    consider(facing, roofed, height - 2);
                }
            }
        }
        best
    }

    fn around(board: &Board, piece: Piece) -> Self {
        let mut filled = *board;
        filled.fill(piece.cells());
        let holed = filled.holes().into_iter().fold(0, |rows, holes| rows | holes);
        let height = if piece.facing == Facing::Down { 2 } else { 3 };
        let rows: Rows = rows_below(height) << piece.y & !holed;
        let missing = filled.0.iter().map(|column| (rows & !column).count_ones()).sum();
        Self { piece, lines: rows.count_ones(), missing }
    }
}
