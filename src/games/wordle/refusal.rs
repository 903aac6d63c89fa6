//! The reasons why a guess is refused. A refused guess uses no try.

use std::fmt;

use super::idioms::reading;
use super::marks::Requirement;
use super::row::Part;
use crate::i18n::{list, tr, trn};

/// Each word or letter in here is already in capitals, as the player will read it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotLetters,
    NotAnIdiom,
    Length {
        wanted: usize,
        given: usize,
    },
    NotInList(String),
    /// The guess breaks a rule of hard or strict mode. The place counts from 0.
    Unmet {
        part: Part,
        symbol: String,
        place: usize,
        requirement: Requirement,
    },
    NoSuchPinyin,
    /// The pinyin is not a whole idiom, or is several. These are some that fit.
    AmbiguousPinyin(Vec<String>),
    /// The solver was not given this many marks.
    NeedsMarks(usize),
    YellowAfterGrey(String),
    /// The marks of this letter cannot be true together with those of an earlier word.
    Contradicts {
        letter: String,
        word: String,
    },
    NoWordFits,
    Over,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotLetters => tr!("A guess is one word, of letters only."),
            Self::NotAnIdiom => tr!("A guess is four Chinese characters, or an idiom's pinyin."),
            Self::Length { wanted, given } => tr!("A guess has {wanted} letters, not {given}.", wanted, given),
            Self::NotInList(word) => tr!("{word} is not in the word list.", word),
            Self::Unmet { part, symbol, place, requirement } => explain(*requirement, &name(*part, symbol), place + 1),
            Self::NoSuchPinyin => tr!("No known idiom has that pinyin."),
            Self::AmbiguousPinyin(idioms) => {
                let with_pinyin = |idiom: &String| {
                    let syllables = reading(idiom).unwrap_or_default();
                    syllables.iter().fold(idiom.clone(), |text, syllable| format!("{text} {syllable}"))
                };
                tr!("Type one of these in full: {idioms}.", idioms = list(idioms.iter().map(with_pinyin)))
            }
            Self::NeedsMarks(count) => {
                tr!("Give the word and then its {count} marks: G for green, Y for yellow and - for grey.", count)
            }
            Self::YellowAfterGrey(letter) => {
                tr!("No word fits: the first {letter} cannot be grey if a later one is yellow.", letter)
            }
            Self::Contradicts { letter, word } => {
                tr!("No word fits: this mark of {letter} contradicts the marks of {word}.", letter, word)
            }
            Self::NoWordFits => tr!("No word in the list fits those marks. Check the colours."),
            Self::Over => tr!("wordle" => "The game is over."),
        })
    }
}

fn name(part: Part, symbol: &str) -> String {
    match part {
        Part::Letter => symbol.to_owned(),
        Part::Initial => tr!("the initial {symbol}", symbol),
        Part::Final => tr!("the final {symbol}", symbol),
        Part::Tone => tr!("tone {symbol}", symbol),
    }
}

fn explain(requirement: Requirement, letter: &str, place: usize) -> String {
    match requirement {
        Requirement::Stay => tr!("Keep {letter} in place {place}.", letter, place),
        Requirement::Move => tr!("Move {letter} from place {place}.", letter, place),
        Requirement::AtLeast(1) => tr!("The guess must have {letter}.", letter),
        Requirement::AtLeast(count) => tr!("The guess must have {letter} {count} times.", letter, count),
        Requirement::AtMost(0) => tr!("The answer does not have {letter}.", letter),
        Requirement::AtMost(count) => {
            trn!(
                count,
                "The answer has {letter} only {count} time.",
                "The answer has {letter} only {count} times.",
                letter
            )
        }
    }
}
