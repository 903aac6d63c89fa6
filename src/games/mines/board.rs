//! The board as the player sees it: numbers, flags and marks.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::grid::{Cell, Grid};

/// What the player sees in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Hidden,
    Flag,
    /// A covered cell with a question mark on it.
    Mark,
    /// An open cell, with the number of mines around it.
    Open(u8),
    /// A mine that was opened.
    Exploded,
}

impl Tile {
    pub fn is_covered(self) -> bool {
        matches!(self, Self::Hidden | Self::Flag | Self::Mark)
    }

    /// Whether the cell is covered and not protected by a flag.
    pub fn can_open(self) -> bool {
        matches!(self, Self::Hidden | Self::Mark)
    }

    /// Returns the number that an open cell shows.
    pub fn number(self) -> Option<u8> {
        match self {
            Self::Open(number) => Some(number),
            _ => None,
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Hidden => '#',
            Self::Flag => 'F',
            Self::Mark => '?',
            Self::Open(number) => char::from(b'0' + number),
            Self::Exploded => '*',
        }
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        let all = [Self::Hidden, Self::Flag, Self::Mark, Self::Exploded].into_iter().chain((0..=8).map(Self::Open));
        all.into_iter().find(|tile| tile.symbol() == symbol)
    }
}

/// The tiles, which are serialised as rows of [`Tile::symbol`]. Their counts are kept up to date, so that a move on a
/// large board is as quick as on a small one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Board {
    grid: Grid,
    tiles: Vec<Tile>,
    opened: usize,
    flags: usize,
    exploded: usize,
}

impl Board {
    pub fn new(grid: Grid) -> Self {
        Self { grid, tiles: vec![Tile::Hidden; grid.area()], opened: 0, flags: 0, exploded: 0 }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn opened(&self) -> usize {
        self.opened
    }

    pub fn flags(&self) -> usize {
        self.flags
    }

    pub fn has_exploded(&self) -> bool {
        self.exploded > 0
    }

    pub fn is_unopened(&self) -> bool {
        self.opened + self.exploded == 0
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let old = std::mem::replace(&mut self.tiles[cell], tile);
        if let Some(count) = self.count_of(old) {
            *count -= 1;
        }
        if let Some(count) = self.count_of(tile) {
            *count += 1;
        }
    }

    fn count_of(&mut self, tile: Tile) -> Option<&mut usize> {
        match tile {
            Tile::Open(_) => Some(&mut self.opened),
            Tile::Flag => Some(&mut self.flags),
            Tile::Exploded => Some(&mut self.exploded),
            Tile::Hidden | Tile::Mark => None,
        }
    }

    /// Returns the cells that a chord on this one would open.
    pub fn openable_around(&self, cell: Cell) -> Vec<Cell> {
        self.grid.around(cell).filter(|&near| self[near].can_open()).collect()
    }

    pub fn rows(&self, symbol: impl Fn(Cell) -> char) -> Vec<String> {
        let starts = self.grid.cells().step_by(self.grid.width);
        starts.map(|start| (start..start + self.grid.width).map(&symbol).collect()).collect()
    }
}

impl Index<Cell> for Board {
    type Output = Tile;

    fn index(&self, cell: Cell) -> &Tile {
        &self.tiles[cell]
    }
}

impl From<Board> for Vec<String> {
    fn from(board: Board) -> Self {
        board.rows(|cell| board[cell].symbol())
    }
}

impl TryFrom<Vec<String>> for Board {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let grid = Grid::new(rows.first().map_or(0, String::len), rows.len());
        if !grid.is_allowed() || rows.iter().any(|row| row.len() != grid.width) {
            return Err("the board is not a rectangle of up to 200×200");
        }
        let mut board = Self::new(grid);
        for (cell, symbol) in rows.iter().flat_map(|row| row.chars()).enumerate() {
            board.set(cell, Tile::from_symbol(symbol).ok_or("the board has an unknown symbol")?);
        }
        Ok(board)
    }
}
