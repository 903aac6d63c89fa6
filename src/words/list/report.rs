//! What there is to say about how a list was read: its format, what was assumed, and what was left out.

use std::fmt;

use serde::Serialize;

use crate::i18n::{tr, trn};
use crate::words::{Alphabet, LONGEST_PHRASE};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    /// One word on each line, perhaps followed by its meaning.
    #[default]
    Lines,
    Table,
    TwoLines,
    Anki,
    Hunspell,
    Json,
    Ron,
    SourceCode,
}

impl Format {
    /// Whether [`SkippedLine::number`] counts lines. In the other formats it counts the items of the list.
    pub fn has_lines(self) -> bool {
        !matches!(self, Self::Json | Self::Ron | Self::SourceCode)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Lines => tr!("a word on each line"),
            Self::Table => tr!("a table (CSV)"),
            Self::TwoLines => tr!("each meaning under its word"),
            Self::Anki => tr!("an Anki export"),
            Self::Hunspell => tr!("a Hunspell dictionary"),
            Self::Json => "JSON".into(),
            Self::Ron => "RON".into(),
            Self::SourceCode => tr!("arrays in source code"),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SkippedLine {
    /// The line's number, counted from 1.
    pub number: usize,
    /// A short excerpt of the line, without control characters.
    pub text: String,
    pub reason: SkipReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    NoWord,
    NotLetters,
    TooLong,
    Title,
    Repeated,
    Name,
    WordPart,
}

impl SkipReason {
    /// Whether the line looks like a mistake, as against something that lists ordinarily have.
    pub fn is_fault(self) -> bool {
        matches!(self, Self::NoWord | Self::NotLetters | Self::TooLong)
    }
}

impl fmt::Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoWord => tr!("it has no word"),
            Self::NotLetters => tr!("the word has digits or symbols"),
            Self::TooLong => tr!("the word is longer than {most} characters", most = LONGEST_PHRASE),
            Self::Title => tr!("it is a title, a heading or a total"),
            Self::Repeated => tr!("the word came earlier"),
            Self::Name => tr!("it is a name or an abbreviation"),
            Self::WordPart => tr!("it is not a word by itself"),
        })
    }
}

/// Something that was assumed about a list. It displays as a translated sentence, which says how to say otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    GuessedEncoding(&'static str),
    Language(Alphabet),
    GuessOnly(usize),
    PlayedByReading(usize),
    /// Nothing but their place shows that the second lines of pairs are meanings.
    PairedLines,
    CapitalsKept,
    NoAffixes,
    /// The names of two arrays did not say which holds the answers.
    ShorterArrayIsAnswers,
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::GuessedEncoding(name) => {
                tr!("The list's encoding seems to be {name}. If its words look wrong, give --encoding.", name)
            }
            Self::Language(alphabet) => tr!(
                "The list's language is {language}. --words-lang chooses another.",
                language = alphabet.language_name().unwrap_or_default()
            ),
            Self::GuessOnly(count) => trn!(
                count,
                "{count} word of the list may be guessed but is never the answer.",
                "{count} words of the list may be guessed but are never the answer."
            ),
            Self::PlayedByReading(count) => trn!(
                count,
                "{count} word of one character is played by its reading.",
                "{count} words of one character are played by their readings."
            ),
            Self::PairedLines => tr!(
                "The second line of each pair is taken as the meaning of the first. If both are words, remove the blank lines."
            ),
            Self::CapitalsKept => tr!("Nouns have capitals in this language, so some of the answers are names."),
            Self::NoAffixes => {
                tr!("There is no .aff file beside this dictionary, so plurals and other forms are not known.")
            }
            Self::ShorterArrayIsAnswers => tr!(
                "The shorter array is taken as the answers. To say otherwise, name the arrays \"answers\" and \"guesses\"."
            ),
        })
    }
}
