//! The stack as the search sees it, small enough to copy for every placement that it tries.

use crate::games::tetris::piece::{COLUMNS, Cell, Piece};

pub const WIDTH: usize = COLUMNS as usize;

/// A set of rows, with the bottom row in the lowest bit. Blocks above row 32 are out of any piece's reach.
pub type Rows = u32;

/// The filled rows of each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board(pub [Rows; WIDTH]);

/// Returns the set of the rows below `height`.
pub fn rows_below(height: i32) -> Rows {
    ((1_u64 << height) - 1) as Rows
}

impl Board {
    pub fn is_empty(&self) -> bool {
        self.any_filled() == 0
    }

    /// Whether a cell is taken. The walls and the floor count as taken.
    pub fn is_filled(&self, (x, y): Cell) -> bool {
        self.0.get(x as usize).is_none_or(|column| y < 0 || column >> y & 1 == 1)
    }

    pub fn heights(&self) -> [i32; WIDTH] {
        self.0.map(|column| (Rows::BITS - column.leading_zeros()) as i32)
    }

    /// Returns the height of the highest column.
    pub fn top(&self) -> i32 {
        (Rows::BITS - self.any_filled().leading_zeros()) as i32
    }

    fn any_filled(&self) -> Rows {
        self.0.iter().fold(0, |rows, column| rows | column)
    }

    pub fn full_rows(&self) -> Rows {
        self.0.iter().fold(Rows::MAX, |rows, column| rows & column)
    }

    pub fn blocks(&self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    /// Returns each column's holes, which are its empty cells with a block somewhere above them.
    pub fn holes(&self) -> [Rows; WIDTH] {
        self.0.map(|column| {
            let filled_down = [1, 2, 4, 8, 16].into_iter().fold(column, |rows, step| rows | rows >> step);
            filled_down & !column
        })
    }

    /// Adds blocks without clearing any row.
    pub fn fill(&mut self, cells: [Cell; 4]) {
        for (x, y) in cells {
            self.0[x as usize] |= 1 << y;
        }
    }

    /// Takes out the full rows, and returns how many there were.
    pub fn clear_full_rows(&mut self) -> u32 {
        let (mut full, mut lines) = (self.full_rows(), 0);
        while let Some(row) = full.checked_ilog2() {
            let below = (1 << row) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            full &= below;
            lines += 1;
        }
        lines
    }

    /// Adds a piece, takes out the rows that it completes, and returns how many there were.
    pub fn lock(&mut self, piece: Piece) -> u32 {
        self.fill(piece.cells());
        self.clear_full_rows()
    }
}
