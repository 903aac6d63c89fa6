//! Marking a guess, and what its marks demand of the next one.

use serde::{Deserialize, Serialize};

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

/// Serialises as `Y-GY-`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "String")]
pub struct Marks(pub Vec<Mark>);

impl Marks {
    /// Each symbol of the answer marks one of the guess: in its own place, or else the leftmost.
    pub fn of<T: PartialEq>(guess: &[T], answer: &[T]) -> Self {
        let is_correct = |place: usize| guess.get(place) == answer.get(place);
        let spare =
            |word: &[T], symbol: &T| (0..word.len()).filter(|&at| word[at] == *symbol && !is_correct(at)).count();
        let mark = |(place, symbol)| {
            if is_correct(place) {
                Mark::Correct
            } else if spare(&guess[..place], symbol) < spare(answer, symbol) {
                Mark::Present
            } else {
                Mark::Absent
            }
        };
        Self(guess.iter().enumerate().map(mark).collect())
    }

    /// One character for each mark, given those for absent, present and correct.
    pub fn spell(&self, characters: [char; 3]) -> String {
        self.0.iter().map(|&mark| characters[mark as usize]).collect()
    }
}

impl From<Marks> for String {
    fn from(marks: Marks) -> Self {
        marks.spell(['-', 'Y', 'G'])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Normal,
    /// What was found must be used.
    Hard,
    /// A guess must be one that could still be the answer.
    Strict,
}

/// What a marked symbol asks of a later guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    Stay,
    AtLeast(usize),
    AtMost(usize),
    Move,
}

/// A guess's symbols, with their marks.
#[derive(Clone, Debug)]
pub struct Clue<T> {
    pub symbols: Vec<T>,
    pub marks: Marks,
}

impl<T: PartialEq> Clue<T> {
    /// A demand that `guess` does not meet, with the place of the symbol that makes it.
    pub fn unmet_by(&self, guess: &[T], mode: Mode) -> Option<(usize, Demand)> {
        if mode == Mode::Normal {
            return None;
        }
        let marked = || self.symbols.iter().zip(&self.marks.0);
        let mut placed = marked().zip(guess);
        if let Some(place) = placed.position(|((old, &mark), new)| mark == Mark::Correct && old != new) {
            return Some((place, Demand::Stay));
        }
        let mut binding = marked().enumerate().filter(|(_, (_, mark))| match mark {
            Mark::Absent => mode == Mode::Strict,
            Mark::Present => true,
            Mark::Correct => false,
        });
        binding.find_map(|(place, (symbol, &mark))| {
            let found = marked().filter(|&(other, &mark)| other == symbol && mark != Mark::Absent).count();
            let used = guess.iter().filter(|&other| other == symbol).count();
            let demand = if used < found {
                Demand::AtLeast(found)
            } else if used > found && mark == Mark::Absent {
                Demand::AtMost(found)
            } else if mode == Mode::Strict && guess.get(place) == Some(symbol) {
                Demand::Move
            } else {
                return None;
            };
            Some((place, demand))
        })
    }
}
