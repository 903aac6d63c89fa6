//! Why a guess costs no try.

use std::fmt;

use super::marks::Demand;
use super::row::Part;
use crate::i18n::{tr, trn};
use crate::words::capitals;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotLetters,
    NotAnIdiom,
    Length {
        wanted: usize,
        given: usize,
    },
    NotInList(String),
    /// In hard or strict mode. The place counts from 0.
    Unmet {
        part: Part,
        symbol: String,
        place: usize,
        demand: Demand,
    },
    Over,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotLetters => tr!("A guess is one word, of letters only."),
            Self::NotAnIdiom => tr!("A guess is four Chinese characters."),
            Self::Length { wanted, given } => tr!("A guess has {wanted} letters, not {given}.", wanted, given),
            Self::NotInList(word) => tr!("{word} is not in the word list.", word = capitals(word)),
            Self::Unmet { part, symbol, place, demand } => explain(*demand, &name(*part, symbol), place + 1),
            Self::Over => tr!("wordle" => "The game is over."),
        })
    }
}

fn name(part: Part, symbol: &str) -> String {
    let symbol = part.shown(symbol);
    match part {
        Part::Letter => symbol,
        Part::Initial => tr!("the initial {symbol}", symbol),
        Part::Final => tr!("the final {symbol}", symbol),
        Part::Tone => tr!("tone {symbol}", symbol),
    }
}

fn explain(demand: Demand, letter: &str, place: usize) -> String {
    match demand {
        Demand::Stay => tr!("Keep {letter} in place {place}.", letter, place),
        Demand::Move => tr!("Move {letter} from place {place}.", letter, place),
        Demand::AtLeast(1) => tr!("The guess must have {letter}.", letter),
        Demand::AtLeast(count) => tr!("The guess must have {letter} {count} times.", letter, count),
        Demand::AtMost(0) => tr!("The answer does not have {letter}.", letter),
        Demand::AtMost(count) => {
            trn!(
                count,
                "The answer has {letter} only {count} time.",
                "The answer has {letter} only {count} times.",
                letter
            )
        }
    }
}
