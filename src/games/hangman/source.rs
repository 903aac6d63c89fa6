//! Where secret words come from.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::letters::{is_latin, keys};
use crate::games::kit::{Origin, Setup};
use crate::play::{Dice, Fingerprint};
use crate::text::{char_width, tr};
use crate::words::{TOPICS, Topic, WordList, english};

/// The topic of everyday words on no one subject.
pub(super) const COMMON: &str = "common";
const COMMON_LENGTHS: [usize; 3] = [6, 7, 8];
/// More keys than this do not fit the keyboard pane.
const MOST_KEYS: usize = 48;

const RECENT_ON_SHELF: &str = "hangman-recent";
const RECENT_KEPT: usize = 500;
const SEEDS_TRIED: u64 = 200;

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

    /// What a seed draws from, with `None` in the place of a retired word. A friend might pick any.
    pub(super) fn places<'a>(&self, list: &'a OwnList) -> Vec<Option<Secret<'a>>> {
        let of_topic = |topic: &Topic| topic.places().map(|place| place.map(|(word, text)| (word, Some(text))));
        let of_length = |length| english::answer_places(length).into_iter().map(|place| place.map(|word| (word, None)));
        match self {
            Self::Topic(name) => match Topic::named(name) {
                Some(topic) => of_topic(topic).collect(),
                None => COMMON_LENGTHS.into_iter().flat_map(of_length).collect(),
            },
            Self::List(_) => {
                let usable = list.iter().flat_map(|list| &list.entries).filter(|entry| is_long_enough(&entry.word));
                usable.map(|entry| Some((entry.word.as_str(), entry.definition.as_deref()))).collect()
            }
            Self::Friend => TOPICS.iter().flat_map(of_topic).chain(english::LENGTHS.flat_map(of_length)).collect(),
        }
    }
}

pub(super) fn is_long_enough(word: &str) -> bool {
    keys(word).nth(1).is_some()
}

/// `None` if no place holds a word.
pub(super) fn draw<'a>(places: &[Option<Secret<'a>>], dice: &mut Dice) -> Option<Secret<'a>> {
    places.iter().flatten().next()?;
    std::iter::repeat_with(|| *dice.pick(places)?).flatten().next()
}

/// The keys that these words need, or none if their script has too many to draw.
pub(super) fn alphabet<'a>(words: impl Iterator<Item = &'a str>) -> String {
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

/// Moves a random seed on to one whose word has not come up lately, or else came up longest ago.
pub(super) fn avoid_repeats<'a>(setup: &mut Setup, word_for: impl Fn(u64) -> Option<&'a str>) {
    if setup.origin != Origin::Random || setup.bench {
        return;
    }
    let kept = setup.shelf.get(RECENT_ON_SHELF).unwrap_or_default();
    let newest_first: Vec<[u8; 8]> = kept.as_chunks().0.iter().copied().take(RECENT_KEPT).collect();
    let mark = |seed| xxh3_64(word_for(seed).unwrap_or_default().as_bytes()).to_le_bytes();
    let age = |seed: &u64| {
        let mark = mark(*seed);
        newest_first.iter().position(|&recent| recent == mark).unwrap_or(RECENT_KEPT)
    };
    // The last of equals is taken, so a first game keeps the seed that it came with.
    setup.seed = (setup.seed..setup.seed + SEEDS_TRIED).rev().max_by_key(age).unwrap_or(setup.seed);
    let chosen = mark(setup.seed);
    let others = newest_first.into_iter().filter(|&recent| recent != chosen);
    setup.shelf.put(RECENT_ON_SHELF, &[chosen].into_iter().chain(others).flatten().collect::<Vec<u8>>());
}
