//! Marking a guess, and what its marks require of the next one.

use serde::{Deserialize, Serialize};

use crate::ui::Hue;

/// The colour of a tile: grey, yellow or green. They are ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    Absent,
    Present,
    Correct,
}

impl Mark {
    pub fn hue(self) -> Hue {
        match self {
            Self::Absent => Hue::Grey,
            Self::Present => Hue::Yellow,
            Self::Correct => Hue::Green,
        }
    }

    /// Reads a mark as a player might type or paste it.
    pub fn from_sign(sign: char) -> Option<Self> {
        match sign.to_ascii_lowercase() {
            '-' | '.' | '_' | 'b' | 'x' | '0' | '⬛' | '⬜' => Some(Self::Absent),
            'y' | '1' | '🟨' => Some(Self::Present),
            'g' | '2' | '🟩' => Some(Self::Correct),
            _ => None,
        }
    }
}

/// The marks of one guess. They are serialised as `Y-GY-`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Marks(pub Vec<Mark>);

impl Marks {
    /// Marks a guess. Each symbol of the answer marks one equal symbol of the guess: the one in its own place, or else
    /// the leftmost that has no mark yet.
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

    /// Writes one character for each mark, given those for absent, present and correct.
    pub fn spell(&self, characters: [char; 3]) -> String {
        self.0.iter().map(|&mark| characters[mark as usize]).collect()
    }
}

impl TryFrom<String> for Marks {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        // Emoji may be followed by a variation selector.
        let signs = text.chars().filter(|&sign| !sign.is_whitespace() && sign != '\u{fe0f}');
        signs.map(Mark::from_sign).collect::<Option<_>>().map(Self).ok_or("a mark is one of -, Y and G")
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
    /// Green letters must stay in place, and yellow ones must be used again.
    Hard,
    /// A guess must be one that could still be the answer.
    Strict,
}

/// What a marked symbol requires of a later guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Requirement {
    Stay,
    AtLeast(usize),
    AtMost(usize),
    Move,
}

impl Requirement {
    /// Checks a guess against this requirement, which comes from `symbol` having been marked at `place`.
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
    /// Counts the green and yellow copies of a symbol.
    pub fn times_found(&self, symbol: &T) -> usize {
        self.symbols.iter().zip(&self.marks.0).filter(|&(other, &mark)| other == symbol && mark != Mark::Absent).count()
    }

    /// Lists what `mode` requires of a later guess, each with the place of the symbol concerned. The greens come first.
    pub fn requirements(&self, mode: Mode) -> Vec<(usize, Requirement)> {
        let mut requirements = Vec::new();
        for (place, (symbol, &mark)) in self.symbols.iter().zip(&self.marks.0).enumerate() {
            let found = self.times_found(symbol);
            let asked: &[Requirement] = match (mode, mark) {
                (Mode::Normal, _) | (Mode::Hard, Mark::Absent) => &[],
                (_, Mark::Correct) => &[Requirement::Stay],
                (Mode::Hard, Mark::Present) => &[Requirement::AtLeast(found)],
                (Mode::Strict, Mark::Present) => &[Requirement::AtLeast(found), Requirement::Move],
                (Mode::Strict, Mark::Absent) => &[Requirement::AtMost(found), Requirement::Move],
            };
            requirements.extend(asked.iter().map(|&requirement| (place, requirement)));
        }
        requirements.sort_by_key(|&(_, requirement)| requirement != Requirement::Stay);
        requirements
    }

    /// Returns the first of its requirements that `guess` does not meet.
    pub fn unmet_by(&self, guess: &[T], mode: Mode) -> Option<(usize, Requirement)> {
        self.requirements(mode)
            .into_iter()
            .find(|&(place, requirement)| !requirement.is_met_by(guess, &self.symbols[place], place))
    }
}
