//! How many rows of garbage a clear sends to the opponent.

use super::falling::Spin;

const PERFECT_CLEAR: u32 = 10;
/// The extra rows for the first, second, third… clear in a row. The last figure holds from there on.
const COMBO: [u32; 13] = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

/// What a piece did when it locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clear {
    pub lines: u32,
    pub spin: Spin,
    /// Whether it left the field empty.
    pub is_perfect: bool,
}

impl Clear {
    /// Whether this is a Tetris or a T-spin clear, which are the clears that count towards back-to-back.
    pub fn is_difficult(self) -> bool {
        self.lines == 4 || (self.lines > 0 && self.spin != Spin::None)
    }

    /// Returns the rows of garbage that this sends. The arguments are the runs as they stood before the piece locked.
    pub fn attack(self, back_to_back: bool, clears_in_a_row: u64) -> u32 {
        let base = match (self.spin, self.lines) {
            (_, 0) => return 0,
            _ if self.is_perfect => return PERFECT_CLEAR,
            (Spin::Full, lines) => 2 * lines,
            (_, 4) => 4,
            (_, lines) => lines - 1,
        };
        base + u32::from(back_to_back && self.is_difficult()) + COMBO[clears_in_a_row.min(12) as usize]
    }
}
