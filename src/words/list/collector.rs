//! The last stage of reading, which all formats share: it cleans each word and meaning, and records what is left out.

use std::collections::HashSet;

use xxhash_rust::xxh3::xxh3_64;

use super::error::ListError;
use super::inflections::Inflections;
use super::report::{Format, Notice, SkipReason, SkippedLine};
use super::{Entry, MOST_ITEMS, WordList, headword, meaning};
use crate::files::excerpt;
use crate::words::Alphabet;

/// Skipped lines beyond this many are only counted.
const MOST_SKIPPED_KEPT: usize = 100_000;

/// A word as a reader found it, before any cleaning.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Found<'a> {
    /// The number of its line, or of its item in a format without lines.
    pub number: usize,
    pub word: &'a str,
    pub meaning: &'a str,
    /// How the word is said, as a deck of Japanese or Chinese words gives it.
    pub reading: &'a str,
}

pub(super) struct Collector {
    list: WordList,
    /// The hashes of the words so far, which take far less memory than copies would.
    seen: HashSet<u64>,
    played_by_reading: usize,
    meanings: usize,
}

impl Collector {
    pub fn new(alphabet: Alphabet) -> Self {
        let assumptions = Vec::from_iter((!alphabet.is_none()).then_some(Notice::Language(alphabet)));
        Self {
            list: WordList { alphabet, assumptions, ..WordList::default() },
            seen: HashSet::new(),
            played_by_reading: 0,
            meanings: 0,
        }
    }

    pub fn alphabet(&self) -> Alphabet {
        self.list.alphabet
    }

    /// Adds a possible answer.
    pub fn add(&mut self, found: Found) {
        if self.is_too_long() {
            return;
        }
        let mut word = headword::clean(found.word, self.alphabet());
        let needs_reading = word.as_deref().map_or_else(|&why| why == SkipReason::NoWord, headword::is_one_ideograph);
        if needs_reading
            && let Ok(reading) = headword::clean(found.reading, self.alphabet())
            && !headword::is_one_ideograph(&reading)
        {
            self.played_by_reading += usize::from(word.is_ok());
            word = Ok(reading);
        }
        match word.and_then(|word| self.if_new(word)) {
            Ok(word) => {
                let definition = meaning::clean(found.meaning);
                self.meanings += usize::from(definition.is_some());
                self.list.entries.push(Entry { word, definition });
            }
            Err(reason) => self.skip(found.number, [found.word, found.meaning].map(excerpt).join(" ").trim(), reason),
        }
    }

    /// Adds a word that may only be guessed. Answers must be added first, since a word that is both stays an answer.
    pub fn add_guess(&mut self, number: usize, word: &str) {
        match headword::clean(word, self.alphabet()).and_then(|word| self.if_new(word)) {
            Ok(word) => self.list.guesses.push(word),
            Err(SkipReason::Repeated) => {}
            Err(reason) => self.skip(number, word, reason),
        }
    }

    fn is_too_long(&self) -> bool {
        self.list.entries.len() + self.meanings > MOST_ITEMS
    }

    fn if_new(&mut self, word: String) -> Result<String, SkipReason> {
        if self.seen.insert(xxh3_64(word.as_bytes())) { Ok(word) } else { Err(SkipReason::Repeated) }
    }

    pub fn skip(&mut self, number: usize, text: &str, reason: SkipReason) {
        self.list.skipped += usize::from(reason.is_fault());
        self.list.left_out += 1;
        if self.list.skipped_lines.len() < MOST_SKIPPED_KEPT {
            self.list.skipped_lines.push(SkippedLine { number, text: excerpt(text), reason });
        }
    }

    pub fn assume(&mut self, notice: Notice) {
        self.list.assumptions.push(notice);
    }

    pub fn accept_inflections(&mut self, inflections: Inflections) {
        self.list.inflections = Some(inflections);
    }

    pub fn finish(mut self, format: Format, encoding: &str) -> Result<WordList, ListError> {
        if self.is_too_long() {
            return Err(ListError::TooLong);
        }
        if self.played_by_reading > 0 {
            self.assume(Notice::PlayedByReading(self.played_by_reading));
        }
        if !self.list.guesses.is_empty() {
            self.assume(Notice::GuessOnly(self.list.guesses.len()));
        }
        self.list.skipped_lines.sort_by_key(|line| line.number);
        match (self.list.entries.len(), self.list.skipped) {
            (0, 0) => Err(ListError::Empty),
            (0, _) => Err(ListError::Unusable),
            _ => Ok(WordList { format, encoding: encoding.to_owned(), ..self.list }),
        }
    }
}
