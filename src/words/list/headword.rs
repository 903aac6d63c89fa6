//! Finds the word to play in the way that a list writes it: `*abbey`, `colo(u)r`, `眼鏡; めがね`, `～冊`.

use super::report::SkipReason;
use crate::ui::char_width;
use crate::words::{Alphabet, LONGEST_PHRASE, is_playable};

const OPENING: &str = "([（［【〔";
const CLOSING: &str = ")]）］】〕";
/// What stands between two ways of writing a word.
const BETWEEN_ALTERNATIVES: [char; 5] = [';', '；', '/', '／', '|'];
/// What stands for another word, or marks a word as important or as one of several that are spelt alike.
const DECORATIONS: &str = "～〜~…*＊†△▲☆★◆●¹²³⁴";
/// No word is this long, however it is decorated.
pub(super) const LONGEST_BYTES: usize = 1024;

/// Returns the normalised word. Of several alternatives it takes the first that has more than one character.
pub(super) fn clean(written: &str, alphabet: Alphabet) -> Result<String, SkipReason> {
    if written.len() > LONGEST_BYTES {
        return Err(SkipReason::TooLong);
    }
    let word = alphabet.normalise(written);
    if is_playable(&word) {
        return Ok(word);
    }
    if !word.contains(char::is_alphabetic) {
        return Err(SkipReason::NoWord);
    }
    let bare = without_brackets(&word).replace(|it| DECORATIONS.contains(it), "").replace('・', " ");
    let alternatives = bare.split(BETWEEN_ALTERNATIVES).map(|it| without_wide_spaces(&alphabet.normalise(it)));
    let alternatives: Vec<String> = alternatives.filter(|it| !it.is_empty()).collect();
    match alternatives.first() {
        Some(first) if is_playable(first) => {
            let longer = alternatives.iter().find(|it| is_playable(it) && !is_one_ideograph(it));
            Ok(longer.unwrap_or(first).clone())
        }
        Some(first) if first.chars().count() > LONGEST_PHRASE => Err(SkipReason::TooLong),
        Some(_) => Err(SkipReason::NotLetters),
        None => Err(SkipReason::NoWord),
    }
}

/// Whether a word is a single Chinese or Japanese character, which is too short to play.
pub(super) fn is_one_ideograph(word: &str) -> bool {
    word.parse().is_ok_and(|character| char_width(character) == 2)
}

/// Removes each pair of brackets with its contents. A bracket that is never closed stays.
pub(super) fn without_brackets(text: &str) -> String {
    let (mut kept, mut opened) = (String::new(), Vec::new());
    for character in text.chars() {
        if CLOSING.contains(character)
            && let Some(start) = opened.pop()
        {
            kept.truncate(start);
            continue;
        }
        if OPENING.contains(character) {
            opened.push(kept.len());
        }
        kept.push(character);
    }
    kept
}

/// Removes the spaces that furigana or brackets leave inside a Japanese word.
fn without_wide_spaces(word: &str) -> String {
    let is_japanese = word.chars().all(|it| it == ' ' || (char_width(it) == 2 && !('가'..='힣').contains(&it)));
    if is_japanese { word.replace(' ', "") } else { word.to_owned() }
}
