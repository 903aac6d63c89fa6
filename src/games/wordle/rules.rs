//! The rules: which guesses are accepted, how they are marked, and when the game ends.

use std::fmt;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::idioms::{self, PinyinMatch};
use super::letters::spelling;
use super::lexicon::Lexicon;
use super::marks::{Marks, Mode};
use super::refusal::Refusal;
use super::remaining::Remaining;
use super::row::Row;
use super::solver::check_marks;
use crate::rules::{AddressedEvent, Masked, Outcome, Rules, Viewer};

pub const LENGTHS: RangeInclusive<usize> = 2..=12;
pub const TRIES: RangeInclusive<usize> = 1..=20;
/// The most bytes in a move, which is more than the longest word takes in any script.
const MAX_MOVE_BYTES: usize = 500;
/// The most of the remaining words that the solver's view lists.
const MAX_CANDIDATES: usize = 50;
/// The most characters that a view lists for the keyboard. That is more than a keyboard can show.
pub const MAX_KEYS: usize = 60;
/// The most idioms that a refusal offers for ambiguous pinyin.
const MAX_CHOICES: usize = 9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wordle {
    /// The secret word. It is empty in the solver, which does not know it.
    pub(super) answer: Masked<String>,
    pub(super) guesses: Vec<String>,
    pub(super) tries: usize,
    pub(super) mode: Mode,
    pub(super) lexicon: Lexicon,
    /// The day of a daily game, for the heading of the grid to share.
    pub(super) daily: Option<Date>,
    /// The marks that the player gave for each guess, if this is the solver for a game played elsewhere.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) given_marks: Option<Vec<Marks>>,
}

/// A move: `crane`, or in the solver `crane -Y--G`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guess {
    pub word: String,
    pub marks: Option<Marks>,
}

impl From<&str> for Guess {
    fn from(word: &str) -> Self {
        Self { word: word.to_owned(), marks: None }
    }
}

impl fmt::Display for Guess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.word)?;
        self.marks.iter().try_for_each(|marks| write!(f, " {}", String::from(marks.clone())))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub rows: Vec<Row>,
    pub length: usize,
    pub tries: usize,
    pub tries_left: usize,
    pub mode: Mode,
    /// The secret word, once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definition: Option<String>,
    #[serde(flatten)]
    pub solver: Option<SolverView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// The characters that the player's lists use. A client of a network game has no list to find them in.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub keys: String,
    /// Whether any word is accepted because the machine that runs the game lacks one of its lists.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub lacks_list: bool,
    pub lexicon: Lexicon,
}

/// The words that fit the marks given to the solver.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SolverView {
    /// How many words fit.
    pub remaining: usize,
    /// The first of them.
    pub candidates: Vec<String>,
}

impl View {
    pub fn is_solved(&self) -> bool {
        self.rows.last().is_some_and(Row::is_solved)
    }

    pub fn is_over(&self) -> bool {
        self.answer.is_some() || self.tries_left == 0
    }
}

impl Wordle {
    pub(super) fn is_solver(&self) -> bool {
        self.given_marks.is_some()
    }

    fn row(&self, index: usize) -> Row {
        let guess = &self.guesses[index];
        match &self.given_marks {
            Some(marks) => Row::with_marks(guess, marks[index].clone(), &self.lexicon),
            None => Row::new(guess, &self.answer, &self.lexicon),
        }
    }

    pub(super) fn rows(&self) -> Vec<Row> {
        (0..self.guesses.len()).map(|index| self.row(index)).collect()
    }

    /// Checks what must hold of any move, in any release: that it fits the board, and has marks only in the solver.
    fn check_shape(&self, Guess { word, marks }: &Guess) -> Result<(), Refusal> {
        let wanted = self.lexicon.length;
        if self.outcome().is_some() {
            Err(Refusal::Over)
        } else if !self.lexicon.fits(word) {
            Err(match self.lexicon.folding().length_of(word) {
                _ if self.lexicon.is_idioms() => Refusal::NotAnIdiom,
                Some(given) => Refusal::Length { wanted, given },
                None => Refusal::NotLetters,
            })
        } else if self.is_solver() && marks.as_ref().is_none_or(|marks| marks.0.len() != wanted) {
            Err(Refusal::NeedsMarks(wanted))
        } else if !self.is_solver() && marks.is_some() {
            Err(Refusal::NotLetters)
        } else {
            Ok(())
        }
    }

    /// Checks a guess against what hard or strict mode requires.
    fn check_mode(&self, word: &str) -> Result<(), Refusal> {
        let word = self.lexicon.folding().fold(word);
        let sounds = self.lexicon.is_idioms().then(|| idioms::reading(&word)).flatten().unwrap_or_default();
        for row in self.rows().iter().rev() {
            for (part, clue) in row.clues() {
                if let Some((place, requirement)) = clue.unmet_by(&part.of(&word, &sounds), part.mode_in(self.mode)) {
                    let symbol = part.shown(clue.symbols[place], &self.lexicon);
                    return Err(Refusal::Unmet { part, symbol, place, requirement });
                }
            }
        }
        Ok(())
    }

    /// Returns the idiom that typed pinyin spells out in full, if there is only one.
    fn idiom_for(&self, pinyin: &str) -> Result<String, Refusal> {
        let found = idioms::matching_pinyin(pinyin, self.lexicon.player_words());
        let whole: Vec<_> = found.iter().copied().filter(|&(fit, _)| fit == PinyinMatch::Whole).collect();
        let choices = match whole[..] {
            [(_, idiom)] => return Ok(idiom.to_owned()),
            [] if found.is_empty() => return Err(Refusal::NoSuchPinyin),
            [] => found,
            _ => whole,
        };
        Err(Refusal::AmbiguousPinyin(
            choices.into_iter().take(MAX_CHOICES).map(|(_, idiom)| idiom.to_owned()).collect(),
        ))
    }

    /// Returns the spelling under which a typed word is accepted. A winning guess takes the answer's own spelling.
    fn accepted_spelling(&self, typed: &str) -> Option<String> {
        let fold = |word: &str| self.lexicon.folding().fold(word).into_owned();
        let as_answer = |word: &str| (fold(word) == fold(&self.answer)).then(|| self.answer.0.clone());
        let listed = || self.lexicon.look_up(typed).map(|word| as_answer(&word).unwrap_or(word));
        as_answer(&spelling(typed, self.lexicon.alphabet)).or_else(listed)
    }

    fn solver_view(&self, rows: &[Row]) -> SolverView {
        let remaining = Remaining::of(&self.lexicon, rows);
        let candidates = remaining.now().iter().take(MAX_CANDIDATES).map(|&word| word.to_owned()).collect();
        SolverView { remaining: remaining.now().len(), candidates }
    }
}

impl Rules for Wordle {
    type Move = Guess;
    type Event = Row;
    type View = View;
    type Refusal = Refusal;

    /// Keeps the word as it was typed, because only the game knows its language: `I` is not `i` in Turkish.
    fn parse(text: &str) -> Result<Guess, Refusal> {
        if text.len() > MAX_MOVE_BYTES || !text.contains(char::is_alphabetic) {
            return Err(Refusal::NotLetters);
        }
        let with_marks = text.split_once(char::is_whitespace).and_then(|(word, marks)| {
            Some(Guess { word: word.to_owned(), marks: Some(Marks::try_from(marks.to_owned()).ok()?) })
        });
        Ok(with_marks.unwrap_or_else(|| text.into()))
    }

    fn admit(&self, Guess { word: typed, marks }: Guess) -> Result<Guess, Refusal> {
        let is_pinyin = self.lexicon.is_idioms() && self.outcome().is_none() && idioms::is_pinyin(&typed);
        let typed = if is_pinyin { self.idiom_for(&typed)? } else { typed };
        let accepted = self.accepted_spelling(&typed);
        let guess = Guess { word: accepted.clone().unwrap_or_else(|| spelling(&typed, self.lexicon.alphabet)), marks };
        self.check_shape(&guess)?;
        if let Some(marks) = &guess.marks {
            // The other game has accepted the word already, whatever our lists and modes would say.
            let row = Row::with_marks(&guess.word, marks.clone(), &self.lexicon);
            check_marks(&[self.rows(), vec![row]].concat(), &self.lexicon)?;
        } else if accepted.is_none() {
            return Err(Refusal::NotInList(self.lexicon.capitals(&guess.word)));
        } else {
            self.check_mode(&guess.word)?;
        }
        Ok(guess)
    }

    fn apply(&mut self, guess: &Guess) -> Result<Vec<AddressedEvent<Row>>, Refusal> {
        self.check_shape(guess)?;
        self.guesses.push(guess.word.clone());
        if let Some(given) = &mut self.given_marks {
            given.extend(guess.marks.clone());
        }
        Ok(vec![AddressedEvent::all(self.row(self.guesses.len() - 1))])
    }

    fn view(&self, viewer: Viewer) -> View {
        let rows = self.rows();
        let answer = if self.is_solver() {
            rows.last().filter(|row| row.is_solved()).map(|row| row.word.clone())
        } else {
            (viewer == Viewer::Moderator || self.outcome().is_some()).then(|| self.answer.0.clone())
        };
        let define = |word: &str| {
            let said = idioms::pinyin(word).filter(|_| self.lexicon.is_idioms());
            match (said, self.lexicon.definition(word)) {
                // Programs read a built-in idiom's pinyin from the start of this field.
                (Some(said), Some(meaning)) if self.lexicon.words.is_none() => Some(format!("{said}: {meaning}")),
                (said, meaning) => meaning.or(said),
            }
        };
        View {
            length: self.lexicon.length,
            tries: self.tries,
            tries_left: self.tries - self.guesses.len(),
            mode: self.mode,
            definition: answer.as_deref().and_then(define),
            answer,
            solver: self.is_solver().then(|| self.solver_view(&rows)),
            rows,
            daily: self.daily,
            // The last ones are kept because wide characters, which decide the size of the tiles, sort last.
            keys: self.lexicon.player_characters().into_iter().rev().take(MAX_KEYS).collect(),
            lacks_list: self.lexicon.lacks_a_list(),
            lexicon: self.lexicon.clone(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.guesses.len().checked_sub(1).is_some_and(|last| self.row(last).is_solved()) {
            Some(Outcome::Won)
        } else {
            (self.guesses.len() >= self.tries).then_some(Outcome::Lost)
        }
    }

    fn validate(&self) -> Result<(), String> {
        let mut words = self.guesses.iter().chain((!self.is_solver()).then_some(&self.answer.0));
        let marks_fit = |given: &Vec<Marks>| {
            given.len() == self.guesses.len() && given.iter().all(|marks| marks.0.len() == self.lexicon.length)
        };
        let fault = if !LENGTHS.contains(&self.lexicon.length) || !TRIES.contains(&self.tries) {
            "the length or the tries are out of range"
        } else if self.guesses.len() > self.tries {
            "there are more guesses than tries"
        } else if !words.all(|word| self.lexicon.fits(word)) {
            "a word does not fit the board"
        } else if !self.given_marks.iter().all(marks_fit) {
            "the marks do not fit the guesses"
        } else if self.lexicon.is_idioms() && (self.is_solver() || self.lexicon.length != idioms::LENGTH) {
            "idioms cannot be played this way"
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}
