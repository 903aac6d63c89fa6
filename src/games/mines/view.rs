//! What the player may know.

use serde::{Deserialize, Serialize};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "ViewJson", try_from = "ViewJson")]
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

/// A view as line mode prints it and as a host sends it.
#[derive(Serialize, Deserialize)]
struct ViewJson {
    rows: Vec<String>,
    /// The rows with their flags and marks, once the mines in `rows` hide some of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rows_as_played: Option<Board>,
    mines: usize,
    mines_left: i64,
    start: Start,
    start_at: Option<Place>,
    last: Option<Place>,
    clicks: u64,
    exploded: Vec<Place>,
    wrong_flags: Vec<Place>,
    #[serde(rename = "3bv")]
    three_bv: Option<usize>,
}

impl From<View> for ViewJson {
    fn from(view: View) -> Self {
        Self {
            rows: view.rows(),
            mines: view.mines,
            mines_left: view.mines_left(),
            start: view.start,
            start_at: view.start_at,
            last: view.last,
            clicks: view.clicks,
            exploded: view.places(|cell| view.board[cell] == Tile::Blown),
            wrong_flags: view.wrong_flags(),
            three_bv: view.revealed.as_ref().map(|revealed| revealed.least_clicks),
            rows_as_played: view.revealed.is_some().then_some(view.board),
        }
    }
}

impl TryFrom<ViewJson> for View {
    type Error = &'static str;

    fn try_from(json: ViewJson) -> Result<Self, Self::Error> {
        let shown = Board::try_from(json.rows)?;
        let (board, revealed) = match json.rows_as_played {
            None => (shown, None),
            Some(board) if board.grid() == shown.grid() => {
                let layout = Layout::new(&shown.grid().cells().map(|it| shown[it] == Tile::Blown).collect::<Vec<_>>());
                let revealed = Revealed { least_clicks: layout.least_clicks(board.grid()), layout };
                (board, Some(revealed))
            }
            Some(_) => return Err("the two sets of rows differ in size"),
        };
        let ViewJson { mines, start, start_at, last, clicks, .. } = json;
        Ok(Self { board, mines, start, start_at, last, clicks, revealed })
    }
}
