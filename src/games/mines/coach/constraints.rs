//! Turns a position into clues, and works out every cell's chance of a mine.

use super::super::grid::Cell;
use super::super::solver::{Fact, Solver};
use super::counting::{LayoutCount, LayoutGraph, Remaining};
use super::groups::{Clue, GroupOrder, MOST_SLOTS};

/// A chance above this is a certain mine, since rounding leaves it a little off 1. A safe cell's chance is exactly 0.
pub const CERTAIN: f64 = 1.0 - 1e-9;
/// The ways to count, from exact to rough: how many clues are followed at once, and whether the number of mines is
/// taken into account. The last is never too much work.
const WAYS_TO_COUNT: [(u32, bool); 5] = [(MOST_SLOTS, true), (MOST_SLOTS, false), (8, false), (4, false), (1, false)];

/// Everything that a layout of mines must agree with.
pub struct Constraints {
    pub solver: Solver,
    pub clues: Vec<Clue>,
    pub remaining: Remaining,
}

/// The chance of a mine in every cell of a board.
#[derive(Clone, Debug)]
pub struct Odds {
    /// Each cell's chance of a mine, which is 0 if it is open.
    pub chances: Vec<f64>,
    /// The logarithm of the number of layouts, unless the chances are estimates.
    pub ln_layouts: Option<f64>,
}

impl Constraints {
    /// Collects the clues. `mines` is the number on the whole board.
    pub fn new(solver: Solver, mines: usize) -> Self {
        let clue = |cell| solver.clue(cell).map(|mines| Clue { cells: solver.unknown_around(cell).collect(), mines });
        let clues = solver.grid().cells().filter_map(clue).collect();
        let remaining = Remaining {
            cells: solver.all(Fact::Unknown).count(),
            mines: mines.saturating_sub(solver.all(Fact::Mine).count()),
        };
        Self { solver, clues, remaining }
    }

    /// Returns the chances, which are exact unless that is too much work. A cell that an estimate calls safe is safe.
    pub fn odds(&self) -> Option<Odds> {
        WAYS_TO_COUNT.into_iter().find_map(|(slots, counts_mines)| self.odds_by(slots, counts_mines))
    }

    fn odds_by(&self, slots: u32, counts_mines: bool) -> Option<Odds> {
        let (order, wanted) = self.order_with(&[], slots);
        let LayoutCount { ln_layouts, by_group, elsewhere } =
            LayoutGraph::new(&order, &wanted, counts_mines)?.count(self.remaining)?;
        let by_fact = |cell| match self.solver.fact(cell) {
            Fact::Unknown => elsewhere,
            Fact::Mine => 1.0,
            Fact::Open => 0.0,
        };
        let mut chances: Vec<f64> = self.solver.grid().cells().map(by_fact).collect();
        for (group, chance) in order.groups.iter().zip(by_group) {
            for &cell in order.cells_of(group) {
                chances[cell] = chance;
            }
        }
        Some(Odds { chances, ln_layouts })
    }

    /// Orders the clues for counting, with some `supposed` ones in front. Also returns how many mines each clue needs.
    pub fn order_with(&self, supposed: &[Clue], slots: u32) -> (GroupOrder, Vec<u8>) {
        let clues: Vec<&Clue> = supposed.iter().chain(&self.clues).collect();
        (GroupOrder::new(&clues, slots), clues.iter().map(|clue| clue.mines).collect())
    }

    /// Returns the chance that any of up to eight cells is a mine.
    pub fn risk(&self, odds: &Odds, cells: &[Cell]) -> f64 {
        let worst = cells.iter().map(|&cell| odds.chances[cell]).fold(0.0, f64::max);
        let doubtful: Vec<Cell> = cells.iter().copied().filter(|&cell| odds.chances[cell] > 0.0).collect();
        let Some(ln_all) = odds.ln_layouts.filter(|_| doubtful.len() > 1 && worst < CERTAIN) else { return worst };
        let (order, wanted) = self.order_with(&[Clue { cells: doubtful, mines: 0 }], MOST_SLOTS);
        match LayoutGraph::new(&order, &wanted, true).map(|graph| graph.count(self.remaining)) {
            Some(Some(LayoutCount { ln_layouts: Some(ln_clear), .. })) => 1.0 - libm::exp(ln_clear - ln_all),
            Some(None) => 1.0,
            _ => worst,
        }
    }

    /// Records as known the mines that only the chances could find.
    pub fn with_certain_mines(self, odds: &Odds) -> Self {
        let Self { mut solver, remaining, .. } = self;
        let mines = remaining.mines + solver.all(Fact::Mine).count();
        let certain: Vec<Cell> = solver.all(Fact::Unknown).filter(|&cell| odds.chances[cell] > CERTAIN).collect();
        for cell in certain {
            solver.know_mine(cell);
        }
        Self::new(solver, mines)
    }
}
