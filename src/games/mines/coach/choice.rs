//! Which cell to open, and on what grounds.

use super::super::grid::Cell;
use super::super::logic::{Fact, Logic, Proof};
use super::super::view::View;
use super::endgame::Endgame;
use super::lookahead::{Lookahead, Prospect};
use super::puzzle::{Odds, Puzzle};
use crate::rules::{Effort, Thinking};

/// What an effort allows for one guess.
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

pub enum Finding {
    /// Never empty, and the nearest to the last move first.
    Proved(Vec<Proof>),
    Weighed(Box<Weighed>),
}

impl Finding {
    /// For a game that is under way.
    pub fn of(view: &View) -> Option<Self> {
        let mut logic = Logic::of(&view.board);
        let mut proofs = logic.find_safe();
        if proofs.is_empty() {
            return Weighed::new(logic, view).map(|weighed| Self::Weighed(Box::new(weighed)));
        }
        // Single numbers that come after pairs rest on mines that pairs found, so are harder to explain.
        let (focus, has_pairs) = (view.focus(), proofs[0].with.is_some());
        proofs.sort_by_cached_key(|proof| (proof.with.is_some() != has_pairs, view.grid().distance(focus, proof.safe)));
        Some(Self::Proved(proofs))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grounds {
    Toss,
    /// Perfect play from here wins with this chance.
    Endgame {
        layouts: usize,
        wins: f64,
    },
    Lookahead(Prospect),
    Safest,
}

/// A position with its odds.
pub struct Weighed {
    pub puzzle: Puzzle,
    pub odds: Odds,
    /// The nearest to the last move first.
    pub safe: Vec<Cell>,
}

impl Weighed {
    pub fn new(logic: Logic, view: &View) -> Option<Self> {
        let puzzle = Puzzle::new(logic, view.mines);
        let odds = puzzle.odds()?;
        let mut safe: Vec<Cell> = puzzle.logic.all(Fact::Unknown).filter(|&cell| odds.chances[cell] == 0.0).collect();
        safe.sort_by_cached_key(|&cell| view.grid().distance(view.focus(), cell));
        Some(Self { puzzle: puzzle.settle(&odds), odds, safe })
    }

    /// With all that [`Logic`] can find, whether or not it proves a cell safe.
    pub fn of(view: &View) -> Option<Self> {
        let mut logic = Logic::of(&view.board);
        logic.find_safe();
        Self::new(logic, view)
    }

    fn endgame(&self, budget: &Budget) -> Option<Endgame> {
        self.odds.ln_layouts.filter(|&ln| libm::exp(ln).round() <= budget.endgame_layouts)?;
        Endgame::new(&self.puzzle, budget.endgame_work)
    }

    /// For when no cell is safe.
    pub fn guess(&self, thinking: &Thinking) -> Option<(Cell, Grounds)> {
        let budget = Budget::of(thinking.effort);
        if let Some(cell) = self.puzzle.tosses().next() {
            return Some((cell, Grounds::Toss));
        }
        if let Some(mut endgame) = self.endgame(&budget)
            && let Some((cell, wins)) = endgame.best()
        {
            return Some((cell, Grounds::Endgame { layouts: endgame.layouts(), wins }));
        }
        let mut lookahead = Lookahead::new(&self.puzzle, &self.odds, budget.lookahead_work);
        match lookahead.best(thinking) {
            Some(prospect) => Some((prospect.cell, Grounds::Lookahead(prospect))),
            None => Some((*lookahead.candidates().first()?, Grounds::Safest)),
        }
    }

    /// The share of the winning chances that opening `cell` keeps, beside opening `best`, by the
    /// best measure that the work allows.
    pub fn share_kept(&self, cell: Cell, best: Cell, thinking: &Thinking) -> f64 {
        let budget = Budget::of(thinking.effort);
        let exactly = |mut endgame: Endgame| Some(endgame.chance_after(cell)? / endgame.chance_after(best)?);
        let worth =
            |cell| Some(Lookahead::new(&self.puzzle, &self.odds, budget.lookahead_work).prospect(cell, 0.0)?.worth);
        let by_safety = || (1.0 - self.odds.chances[cell]) / (1.0 - self.odds.chances[best]);
        let share = self.endgame(&budget).and_then(exactly).or_else(|| Some(worth(cell)? / worth(best)?));
        share.unwrap_or_else(by_safety).clamp(0.0, 1.0)
    }
}
