//! A guess as the player sees it.

use serde::{Deserialize, Serialize};

use super::idioms::{NOTHING, Syllable, reading_against};
use super::letters::letters;
use super::marks::{Clue, Mark, Marks, Mode};
use crate::i18n::tr;
use crate::words::capitals;

/// What is marked on its own. Only idioms have more than letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Letter,
    Initial,
    Final,
    Tone,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Letter, Self::Initial, Self::Final, Self::Tone];

    /// This part of each place in a word.
    pub fn of<'a>(self, word: &'a str, pinyin: &[Syllable]) -> Vec<&'a str> {
        match self {
            Self::Letter => letters(word),
            Self::Initial => pinyin.iter().map(|syllable| syllable.initial).collect(),
            Self::Final => pinyin.iter().map(|syllable| syllable.rime).collect(),
            Self::Tone => pinyin.iter().map(|syllable| syllable.tone).collect(),
        }
    }

    /// One of this part's symbols, in a sentence.
    pub fn shown(self, symbol: &str) -> String {
        match self {
            Self::Letter => capitals(symbol),
            Self::Initial if symbol == NOTHING => tr!("(none)"),
            Self::Initial | Self::Final | Self::Tone => symbol.to_owned(),
        }
    }

    /// Hard mode asks only for the characters that were found, as few idioms would share their sounds too.
    pub fn held_to(self, mode: Mode) -> Mode {
        if mode == Mode::Hard && self != Self::Letter { Mode::Normal } else { mode }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Row {
    pub word: String,
    pub marks: Marks,
    #[serde(flatten)]
    pub sounds: Option<Sounds>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sounds {
    pub pinyin: Vec<Syllable>,
    pub initials: Marks,
    pub finals: Marks,
    pub tones: Marks,
}

impl Sounds {
    fn of(guess: &str, answer: &str) -> Option<Self> {
        let (pinyin, wanted) = (reading_against(guess, answer)?, reading_against(answer, answer)?);
        let mark = |part: Part| Marks::of(&part.of(guess, &pinyin), &part.of(answer, &wanted));
        Some(Self { initials: mark(Part::Initial), finals: mark(Part::Final), tones: mark(Part::Tone), pinyin })
    }
}

impl Row {
    pub fn new(guess: &str, answer: &str, idioms: bool) -> Self {
        let marks = Marks::of(&letters(guess), &letters(answer));
        Self { word: guess.to_owned(), marks, sounds: idioms.then(|| Sounds::of(guess, answer)).flatten() }
    }

    pub fn is_solved(&self) -> bool {
        self.marks.0.iter().all(|&mark| mark == Mark::Correct)
    }

    /// One for each part that is marked, the letters first.
    pub fn clues(&self) -> impl Iterator<Item = (Part, Clue<&str>)> {
        let pinyin = self.sounds.as_ref().map_or(&[][..], |sounds| &sounds.pinyin);
        let of_sounds = self.sounds.iter().flat_map(|sounds| [&sounds.initials, &sounds.finals, &sounds.tones]);
        let marks = [&self.marks].into_iter().chain(of_sounds);
        let clue =
            |(part, marks): (Part, &Marks)| (part, Clue { symbols: part.of(&self.word, pinyin), marks: marks.clone() });
        Part::ALL.into_iter().zip(marks).map(clue)
    }
}

/// The best mark that a letter, or a sound, has had.
pub fn best_mark(rows: &[Row], part: Part, symbol: &str) -> Option<Mark> {
    let clues = rows.iter().filter_map(|row| row.clues().find(|(other, _)| *other == part));
    let marked = clues.flat_map(|(_, clue)| clue.symbols.into_iter().zip(clue.marks.0));
    marked.filter(|&(other, _)| other == symbol).map(|(_, mark)| mark).max()
}
