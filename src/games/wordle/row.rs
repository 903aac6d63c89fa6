//! A guess with its marks, as the player sees it.

use serde::{Deserialize, Serialize};

use super::idioms::{NO_INITIAL, Syllable, reading_against};
use super::letters::letters;
use super::lexicon::Lexicon;
use super::marks::{Clue, Mark, Marks, Mode};
use crate::i18n::tr;

/// An aspect of a word that is marked on its own. Only idioms have more than letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Letter,
    Initial,
    Final,
    Tone,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Letter, Self::Initial, Self::Final, Self::Tone];

    /// Returns this part's symbol for each place of a folded word.
    pub fn of<'a>(self, word: &'a str, pinyin: &[Syllable]) -> Vec<&'a str> {
        match self {
            Self::Letter => letters(word),
            Self::Initial => pinyin.iter().map(|syllable| syllable.initial).collect(),
            Self::Final => pinyin.iter().map(|syllable| syllable.rime).collect(),
            Self::Tone => pinyin.iter().map(|syllable| syllable.tone).collect(),
        }
    }

    /// Writes one of this part's symbols for use in a sentence.
    pub fn shown(self, symbol: &str, lexicon: &Lexicon) -> String {
        match self {
            Self::Letter => lexicon.capitals(symbol),
            Self::Initial if symbol == NO_INITIAL => tr!("(none)"),
            Self::Initial | Self::Final | Self::Tone => symbol.to_owned(),
        }
    }

    /// Returns the mode that this part must obey in a game's `mode`. Hard mode binds only an idiom's characters,
    /// because few idioms would share the sounds too.
    pub fn mode_in(self, mode: Mode) -> Mode {
        if mode == Mode::Hard && self != Self::Letter { Mode::Normal } else { mode }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Row {
    /// The guess as its list spells it.
    pub word: String,
    /// The folded spelling, with one letter for each mark, if that differs from `word`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    letters: Option<String>,
    pub marks: Marks,
    #[serde(flatten)]
    pub sounds: Option<Sounds>,
}

/// An idiom's syllables, with the marks of their three parts.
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
    /// Marks a guess against an answer.
    pub fn new(guess: &str, answer: &str, lexicon: &Lexicon) -> Self {
        let [own, wanted] = [guess, answer].map(|word| lexicon.folding().fold(word));
        let sounds = lexicon.is_idioms().then(|| Sounds::of(&own, &wanted)).flatten();
        Self { sounds, ..Self::with_marks(guess, Marks::of(&letters(&own), &letters(&wanted)), lexicon) }
    }

    /// Makes a row from marks that the player gave.
    pub fn with_marks(guess: &str, marks: Marks, lexicon: &Lexicon) -> Self {
        let folded = lexicon.folding().fold(guess);
        Self { word: guess.to_owned(), letters: (folded != guess).then(|| folded.into_owned()), marks, sounds: None }
    }

    /// Returns the folded spelling, whose letters are the ones that were marked.
    pub fn folded(&self) -> &str {
        self.letters.as_ref().unwrap_or(&self.word)
    }

    pub fn is_solved(&self) -> bool {
        self.marks.0.iter().all(|&mark| mark == Mark::Correct)
    }

    /// Returns whether this guess would have got these same marks if `word` were the answer.
    pub fn allows(&self, word: &str, lexicon: &Lexicon) -> bool {
        let (own, wanted) = (self.folded(), lexicon.folding().fold(word));
        Marks::of(&letters(own), &letters(&wanted)) == self.marks
            && (self.sounds.is_none() || Sounds::of(own, &wanted) == self.sounds)
    }

    pub fn letter_clue(&self) -> Clue<&str> {
        Clue { symbols: letters(self.folded()), marks: self.marks.clone() }
    }

    /// Returns a clue for each part that is marked, the letters first.
    pub fn clues(&self) -> impl Iterator<Item = (Part, Clue<&str>)> {
        let pinyin = self.sounds.as_ref().map_or(&[][..], |sounds| &sounds.pinyin);
        let of_sounds = self.sounds.iter().flat_map(|sounds| [&sounds.initials, &sounds.finals, &sounds.tones]);
        let marks = [&self.marks].into_iter().chain(of_sounds);
        let clue = |(part, marks): (Part, &Marks)| {
            (part, Clue { symbols: part.of(self.folded(), pinyin), marks: marks.clone() })
        };
        Part::ALL.into_iter().zip(marks).map(clue)
    }
}

/// Returns the best mark that a letter or a sound has had in any row.
pub fn best_mark(rows: &[Row], part: Part, symbol: &str) -> Option<Mark> {
    let clues = rows.iter().filter_map(|row| row.clues().find(|(other, _)| *other == part));
    let marked = clues.flat_map(|(_, clue)| clue.symbols.into_iter().zip(clue.marks.0));
    marked.filter(|&(other, _)| other == symbol).map(|(_, mark)| mark).max()
}

/// Lists the letters that `rows` have shown not to be in the answer, in the order in which they were tried.
pub fn absent_letters(rows: &[Row]) -> Vec<&str> {
    let mut absent = Vec::new();
    for letter in rows.iter().flat_map(|row| letters(row.folded())) {
        if !absent.contains(&letter) && best_mark(rows, Part::Letter, letter) == Some(Mark::Absent) {
            absent.push(letter);
        }
    }
    absent
}
