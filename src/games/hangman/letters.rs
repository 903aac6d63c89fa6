//! What counts as a letter, and as the same letter.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Stands for a letter not yet found.
pub(super) const BLANK: char = '_';

/// A word's characters, each with the marks that are written on it.
pub(super) fn cells(word: &str) -> impl Iterator<Item = &str> {
    let mut rest = word;
    std::iter::from_fn(move || {
        let next = rest.char_indices().skip(1).find(|&(_, it)| !is_combining_mark(it));
        let (cell, after) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        rest = after;
        (!cell.is_empty()).then_some(cell)
    })
}

/// The key that reveals a cell: `e` for é. `None` for a space or punctuation, which always show.
pub(super) fn key_of(cell: &str) -> Option<char> {
    let letter = cell.chars().next().filter(|it| it.is_alphabetic())?;
    Some(match letter {
        'a'..='z' => letter,
        'ё' => 'е',
        'ς' => 'σ',
        // Elsewhere a mark makes another letter, as it does й and が.
        _ => letter.nfd().next().filter(|base| matches!(base, 'a'..='z' | 'α'..='ω')).unwrap_or(letter),
    })
}

/// The keys that spell a word.
pub(super) fn keys(word: &str) -> impl Iterator<Item = char> {
    cells(word).filter_map(key_of)
}

/// Whether they differ at most in accents, spaces and punctuation.
pub(super) fn spelt_alike(word: &str, other: &str) -> bool {
    keys(word).eq(keys(other))
}

pub(super) fn is_latin(key: char) -> bool {
    matches!(key, 'a'..='\u{2af}' | '\u{1e00}'..='\u{1eff}')
}
