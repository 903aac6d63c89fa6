//! Choosing a guess within a bound on the work, however long the lists.

use std::cmp::Reverse;

use super::search::{Cost, LOSS, Search};
use super::vocabulary::{Puzzle, Symbol, Word};
use crate::play::{Effort, Thinking};

/// Up to this many candidates, an opening is searched like any other position.
const OPENING_LEAST: usize = 250;
/// Beyond this many, the most promising opening is taken unsearched.
const OPENING_MOST: usize = 15_000;
/// Enough to rank openings by all the answers of a usual list.
const OPENING_CELLS: usize = 12_000_000;
/// Symbols are tallied by their low bits, which tell the letters of an alphabet apart.
const SYMBOL_SLOTS: usize = 1 << 12;

/// Work is counted in units of about a nanosecond.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The most cells in a table of marks.
    cells: usize,
    /// How many guesses to try at each node, in one pass after another.
    widths: &'static [usize],
    work: usize,
    /// How many openings to try, and the work after which no other is begun.
    openings: (usize, u64),
}

impl Limits {
    pub fn of(effort: Effort) -> Self {
        match effort {
            Effort::Fast => Self { cells: 40_000, widths: &[1, 2], work: 1_000_000, openings: (1, 0) },
            Effort::Normal => {
                Self { cells: 4_000_000, widths: &[1, 4, 12, 30], work: 45_000_000, openings: (12, 3_000_000_000) }
            }
            Effort::Deep => Self {
                cells: 32_000_000,
                widths: &[1, 4, 12, 30, 100],
                work: 1_500_000_000,
                openings: (40, 30_000_000_000),
            },
        }
    }

    /// For a review, which makes a search for each group of each guess.
    pub fn narrowed(self) -> Self {
        Self { widths: &self.widths[..2], ..self }
    }
}

pub struct Planner<'a> {
    thinking: &'a Thinking,
    work: u64,
}

impl<'a> Planner<'a> {
    pub fn new(thinking: &'a Thinking) -> Self {
        Self { thinking, work: 0 }
    }

    /// The best guess found, and its cost. There must be a candidate.
    pub fn plan(&mut self, puzzle: &Puzzle, limits: Limits) -> (Word, Cost) {
        let count = puzzle.candidates.len();
        // With so few candidates or tries, no other word is worth a look.
        let cells = if count <= 2 || puzzle.tries == 1 { 8 } else { limits.cells };
        let trimmed = trim(puzzle, cells);
        let is_whole = trimmed.candidates.len() == count;
        let mut search = Search::new(&trimmed, self.thinking);
        let (guess, cost) = search.run(limits.widths, if is_whole { limits.work } else { 0 });
        self.work += search.work as u64;
        (guess, cost.filter(|_| is_whole).unwrap_or_else(|| estimate(count, puzzle.tries)))
    }

    /// The cost of making this guess and playing well after it.
    pub fn cost_of(&mut self, puzzle: &Puzzle, guess: &[Symbol], limits: Limits) -> Cost {
        let groups = puzzle.groups(guess).into_iter().filter(|group| puzzle.vocabulary.symbols(group[0]) != guess);
        let rest = groups.map(|group| match puzzle.tries {
            1 => group.len() as Cost * LOSS,
            _ if self.thinking.is_cancelled() => 0,
            _ => self.plan(&puzzle.after(guess, group), limits).1,
        });
        puzzle.candidates.len() as Cost + rest.sum::<Cost>()
    }

    /// The first guess, which is worth seconds because every game on the list shares it.
    pub fn opening(&mut self, puzzle: &Puzzle, limits: Limits) -> Word {
        let (count, work_most) = limits.openings;
        if count == 1 || puzzle.tries == 1 || puzzle.candidates.len() <= OPENING_LEAST {
            return self.plan(puzzle, limits).0;
        }
        let openings = Search::new(&trim(puzzle, OPENING_CELLS), self.thinking).most_promising(count);
        let mut best = (Cost::MAX, openings[0]);
        for (tried, &opening) in openings.iter().enumerate() {
            if self.work > work_most || puzzle.candidates.len() > OPENING_MOST {
                break;
            }
            self.thinking.report_progress(tried.max((self.work * count as u64 / work_most) as usize), count);
            best = best.min((self.cost_of(puzzle, puzzle.vocabulary.symbols(opening), limits), opening));
        }
        best.1
    }
}

/// The cost of too many candidates to search: a curve fitted to searches of five-letter words.
fn estimate(count: usize, tries: usize) -> Cost {
    if tries == 1 {
        return count as Cost + (count as Cost - 1) * LOSS;
    }
    (count as f64 * (2.0 + 0.025 * (count as f64).ln().powi(2))) as Cost
}

/// The puzzle cut down to a table of `cells`: an even sample of the candidates, and the guesses
/// whose letters come nearest to halving them.
fn trim<'a>(puzzle: &Puzzle<'a>, cells: usize) -> Puzzle<'a> {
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

fn shortlist(puzzle: &Puzzle, candidates: &[Word], count: usize) -> Vec<Word> {
    let (vocabulary, width) = (puzzle.vocabulary, puzzle.vocabulary.width());
    // Where a word's symbols are tallied: each at its place, and each distinct one anywhere.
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
