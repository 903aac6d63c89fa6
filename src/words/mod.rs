//! Words for the word games: the built-in English lists, and the reader of players' own.

mod alphabet;
pub mod english;
mod language_option;
mod list;
mod spelling;
mod topics;

pub use alphabet::{Alphabet, Tile, graphemes, unaccented};
pub use language_option::LanguageOption;
pub use list::{Entry, ListFile, WordList};
pub use spelling::{LONGEST_PHRASE, capital, capitals, is_playable, normalise};
pub use topics::{TOPICS, Topic};

/// Each source of built-in words, with its whole notice.
pub const NOTICES: &[(&str, &str)] = &[
    ("SCOWL", include_str!("../../data/words/licences/scowl.txt")),
    ("WordNet", include_str!("../../data/words/licences/wordnet.txt")),
    ("jieba", include_str!("../../data/words/licences/jieba.txt")),
    ("pypinyin", include_str!("../../data/words/licences/pypinyin.txt")),
];
