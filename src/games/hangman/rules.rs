//! The rules of Hangman.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::clue::without_giveaways;
use super::letters::{BLANK, cells, is_latin, key_of, keys, spelt_alike};
use super::source::{OwnList, Source};
use crate::i18n::{tr, trn};
use crate::rules::{AddressedEvent, Masked, Outcome, Rules, Viewer};
use crate::ui::{char_width, clean, truncate};
use crate::words::{capital, capitals, is_playable, normalise};

pub(super) const MISSES: RangeInclusive<usize> = 1..=26;
pub(super) const USUAL_MISSES: usize = 7;
const CLUE: &str = "/clue";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hangman {
    pub(super) answer: Masked<String>,
    pub(super) definition: Masked<Option<String>>,
    pub(super) source: Source,
    /// The miss that loses.
    pub(super) most_misses: usize,
    /// Letters and wrong words, in order.
    pub(super) tried: Vec<String>,
    /// The whole word was guessed.
    pub(super) named: bool,
    pub(super) clue_given: bool,
    /// The keys to draw. It is empty for a script with too many.
    pub(super) alphabet: String,
    /// Lines of the player's list that could not be used.
    pub(super) skipped: usize,
    #[serde(skip)]
    pub(super) list: OwnList,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Letter(char),
    Word(String),
    Clue,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Letter(letter) => write!(f, "{letter}"),
            Self::Word(word) => f.write_str(word),
            Self::Clue => f.write_str(CLUE),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// A letter, and how many times the word has it.
    Letter(char, usize),
    WrongWord(String),
    RightWord,
    Clue(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotLetters(String),
    OtherScript(char),
    Repeated(String),
    NoClue,
    ClueGiven,
    Over,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotLetters(text) if text.chars().count() < 2 => tr!("\"{text}\" is not a letter.", text),
            Self::NotLetters(text) => tr!("\"{text}\" is neither a letter nor a word.", text),
            Self::OtherScript(letter) => tr!("{letter} is not in this word's alphabet.", letter = capital(*letter)),
            Self::Repeated(guess) => tr!("You have already tried {guess}.", guess = capitals(guess)),
            Self::NoClue => tr!("There is no clue for this word."),
            Self::ClueGiven => tr!("You already have the clue."),
            Self::Over => tr!("hangman" => "The game is over."),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// With `_` for each letter not yet found.
    pub word: String,
    pub misses: usize,
    pub misses_left: usize,
    /// Letters and wrong words, in order.
    pub tried: Vec<String>,
    pub missed: Vec<String>,
    pub topic: Option<String>,
    pub has_clue: bool,
    pub clue: Option<String>,
    /// This and the definition come once the game is over.
    pub answer: Option<String>,
    pub definition: Option<String>,
    pub skipped: usize,
    pub(super) source: Source,
    #[serde(skip)]
    pub(super) list: OwnList,
    pub(super) alphabet: String,
    /// Its letters take two columns each.
    pub(super) wide: bool,
}

impl View {
    pub(super) fn most_misses(&self) -> usize {
        self.misses + self.misses_left
    }

    pub(super) fn tried_letters(&self) -> impl Iterator<Item = char> {
        self.tried.iter().filter_map(|guess| guess.parse().ok())
    }

    pub(super) fn blanks(&self) -> usize {
        self.word.matches(BLANK).count()
    }

    /// `7 letters`.
    pub(super) fn length_in_words(&self) -> String {
        if self.wide {
            trn!(self.letters(), "{count} character", "{count} characters")
        } else {
            trn!(self.letters(), "{count} letter", "{count} letters")
        }
    }

    pub(super) fn letters(&self) -> usize {
        self.blanks() + keys(&self.word).count()
    }
}

impl Hangman {
    fn count(&self, letter: char) -> usize {
        keys(&self.answer).filter(|&key| key == letter).count()
    }

    fn is_found(&self, key: char) -> bool {
        self.named || self.tried.iter().any(|guess| guess.parse() == Ok(key))
    }

    pub(super) fn missed(&self) -> impl Iterator<Item = &String> {
        self.tried.iter().filter(|guess| guess.parse().map_or(true, |letter| self.count(letter) == 0))
    }

    fn clue(&self) -> Option<String> {
        self.definition.as_deref().map(|definition| without_giveaways(definition, &self.answer))
    }

    fn guess(&mut self, guess: String) -> Result<(), Refusal> {
        if self.tried.iter().any(|earlier| spelt_alike(earlier, &guess)) {
            return Err(Refusal::Repeated(guess));
        }
        self.tried.push(guess);
        Ok(())
    }
}

impl Rules for Hangman {
    type Move = Move;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn parse(text: &str) -> Result<Move, Refusal> {
        let guess = normalise(text);
        match keys(&guess).take(2).collect::<Vec<_>>()[..] {
            _ if guess == CLUE => Ok(Move::Clue),
            [letter] if cells(&guess).count() == 1 => Ok(Move::Letter(letter)),
            [_, _] if is_playable(&guess) => Ok(Move::Word(guess)),
            _ => Err(Refusal::NotLetters(truncate(&clean(text), 40))),
        }
    }

    /// An input method left on, or off, should not cost a miss.
    fn admit(&self, proposed: Move) -> Result<Move, Refusal> {
        let is_foreign = |&letter: &char| keys(&self.answer).all(|key| is_latin(key) != is_latin(letter));
        let foreign = keys(&proposed.to_string()).find(is_foreign);
        match foreign.filter(|_| proposed != Move::Clue && self.outcome().is_none()) {
            Some(letter) => Err(Refusal::OtherScript(letter)),
            None => Ok(proposed),
        }
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<AddressedEvent<Event>>, Refusal> {
        let event = match played {
            _ if self.outcome().is_some() => return Err(Refusal::Over),
            &Move::Letter(letter) => self.guess(letter.into()).map(|()| Event::Letter(letter, self.count(letter)))?,
            Move::Word(word) if spelt_alike(word, &self.answer) => {
                self.named = true;
                Event::RightWord
            }
            Move::Word(word) => self.guess(word.clone()).map(|()| Event::WrongWord(word.clone()))?,
            Move::Clue if self.clue_given => return Err(Refusal::ClueGiven),
            Move::Clue => {
                let clue = self.clue().ok_or(Refusal::NoClue)?;
                self.clue_given = true;
                Event::Clue(clue)
            }
        };
        Ok(vec![AddressedEvent::all(event)])
    }

    fn view(&self, viewer: Viewer) -> View {
        let is_open = viewer == Viewer::Moderator || self.outcome().is_some();
        let shown = |cell| if key_of(cell).is_none_or(|key| self.is_found(key)) { cell } else { "_" };
        let missed: Vec<String> = self.missed().cloned().collect();
        View {
            word: cells(&self.answer).map(shown).collect(),
            misses: missed.len(),
            misses_left: self.most_misses - missed.len(),
            tried: self.tried.clone(),
            missed,
            topic: self.source.topic().map(str::to_owned),
            has_clue: self.definition.is_some(),
            clue: self.clue_given.then(|| self.clue()).flatten(),
            answer: is_open.then(|| self.answer.to_string()),
            definition: self.definition.as_ref().filter(|_| is_open).cloned(),
            skipped: self.skipped,
            source: self.source.clone(),
            list: self.list.clone(),
            alphabet: self.alphabet.clone(),
            wide: keys(&self.answer).any(|key| char_width(key) == 2),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if keys(&self.answer).all(|key| self.is_found(key)) {
            Some(Outcome::Won)
        } else {
            (self.missed().count() >= self.most_misses).then_some(Outcome::Lost)
        }
    }

    fn validate(&self) -> Result<(), String> {
        let is_guess = |text: &String| Self::parse(text).is_ok_and(|it| it != Move::Clue && it.to_string() == *text);
        let repeats = |(at, guess)| self.tried[..at].contains(guess);
        let is_clean = |text: &str| clean(text) == text;
        let fault = if !is_playable(&self.answer) || normalise(&self.answer) != *self.answer {
            "the answer is not a word"
        } else if !MISSES.contains(&self.most_misses) || self.missed().count() > self.most_misses {
            "the misses are out of range"
        } else if !self.tried.iter().all(is_guess) || self.tried.iter().enumerate().any(repeats) {
            "a guess is repeated, or is not a letter or a word"
        } else if !self.definition.as_deref().is_none_or(is_clean) || !self.source.topic().is_none_or(is_clean) {
            "it holds a control character"
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}
