//! Helpers for the Minesweeper tests, and random play for the conformance suite.

mod dealing;
mod rules;
mod screen;
mod speech;

use super::board::{Board, Tile};
use super::deal::Start;
use super::formats::{ImportedBoard, read_board};
use super::layout::Layout;
use super::rules::{MineSource, Minesweeper};
use crate::engine::conformance::{RandomPlay, Variant};
use crate::rules::{Dice, Masked, Rules, Viewer};

impl RandomPlay for Minesweeper {
    const VARIANTS: &'static [Variant] = &[
        &[("level", "expert")],
        &[("start", "safe"), ("no-flags", "true")],
        &[("size", "45x3"), ("mines", "20"), ("start", "zero")],
        &[("size", "1x2"), ("start", "safe")],
    ];
    const MOVES: usize = 30;

    fn random_move(&self, dice: &mut Dice) -> String {
        let grid = self.board.grid();
        let cell = dice.below(grid.area() + 1);
        let is_mine = cell < grid.area() && self.layout().is_some_and(|layout| layout.has_mine(cell));
        let kinds = if is_mine { ["flag", "flag", "mark", "open"] } else { ["open", "open", "chord", "flag"] };
        format!("{} {} {}", dice.pick(&kinds).unwrap(), grid.place(cell).0, grid.place(cell).1)
    }

    /// The mines that no number touches are shuffled.
    fn with_other_secret(&self, dice: &mut Dice) -> Option<Self> {
        let Some(layout) = self.layout() else {
            return Some(Self { secret: MineSource::Seed(Masked(dice.roll())), ..self.clone() });
        };
        let grid = self.board.grid();
        let is_untouched = |cell| grid.around(cell).chain([cell]).all(|near| self.board[near].is_covered());
        let untouched: Vec<usize> = grid.cells().filter(|&cell| is_untouched(cell)).collect();
        let mut mines: Vec<bool> = grid.cells().map(|cell| layout.has_mine(cell)).collect();
        for &cell in &untouched {
            mines.swap(cell, *dice.pick(&untouched)?);
        }
        Some(Self { secret: MineSource::Laid(Layout::new(&mines)), ..self.clone() })
    }
}

impl Minesweeper {
    /// Makes a position from rows with `/` between: `*` is a mine, `.` a covered cell and `o` an open one.
    pub(super) fn drawn(rows: &str) -> Self {
        let ImportedBoard { grid, layout, .. } = read_board(&rows.replace('/', "\n").replace('o', ".")).unwrap();
        let mut board = Board::new(grid);
        for (cell, _) in rows.replace('/', "").match_indices('o') {
            board.set(cell, Tile::Open(layout.number(grid, cell)));
        }
        Self::new(board, layout.count(grid), Start::Layout, MineSource::Laid(layout))
    }

    pub(super) fn play(&mut self, text: &str) -> Result<(), String> {
        let played = Self::parse(text).and_then(|proposed| self.admit(proposed));
        played.and_then(|played| self.apply(&played)).map(drop).map_err(|refusal| refusal.to_string())
    }

    /// Plays moves with `;` between.
    pub(super) fn after(mut self, moves: &str) -> Self {
        for text in moves.split(';') {
            self.play(text).expect(text);
        }
        self
    }

    pub(super) fn seen(&self) -> super::View {
        self.view(Viewer::Public)
    }

    fn rows(&self) -> String {
        self.seen().rows().join("/")
    }
}
