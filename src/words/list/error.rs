//! Why a file cannot be read as a word list.

use std::fmt;

use super::MOST_ITEMS;
use crate::i18n::{thousands, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    Empty,
    NotText,
    /// It has lines, but none is a word.
    Unusable,
    TooLong,
    /// It is the half of a Hunspell dictionary that holds the rules.
    AffixFile,
    /// It is JSON or RON that does not parse.
    Malformed {
        line: usize,
        fault: String,
    },
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!("it has no words"),
            Self::NotText => tr!("it is not plain text: save it as CSV or as text"),
            Self::Unusable => tr!("it has no usable words: each line should begin with one, made of letters"),
            Self::TooLong => tr!("it has more than {most} lines or values", most = thousands(MOST_ITEMS)),
            Self::AffixFile => tr!("it holds a dictionary's rules, not its words: give the .dic file beside it"),
            Self::Malformed { line, fault } => {
                tr!("it is not valid JSON or RON, at line {line}: {fault}", line, fault = crate::ui::clean(fault))
            }
        })
    }
}
