//! Where secret words come from.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::letters::{is_latin, keys};
use crate::i18n::tr;
use crate::rules::Fingerprint;
use crate::ui::char_width;
use crate::words::{TOPICS, Topic, WordList, english};

/// The topic of everyday words on no one subject.
pub(super) const COMMON: &str = "common";
const COMMON_LENGTHS: [usize; 3] = [6, 7, 8];
/// More keys than this do not fit the keyboard pane.
const MOST_KEYS: usize = 48;

/// The player's list, while its copy can be read. Only the coach needs it once a game has begun.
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

    /// Its words. A friend might pick any that is built in.
    pub(super) fn secrets<'a>(&self, list: &'a OwnList) -> Vec<Secret<'a>> {
        let of_topic = |topic: &Topic| topic.words().map(|(word, definition)| (word, Some(definition)));
        let of_length = |length| english::answers(length).into_iter().map(|word| (word, None));
        match self {
            Self::Topic(name) => match Topic::named(name) {
                Some(topic) => of_topic(topic).collect(),
                None => COMMON_LENGTHS.into_iter().flat_map(of_length).collect(),
            },
            Self::List(_) => {
                let usable = list.iter().flat_map(|list| &list.entries).filter(|entry| is_long_enough(&entry.word));
                usable.map(|entry| (entry.word.as_str(), entry.definition.as_deref())).collect()
            }
            Self::Friend => TOPICS.iter().flat_map(of_topic).chain(english::LENGTHS.flat_map(of_length)).collect(),
        }
    }
}

pub(super) fn is_long_enough(word: &str) -> bool {
    keys(word).nth(1).is_some()
}

/// The keys that these words need, or none if their script has too many to draw.
pub(super) fn alphabet(words: &[&str]) -> String {
    let mut letters = BTreeSet::new();
    for word in words {
        if word.is_ascii() {
            letters.insert('a');
        } else {
            letters.extend(keys(word));
        }
    }
    if letters.iter().any(|&letter| is_latin(letter)) {
        letters.extend('a'..='z');
    }
    letters.retain(|&letter| char_width(letter) == 1);
    if letters.len() > MOST_KEYS {
        letters.retain(char::is_ascii);
    }
    letters.into_iter().collect()
}

/// Keys for a friend's word, which must not tell its letters: a–z or а–я, if it uses those.
pub(super) fn alphabet_hiding(word: &str) -> String {
    let used = ['a'..='z', 'а'..='я'].into_iter().find(|letters| keys(word).any(|key| letters.contains(&key)));
    used.into_iter().flatten().collect()
}
