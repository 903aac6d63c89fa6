//! Splits a word into the places on the board, and says which key reveals each.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::hangul;
use crate::words::Alphabet;

/// What stands in a view's word for a letter that has not been found.
pub(super) const BLANK: char = '_';
/// What stands in a [`Letters::pattern`] for a space or a punctuation mark, which always show.
pub(super) const NOT_A_LETTER: char = ' ';

/// Hangman's idea of a letter in one language.
///
/// With no language, Latin and Greek accents are ignored. Saves depend on that staying as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Letters(pub Alphabet);

/// Splits a text into its characters, each with the marks that are written on it.
pub(super) fn cells(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        let next = rest.char_indices().skip(1).find(|&(_, it)| !is_combining_mark(it));
        let (cell, after) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        rest = after;
        (!cell.is_empty()).then_some(cell)
    })
}

impl Letters {
    pub fn is_korean(self) -> bool {
        self.0.is("ko")
    }

    /// Spells a word with one cell for each place on the board. Ligatures and Korean syllables are taken apart.
    pub fn on_board(self, word: &str) -> Cow<'_, str> {
        if self.0.is_none() || word.is_ascii() {
            word.into()
        } else if self.is_korean() {
            hangul::spell_out(word).into()
        } else {
            self.0.tiles(word).into_iter().map(|tile| tile.spelling).collect::<String>().into()
        }
    }

    /// Gives the key that reveals each place of a word. A blank stays [`BLANK`], and punctuation is [`NOT_A_LETTER`].
    pub fn pattern(self, word: &str) -> Vec<char> {
        let plain =
            if self.is_korean() { self.0.fold(&hangul::spell_out(word)).into_owned().into() } else { self.fold(word) };
        let key = |cell: &str| match cell.chars().next().unwrap_or(NOT_A_LETTER) {
            letter @ ('a'..='z' | BLANK) => letter,
            letter if !letter.is_alphabetic() => NOT_A_LETTER,
            letter if self.0.is_none() => without_accent(letter),
            letter => letter,
        };
        cells(&plain).map(key).collect()
    }

    fn fold(self, word: &str) -> Cow<'_, str> {
        if self.0.is_none() { word.into() } else { self.0.fold(word) }
    }

    /// Lists the keys that spell a word.
    pub fn keys(self, word: &str) -> Vec<char> {
        let mut keys = self.pattern(word);
        keys.retain(|&key| key != NOT_A_LETTER && key != BLANK);
        keys
    }

    /// Whether two words have the same letters, whatever their spaces and punctuation.
    pub fn are_alike(self, word: &str, other: &str) -> bool {
        self.keys(word) == self.keys(other)
    }

    /// Whether a word has the two letters that it takes to be played.
    pub fn is_long_enough(self, word: &str) -> bool {
        let mut letters = cells(word).filter(|cell| cell.starts_with(char::is_alphabetic));
        letters.nth(1).is_some() || self.keys(word).len() > 1
    }

    /// Counts the places that each syllable of a Korean word takes. It is empty in other languages.
    pub fn syllables(self, word: &str) -> Vec<usize> {
        if self.is_korean() { cells(word).map(|cell| self.pattern(cell).len()).collect() } else { Vec::new() }
    }

    pub fn capital(self, letter: char) -> String {
        self.0.capitals(&letter.to_string())
    }
}

/// Gives the key for a letter when the language is not known: `e` for é.
fn without_accent(letter: char) -> char {
    match letter {
        'ё' => 'е',
        'ς' => 'σ',
        // Outside Latin and Greek a mark makes another letter, as it does in й and が.
        _ => letter.nfd().next().filter(|base| matches!(base, 'a'..='z' | 'α'..='ω')).unwrap_or(letter),
    }
}

pub(super) fn is_latin(key: char) -> bool {
    matches!(key, 'a'..='\u{2af}' | '\u{1e00}'..='\u{1eff}')
}
