//! Ranks guesses by what is likely to follow them: the chance of surviving this move and the
//! next, and the chance that the next needs no guess at all.

use super::super::grid::Cell;
use super::super::solver::Fact;
use super::constraints::{CERTAIN, Constraints, Odds};
use super::counting::{LayoutCount, LayoutGraph};
use super::groups::{Clue, GroupOrder, MOST_SLOTS};
use crate::rules::Thinking;

/// A guess is considered if its safety is at least this share of the safest one's.
const NEARLY_AS_SAFE: f64 = 0.9;
/// How many of the cells that touch no number are considered.
const UNTOUCHED_CELLS: usize = 8;
/// What a safe move to follow is worth, over and above its safety.
const PROGRESS_BONUS: f64 = 0.05;
/// The risk of the next guess is taken mostly from the safest cell, and by this share from the second safest.
const RUNNER_UP_SHARE: f64 = 0.2;
/// Numbers that are together less likely than this are not looked into.
const NEGLIGIBLE: f64 = 0.002;

/// How promising one guess is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GuessScore {
    pub cell: Cell,
    /// The chance of surviving this guess and the next move, with a bonus for `progress`.
    pub value: f64,
    /// The chance that the cell is safe and proves another safe.
    pub progress: f64,
}

/// A search that scores guesses by counting the layouts for each number that they could show.
pub struct Lookahead<'a> {
    constraints: &'a Constraints,
    odds: &'a Odds,
    work_left: usize,
}

impl<'a> Lookahead<'a> {
    pub fn new(constraints: &'a Constraints, odds: &'a Odds, work: usize) -> Self {
        Self { constraints, odds, work_left: work }
    }

    /// Returns the best of the guesses that the work allows it to look into.
    pub fn best(&mut self, thinking: &Thinking) -> Option<GuessScore> {
        let (candidates, mut best) = (self.candidates(), None::<GuessScore>);
        for (done, &cell) in candidates.iter().enumerate().take_while(|_| !thinking.is_cancelled()) {
            thinking.report_progress(done, candidates.len());
            best = self.score(cell, best.map_or(0.0, |best| best.value)).or(best);
        }
        best
    }

    /// Lists the guesses worth looking into, the safest first. Cells that touch no number are equally safe, and those
    /// with the fewest such neighbours reveal the most.
    pub fn candidates(&self) -> Vec<Cell> {
        let (solver, chances) = (&self.constraints.solver, &self.odds.chances);
        let mut is_touched = vec![false; chances.len()];
        for &cell in self.constraints.clues.iter().flat_map(|clue| &clue.cells) {
            is_touched[cell] = true;
        }
        let (mut touched, mut untouched): (Vec<Cell>, Vec<Cell>) =
            solver.all(Fact::Unknown).partition(|&cell| is_touched[cell]);
        let neighbours = |cell| {
            let unknown = solver.unknown_around(cell);
            unknown.fold((0, 0), |(untouched, all), near| (untouched + u8::from(!is_touched[near]), all + 1))
        };
        untouched.sort_by_cached_key(|&cell| neighbours(cell));
        untouched.dedup_by(|a, b| neighbours(*a) == neighbours(*b) && neighbours(*a).0 == neighbours(*a).1);
        touched.extend(untouched.into_iter().take(UNTOUCHED_CELLS));
        touched.sort_by(|&a, &b| chances[a].total_cmp(&chances[b]));
        let is_informative = |cell: &&Cell| !self.is_number_known(**cell);
        let Some(&safest) = touched.iter().find(is_informative) else { return touched };
        let least_safety = NEARLY_AS_SAFE * (1.0 - chances[safest]);
        touched.iter().filter(is_informative).copied().take_while(|&cell| 1.0 - chances[cell] >= least_safety).collect()
    }

    /// Whether the number in a cell is known before it is opened, because its unknown neighbours are those of a clue.
    fn is_number_known(&self, cell: Cell) -> bool {
        let solver = &self.constraints.solver;
        let same_cells =
            |number| solver.unknown_around(number).filter(|&it| it != cell).eq(solver.unknown_around(cell));
        solver.unknown_around(cell).next().is_none() || solver.around(cell, Fact::Open).any(same_cells)
    }

    /// Scores a guess. Returns `None` if it is worth no more than `to_beat`, or cannot be worked out.
    pub fn score(&mut self, cell: Cell, to_beat: f64) -> Option<GuessScore> {
        let (ln_all, safety) = (self.odds.ln_layouts?, 1.0 - self.odds.chances[cell]);
        let value = |survival: f64, progress: f64| survival * (1.0 + PROGRESS_BONUS * progress);
        if value(safety, safety) <= to_beat || self.work_left == 0 {
            return None;
        }
        let neighbours: Vec<Cell> = self.constraints.solver.unknown_around(cell).collect();
        let numbers = self.likely_numbers(&neighbours);
        let supposed = [Clue { cells: vec![cell], mines: 0 }, Clue { cells: neighbours, mines: 0 }];
        let (order, mut wanted) = self.constraints.order_with(&supposed, MOST_SLOTS);
        let (mut unseen, mut survival, mut progress) = (safety, 0.0, 0.0);
        for number in numbers {
            wanted[1] = number;
            let graph = LayoutGraph::new(&order, &wanted, true);
            self.work_left = self.work_left.saturating_sub(graph.as_ref().map_or(usize::MAX, LayoutGraph::work));
            let Some(count) = graph?.count(self.constraints.remaining) else { continue };
            let chance = libm::exp(count.ln_layouts? - ln_all);
            let next = self.next_safety(cell, &order, &count);
            // A cell that can show only one number teaches nothing, so the real guess is still to come.
            let next = if chance > safety * CERTAIN { next.min(safety) * safety } else { next };
            unseen -= chance;
            survival += chance * next;
            progress += if next >= 1.0 { chance } else { 0.0 };
            if value(survival + unseen, progress + unseen) <= to_beat {
                return None;
            }
            if unseen < NEGLIGIBLE {
                break;
            }
        }
        let value = value(survival + unseen * safety, progress);
        (value > to_beat).then_some(GuessScore { cell, value, progress })
    }

    /// Lists the numbers that a cell could show, the likeliest first, so that a poor guess is ruled out early.
    fn likely_numbers(&self, neighbours: &[Cell]) -> Vec<u8> {
        let expected: f64 = neighbours.iter().map(|&cell| self.odds.chances[cell]).sum();
        let mut numbers: Vec<u8> = (0..=neighbours.len() as u8).collect();
        numbers.sort_by(|&a, &b| (f64::from(a) - expected).abs().total_cmp(&(f64::from(b) - expected).abs()));
        numbers
    }

    /// Returns the chance that the move after opening `cell` would be safe.
    fn next_safety(&self, cell: Cell, order: &GroupOrder, count: &LayoutCount) -> f64 {
        let groups = order.groups.iter().zip(&count.by_group).filter(|(group, _)| order.cells_of(group) != [cell]);
        let elsewhere = (self.constraints.remaining.cells > order.cells.len()).then_some(count.elsewhere);
        let (least, second) = groups
            .map(|(_, &chance)| chance)
            .chain(elsewhere)
            .fold((1.0, 1.0), |two, chance| (chance.min(two.0), chance.max(two.0).min(two.1)));
        if least == 0.0 || least > CERTAIN {
            return 1.0;
        }
        1.0 - least - RUNNER_UP_SHARE * if second > CERTAIN { 0.0 } else { second - least }
    }
}
