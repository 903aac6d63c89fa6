//! What a guess would do to the words that are left, worked out without a search.

use super::vocabulary::{Puzzle, Symbol, Word};
use crate::games::wordle::marks::Mode;
use crate::i18n::thousands;

/// The groups into which a guess would divide the candidates: one for each set of marks that it could get.
pub struct Forecast {
    /// The guess as its list spells it.
    pub text: String,
    pub symbols: Vec<Symbol>,
    pub sizes: Vec<usize>,
    /// Whether the guess is itself a candidate.
    pub may_win: bool,
    pub trap: Option<Trap>,
}

/// A group of words that differ from a guess in only one place, and outnumber the tries left after it.
/// Hard mode would then allow only one of them to be tested with each try.
#[derive(Clone, Copy)]
pub struct Trap {
    pub place: usize,
    pub size: usize,
}

impl Forecast {
    pub fn of(puzzle: &Puzzle, text: &str) -> Self {
        let (vocabulary, symbols) = (puzzle.vocabulary, puzzle.vocabulary.symbols_of(text));
        let groups = puzzle.groups(&symbols);
        let trap_in = |group: &Vec<Word>| {
            let mut differences = (0..vocabulary.length).filter(|&at| vocabulary.symbols(group[0])[at] != symbols[at]);
            let place = differences.next().filter(|_| differences.next().is_none())?;
            (group.len() >= puzzle.tries).then_some(Trap { place, size: group.len() })
        };
        let can_trap = puzzle.mode != Mode::Normal && puzzle.tries > 1;
        Self {
            text: text.to_owned(),
            sizes: groups.iter().map(Vec::len).collect(),
            may_win: puzzle.candidates.iter().any(|&word| vocabulary.symbols(word) == symbols),
            trap: groups.iter().filter(|_| can_trap).filter_map(trap_in).max_by_key(|trap| trap.size),
            symbols,
        }
    }

    /// Returns the number of candidates.
    pub fn count(&self) -> usize {
        self.sizes.iter().sum()
    }

    pub fn most_left(&self) -> usize {
        self.sizes.iter().copied().max().unwrap_or(0)
    }

    /// Writes how many words the guess leaves on average, to a sensible precision.
    pub fn average_left(&self) -> String {
        let mean = self.sizes.iter().map(|size| size * size).sum::<usize>() as f64 / self.count() as f64;
        if mean < 9.95 { format!("{mean:.1}") } else { thousands(mean.round()) }
    }

    /// Estimates the guesses that the game will take from here, this one included.
    pub fn expected_guesses(&self) -> f64 {
        let later: f64 = self.sizes.iter().map(|&size| estimated_guesses(size) - 1.0).sum();
        1.0 + (later - f64::from(self.may_win)) / self.count() as f64
    }

    /// Estimates the chance of losing after this guess, counting only the losses that need no search to see.
    pub fn risk(&self, tries: usize) -> f64 {
        let lost = match tries {
            1 => self.count() - usize::from(self.may_win),
            2 => self.count() - self.sizes.len(),
            _ => self.trap.map_or(0, |trap| trap.size + 1 - tries),
        };
        lost as f64 / self.count() as f64
    }
}

/// Estimates the guesses needed for `count` candidates, summed over them all, by a curve that was fitted to searches
/// of five-letter words. It is about one too high for the smallest counts.
pub fn estimated_guesses(count: usize) -> f64 {
    count as f64 * (2.0 + 0.025 * libm::log(count as f64).powi(2))
}
