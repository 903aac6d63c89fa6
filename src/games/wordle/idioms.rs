//! Chinese idioms and how they are read. `scripts/idioms` makes the data.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::words::normalise;

pub const LENGTH: usize = 4;
pub static ANSWERS: &str = include_str!("../../../data/words/idioms.txt");
static READINGS: &str = include_str!("../../../data/words/idioms-characters.txt");
static OTHER_READINGS: &str = include_str!("../../../data/words/idioms-phrases.txt");

/// The two-letter initials come before those that they begin with.
pub const INITIALS: &str = "b p m f d t n l g k h j q x zh ch sh r z c s y w";
pub const FINALS: &str =
    "a ai an ang ao e ei en eng er i ia ian iang iao ie in ing iong iu o ong ou u ua uai uan uang ui un uo ü üan üe ün";
/// Stands for the initial of a syllable that has none.
pub const NOTHING: &str = "'";

/// Each character's usual syllable.
static CHARACTERS: LazyLock<HashMap<char, &str>> = LazyLock::new(|| {
    let lines = keyed_lines(READINGS);
    lines.flat_map(|(syllable, characters)| characters.chars().map(move |character| (character, syllable))).collect()
});

/// The phrases in which a character is read otherwise.
static PHRASES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| keyed_lines(OTHER_READINGS).collect());

fn keyed_lines(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter_map(|line| line.split_once(' '))
}

/// Displays as `zhang1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "String")]
pub struct Syllable {
    pub initial: &'static str,
    /// The final.
    pub rime: &'static str,
    /// From 1 to 4, and 5 for the neutral tone.
    pub tone: &'static str,
}

impl Syllable {
    fn parse(text: &'static str) -> Self {
        let (sound, tone) = text.split_at(text.len() - 1);
        let initial = INITIALS.split(' ').find(|initial| sound.starts_with(initial) && sound != *initial);
        let rime = match (initial, &sound[initial.map_or(0, str::len)..]) {
            (Some("j" | "q" | "x" | "y"), rime) => match rime {
                "u" => "ü",
                "uan" => "üan",
                "ue" => "üe",
                "un" => "ün",
                _ => rime,
            },
            (_, rime) => rime,
        };
        Self { initial: initial.unwrap_or(NOTHING), rime, tone }
    }

    /// As a dictionary has it: `jǔ`.
    pub fn written(self) -> String {
        let initial = self.initial.trim_start_matches(NOTHING);
        let rime = if matches!(initial, "l" | "n") { self.rime.to_owned() } else { self.rime.replace('ü', "u") };
        // The accent goes on a, e or o, and else on the last vowel.
        let vowel = rime.find(['a', 'e', 'o']).or_else(|| rime.rfind(['i', 'u', 'ü'])).unwrap_or(0);
        let (before, after) = rime.split_at(vowel + rime[vowel..].chars().next().map_or(0, char::len_utf8));
        let accent = match self.tone {
            "1" => "\u{304}",
            "2" => "\u{301}",
            "3" => "\u{30c}",
            "4" => "\u{300}",
            _ => "",
        };
        normalise(&[initial, before, accent, after].concat())
    }
}

impl fmt::Display for Syllable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.initial.trim_start_matches(NOTHING), self.rime, self.tone)
    }
}

/// Accepts only the syllables that some character has.
impl<'de> Deserialize<'de> for Syllable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static KNOWN: LazyLock<HashMap<String, Syllable>> = LazyLock::new(|| {
            let in_phrases = keyed_lines(OTHER_READINGS).flat_map(|(_, syllables)| syllables.split(' '));
            let all = keyed_lines(READINGS).map(|(syllable, _)| syllable).chain(in_phrases);
            all.map(Syllable::parse).map(|syllable| (syllable.to_string(), syllable)).collect()
        });
        KNOWN.get(&String::deserialize(deserializer)?).copied().ok_or_else(|| de::Error::custom("not a syllable"))
    }
}

impl From<Syllable> for String {
    fn from(syllable: Syllable) -> Self {
        syllable.to_string()
    }
}

/// `None` unless every character is Chinese.
pub fn reading(phrase: &str) -> Option<Vec<Syllable>> {
    match PHRASES.get(phrase) {
        Some(syllables) => Some(syllables.split(' ').map(Syllable::parse).collect()),
        None => phrase.chars().map(|character| CHARACTERS.get(&character).map(|it| Syllable::parse(it))).collect(),
    }
}

/// As a dictionary has it: `yī xīn yī yì`.
pub fn pinyin(phrase: &str) -> Option<String> {
    Some(reading(phrase)?.into_iter().map(Syllable::written).collect::<Vec<_>>().join(" "))
}

/// A guessed character that is in the answer takes its reading there, so that the two agree.
pub fn reading_against(guess: &str, answer: &str) -> Option<Vec<Syllable>> {
    let known: Vec<(char, Syllable)> = answer.chars().zip(reading(answer)?).collect();
    let read = |(place, (character, usual))| {
        let mut in_answer = known.get(place).into_iter().chain(&known);
        in_answer.find(|(other, _)| *other == character).map_or(usual, |&(_, syllable)| syllable)
    };
    Some(guess.chars().zip(reading(guess)?).enumerate().map(read).collect())
}
