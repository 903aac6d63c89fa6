//! Measures the things about a stack that players look at, and rates how tidy it is.

use super::board::{Board, Rows, WIDTH};

/// The measurements of one stack.
pub struct Shape {
    pub heights: [i32; WIDTH],
    /// Each column's empty cells that have a block above them.
    pub holes: [Rows; WIDTH],
    /// The rows that have a hole.
    pub holed_rows: Rows,
    /// The lowest column, which is kept for an I.
    pub well: usize,
    /// How many rows from the floor of the well are full but for the well.
    pub ready_rows: i32,
    /// The sum of the differences in height between neighbouring columns, leaving out the well.
    pub bumpiness: i32,
}

impl Shape {
    pub fn of(board: &Board) -> Self {
        let (heights, holes) = (board.heights(), board.holes());
        let well = (0..WIDTH).map(|x| (heights[x] as usize) << 4 | (WIDTH - 1 - x)).min().unwrap_or(0) & 0xf;
        let well = WIDTH - 1 - well;
        let mut plugged = *board;
        plugged.0[well] = Rows::MAX;
        let ready_rows = (u64::from(plugged.full_rows()) >> heights[well]).trailing_ones() as i32;
        let mut bridged = heights;
        bridged[well] = heights[if well == 0 { 1 } else { well - 1 }];
        let bumpiness = (1..WIDTH).map(|x| (bridged[x] - bridged[x - 1]).abs()).sum();
        let holed_rows = holes.iter().fold(0, |rows, holes| rows | holes);
        Self { heights, holes, holed_rows, well, ready_rows, bumpiness }
    }

    pub fn hole_count(&self) -> u32 {
        self.holes.iter().map(|holes| holes.count_ones()).sum()
    }

    /// Counts the blocks that lie over the holes in the highest of `rows` that has any.
    pub fn blocks_over(&self, board: &Board, rows: Rows) -> u32 {
        let Some(row) = (self.holed_rows & rows).checked_ilog2() else { return 0 };
        let covering = (0..WIDTH).filter(|&x| self.holes[x] >> row & 1 == 1);
        covering.map(|x| (board.0[x] >> row).count_ones()).sum()
    }

    /// Rates the stack as a careful player would who wants no holes, a flat top and a well at the wall.
    /// The unit is about a line of attack.
    pub fn tidiness(&self, board: &Board) -> f32 {
        const SAFE_HEIGHT: i32 = 10;
        let beside_well = (0..WIDTH).filter(|&x| x != self.well).map(|x| self.heights[x]);
        let steepness: i32 = beside_well.clone().zip(beside_well.skip(1)).map(|(a, b)| (a - b).pow(2)).sum();
        let top = board.top();
        let costs = [
            (1.2, self.hole_count() as i32),
            (3.0, self.holed_rows.count_ones() as i32),
            (0.4, self.blocks_over(board, Rows::MAX) as i32),
            (0.18, self.bumpiness),
            (0.06, steepness),
            (0.4, i32::from(self.well != 0 && self.well != WIDTH - 1)),
            (-0.3, self.ready_rows.min(4)),
            (0.06, top),
            (0.2, (top - SAFE_HEIGHT).max(0).pow(2)),
        ];
        -costs.into_iter().map(|(weight, count)| weight * count as f32).sum::<f32>()
    }
}
