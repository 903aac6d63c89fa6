//! Where secret words come from, and which letters the keyboard needs for them.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::hangul::DOUBLE_CONSONANTS;
use super::letters::{Letters, is_latin};
use crate::i18n::tr;
use crate::rules::Fingerprint;
use crate::ui::char_width;
use crate::words::{TOPICS, Topic, WordList, english};

/// The name of the topic of everyday words on no one subject.
pub(super) const COMMON: &str = "common";
const COMMON_LENGTHS: [usize; 3] = [6, 7, 8];
/// More keys than this do not fit the keyboard pane.
const MOST_KEYS: usize = 48;
/// A keyboard is made for at most about this many of a list's words. Any letter can still be typed.
const KEYBOARD_SAMPLE: usize = 20_000;

/// The player's list, while its copy can be read. Only the coach and the log need it once a game has begun.
pub(super) type OwnList = Option<Arc<WordList>>;

/// A word and its definition.
pub(super) type Secret<'a> = (&'a str, Option<&'a str>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Topic(String),
    List(Fingerprint),
    Friend,
}

impl Source {
    pub(super) fn topic(&self) -> Option<&str> {
        if let Self::Topic(name) = self { Some(name) } else { None }
    }

    pub(super) fn title(&self) -> String {
        match self {
            Self::Topic(name) => {
                Topic::named(name).map_or_else(|| tr!("Common words"), |topic| topic.title.to_string())
            }
            Self::List(_) => tr!("Your list"),
            Self::Friend => tr!("A friend's word"),
        }
    }

    /// Lists the words that the secret may be. A friend might pick any that is built in.
    pub(super) fn secrets<'a>(&self, list: &'a OwnList) -> Vec<Secret<'a>> {
        let of_topic = |topic: &Topic| topic.words().map(|(word, definition)| (word, Some(definition)));
        let of_length = |length| english::answers(length).into_iter().map(|word| (word, None));
        match self {
            Self::Topic(name) => match Topic::named(name) {
                Some(topic) => of_topic(topic).collect(),
                None => COMMON_LENGTHS.into_iter().flat_map(of_length).collect(),
            },
            Self::List(_) => {
                let Some(list) = list else { return Vec::new() };
                let usable = list.entries.iter().filter(|entry| Letters(list.alphabet).is_long_enough(&entry.word));
                usable.map(|entry| (entry.word.as_str(), entry.definition.as_deref())).collect()
            }
            Self::Friend => TOPICS.iter().flat_map(of_topic).chain(english::LENGTHS.flat_map(of_length)).collect(),
        }
    }
}

/// Finds the keys that these words need, or none if their script has too many to draw.
pub(super) fn keys_for(words: &[&str], letters: Letters) -> String {
    let mut keys = BTreeSet::new();
    for word in words.iter().step_by(words.len() / KEYBOARD_SAMPLE + 1) {
        if word.is_ascii() {
            keys.insert('a');
        } else {
            keys.extend(letters.keys(word));
        }
    }
    if keys.iter().any(|&key| is_latin(key)) {
        keys.extend('a'..='z');
    }
    keys.retain(|&key| char_width(key) == 1 || letters.is_korean());
    if keys.len() > MOST_KEYS {
        keys.retain(|&key| key.is_ascii() || letters.0.usual_letters().any(|usual| usual == key));
    }
    keys.into_iter().collect()
}

/// Finds keys for a friend's word, which must not tell its letters: the language's own, or else a–z or а–я.
pub(super) fn keys_hiding(word: &str, letters: Letters) -> String {
    let doubles = if letters.is_korean() { DOUBLE_CONSONANTS } else { "" };
    let own = letters.0.usual_letters().chain(doubles.chars()).collect();
    let (keys, choices) = (letters.keys(word), [own, ('a'..='z').collect::<String>(), ('а'..='я').collect::<String>()]);
    choices.into_iter().find(|choice| keys.iter().any(|&key| choice.contains(key))).unwrap_or_default()
}
