//! What the player may know of a game.

use serde::{Deserialize, Serialize};

use super::board::{Board, Tile};
use super::deal::Start;
use super::grid::{Cell, Grid, Place};
use super::layout::Layout;
use crate::i18n::thousands;

/// What is shown once the game is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Revealed {
    pub layout: Layout,
    /// The 3BV: the fewest clicks that clear the board without a chord.
    pub three_bv: usize,
    /// How much of the 3BV the player had done.
    pub solved: usize,
}

impl Revealed {
    pub fn new(layout: Layout, board: &Board) -> Self {
        let clicks = layout.needed_clicks(board.grid());
        let solved = clicks.iter().filter(|&&cell| board[cell].number().is_some()).count();
        Self { layout, three_bv: clicks.len(), solved }
    }

    /// Writes the 3BV as `45`, or as `12/45` for a board that was not cleared.
    pub fn three_bv_text(&self) -> String {
        let (solved, all) = (thousands(self.solved), thousands(self.three_bv));
        if self.solved == self.three_bv { all } else { format!("{solved}/{all}") }
    }
}

/// The board and the counts that the player can see. It has the mines only once the game is over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "ViewJson", try_from = "ViewJson")]
pub struct View {
    pub board: Board,
    pub mines: usize,
    pub start: Start,
    /// The first cell that gives everyone with this seed the same board, until one is opened.
    pub start_at: Option<Place>,
    /// Where the last move was made.
    pub last: Option<Place>,
    /// Every click so far, the wasted ones included.
    pub clicks: u64,
    pub wasted_clicks: u64,
    /// Whether flags are refused in this game.
    pub no_flags: bool,
    pub revealed: Option<Revealed>,
}

impl View {
    pub fn grid(&self) -> Grid {
        self.board.grid()
    }

    /// Returns the mines less the flags. Wrong flags count too, so it may be negative.
    pub fn mines_left(&self) -> i64 {
        self.mines as i64 - self.board.flags() as i64
    }

    /// Returns how many safe cells are still covered.
    pub fn to_open(&self) -> usize {
        self.grid().area() - self.mines - self.board.opened()
    }

    /// Returns the share of the safe cells that are open, rounded down so that it reads as 100% only when they all are.
    pub fn cleared(&self) -> f64 {
        (100 * self.board.opened() / (self.grid().area() - self.mines)) as f64 / 100.0
    }

    /// Returns the cell that the player is probably looking at: that of the last move, or else the best for the first.
    pub fn focus(&self) -> Cell {
        let place = self.last.or(self.start_at).and_then(|place| self.grid().cell(place));
        place.unwrap_or_else(|| self.start.best_first(self.grid()))
    }

    /// Returns the 3BV that was solved for each click, once the game is over. Chords can take it above 1.
    pub fn efficiency(&self) -> Option<f64> {
        self.revealed.as_ref().filter(|_| self.clicks > 0).map(|revealed| revealed.solved as f64 / self.clicks as f64)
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

    /// Draws the board as rows of symbols. Every revealed mine is a `*`, so an `F` that is left at the end was wrong.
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
    wasted_clicks: u64,
    no_flags: bool,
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
            wasted_clicks: view.wasted_clicks,
            no_flags: view.no_flags,
            exploded: view.places(|cell| view.board[cell] == Tile::Exploded),
            wrong_flags: view.wrong_flags(),
            three_bv: view.revealed.as_ref().map(|revealed| revealed.three_bv),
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
                let layout =
                    Layout::new(&shown.grid().cells().map(|it| shown[it] == Tile::Exploded).collect::<Vec<_>>());
                let revealed = Revealed::new(layout, &board);
                (board, Some(revealed))
            }
            Some(_) => return Err("the two sets of rows differ in size"),
        };
        let ViewJson { mines, start, start_at, last, clicks, wasted_clicks, no_flags, .. } = json;
        Ok(Self { board, mines, start, start_at, last, clicks, wasted_clicks, no_flags, revealed })
    }
}
