//! Choosing a guess within a bound on the work, however long the lists.

use std::cmp::Reverse;

use super::forecast::estimated_guesses;
use super::search::{Cost, LOSS, Search, least_possible};
use super::vocabulary::{Puzzle, Symbol, Word};
use crate::rules::{Effort, Thinking};

/// A rare word is suggested only if it saves more guesses a game than this, compared with a familiar one.
const RARITY_COST: f64 = 0.03;
/// Symbols are tallied by their low bits, which tell the letters of an alphabet apart.
const SYMBOL_SLOTS: usize = 1 << 12;

/// The bounds on one search. Work is counted in units of about a nanosecond.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The most cells in a matrix of marks.
    cells: usize,
    /// How many guesses to try at each node, in one pass after another.
    widths: &'static [usize],
    work: usize,
}

impl Limits {
    pub fn of(effort: Effort) -> Self {
        match effort {
            Effort::Fast => Self { cells: 40_000, widths: &[1, 2], work: 1_000_000 },
            Effort::Normal => Self { cells: 4_000_000, widths: &[1, 4, 12, 30], work: 32_000_000 },
            Effort::Deep => Self { cells: 32_000_000, widths: &[1, 4, 12, 30, 100], work: 1_500_000_000 },
        }
    }

    /// Narrows the search for a review, which makes one for each group of each guess.
    pub fn for_review(self) -> Self {
        Self { widths: &self.widths[..2], ..self }
    }

    /// Narrows the search to the one most promising guess at each node.
    pub fn greedy(self) -> Self {
        Self { widths: &self.widths[..1], ..self }
    }

    /// Returns as much of a puzzle as fits in a matrix, and the work to spend on it, which is none for a mere sample.
    fn applied_to<'a>(self, puzzle: &Puzzle<'a>) -> (Puzzle<'a>, usize) {
        let count = puzzle.candidates.len();
        // With so few candidates or tries, no other word is worth a look.
        let trimmed = trim(puzzle, if count <= 2 || puzzle.tries == 1 { 8 } else { self.cells });
        let work = if trimmed.candidates.len() == count { self.work } else { 0 };
        (trimmed, work)
    }
}

/// Runs searches, and adds up the work that they do.
pub struct Planner<'a> {
    thinking: &'a Thinking,
    pub work: u64,
}

impl<'a> Planner<'a> {
    pub fn new(thinking: &'a Thinking) -> Self {
        Self { thinking, work: 0 }
    }

    /// Returns the guess to suggest: the best found, or a familiar word that is as good. There must be a candidate.
    pub fn guess(&self, puzzle: &Puzzle, limits: Limits) -> Word {
        let (trimmed, work) = limits.applied_to(puzzle);
        let mut search = Search::new(&trimmed, self.thinking);
        let (best, cost) = search.run(limits.widths, work);
        let slack = if puzzle.vocabulary.is_all_chosen { 0.0 } else { RARITY_COST * puzzle.candidates.len() as f64 };
        let cost = cost.filter(|_| !puzzle.vocabulary.is_familiar(best));
        cost.and_then(|cost| search.familiar(cost + slack as Cost, work / 3)).unwrap_or(best)
    }

    /// Returns the cost of the best play found. There must be a candidate.
    pub fn least_cost(&mut self, puzzle: &Puzzle, limits: Limits) -> Cost {
        let (count, (trimmed, work)) = (puzzle.candidates.len(), limits.applied_to(puzzle));
        let mut search = Search::new(&trimmed, self.thinking);
        let (_, cost) = search.run(limits.widths, work);
        self.work += search.work as u64;
        cost.filter(|_| trimmed.candidates.len() == count).unwrap_or_else(|| estimate(count, puzzle.tries))
    }

    /// Returns the cost of making this guess and playing well after it.
    pub fn cost_of(&mut self, puzzle: &Puzzle, guess: &[Symbol], limits: Limits) -> Cost {
        let groups = puzzle.groups(guess).into_iter().filter(|group| puzzle.vocabulary.symbols(group[0]) != guess);
        let rest = groups.map(|group| match puzzle.tries {
            1 => group.len() as Cost * LOSS,
            tries if group.len() <= 2 => least_possible(group.len(), tries - 1),
            _ if self.thinking.is_cancelled() => 0,
            _ => self.least_cost(&puzzle.after(guess, group), limits),
        });
        puzzle.candidates.len() as Cost + rest.sum::<Cost>()
    }
}

/// Estimates the cost of more candidates than can be searched.
fn estimate(count: usize, tries: usize) -> Cost {
    if tries == 1 {
        return count as Cost + (count as Cost - 1) * LOSS;
    }
    estimated_guesses(count) as Cost
}

/// Cuts a puzzle down to a matrix of `cells`. It keeps an even sample of the candidates, and the guesses
/// whose letters come nearest to halving them.
pub fn trim<'a>(puzzle: &Puzzle<'a>, cells: usize) -> Puzzle<'a> {
    let every = puzzle.candidates.len().div_ceil((cells / 2).isqrt());
    let candidates: Vec<Word> = puzzle.candidates.iter().copied().step_by(every).collect();
    let room = cells / candidates.len();
    let pool = if candidates.len() <= 2 {
        candidates.clone()
    } else if puzzle.pool.len() <= room {
        puzzle.pool.clone()
    } else {
        shortlist(puzzle, &candidates, room - candidates.len())
    };
    Puzzle { candidates, pool, ..*puzzle }
}

/// Picks the `count` guesses whose letters come nearest to halving the candidates.
fn shortlist(puzzle: &Puzzle, candidates: &[Word], count: usize) -> Vec<Word> {
    let (vocabulary, width) = (puzzle.vocabulary, puzzle.vocabulary.width());
    // A word counts in one slot for each symbol at its place, and in one for each distinct symbol at any place.
    let slots = |word: Word| {
        let symbols = vocabulary.symbols(word);
        (0..width).flat_map(move |place| {
            let slot = symbols[place] as usize % SYMBOL_SLOTS * (width + 1);
            [slot + place].into_iter().chain((!symbols[..place].contains(&symbols[place])).then_some(slot + width))
        })
    };
    let mut having = vec![0_usize; SYMBOL_SLOTS * (width + 1)];
    for slot in candidates.iter().flat_map(|&word| slots(word)) {
        having[slot] += 1;
    }
    let balance = |slot: usize| having[slot] * candidates.len().saturating_sub(having[slot]);
    let mut scored: Vec<(Reverse<usize>, Word)> =
        puzzle.pool.iter().map(|&word| (Reverse(slots(word).map(balance).sum()), word)).collect();
    scored.select_nth_unstable(count);
    let mut chosen: Vec<Word> = scored[..count].iter().map(|&(_, word)| word).collect();
    chosen.sort_unstable();
    chosen
}
