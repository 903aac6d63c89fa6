//! Chinese idioms: their readings, meanings and traditional forms. `scripts/idioms` makes the data.

mod pinyin_input;
mod syllable;

use std::collections::HashMap;
use std::sync::LazyLock;

pub use pinyin_input::{PinyinMatch, is_pinyin, matching_pinyin};
pub use syllable::{FINALS, INITIALS, NO_INITIAL, Syllable};

pub const LENGTH: usize = 4;
pub static ANSWERS: &str = include_str!("../../../../data/words/idioms.txt");
/// Idioms that pinyin can type although they are never the answer.
static OTHER_IDIOMS: &str = include_str!("../../../../data/words/idioms-guesses.txt");
static CHARACTER_READINGS: &str = include_str!("../../../../data/words/idioms-characters.txt");
static PHRASE_READINGS: &str = include_str!("../../../../data/words/idioms-phrases.txt");
static MEANINGS: &str = include_str!("../../../../data/words/idioms-meanings.txt");
static TRADITIONAL_FORMS: &str = include_str!("../../../../data/words/idioms-traditional.txt");

/// The usual syllable of each character.
static CHARACTERS: LazyLock<HashMap<char, Syllable>> = LazyLock::new(|| {
    let lines = keyed_lines(CHARACTER_READINGS).map(|(syllable, characters)| (Syllable::parse(syllable), characters));
    lines.flat_map(|(syllable, characters)| characters.chars().map(move |character| (character, syllable))).collect()
});

/// The syllables of each phrase in which some character does not have its usual one.
static PHRASES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| keyed_lines(PHRASE_READINGS).collect());

/// The simplified form of each traditional character, and of the few idioms that those forms would get wrong.
static SIMPLIFIED: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| keyed_lines(TRADITIONAL_FORMS).collect());

/// Splits each line of a data file at its first space.
fn keyed_lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter_map(|line| line.split_once(' '))
}

/// Lists every syllable in the data, with repeats.
fn all_syllables() -> impl Iterator<Item = Syllable> {
    let in_phrases = keyed_lines(PHRASE_READINGS).flat_map(|(_, syllables)| syllables.split(' '));
    keyed_lines(CHARACTER_READINGS).map(|(syllable, _)| syllable).chain(in_phrases).map(Syllable::parse)
}

pub fn simplified(phrase: &str) -> String {
    let character = |character: &str| SIMPLIFIED.get(character).copied().unwrap_or(character).to_owned();
    let by_character = || phrase.split_inclusive(|_| true).map(character).collect();
    SIMPLIFIED.get(phrase).map_or_else(by_character, |&whole| whole.to_owned())
}

/// Returns an idiom's meaning in English, if it is a built-in answer that the dictionary has.
pub fn meaning(idiom: &str) -> Option<&'static str> {
    keyed_lines(MEANINGS).find(|&(other, _)| other == idiom).map(|(_, meaning)| meaning)
}

/// Returns the syllables of a phrase, or `None` unless every character is Chinese.
pub fn reading(phrase: &str) -> Option<Vec<Syllable>> {
    match PHRASES.get(phrase) {
        Some(syllables) => Some(syllables.split(' ').map(Syllable::parse).collect()),
        None => phrase.chars().map(|character| CHARACTERS.get(&character).copied()).collect(),
    }
}

/// Writes a phrase's pinyin as a dictionary does: `yī xīn yī yì`.
pub fn pinyin(phrase: &str) -> Option<String> {
    Some(reading(phrase)?.into_iter().map(Syllable::with_tone_mark).collect::<Vec<_>>().join(" "))
}

/// Returns the syllables of a guess. A character that is in the answer takes its reading there, so that the two agree.
pub fn reading_against(guess: &str, answer: &str) -> Option<Vec<Syllable>> {
    let known: Vec<(char, Syllable)> = answer.chars().zip(reading(answer)?).collect();
    let read = |(place, (character, usual))| {
        let mut in_answer = known.get(place).into_iter().chain(&known);
        in_answer.find(|(other, _)| *other == character).map_or(usual, |&(_, syllable)| syllable)
    };
    Some(guess.chars().zip(reading(guess)?).enumerate().map(read).collect())
}
