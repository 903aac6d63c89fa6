//! The first guess, which is worth a second or so because every game on a list shares it.

use super::plan::{Limits, Planner, trim};
use super::search::{Cost, LOSS, Search};
use super::vocabulary::{Puzzle, Word};
use crate::rules::{Effort, Thinking};

/// Up to this many candidates, an opening is searched like any other position.
const CANDIDATES_LEAST: usize = 250;
/// Beyond this many, the most promising opening is taken unsearched.
const CANDIDATES_MOST: usize = 15_000;
/// Enough to rank openings by all the answers of a usual list.
const CELLS: usize = 12_000_000;
/// Familiar openings are looked for among this many of the most promising.
const RANKED: usize = 300;

struct Contest {
    /// Openings that get a quick look.
    entrants: usize,
    /// The best of those are searched in full, and the others too if these all lose some game.
    finalists: usize,
    /// The work after which no other is begun.
    work: u64,
}

impl Contest {
    fn of(effort: Effort) -> Option<Self> {
        match effort {
            Effort::Fast => None,
            Effort::Normal => Some(Self { entrants: 12, finalists: 4, work: 1_200_000_000 }),
            Effort::Deep => Some(Self { entrants: 40, finalists: 20, work: 30_000_000_000 }),
        }
    }

    fn winner(&self, puzzle: &Puzzle, entrants: &[Word], thinking: &Thinking) -> Word {
        let (mut planner, limits) = (Planner::new(thinking), Limits::of(thinking.effort));
        let heats = self.heats(puzzle, entrants, &mut planner, thinking);
        // On a list so long that the heats were cut short, there would be no work left to compare finalists.
        if heats.len() < entrants.len() {
            return heats[0];
        }
        let mut best = (Cost::MAX, heats[0]);
        for (tried, &opening) in heats.iter().enumerate() {
            if planner.work > self.work || (tried >= self.finalists && best.0 < LOSS) {
                break;
            }
            best = best.min((planner.cost_of(puzzle, puzzle.vocabulary.symbols(opening), limits), opening));
            self.report(planner.work, self.finalists + 2 * (tried + 1), thinking);
        }
        best.1
    }

    /// The entrants, best first, by greedy play that guesses only answers.
    fn heats(&self, puzzle: &Puzzle, entrants: &[Word], planner: &mut Planner, thinking: &Thinking) -> Vec<Word> {
        let answers_only = Puzzle { candidates: puzzle.candidates.clone(), pool: puzzle.candidates.clone(), ..*puzzle };
        let (limits, mut results) = (Limits::of(thinking.effort).greedy(), Vec::new());
        for &opening in entrants {
            // Greedy play loses games that a search would save, so only its guesses tell.
            results.push((planner.cost_of(&answers_only, puzzle.vocabulary.symbols(opening), limits) % LOSS, opening));
            self.report(planner.work, results.len() * self.finalists / self.entrants, thinking);
            if planner.work > self.work / 2 {
                break;
            }
        }
        results.sort_unstable();
        results.into_iter().map(|(_, opening)| opening).collect()
    }

    /// By the work or by the steps, whichever is further on. The heats take a third of the steps.
    fn report(&self, work: u64, steps: usize, thinking: &Thinking) {
        let all = 3 * self.finalists;
        thinking.report_progress(steps.max((work * all as u64 / self.work) as usize).min(all), all);
    }
}

/// `breadth` sets how many openings are tried, and the thinking's effort how well they are followed up.
pub fn search(puzzle: &Puzzle, breadth: Effort, thinking: &Thinking) -> Word {
    let is_worth_it = puzzle.tries > 1 && puzzle.candidates.len() > CANDIDATES_LEAST;
    let Some(contest) = Contest::of(breadth).filter(|_| is_worth_it) else {
        return Planner::new(thinking).guess(puzzle, Limits::of(thinking.effort));
    };
    let mut entrants = Search::new(&trim(puzzle, CELLS), thinking).most_promising(RANKED);
    // Among so many openings, some familiar one comes very near the best.
    entrants.sort_by_key(|&word| !(puzzle.vocabulary.is_all_chosen || puzzle.vocabulary.is_familiar(word)));
    entrants.truncate(contest.entrants);
    if puzzle.candidates.len() > CANDIDATES_MOST { entrants[0] } else { contest.winner(puzzle, &entrants, thinking) }
}
