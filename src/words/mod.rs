//! Words for the word games: the built-in English lists, and the reader of players' own.

pub mod english;
mod list;
mod spelling;
mod topics;

pub use list::{Entry, WordList};
pub use spelling::{LONGEST_PHRASE, capital, capitals, is_playable, normalise};
pub use topics::{TOPICS, Topic};

/// Each source of built-in words, with its whole notice.
pub const NOTICES: &[(&str, &str)] = &[
    ("SCOWL", include_str!("../../data/words/licences/scowl.txt")),
    ("WordNet", include_str!("../../data/words/licences/wordnet.txt")),
    ("jieba", include_str!("../../data/words/licences/jieba.txt")),
    ("pypinyin", include_str!("../../data/words/licences/pypinyin.txt")),
];
