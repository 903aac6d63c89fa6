//! Built-in English words and phrases by subject, each with its definition in that subject.

use super::english::RETIRED;
use crate::text::{Msg, msg};

#[derive(Debug)]
pub struct Topic {
    /// On the command line and in saves.
    pub name: &'static str,
    pub title: Msg,
    lines: &'static str,
}

macro_rules! topic {
    ($name:literal, $title:expr) => {
        Topic { name: $name, title: $title, lines: include_str!(concat!("../../data/words/topics/", $name, ".tsv")) }
    };
}

/// Seeds choose among these, so their order and number are pinned.
pub static TOPICS: [Topic; 11] = [
    topic!("animals", msg!("Animals")),
    topic!("birds", msg!("Birds")),
    topic!("body", msg!("The body")),
    topic!("clothing", msg!("Clothing")),
    topic!("feelings", msg!("Feelings")),
    topic!("food", msg!("Food")),
    topic!("jobs", msg!("Jobs")),
    topic!("music", msg!("Music")),
    topic!("phrases", msg!("Phrases")),
    topic!("plants", msg!("Plants")),
    topic!("vehicles", msg!("Vehicles")),
];

impl Topic {
    pub fn named(name: &str) -> Option<&'static Self> {
        TOPICS.iter().find(|topic| topic.name == name)
    }

    /// Words with their definitions, and `None` in the place of one since retired.
    pub fn places(&self) -> impl Iterator<Item = Option<(&'static str, &'static str)>> + use<> {
        self.lines.lines().map(|line| line.split_once('\t').filter(|_| !line.starts_with(RETIRED)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{english, is_playable, normalise};

    #[test]
    fn topics_keep_their_places_and_hold_clean_words() {
        assert_eq!(
            TOPICS.each_ref().map(|topic| topic.places().count()),
            [148, 91, 109, 87, 97, 141, 110, 95, 138, 104, 94]
        );
        for (word, definition) in TOPICS.iter().flat_map(Topic::places).flatten() {
            assert!(is_playable(word) && normalise(word) == word && !english::is_denied(word), "{word}");
            assert!(!definition.is_empty(), "{word}");
        }
    }
}
