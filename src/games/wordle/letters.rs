//! What counts as one letter, in any script: a character with whatever combines with it.

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::ui::char_width;
use crate::words::normalise;

/// More than any script stacks on one letter.
const LETTER_BYTES_MOST: usize = 32;

pub fn letters(word: &str) -> Vec<&str> {
    if word.is_ascii() {
        return (0..word.len()).map(|place| &word[place..=place]).collect();
    }
    // Greek's two small sigmas are one letter.
    word.graphemes(true).map(|letter| if letter == "ς" { "σ" } else { letter }).collect()
}

/// `None` unless the word is all letters.
pub fn length_of(word: &str) -> Option<usize> {
    if word.is_ascii() {
        return word.bytes().all(|byte| byte.is_ascii_lowercase()).then_some(word.len());
    }
    // Most words have only letters that never join, which is far quicker to see.
    let stands_alone =
        |letter| matches!(letter, 'a'..='z' | 'ß'..='ö' | 'ø'..='ɏ' | 'ά'..='ώ' | 'а'..='ҁ' | '一'..='鿿');
    if word.chars().all(stands_alone) {
        return Some(word.chars().count());
    }
    let is_letter = |letter: &str| {
        letter.len() <= LETTER_BYTES_MOST
            && letter.starts_with(|first: char| first.is_alphabetic() && char_width(first) > 0)
            && letter.chars().all(|part| part.is_alphabetic() || is_combining_mark(part))
    };
    word.graphemes(true).try_fold(0, |length, letter| is_letter(letter).then_some(length + 1))
}

/// What was typed, spelt as a list has it.
pub fn spelling(typed: &str) -> String {
    let word = normalise(typed);
    word.strip_suffix('σ').map(|stem| format!("{stem}ς")).unwrap_or(word)
}
