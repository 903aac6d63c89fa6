//! Analyses a position: which cells are safe, and which guess is best if none is.

use super::super::grid::Cell;
use super::super::solver::{Fact, Solver};
use super::super::view::View;
use super::constraints::{Constraints, Odds};
use super::endgame::Endgame;
use super::lookahead::{GuessScore, Lookahead};
use crate::rules::{Effort, Thinking};

/// The work that an effort allows for one guess.
struct Budget {
    endgame_layouts: f64,
    endgame_work: usize,
    lookahead_work: usize,
}

impl Budget {
    fn of(effort: Effort) -> Self {
        match effort {
            Effort::Fast => Self { endgame_layouts: 50.0, endgame_work: 200_000, lookahead_work: 3000 },
            Effort::Normal => Self { endgame_layouts: 1000.0, endgame_work: 8_000_000, lookahead_work: 300_000 },
            Effort::Deep => Self { endgame_layouts: 10_000.0, endgame_work: 200_000_000, lookahead_work: 10_000_000 },
        }
    }
}

/// Why a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GuessReason {
    /// No later number can settle the guess, so it is best made now.
    FiftyFifty,
    /// Perfect play from here wins with this chance.
    Endgame { layouts: usize, wins: f64 },
    /// It has the best chances over this move and the next.
    Lookahead(GuessScore),
    /// It is the safest cell, and nothing more could be worked out.
    Safest,
}

/// A position with every cell's chance of a mine.
pub struct Analysis {
    pub constraints: Constraints,
    pub odds: Odds,
    /// The cells that are certainly safe, the nearest to the last move first.
    pub safe: Vec<Cell>,
}

impl Analysis {
    /// A guess that keeps this share of the best one's chances counts as equally good, since the ranking is not more
    /// exact than that.
    pub const AS_GOOD_A_GUESS: f64 = 0.99;

    pub fn new(solver: Solver, view: &View) -> Option<Self> {
        let constraints = Constraints::new(solver, view.mines);
        let odds = constraints.odds()?;
        let mut safe: Vec<Cell> =
            constraints.solver.all(Fact::Unknown).filter(|&cell| odds.chances[cell] == 0.0).collect();
        safe.sort_by_cached_key(|&cell| view.grid().distance(view.focus(), cell));
        Some(Self { constraints: constraints.with_certain_mines(&odds), odds, safe })
    }

    /// Analyses a view, after [`Solver`] has found the mines that it can.
    pub fn of(view: &View) -> Option<Self> {
        let mut solver = Solver::of(&view.board);
        solver.find_safe();
        Self::new(solver, view)
    }

    fn endgame(&self, budget: &Budget) -> Option<Endgame> {
        self.odds.ln_layouts.filter(|&ln| libm::exp(ln).round() <= budget.endgame_layouts)?;
        Endgame::new(&self.constraints, budget.endgame_work)
    }

    /// Chooses the cell to open when none is safe.
    pub fn guess(&self, thinking: &Thinking) -> Option<(Cell, GuessReason)> {
        let budget = Budget::of(thinking.effort);
        if let Some(cell) = self.constraints.fifty_fifties().next() {
            return Some((cell, GuessReason::FiftyFifty));
        }
        if let Some(mut endgame) = self.endgame(&budget)
            && let Some((cell, wins)) = endgame.best()
        {
            return Some((cell, GuessReason::Endgame { layouts: endgame.layouts(), wins }));
        }
        let mut lookahead = Lookahead::new(&self.constraints, &self.odds, budget.lookahead_work);
        match lookahead.best(thinking) {
            Some(score) => Some((score.cell, GuessReason::Lookahead(score))),
            None => Some((*lookahead.candidates().first()?, GuessReason::Safest)),
        }
    }

    /// Returns the share of the winning chances that opening `cell` keeps, compared with opening `best`. It uses the
    /// most exact measure that the work allows.
    pub fn share_kept(&self, cell: Cell, best: Cell, thinking: &Thinking) -> f64 {
        let budget = Budget::of(thinking.effort);
        let exactly = |mut endgame: Endgame| Some(endgame.chance_after(cell)? / endgame.chance_after(best)?);
        let value =
            |cell| Some(Lookahead::new(&self.constraints, &self.odds, budget.lookahead_work).score(cell, 0.0)?.value);
        let by_safety = || (1.0 - self.odds.chances[cell]) / (1.0 - self.odds.chances[best]);
        let share = self.endgame(&budget).and_then(exactly).or_else(|| Some(value(cell)? / value(best)?));
        share.unwrap_or_else(by_safety).clamp(0.0, 1.0)
    }
}
