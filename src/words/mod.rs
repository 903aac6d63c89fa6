//! Words for the word games: alphabets, the built-in English lists, and the reader of players' own lists.

mod alphabet;
mod description;
pub mod english;
mod installed;
mod language_option;
mod list;
mod spelling;
mod topics;

pub use alphabet::{Alphabet, graphemes, unaccented};
pub use description::preview;
pub use installed::installed_dictionaries;
pub use language_option::LanguageOption;
pub use list::{Entry, ListFile, SkippedLine, WordList};
pub use spelling::{LONGEST_PHRASE, capitals, is_letter, is_playable, normalise};
pub use topics::{TOPICS, Topic};

/// Each source of the built-in words, with its whole licence notice.
pub const NOTICES: &[(&str, &str)] = &[
    ("SCOWL", include_str!("../../data/words/licences/scowl.txt")),
    ("WordNet", include_str!("../../data/words/licences/wordnet.txt")),
    ("jieba", include_str!("../../data/words/licences/jieba.txt")),
    ("pypinyin", include_str!("../../data/words/licences/pypinyin.txt")),
    ("CC-CEDICT", include_str!("../../data/words/licences/cc-cedict.txt")),
    ("OpenCC", include_str!("../../data/words/licences/opencc.txt")),
];
