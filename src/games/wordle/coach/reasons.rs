//! What the coach says of a guess, before it is made and after.

use super::vocabulary::{Puzzle, Word};
use crate::games::wordle::rules::View;
use crate::i18n::{percent, thousands, tr};
use crate::rules::Luck;
use crate::words::capitals;

/// An outcome is luck if the share of worse ones and the share of better ones differ by this.
const REMARKABLE: f64 = 0.65;

/// How a guess would divide the candidates.
pub struct Prospect {
    count: usize,
    sizes: Vec<usize>,
    pub may_win: bool,
}

impl Prospect {
    pub fn of(puzzle: &Puzzle, guess: &str) -> Self {
        let sizes = puzzle.groups(&puzzle.vocabulary.symbols_of(guess)).iter().map(Vec::len).collect();
        let may_win = puzzle.candidates.iter().any(|&word| puzzle.vocabulary.text(word) == guess);
        Self { count: puzzle.candidates.len(), sizes, may_win }
    }

    /// The words left on average, to a sensible precision.
    fn leaves(&self) -> String {
        let mean = self.sizes.iter().map(|size| size * size).sum::<usize>() as f64 / self.count as f64;
        if mean < 9.95 { format!("{mean:.1}") } else { thousands(mean.round()) }
    }

    pub fn luck(&self, after: &View, left: usize) -> Option<Luck> {
        let lead = self.sizes.iter().map(|&size| size as f64 * f64::from(size.cmp(&left) as i8)).sum::<f64>();
        let lead = lead / self.count as f64;
        if after.is_solved() {
            (self.count > 1).then_some(Luck::Good)
        } else if after.tries_left == 0 {
            self.may_win.then_some(Luck::Bad)
        } else {
            (lead.abs() >= REMARKABLE).then_some(if lead > 0.0 { Luck::Good } else { Luck::Bad })
        }
    }
}

pub fn reason(puzzle: &Puzzle, guess: Word) -> String {
    let guess = puzzle.vocabulary.text(guess);
    let prospect = Prospect::of(puzzle, guess);
    let (word, count, leaves) = (capitals(guess), thousands(prospect.count), prospect.leaves());
    match (prospect.sizes.len() == prospect.count, prospect.may_win) {
        _ if prospect.count == 1 => tr!("{word} is the only word left that fits.", word),
        _ if prospect.count == 2 || puzzle.tries == 1 => {
            tr!("{word} is one of the {count} words that fit.", word, count)
        }
        (true, true) => tr!("{word} could be the answer, and tells apart all {count} words that fit.", word, count),
        (true, false) => tr!("{word} cannot be the answer, but tells apart all {count} words that fit.", word, count),
        (false, true) => {
            tr!("{word} leaves {leaves} words on average, of {count}, and could be the answer.", word, leaves, count)
        }
        (false, false) => tr!("{word} leaves {leaves} words on average, of {count}.", word, leaves, count),
    }
}

/// `left` is how many words still fitted afterwards.
pub fn verdict(own: &Prospect, coachs: &Prospect, advised: &str, is_worse: bool, after: &View, left: usize) -> String {
    let (count, advised, leaves) = (thousands(own.count), capitals(advised), own.leaves());
    let chance = percent(1.0 / own.count as f64);
    let splits_no_worse = after.tries_left == 0 || own.sizes.len() >= coachs.sizes.len();
    match (!after.is_solved()).then(|| thousands(left)) {
        None if own.count == 1 => tr!("It was the only word left that fitted."),
        None if is_worse => {
            tr!(
                "Found among {count} words, a chance of {chance}; {advised} does better on average.",
                count,
                chance,
                advised
            )
        }
        None => tr!("Found among {count} words, a chance of {chance}.", count, chance),
        Some(_) if own.count == 1 => tr!("Only {advised} still fitted.", advised),
        Some(_) if is_worse && splits_no_worse && coachs.may_win && !own.may_win => {
            tr!("It could not be the answer; {advised} was one of the {count} words that could.", advised, count)
        }
        Some(left) if is_worse => tr!(
            "It left {left} of {count} words, and leaves {leaves} on average; {advised} leaves {better} and does better.",
            left,
            count,
            leaves,
            advised,
            better = coachs.leaves()
        ),
        Some(left) => tr!("It left {left} of {count} words, and leaves {leaves} on average.", left, count, leaves),
    }
}
