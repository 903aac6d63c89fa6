//! A player's own word list.

use std::collections::HashSet;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::normalise;
use crate::play::Fingerprint;
use crate::text::{decode, tr};

/// A game has at most a list of answers and one of guesses.
const LISTS_CACHED: usize = 2;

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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    Empty,
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => tr!("it has no words"),
        })
    }
}

impl WordList {
    pub fn read(bytes: &[u8]) -> Result<Self, ListError> {
        let (mut list, mut seen) = (Self::default(), HashSet::new());
        for word in decode(bytes).split(['\n', '\r']).map(normalise).filter(|word| !word.is_empty()) {
            if !word.chars().all(char::is_alphabetic) {
                list.skipped += 1;
            } else if seen.insert(word.clone()) {
                list.entries.push(Entry { word, definition: None });
            }
        }
        if list.entries.is_empty() { Err(ListError::Empty) } else { Ok(list) }
    }

    /// Like [`WordList::read`], but reads a file once however many games are started on it.
    pub fn cached(fingerprint: &Fingerprint, bytes: &[u8]) -> Result<Arc<Self>, ListError> {
        static RECENT: Mutex<Vec<(Fingerprint, Arc<WordList>)>> = Mutex::new(Vec::new());
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let list = match recent.iter().position(|(known, _)| known == fingerprint) {
            Some(index) => recent.remove(index).1,
            None => Arc::new(Self::read(bytes)?),
        };
        recent.insert(0, (fingerprint.clone(), Arc::clone(&list)));
        recent.truncate(LISTS_CACHED);
        Ok(list)
    }
}
