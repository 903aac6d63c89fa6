//! Gives a word one spelling, however it was typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The most characters that a word or a phrase may have.
pub const LONGEST_PHRASE: usize = 60;
const PUNCTUATION: &str = " -'.,!?&¿¡·，。！？、";

/// Trims a text, puts it in lower case, composes its accents, and makes its spaces, hyphens and apostrophes plain.
pub fn normalise(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_graphic()) {
        return text.to_ascii_lowercase();
    }
    if text.chars().all(is_common_small_letter) {
        return text.to_owned();
    }
    let plain: String = text.to_lowercase().chars().filter_map(plain_form).nfc().collect();
    single_spaced(&plain)
}

/// Whether a character is one of the small Latin, Greek, Cyrillic or Hebrew letters that fill dictionaries of
/// millions of words. This is far quicker than Unicode's tables.
fn is_common_small_letter(character: char) -> bool {
    match character {
        'a'..='z' | 'ß'..='ö' | 'ø'..='ÿ' | 'ά'..='ώ' | 'а'..='џ' | 'א'..='ת' => true,
        'ā'..='ž' => character.is_lowercase(),
        _ => false,
    }
}

/// Does what [`char::is_alphabetic`] does, but quickly for the commonest letters.
pub fn is_letter(character: char) -> bool {
    is_common_small_letter(character) || character.is_alphabetic()
}

pub(super) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a normalised text is a word or a phrase: letters, and nothing else but punctuation.
pub fn is_playable(text: &str) -> bool {
    let is_allowed = |it: char| is_letter(it) || is_combining_mark(it) || PUNCTUATION.contains(it);
    text.contains(is_letter) && text.chars().all(is_allowed) && text.chars().count() <= LONGEST_PHRASE
}

/// Gives the ordinary form of a character, or `None` for one that is invisible and so cannot have been meant.
fn plain_form(character: char) -> Option<char> {
    match character {
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '\u{2010}' | '\u{2011}' => Some('-'),
        '’' => Some('\''),
        // Chinese input methods can type Latin letters at double width.
        'ａ'..='ｚ' => char::from_u32(character as u32 - 'ａ' as u32 + 'a' as u32),
        _ => Some(character),
    }
}

/// Gives the letter as a tile shows it. One whose capital is two letters, as that of ß is, stays as it is.
pub fn capital(letter: char) -> char {
    let mut upper = letter.to_uppercase();
    if upper.len() == 1 { upper.next().unwrap_or(letter) } else { letter }
}

pub fn capitals(word: &str) -> String {
    word.chars().map(capital).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_word_agree() {
        assert_eq!(normalise("\u{feff} CAFE\u{301}\u{a0} Noir\t"), "café noir");
        assert_eq!(normalise("Ｏ’Clock"), "o'clock");
        assert_eq!(normalise("STRAẞE"), "straße");
        assert_eq!(capitals("straße"), "STRAßE");
    }
}
