//! Where the mines are.

use std::fmt;
use std::sync::Arc;

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use serde::{Deserialize, Serialize};

use super::grid::{Cell, Grid, SIDES};
use crate::files::drawn_rows;
use crate::i18n::tr;
use crate::ui::clean;

/// A bit for each cell. Its text is their Base64, which gives nothing away at a glance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Layout(Arc<[u8]>);

impl Layout {
    pub fn new(mines: &[bool]) -> Self {
        Self(mines.chunks(8).map(|bits| bits.iter().rfold(0, |byte, &mine| byte << 1 | u8::from(mine))).collect())
    }

    /// Reads rows of `*` and `.`, skipping blank lines. The error is a translated phrase.
    pub fn from_rows(text: &str) -> Result<(Grid, Self), String> {
        let (mut grid, mut mines) = (Grid::new(0, 0), Vec::new());
        for (line, row) in drawn_rows(text) {
            let before = mines.len();
            for symbol in row {
                if !"*.".contains(symbol) {
                    let symbol = clean(&symbol.to_string());
                    return Err(tr!("line {line} has \"{symbol}\", but a layout is rows of * and .", line, symbol));
                }
                mines.push(symbol == '*');
            }
            let (found, width) = (mines.len() - before, grid.width);
            if found > 0 && width > 0 && found != width {
                return Err(tr!("line {line} is {found} wide, but the first row is {width}", line, found, width));
            }
            grid = Grid::new(width.max(found), grid.height + usize::from(found > 0));
            if grid.width.max(grid.height) > *SIDES.end() {
                return Err(tr!("a layout is at most {most}×{most}", most = SIDES.end()));
            }
        }
        if !mines.contains(&false) {
            return Err(tr!("a layout is rows of * and ., with at least one cell that is not a mine"));
        }
        Ok((grid, Self::new(&mines)))
    }

    pub fn has_mine(&self, cell: Cell) -> bool {
        self.0[cell / 8] >> (cell % 8) & 1 == 1
    }

    pub fn count(&self, grid: Grid) -> usize {
        grid.cells().filter(|&cell| self.has_mine(cell)).count()
    }

    pub fn fits(&self, grid: Grid, mines: usize) -> bool {
        self.0.len() == grid.area().div_ceil(8) && self.count(grid) == mines
    }

    pub fn number(&self, grid: Grid, cell: Cell) -> u8 {
        grid.around(cell).filter(|&near| self.has_mine(near)).count() as u8
    }

    /// The 3BV: the fewest clicks that clear the board without a chord. That is one for each
    /// opening, and one for each number that no opening reaches.
    pub fn least_clicks(&self, grid: Grid) -> usize {
        let is_blank = |cell| self.number(grid, cell) == 0;
        let mut done: Vec<bool> = grid.cells().map(|cell| self.has_mine(cell)).collect();
        let mut openings = 0;
        for start in grid.cells() {
            if done[start] || !is_blank(start) {
                continue;
            }
            openings += 1;
            let mut waiting = vec![start];
            while let Some(cell) = waiting.pop() {
                if !std::mem::replace(&mut done[cell], true) && is_blank(cell) {
                    waiting.extend(grid.around(cell));
                }
            }
        }
        openings + done.iter().filter(|done| !**done).count()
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
