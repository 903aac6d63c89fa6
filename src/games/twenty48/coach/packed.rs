//! A fast form of the standard board: 64 bits, four for each cell, moved by tables of whole rows.

use std::sync::LazyLock;

use super::super::rules::Board;
use super::line;
use super::search::Grid;

const ROWS: usize = 1 << 16;
/// Below this sum, no search goes far enough to make a 65536, whose rank needs a fifth bit.
const SUM_LIMIT: u64 = 65_400;

/// What is worked out in advance for each of the 65,536 possible rows.
struct Tables {
    /// Each row after sliding left, and after sliding right.
    slid: Vec<[u16; 2]>,
    /// The value of each row.
    static_value: Vec<i32>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let unpack = |row: usize| [row as u8 & 15, row as u8 >> 4, (row >> 8) as u8 & 15, (row >> 12) as u8];
    let pack = |[a, b, c, d]: [u8; 4]| u16::from_le_bytes([a | b << 4, c | d << 4]);
    let both_ways = |mut left: [u8; 4]| {
        let mut right = [left[3], left[2], left[1], left[0]];
        line::slide(&mut left);
        line::slide(&mut right);
        [pack(left), pack([right[3], right[2], right[1], right[0]])]
    };
    let rows = || (0..ROWS).map(unpack);
    Tables {
        slid: rows().map(both_ways).collect(),
        static_value: rows().map(|row| line::static_value(&row) as i32).collect(),
    }
});

/// Moves and values boards that are packed into a `u64`, with the top left cell in the lowest bits.
pub struct PackedGrid {
    slid: &'static [[u16; 2]; ROWS],
    static_value: &'static [i32; ROWS],
}

impl PackedGrid {
    /// Packs a board. Returns `None` if it is not 4×4, or if its tiles are too large.
    pub fn of(board: &Board) -> Option<(Self, u64)> {
        let tiles = || board.iter().flatten();
        if board.len() != 4 || tiles().fold(0, |sum: u64, &tile| sum.saturating_add(tile)) >= SUM_LIMIT {
            return None;
        }
        let bits = tiles().rfold(0, |bits, tile| bits << 4 | u64::from(tile.checked_ilog2().unwrap_or(0)));
        Some((Self { slid: TABLES.slid.first_chunk()?, static_value: TABLES.static_value.first_chunk()? }, bits))
    }

    /// Returns the board after sliding left, and after sliding right.
    #[inline]
    fn slide_rows(&self, board: u64) -> [u64; 2] {
        let (mut left, mut right) = (0, 0);
        for shift in [0, 16, 32, 48] {
            let slid = self.slid[usize::from((board >> shift) as u16)];
            left |= u64::from(slid[0]) << shift;
            right |= u64::from(slid[1]) << shift;
        }
        [left, right]
    }

    #[inline]
    fn static_value_of_rows(&self, board: u64) -> i32 {
        let row = |shift: u32| self.static_value[usize::from((board >> shift) as u16)];
        row(0) + row(16) + row(32) + row(48)
    }
}

/// Turns rows into columns, by swapping the corners of each 2×2 block and then the corner blocks.
#[inline]
fn transpose(board: u64) -> u64 {
    let swap = |bits: u64, mask: u64, distance: u32| {
        let differing = (bits ^ bits >> distance) & mask;
        bits ^ differing ^ differing << distance
    };
    swap(swap(board, 0x0000_f0f0_0000_f0f0, 12), 0x0000_0000_ff00_ff00, 24)
}

impl Grid for PackedGrid {
    type Board = u64;

    fn work_per_move(&self) -> u64 {
        1
    }

    #[inline]
    fn slides(&self, board: u64) -> [u64; 4] {
        let ([left, right], [up, down]) = (self.slide_rows(board), self.slide_rows(transpose(board)));
        [left, transpose(down), transpose(up), right]
    }

    #[inline]
    fn static_value(&self, board: u64) -> i64 {
        (self.static_value_of_rows(board) + self.static_value_of_rows(transpose(board))).into()
    }

    #[inline]
    fn new_tiles(&self, board: u64) -> impl Iterator<Item = [u64; 2]> {
        let halves = board | board >> 2;
        let mut empty = !(halves | halves >> 1) & 0x1111_1111_1111_1111;
        std::iter::from_fn(move || {
            let two = empty & empty.wrapping_neg();
            empty ^= two;
            (two != 0).then_some([board | two, board | two << 1])
        })
    }

    #[inline]
    fn hash(board: u64) -> u64 {
        board
    }
}
