//! The search for the first guess, which is worth a second or so because every game on a list shares it.

use super::plan::{Limits, Planner, trim};
use super::search::{Cost, LOSS, Search};
use super::vocabulary::{Puzzle, Word};
use crate::rules::{Effort, Thinking};

/// Up to this many candidates, an opening is searched like any other position.
const MIN_CANDIDATES: usize = 250;
/// Beyond this many, the most promising opening is taken unsearched.
const MAX_CANDIDATES: usize = 15_000;
/// The size of the matrix that ranks openings. It holds all the answers of a usual list.
const CELLS: usize = 12_000_000;
/// Familiar openings are looked for among this many of the most promising.
const RANKED: usize = 300;

/// How thoroughly openings are compared.
struct Budget {
    /// How many openings get a quick look.
    quick_looks: usize,
    /// How many of the best of those are searched in full. The others are too, if each of these loses some game.
    full_searches: usize,
    /// The work after which no further opening is searched.
    work: u64,
}

impl Budget {
    fn of(effort: Effort) -> Option<Self> {
        match effort {
            Effort::Fast => None,
            Effort::Normal => Some(Self { quick_looks: 12, full_searches: 4, work: 1_200_000_000 }),
            Effort::Deep => Some(Self { quick_looks: 40, full_searches: 20, work: 30_000_000_000 }),
        }
    }

    fn best_of(&self, puzzle: &Puzzle, openings: &[Word], thinking: &Thinking) -> Word {
        let (mut planner, limits) = (Planner::new(thinking), Limits::of(thinking.effort));
        let ranked = self.rank_quickly(puzzle, openings, &mut planner, thinking);
        // On a list so long that the quick looks were cut short, no work would be left for full searches.
        if ranked.len() < openings.len() {
            return ranked[0];
        }
        let mut best = (Cost::MAX, ranked[0]);
        for (tried, &opening) in ranked.iter().enumerate() {
            if planner.work > self.work || (tried >= self.full_searches && best.0 < LOSS) {
                break;
            }
            best = best.min((planner.cost_of(puzzle, puzzle.vocabulary.symbols(opening), limits), opening));
            self.report(planner.work, self.full_searches + 2 * (tried + 1), thinking);
        }
        best.1
    }

    /// Orders the openings, the best first, by greedy play that guesses only answers.
    fn rank_quickly(
        &self,
        puzzle: &Puzzle,
        openings: &[Word],
        planner: &mut Planner,
        thinking: &Thinking,
    ) -> Vec<Word> {
        let answers_only = puzzle.with_candidates_as_pool();
        let (limits, mut results) = (Limits::of(thinking.effort).greedy(), Vec::new());
        for &opening in openings {
            // Greedy play loses games that a search would save, so only its count of guesses is compared.
            results.push((planner.cost_of(&answers_only, puzzle.vocabulary.symbols(opening), limits) % LOSS, opening));
            self.report(planner.work, results.len() * self.full_searches / self.quick_looks, thinking);
            if planner.work > self.work / 2 {
                break;
            }
        }
        results.sort_unstable();
        results.into_iter().map(|(_, opening)| opening).collect()
    }

    /// Reports progress by the work or by the steps, whichever is further on. The quick looks are a third of the steps.
    fn report(&self, work: u64, steps: usize, thinking: &Thinking) {
        let all = 3 * self.full_searches;
        thinking.report_progress(steps.max((work * all as u64 / self.work) as usize).min(all), all);
    }
}

/// Finds the first guess. `breadth` sets how many openings are tried, and the thinking's effort how well they are followed up.
pub fn search(puzzle: &Puzzle, breadth: Effort, thinking: &Thinking) -> Word {
    let is_worth_it = puzzle.tries > 1 && puzzle.candidates.len() > MIN_CANDIDATES;
    let Some(budget) = Budget::of(breadth).filter(|_| is_worth_it) else {
        return Planner::new(thinking).guess(puzzle, Limits::of(thinking.effort));
    };
    let mut openings = Search::new(&trim(puzzle, CELLS), thinking).most_promising(RANKED);
    // Among so many openings, some familiar one comes very near the best.
    openings.sort_by_key(|&word| !(puzzle.vocabulary.is_all_chosen || puzzle.vocabulary.is_familiar(word)));
    openings.truncate(budget.quick_looks);
    if puzzle.candidates.len() > MAX_CANDIDATES { openings[0] } else { budget.best_of(puzzle, &openings, thinking) }
}
