//! What counts as one letter, and as the same letter, in one game.

use std::borrow::Cow;

use unicode_normalization::char::is_combining_mark;

use super::idioms;
use crate::ui::char_width;
use crate::words::{Alphabet, graphemes, is_letter};

/// The most bytes in one letter, which is more than any script stacks on one character.
const MAX_LETTER_BYTES: usize = 32;

/// The rule by which a game turns a word's spelling into the letters that are marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Folding {
    /// Every character is its own letter, but for Greek's two small sigmas. Games from the first release keep this,
    /// so that they replay with the marks that they had.
    Exact,
    Language(Alphabet),
    /// A traditional Chinese character is the same as its simplified form.
    Simplified,
}

impl Folding {
    /// Spells a word with one form for each letter. Two words are the same guess if these spellings are equal.
    pub fn fold(self, word: &str) -> Cow<'_, str> {
        match self {
            Self::Exact if word.contains('ς') => word.replace('ς', "σ").into(),
            Self::Exact => word.into(),
            Self::Language(alphabet) => alphabet.fold(word),
            Self::Simplified => idioms::simplified(word).into(),
        }
    }

    /// Returns how many tiles a word takes, or `None` unless it is all lower-case letters.
    pub fn length_of(self, word: &str) -> Option<usize> {
        count_letters(&self.fold(word))
    }
}

/// Splits a folded word into its letters. Each is a character with whatever combines with it.
pub fn letters(word: &str) -> Vec<&str> {
    if word.is_ascii() {
        (0..word.len()).map(|place| &word[place..=place]).collect()
    } else {
        graphemes(word).collect()
    }
}

fn count_letters(word: &str) -> Option<usize> {
    if word.is_ascii() {
        return word.bytes().all(|byte| byte.is_ascii_lowercase()).then_some(word.len());
    }
    let is_tile = |letter: &str| {
        letter.len() <= MAX_LETTER_BYTES
            && letter.starts_with(|first: char| is_letter(first) && char_width(first) > 0)
            && letter.chars().all(|part| is_letter(part) || is_combining_mark(part))
    };
    graphemes(word).try_fold(0, |length, letter| is_tile(letter).then_some(length + 1))
}

/// Spells what a player typed as a word list would: in lower case, and with Greek's final sigma.
pub fn spelling(typed: &str, alphabet: Alphabet) -> String {
    let word = alphabet.normalise(typed);
    word.strip_suffix('σ').map(|stem| format!("{stem}ς")).unwrap_or(word)
}
