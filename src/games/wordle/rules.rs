//! Which guesses count, and when the game ends.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::idioms::{pinyin, reading};
use super::letters::{length_of, spelling};
use super::lexicon::Lexicon;
use super::marks::Mode;
use super::refusal::Refusal;
use super::row::Row;
use crate::rules::{AddressedEvent, Masked, Outcome, Rules, Viewer};

pub const LENGTHS: RangeInclusive<usize> = 2..=12;
pub const TRIES: RangeInclusive<usize> = 1..=20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wordle {
    pub(super) answer: Masked<String>,
    pub(super) guesses: Vec<String>,
    pub(super) tries: usize,
    pub(super) mode: Mode,
    pub(super) lexicon: Lexicon,
    /// For the grid to share.
    pub(super) daily: Option<Date>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub rows: Vec<Row>,
    pub length: usize,
    pub tries: usize,
    pub tries_left: usize,
    pub mode: Mode,
    /// Once the game is over.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub definition: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    pub lexicon: Lexicon,
}

impl View {
    pub fn is_solved(&self) -> bool {
        self.rows.last().is_some_and(Row::is_solved)
    }
}

impl Wordle {
    fn row(&self, guess: &str) -> Row {
        Row::new(guess, &self.answer, self.lexicon.is_idioms())
    }

    fn check_shape(&self, guess: &str) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            Err(Refusal::Over)
        } else if self.lexicon.fits(guess) {
            Ok(())
        } else if self.lexicon.is_idioms() {
            Err(Refusal::NotAnIdiom)
        } else {
            let wanted = self.lexicon.length;
            Err(length_of(guess).map_or(Refusal::NotLetters, |given| Refusal::Length { wanted, given }))
        }
    }

    fn check_mode(&self, guess: &str) -> Result<(), Refusal> {
        let sounds = self.lexicon.is_idioms().then(|| reading(guess)).flatten().unwrap_or_default();
        for row in self.guesses.iter().rev().map(|earlier| self.row(earlier)) {
            for (part, clue) in row.clues() {
                if let Some((place, demand)) = clue.unmet_by(&part.of(guess, &sounds), part.held_to(self.mode)) {
                    return Err(Refusal::Unmet { part, symbol: clue.symbols[place].to_owned(), place, demand });
                }
            }
        }
        Ok(())
    }

    fn definition(&self) -> Option<String> {
        let said = || pinyin(&self.answer).filter(|_| self.lexicon.is_idioms());
        self.lexicon.definition(&self.answer).or_else(said)
    }
}

impl Rules for Wordle {
    type Move = String;
    type Event = Row;
    type View = View;
    type Refusal = Refusal;

    fn parse(text: &str) -> Result<String, Refusal> {
        let word = spelling(text);
        length_of(&word).filter(|&length| length > 0).map(|_| word).ok_or(Refusal::NotLetters)
    }

    fn admit(&self, guess: String) -> Result<String, Refusal> {
        self.check_shape(&guess)?;
        if guess != *self.answer && !self.lexicon.accepts(&guess) {
            return Err(Refusal::NotInList(guess));
        }
        self.check_mode(&guess).map(|()| guess)
    }

    fn apply(&mut self, guess: &String) -> Result<Vec<AddressedEvent<Row>>, Refusal> {
        self.check_shape(guess)?;
        self.guesses.push(guess.clone());
        Ok(vec![AddressedEvent::all(self.row(guess))])
    }

    fn view(&self, viewer: Viewer) -> View {
        let is_open = viewer == Viewer::Moderator || self.outcome().is_some();
        View {
            rows: self.guesses.iter().map(|guess| self.row(guess)).collect(),
            length: self.lexicon.length,
            tries: self.tries,
            tries_left: self.tries - self.guesses.len(),
            mode: self.mode,
            answer: is_open.then(|| self.answer.0.clone()),
            definition: is_open.then(|| self.definition()).flatten(),
            daily: self.daily,
            lexicon: self.lexicon.clone(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.guesses.last().is_some_and(|guess| self.row(guess).is_solved()) {
            Some(Outcome::Won)
        } else {
            (self.guesses.len() >= self.tries).then_some(Outcome::Lost)
        }
    }

    fn validate(&self) -> Result<(), String> {
        let mut words = self.guesses.iter().chain([&self.answer.0]);
        let fault = if !LENGTHS.contains(&self.lexicon.length) || !TRIES.contains(&self.tries) {
            "the length or the tries are out of range"
        } else if self.guesses.len() > self.tries {
            "there are more guesses than tries"
        } else if !words.all(|word| self.lexicon.fits(word)) {
            "a word does not fit the board"
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}
