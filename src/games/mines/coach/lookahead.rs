//! Ranks guesses by what is likely to follow them: the chance of surviving this move and the
//! next, and the chance that the next needs no guess at all.

use super::super::grid::Cell;
use super::super::logic::Fact;
use super::chain::{Chain, Clue, MOST_SLOTS};
use super::puzzle::{CERTAIN, Odds, Puzzle};
use super::trellis::{Count, Trellis};
use crate::rules::Thinking;

/// A guess is considered if it is at least this nearly as safe as the safest.
const NEARLY_AS_SAFE: f64 = 0.9;
/// How many of the cells that touch no number are considered.
const CELLS_IN_THE_DARK: usize = 8;
/// The worth of a safe move to follow, beyond its safety.
const PROGRESS_BONUS: f64 = 0.05;
/// The next guess is reckoned mostly by the safest cell, and by this much by the runner-up.
const RUNNER_UP_SHARE: f64 = 0.2;
/// Numbers that are together less likely than this are not looked into.
const NEGLIGIBLE: f64 = 0.002;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prospect {
    pub cell: Cell,
    pub worth: f64,
    /// The chance that the cell is safe and proves another safe.
    pub progress: f64,
}

pub struct Lookahead<'a> {
    puzzle: &'a Puzzle,
    odds: &'a Odds,
    work_left: usize,
}

impl<'a> Lookahead<'a> {
    pub fn new(puzzle: &'a Puzzle, odds: &'a Odds, work: usize) -> Self {
        Self { puzzle, odds, work_left: work }
    }

    /// The best of the guesses that the work allows it to look into.
    pub fn best(&mut self, thinking: &Thinking) -> Option<Prospect> {
        let (candidates, mut best) = (self.candidates(), None::<Prospect>);
        for (done, &cell) in candidates.iter().enumerate().take_while(|_| !thinking.is_cancelled()) {
            thinking.report_progress(done, candidates.len());
            best = self.prospect(cell, best.map_or(0.0, |best| best.worth)).or(best);
        }
        best
    }

    /// Safest first. Cells that touch no number are equally safe; those with the fewest such
    /// neighbours say the most.
    pub fn candidates(&self) -> Vec<Cell> {
        let (logic, chances) = (&self.puzzle.logic, &self.odds.chances);
        let mut is_lit = vec![false; chances.len()];
        for &cell in self.puzzle.clues.iter().flat_map(|clue| &clue.cells) {
            is_lit[cell] = true;
        }
        let (mut lit, mut dark): (Vec<Cell>, Vec<Cell>) = logic.all(Fact::Unknown).partition(|&cell| is_lit[cell]);
        let neighbours = |cell| {
            let unknown = logic.unknown_around(cell);
            unknown.fold((0, 0), |(dark, all), near| (dark + u8::from(!is_lit[near]), all + 1))
        };
        dark.sort_by_cached_key(|&cell| neighbours(cell));
        dark.dedup_by(|a, b| neighbours(*a) == neighbours(*b) && neighbours(*a).0 == neighbours(*a).1);
        lit.extend(dark.into_iter().take(CELLS_IN_THE_DARK));
        lit.sort_by(|&a, &b| chances[a].total_cmp(&chances[b]));
        let is_telling = |cell: &&Cell| !self.is_plainly_mute(**cell);
        let Some(&safest) = lit.iter().find(is_telling) else { return lit };
        let least_safety = NEARLY_AS_SAFE * (1.0 - chances[safest]);
        lit.iter().filter(is_telling).copied().take_while(|&cell| 1.0 - chances[cell] >= least_safety).collect()
    }

    /// Its number is known beforehand, because its unknown neighbours are just those of a clue.
    fn is_plainly_mute(&self, cell: Cell) -> bool {
        let logic = &self.puzzle.logic;
        let same_cells = |number| logic.unknown_around(number).filter(|&it| it != cell).eq(logic.unknown_around(cell));
        logic.unknown_around(cell).next().is_none() || logic.around(cell, Fact::Open).any(same_cells)
    }

    /// `None` if it is worth no more than `to_beat`, or cannot be worked out.
    pub fn prospect(&mut self, cell: Cell, to_beat: f64) -> Option<Prospect> {
        let (ln_all, safety) = (self.odds.ln_layouts?, 1.0 - self.odds.chances[cell]);
        let worth = |survival: f64, progress: f64| survival * (1.0 + PROGRESS_BONUS * progress);
        if worth(safety, safety) <= to_beat || self.work_left == 0 {
            return None;
        }
        let ring: Vec<Cell> = self.puzzle.logic.unknown_around(cell).collect();
        let numbers = self.likely_numbers(&ring);
        let supposed = [Clue { cells: vec![cell], mines: 0 }, Clue { cells: ring, mines: 0 }];
        let (chain, mut wanted) = self.puzzle.chain_with(&supposed, MOST_SLOTS);
        let (mut unseen, mut survival, mut progress) = (safety, 0.0, 0.0);
        for number in numbers {
            wanted[1] = number;
            let trellis = Trellis::new(&chain, &wanted, true);
            self.work_left = self.work_left.saturating_sub(trellis.as_ref().map_or(usize::MAX, Trellis::work));
            let Some(count) = trellis?.count(self.puzzle.stock) else { continue };
            let chance = libm::exp(count.ln_layouts? - ln_all);
            let next = self.next_safety(cell, &chain, &count);
            // A cell that can show only one number teaches nothing, so the real guess is still to come.
            let next = if chance > safety * CERTAIN { next.min(safety) * safety } else { next };
            unseen -= chance;
            survival += chance * next;
            progress += if next >= 1.0 { chance } else { 0.0 };
            if worth(survival + unseen, progress + unseen) <= to_beat {
                return None;
            }
            if unseen < NEGLIGIBLE {
                break;
            }
        }
        let worth = worth(survival + unseen * safety, progress);
        (worth > to_beat).then_some(Prospect { cell, worth, progress })
    }

    /// The likeliest first, so that a poor guess is soon seen to be.
    fn likely_numbers(&self, ring: &[Cell]) -> Vec<u8> {
        let expected: f64 = ring.iter().map(|&cell| self.odds.chances[cell]).sum();
        let mut numbers: Vec<u8> = (0..=ring.len() as u8).collect();
        numbers.sort_by(|&a, &b| (f64::from(a) - expected).abs().total_cmp(&(f64::from(b) - expected).abs()));
        numbers
    }

    /// How safe the move after opening `cell` would be.
    fn next_safety(&self, cell: Cell, chain: &Chain, count: &Count) -> f64 {
        let links = chain.links.iter().zip(&count.by_link).filter(|(link, _)| chain.cells_of(link) != [cell]);
        let elsewhere = (self.puzzle.stock.cells > chain.cells.len()).then_some(count.elsewhere);
        let (least, second) = links
            .map(|(_, &chance)| chance)
            .chain(elsewhere)
            .fold((1.0, 1.0), |two, chance| (chance.min(two.0), chance.max(two.0).min(two.1)));
        if least == 0.0 || least > CERTAIN {
            return 1.0;
        }
        1.0 - least - RUNNER_UP_SHARE * if second > CERTAIN { 0.0 } else { second - least }
    }
}
