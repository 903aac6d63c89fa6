//! Hangman's moves, the events that follow them, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::letters::{Letters, cells};
use super::round::Attempt;
use crate::files::excerpt;
use crate::i18n::tr;
use crate::words::{is_playable, normalise};

const CLUE: &str = "/clue";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Letter(char),
    Word(String),
    Clue,
}

impl FromStr for Move {
    type Err = Refusal;

    /// Reads a move. Its accents and any capital I are kept, since what they mean depends on the game's language.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let plain = normalise(text);
        let has_capital_i = text.contains(['I', 'İ']);
        let guess = if has_capital_i {
            text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect()
        } else {
            plain.clone()
        };
        match (cells(&plain).count(), guess.chars().next()) {
            _ if plain == CLUE => Ok(Self::Clue),
            (1, Some(letter)) if letter.is_alphabetic() => Ok(Self::Letter(letter)),
            _ if is_playable(&plain) && Letters::default().is_long_enough(&plain) => Ok(Self::Word(guess)),
            _ => Err(Refusal::NotLetters(excerpt(text))),
        }
    }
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
    /// A letter was guessed, and the word has it this many times.
    Letter(char, usize),
    WrongWord(String),
    RightWord,
    Clue(String),
    /// One word of a round is over, and the next has been dealt.
    NextWord(Attempt),
}

/// Why a move was refused. The letters and words in it are already written as they are to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotLetters(String),
    OtherScript(String),
    /// A ligature or a Korean syllable, and the letters that it is made of.
    SeveralLetters(char, String),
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
            Self::OtherScript(letter) => tr!("{letter} is not in this word's alphabet.", letter),
            Self::SeveralLetters(typed, letters) => {
                tr!("{typed} is made of {letters}. Guess one at a time.", typed, letters)
            }
            Self::Repeated(guess) => tr!("You have already tried {guess}.", guess),
            Self::NoClue => tr!("There is no clue for this word."),
            Self::ClueGiven => tr!("You already have the clue."),
            Self::Over => tr!("hangman" => "The game is over."),
        })
    }
}
