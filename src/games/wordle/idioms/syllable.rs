//! A syllable of pinyin, split into the three parts that are marked.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::words::normalise;

/// Every initial. Those of two letters come before the ones that they begin with, so the first match is right.
pub const INITIALS: &str = "b p m f d t n l g k h j q x zh ch sh r z c s y w";
pub const FINALS: &str =
    "a ai an ang ao e ei en eng er i ia ian iang iao ie in ing iong iu o ong ou u ua uai uan uang ui un uo ü üan üe ün";
/// The text that stands for the initial of a syllable that has none.
pub const NO_INITIAL: &str = "'";

/// The sound of one character. It is displayed as `zhang1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "String")]
pub struct Syllable {
    pub initial: &'static str,
    /// The final. It has the linguists' name because `final` is a keyword.
    pub rime: &'static str,
    /// A digit from 1 to 4, or 5 for the neutral tone.
    pub tone: &'static str,
}

impl Syllable {
    pub(super) fn parse(text: &'static str) -> Self {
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
        Self { initial: initial.unwrap_or(NO_INITIAL), rime, tone }
    }

    /// Writes the syllable as a dictionary does: `jǔ`.
    pub fn with_tone_mark(self) -> String {
        let initial = self.initial.trim_start_matches(NO_INITIAL);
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
        write!(f, "{}{}{}", self.initial.trim_start_matches(NO_INITIAL), self.rime, self.tone)
    }
}

/// Accepts only the syllables that some character has.
impl<'de> Deserialize<'de> for Syllable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static KNOWN: LazyLock<HashMap<String, Syllable>> =
            LazyLock::new(|| super::all_syllables().map(|syllable| (syllable.to_string(), syllable)).collect());
        KNOWN.get(&String::deserialize(deserializer)?).copied().ok_or_else(|| de::Error::custom("not a syllable"))
    }
}

impl From<Syllable> for String {
    fn from(syllable: Syllable) -> Self {
        syllable.to_string()
    }
}
