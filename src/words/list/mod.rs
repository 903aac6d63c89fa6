//! A player's own word list, in whatever form their editor or spreadsheet saved it.

mod headings;
mod nested;
mod table;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use super::language_option::language_of_name;
use super::{Alphabet, english, is_playable, unaccented};
use crate::files::decode;
use crate::i18n::{tr, trn};
use crate::rules::{BlobStore, Fingerprint};
use crate::ui::clean;

/// A game has at most a list of answers and one of guesses.
const LISTS_CACHED: usize = 2;
const ENGLISH_SAMPLE: usize = 100;
const LONGEST_DEFINITION: usize = 400;
/// How Office, PDF, RTF and gzip files begin.
const DOCUMENT_MARKS: [&[u8]; 5] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x1f\x8b"];

/// Both parts are free of control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// Normalised: letters, perhaps with spaces, hyphens or other punctuation among them.
    pub word: String,
    pub definition: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    /// In the file's order, without duplicates. Never empty once read.
    pub entries: Vec<Entry>,
    /// Lines that held no usable word.
    pub skipped: usize,
    /// Words that may be guessed but are never the answer.
    pub guesses: Vec<String>,
    pub alphabet: Alphabet,
}

/// A list's file as a game keeps it.
pub struct ListFile {
    /// What to store in place of the file's own bytes, if reading it takes another file too.
    pub bundle: Option<Vec<u8>>,
    /// The language that the file states.
    pub alphabet: Alphabet,
}

impl ListFile {
    /// Looks at the name of a file that has been read, and at the files beside it.
    pub fn inspect(path: &Path, _bytes: &[u8]) -> Self {
        Self { bundle: None, alphabet: language_of_name(path).unwrap_or_default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    Empty,
    NotText,
    /// It has lines, but none is a word.
    Unusable,
    /// JSON or RON that does not parse.
    Malformed {
        line: usize,
        fault: String,
    },
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!("it has no words"),
            Self::NotText => tr!("it is not plain text: save it as CSV or as text"),
            Self::Unusable => tr!("it has no usable words: each line should begin with one, made of letters"),
            Self::Malformed { line, fault } => {
                tr!("it is not valid JSON or RON, at line {line}: {fault}", line, fault = clean(fault))
            }
        })
    }
}

impl WordList {
    pub fn read(bytes: &[u8]) -> Result<Self, ListError> {
        Self::parse(bytes, Alphabet::NONE)
    }

    /// Finds a typed word among the answers and the other allowed guesses, and returns the list's spelling of it.
    /// With no language, a word typed without its accents is found if only one word fits.
    pub fn find(&self, typed: &str) -> Option<String> {
        let typed = self.alphabet.normalise(typed);
        let words = || self.entries.iter().map(|entry| &entry.word).chain(&self.guesses);
        let folded = self.alphabet.fold(&typed);
        let only_fit = || {
            let mut fits = words().filter(|word| self.alphabet.is_none() && unaccented(word) == folded);
            fits.next().filter(|_| fits.next().is_none())
        };
        let same_letters = || words().find(|word| self.alphabet.fold(word) == folded);
        words().find(|word| **word == typed).or_else(same_letters).or_else(only_fit).cloned()
    }

    /// Translated sentences for the start of a game's log, on what was assumed in reading the list.
    pub fn notices(&self) -> Vec<String> {
        let only_guessed = trn!(
            self.guesses.len(),
            "{count} word of the list may be guessed but is never the answer.",
            "{count} words of the list may be guessed but are never the answer."
        );
        Vec::from_iter((!self.guesses.is_empty()).then_some(only_guessed))
    }

    pub fn parse(bytes: &[u8], alphabet: Alphabet) -> Result<Self, ListError> {
        if DOCUMENT_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
            return Err(ListError::NotText);
        }
        let mut text = decode(bytes);
        if is_binary(&text) {
            return Err(ListError::NotText);
        }
        if text.contains('\r') {
            text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        let (text, mut list) = (unfenced(&text), Self { alphabet, ..Self::default() });
        match nested::parse(text)? {
            Some(tree) => tree.collect_into(&mut list),
            None => table::read(text, &mut list),
        }
        list.drop_duplicates();
        match (list.entries.len(), list.skipped) {
            (0, 0) => Err(ListError::Empty),
            (0, _) => Err(ListError::Unusable),
            _ => Ok(list),
        }
    }

    /// Like [`WordList::read`], but reads a file once however many games are started on it.
    pub fn cached(fingerprint: &Fingerprint, bytes: &[u8]) -> Result<Arc<Self>, ListError> {
        Self::load(fingerprint, bytes, Alphabet::NONE)
    }

    /// Like [`WordList::parse`], but reads a file once however many games are started on it.
    pub fn load(fingerprint: &Fingerprint, bytes: &[u8], alphabet: Alphabet) -> Result<Arc<Self>, ListError> {
        static RECENT: Mutex<Vec<(Fingerprint, Arc<WordList>)>> = Mutex::new(Vec::new());
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let list = match recent.iter().position(|(known, list)| known == fingerprint && list.alphabet == alphabet) {
            Some(index) => recent.remove(index).1,
            None => Arc::new(Self::parse(bytes, alphabet)?),
        };
        recent.insert(0, (fingerprint.clone(), Arc::clone(&list)));
        recent.truncate(LISTS_CACHED);
        Ok(list)
    }

    /// The copy that was kept when a game began, if it is still there.
    pub fn shelved(fingerprint: &Fingerprint, blobs: &dyn BlobStore) -> Option<Arc<Self>> {
        Self::cached(fingerprint, &blobs.get(fingerprint.as_str())?).ok()
    }

    /// Loads the copy that was stored when a game began, if it is still there.
    pub fn stored(fingerprint: &Fingerprint, blobs: &dyn BlobStore, alphabet: Alphabet) -> Option<Arc<Self>> {
        Self::load(fingerprint, &blobs.get(fingerprint.as_str())?, alphabet).ok()
    }

    /// Whether a sample has more common English words than unknown ones. Rare words tell nothing,
    /// since many are borrowed.
    pub fn is_english(&self) -> bool {
        let sample = self.entries.iter().step_by(self.entries.len() / ENGLISH_SAMPLE + 1).map(|entry| &entry.word);
        let judged = sample.filter(|word| english::LENGTHS.contains(&word.chars().count()));
        judged
            .map(|word| i32::from(english::definition(word).is_some()) - i32::from(!english::is_word(word)))
            .sum::<i32>()
            > 0
    }

    fn add(&mut self, word: &str, definition: &str) {
        let word = self.alphabet.normalise(word);
        if is_playable(&word) {
            self.entries.push(Entry { word, definition: tidy(definition) });
        } else {
            self.skipped += 1;
        }
    }

    fn drop_duplicates(&mut self) {
        let mut seen = HashSet::with_capacity(self.entries.len());
        let firsts: Vec<bool> = self.entries.iter().map(|entry| seen.insert(entry.word.as_str())).collect();
        let mut firsts = firsts.into_iter();
        self.entries.retain(|_| firsts.next().unwrap_or(true));
    }
}

/// A few escape codes leave a list readable, but random bytes are an eighth controls.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(4096)];
    let controls = sample.iter().filter(|byte| byte.is_ascii_control() && !b"\t\n\r\x1b".contains(byte)).count();
    controls > 8 && controls * 32 > sample.len()
}

/// As against a blank or a number, which a spreadsheet may write as `3.1E+06`.
fn is_text(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !(cell.contains(|it: char| it.is_ascii_digit()) && cell.parse::<f64>().is_ok())
}

/// Without the backticks that come with a list copied from a chat.
fn unfenced(text: &str) -> &str {
    let inside = || text.trim().strip_prefix("```")?.split_once('\n')?.1.strip_suffix("```");
    inside().unwrap_or(text)
}

/// A definition on one line; `None` for a blank or a count.
fn tidy(definition: &str) -> Option<String> {
    if !is_text(definition) {
        return None;
    }
    let end = definition.char_indices().nth(LONGEST_DEFINITION).map_or(definition.len(), |(end, _)| end);
    Some(super::spelling::single_spaced(&clean(&definition[..end])))
}
