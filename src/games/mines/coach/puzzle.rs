//! A position as clues, and every cell's chance of a mine.

use super::super::grid::Cell;
use super::super::logic::{Fact, Logic};
use super::chain::{Chain, Clue, MOST_SLOTS};
use super::trellis::{Count, Stock, Trellis};

/// Rounding leaves a certain mine's chance a little off 1. A safe cell's is exactly 0.
pub const CERTAIN: f64 = 1.0 - 1e-9;
/// From exact to rough, as slots and whether the mines are counted. The last always succeeds.
const WAYS_TO_COUNT: [(u32, bool); 5] = [(MOST_SLOTS, true), (MOST_SLOTS, false), (8, false), (4, false), (1, false)];

pub struct Puzzle {
    pub logic: Logic,
    pub clues: Vec<Clue>,
    pub stock: Stock,
}

#[derive(Clone, Debug)]
pub struct Odds {
    /// By cell: 0 if it is open.
    pub chances: Vec<f64>,
    /// The logarithm of the number of layouts, unless the chances are estimates.
    pub ln_layouts: Option<f64>,
}

impl Puzzle {
    /// `mines` is the number on the whole board.
    pub fn new(logic: Logic, mines: usize) -> Self {
        let clue = |cell| logic.clue(cell).map(|mines| Clue { cells: logic.unknown_around(cell).collect(), mines });
        let clues = logic.grid().cells().filter_map(clue).collect();
        let stock = Stock {
            cells: logic.all(Fact::Unknown).count(),
            mines: mines.saturating_sub(logic.all(Fact::Mine).count()),
        };
        Self { logic, clues, stock }
    }

    /// Exact unless that is too much work. A cell that an estimate calls safe is safe.
    pub fn odds(&self) -> Option<Odds> {
        WAYS_TO_COUNT.into_iter().find_map(|(slots, counts_mines)| self.odds_by(slots, counts_mines))
    }

    /// Whether the numbers prove a cell safe without the count of mines.
    pub fn is_safe_by_numbers(&self, cell: Cell) -> bool {
        self.odds_by(MOST_SLOTS, false).is_some_and(|odds| odds.chances[cell] == 0.0)
    }

    fn odds_by(&self, slots: u32, counts_mines: bool) -> Option<Odds> {
        let (chain, wanted) = self.chain_with(&[], slots);
        let Count { ln_layouts, by_link, elsewhere } =
            Trellis::new(&chain, &wanted, counts_mines)?.count(self.stock)?;
        let by_fact = |cell| match self.logic.fact(cell) {
            Fact::Unknown => elsewhere,
            Fact::Mine => 1.0,
            Fact::Open => 0.0,
        };
        let mut chances: Vec<f64> = self.logic.grid().cells().map(by_fact).collect();
        for (link, chance) in chain.links.iter().zip(by_link) {
            for &cell in chain.cells_of(link) {
                chances[cell] = chance;
            }
        }
        Some(Odds { chances, ln_layouts })
    }

    /// The chain of the clues with some supposed ones in front, and the mines that each wants.
    pub fn chain_with(&self, supposed: &[Clue], slots: u32) -> (Chain, Vec<u8>) {
        let clues: Vec<&Clue> = supposed.iter().chain(&self.clues).collect();
        (Chain::new(&clues, slots), clues.iter().map(|clue| clue.mines).collect())
    }

    /// The chance that any of up to eight cells is a mine.
    pub fn risk(&self, odds: &Odds, cells: &[Cell]) -> f64 {
        let worst = cells.iter().map(|&cell| odds.chances[cell]).fold(0.0, f64::max);
        let doubtful: Vec<Cell> = cells.iter().copied().filter(|&cell| odds.chances[cell] > 0.0).collect();
        let Some(ln_all) = odds.ln_layouts.filter(|_| doubtful.len() > 1 && worst < CERTAIN) else { return worst };
        let (chain, wanted) = self.chain_with(&[Clue { cells: doubtful, mines: 0 }], MOST_SLOTS);
        match Trellis::new(&chain, &wanted, true).map(|trellis| trellis.count(self.stock)) {
            Some(Some(Count { ln_layouts: Some(ln_clear), .. })) => 1.0 - libm::exp(ln_clear - ln_all),
            Some(None) => 1.0,
            _ => worst,
        }
    }

    /// Makes facts of the mines that only the odds could find.
    pub fn settle(self, odds: &Odds) -> Self {
        let Self { mut logic, stock, .. } = self;
        let mines = stock.mines + logic.all(Fact::Mine).count();
        let certain: Vec<Cell> = logic.all(Fact::Unknown).filter(|&cell| odds.chances[cell] > CERTAIN).collect();
        for cell in certain {
            logic.know_mine(cell);
        }
        Self::new(logic, mines)
    }
}
