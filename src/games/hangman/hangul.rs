//! Takes Korean syllables apart into their letters (jamo), as they are typed on a keyboard.

use unicode_normalization::UnicodeNormalization;

const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
/// Each letter that takes two keys, followed by those keys.
const COMPOUNDS: [&str; 18] = [
    "ㅘㅗㅏ",
    "ㅙㅗㅐ",
    "ㅚㅗㅣ",
    "ㅝㅜㅓ",
    "ㅞㅜㅔ",
    "ㅟㅜㅣ",
    "ㅢㅡㅣ",
    "ㄳㄱㅅ",
    "ㄵㄴㅈ",
    "ㄶㄴㅎ",
    "ㄺㄹㄱ",
    "ㄻㄹㅁ",
    "ㄼㄹㅂ",
    "ㄽㄹㅅ",
    "ㄾㄹㅌ",
    "ㄿㄹㅍ",
    "ㅀㄹㅎ",
    "ㅄㅂㅅ",
];
/// The double consonants, which are letters of their own although a keyboard has them only with Shift.
pub(super) const DOUBLE_CONSONANTS: &str = "ㅃㅉㄸㄲㅆ";

/// Replaces each syllable of a text by its letters: `한글` becomes `ㅎㅏㄴㄱㅡㄹ`. Other characters stay as they are.
pub(super) fn spell_out(text: &str) -> String {
    let mut letters = String::new();
    for letter in text.nfd().map(standing_alone) {
        match COMPOUNDS.iter().find_map(|compound| compound.strip_prefix(letter)) {
            Some(keys) => letters += keys,
            None => letters.push(letter),
        }
    }
    letters.nfc().collect()
}

/// Converts a part of a syllable, which has a different code in each position, to the letter by itself.
fn standing_alone(part: char) -> char {
    let positions = [('\u{1100}', INITIALS), ('\u{1161}', VOWELS), ('\u{11a8}', FINALS)];
    let letter = |(first, letters): (char, &str)| letters.chars().nth((part as usize).checked_sub(first as usize)?);
    positions.into_iter().find_map(letter).unwrap_or(part)
}
