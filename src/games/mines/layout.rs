//! Where the mines are.

use std::fmt;
use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use serde::{Deserialize, Serialize};

use super::grid::{Cell, Grid};

/// The mines of a board, as a bit for each cell. Its text is the Base64 of the bits, which gives nothing away at a
/// glance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Layout(Arc<[u8]>);

impl Layout {
    pub fn new(mines: &[bool]) -> Self {
        Self(mines.chunks(8).map(|bits| bits.iter().rfold(0, |byte, &mine| byte << 1 | u8::from(mine))).collect())
    }

    pub fn has_mine(&self, cell: Cell) -> bool {
        self.0[cell / 8] >> (cell % 8) & 1 == 1
    }

    pub fn count(&self, grid: Grid) -> usize {
        grid.cells().filter(|&cell| self.has_mine(cell)).count()
    }

    /// Whether this is a layout of `mines` mines on a board of this shape.
    pub fn fits(&self, grid: Grid, mines: usize) -> bool {
        self.0.len() == grid.area().div_ceil(8) && self.count(grid) == mines
    }

    /// Returns the number that a cell shows when it is opened.
    pub fn number(&self, grid: Grid, cell: Cell) -> u8 {
        grid.around(cell).filter(|&near| self.has_mine(near)).count() as u8
    }

    /// Returns one cell for each of the fewest clicks that clear the board without a chord: a blank of each opening,
    /// and each number that no opening reaches. Their count is what players call the 3BV.
    pub fn needed_clicks(&self, grid: Grid) -> Vec<Cell> {
        let is_blank = |cell| self.number(grid, cell) == 0;
        let mut done: Vec<bool> = grid.cells().map(|cell| self.has_mine(cell)).collect();
        let mut clicks = Vec::new();
        for start in grid.cells() {
            if done[start] || !is_blank(start) {
                continue;
            }
            clicks.push(start);
            let mut waiting = vec![start];
            while let Some(cell) = waiting.pop() {
                if !std::mem::replace(&mut done[cell], true) && is_blank(cell) {
                    waiting.extend(grid.around(cell));
                }
            }
        }
        clicks.extend(grid.cells().filter(|&cell| !done[cell]));
        clicks
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE64.encode(&self.0))
    }
}

impl From<Layout> for String {
    fn from(layout: Layout) -> Self {
        layout.to_string()
    }
}

impl TryFrom<String> for Layout {
    type Error = base64::DecodeError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        BASE64.decode(text).map(|bytes| Self(bytes.into()))
    }
}
