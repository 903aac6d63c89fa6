//! Built-in English words and phrases by subject, each with its definition in that subject.

use crate::i18n::{Msg, msg};

#[derive(Debug)]
pub struct Topic {
    /// The name on the command line and in saves.
    pub name: &'static str,
    pub title: Msg,
    lines: &'static str,
}

macro_rules! topic {
    ($name:literal, $title:expr) => {
        Topic { name: $name, title: $title, lines: include_str!(concat!("../../data/words/topics/", $name, ".tsv")) }
    };
}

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

    /// Gives each word with its definition.
    pub fn words(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        self.lines.lines().filter_map(|line| line.split_once('\t'))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{english, is_playable, normalise};

    #[test]
    fn topics_hold_plenty_of_clean_words() {
        assert!(TOPICS.iter().all(|topic| topic.words().count() >= 80));
        for (word, definition) in TOPICS.iter().flat_map(Topic::words) {
            assert!(is_playable(word) && normalise(word) == word, "{word}");
            assert!(!definition.is_empty() && !english::denied(word.len()).contains(&word), "{word}");
        }
    }
}
