//! What the player may know.

use serde::{Serialize, Serializer};

use super::board::{Board, Tile};
use super::deal::Start;
use super::grid::{Cell, Grid, Place};
use super::layout::Layout;

/// Shown once the game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revealed {
    pub layout: Layout,
    pub least_clicks: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub board: Board,
    pub mines: usize,
    pub start: Start,
    /// The first cell that gives everyone with this seed the same board, until one is opened.
    pub start_at: Option<Place>,
    pub last: Option<Place>,
    pub clicks: u64,
    pub revealed: Option<Revealed>,
}

impl View {
    pub fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// By the flags, right or wrong, so it may be negative.
    pub fn mines_left(&self) -> i64 {
        self.mines as i64 - self.board.flags() as i64
    }

    /// Safe cells that are still covered.
    pub fn to_open(&self) -> usize {
        self.grid().area() - self.mines - self.board.opened()
    }

    /// The share of the safe cells that are open, which reads as 100% only when they all are.
    pub fn cleared(&self) -> f64 {
        (100 * self.board.opened() / (self.grid().area() - self.mines)) as f64 / 100.0
    }

    /// Where the player's attention is: the last move, or else the best place for the first.
    pub fn focus(&self) -> Cell {
        let place = self.last.or(self.start_at).and_then(|place| self.grid().cell(place));
        place.unwrap_or_else(|| self.start.best_first(self.grid()))
    }

    pub fn shows_mine(&self, cell: Cell) -> bool {
        self.revealed.as_ref().is_some_and(|revealed| revealed.layout.has_mine(cell))
    }

    pub fn is_wrong_flag(&self, cell: Cell) -> bool {
        self.revealed.is_some() && self.board[cell] == Tile::Flag && !self.shows_mine(cell)
    }

    pub fn wrong_flags(&self) -> Vec<Place> {
        self.places(|cell| self.is_wrong_flag(cell))
    }

    /// Every revealed mine is a `*`, so an `F` that is left at the end was wrong.
    pub fn rows(&self) -> Vec<String> {
        self.board.rows(|cell| if self.shows_mine(cell) { '*' } else { self.board[cell].symbol() })
    }

    fn places(&self, wanted: impl Fn(Cell) -> bool) -> Vec<Place> {
        self.grid().cells().filter(|&cell| wanted(cell)).map(|cell| self.grid().place(cell)).collect()
    }
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_json::json!({
            "rows": self.rows(),
            "mines": self.mines,
            "mines_left": self.mines_left(),
            "start": self.start,
            "start_at": self.start_at,
            "exploded": self.places(|cell| self.board[cell] == Tile::Blown),
            "wrong_flags": self.wrong_flags(),
            "3bv": self.revealed.as_ref().map(|revealed| revealed.least_clicks),
        })
        .serialize(serializer)
    }
}
