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
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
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

impl TryFrom<String> for Marks {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let mark = |sign| match sign {
            '-' => Ok(Mark::Absent),
            'Y' => Ok(Mark::Present),
            'G' => Ok(Mark::Correct),
            _ => Err("a mark is one of -, Y and G"),
        };
        text.chars().map(mark).collect::<Result<_, _>>().map(Self)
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

impl Demand {
    /// For the symbol that was marked at `place`.
    #[inline]
    pub fn is_met_by<T: PartialEq>(self, guess: &[T], symbol: &T, place: usize) -> bool {
        let used = || guess.iter().filter(|&other| other == symbol).count();
        match self {
            Self::Stay => guess.get(place) == Some(symbol),
            Self::Move => guess.get(place) != Some(symbol),
            Self::AtLeast(count) => used() >= count,
            Self::AtMost(count) => used() <= count,
        }
    }
}

/// A guess's symbols, with their marks.
#[derive(Clone, Debug)]
pub struct Clue<T> {
    pub symbols: Vec<T>,
    pub marks: Marks,
}

impl<T: PartialEq> Clue<T> {
    /// All that `mode` asks of a later guess, each with the place of the symbol that asks it. The greens come first.
    pub fn demands(&self, mode: Mode) -> Vec<(usize, Demand)> {
        let marked = || self.symbols.iter().zip(&self.marks.0);
        let mut demands = Vec::new();
        for (place, (symbol, &mark)) in marked().enumerate() {
            let found = marked().filter(|&(other, &mark)| other == symbol && mark != Mark::Absent).count();
            let asked: &[Demand] = match (mode, mark) {
                (Mode::Normal, _) | (Mode::Hard, Mark::Absent) => &[],
                (_, Mark::Correct) => &[Demand::Stay],
                (Mode::Hard, Mark::Present) => &[Demand::AtLeast(found)],
                (Mode::Strict, Mark::Present) => &[Demand::AtLeast(found), Demand::Move],
                (Mode::Strict, Mark::Absent) => &[Demand::AtMost(found), Demand::Move],
            };
            demands.extend(asked.iter().map(|&demand| (place, demand)));
        }
        demands.sort_by_key(|&(_, demand)| demand != Demand::Stay);
        demands
    }

    /// The first of its demands that `guess` does not meet.
    pub fn unmet_by(&self, guess: &[T], mode: Mode) -> Option<(usize, Demand)> {
        self.demands(mode).into_iter().find(|&(place, demand)| !demand.is_met_by(guess, &self.symbols[place], place))
    }
}
