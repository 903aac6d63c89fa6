//! The words that one game may have as its answer, and accepts as guesses. None of it is secret.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::idioms;
use super::letters::length_of;
use crate::engine::{OptionFile, SetupError};
use crate::rules::{BlobStore, Fingerprint};
use crate::words::{Entry, WordList, english};

/// A list of the player's. A save holds only its fingerprint.
#[derive(Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct OwnList {
    fingerprint: Fingerprint,
    #[serde(skip)]
    pub list: Option<Arc<WordList>>,
}

impl OwnList {
    pub fn read(file: &OptionFile) -> Result<Self, SetupError> {
        let list = WordList::cached(&file.fingerprint, &file.bytes).map_err(|cause| file.fault(cause))?;
        Ok(Self { fingerprint: file.fingerprint.clone(), list: Some(list) })
    }

    pub fn entries(&self) -> &[Entry] {
        self.list.as_ref().map_or(&[], |list| &list.entries)
    }

    fn find(&self, word: &str) -> Option<&Entry> {
        self.entries().iter().find(|entry| entry.word == word)
    }
}

impl PartialEq for OwnList {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint && self.list.is_some() == other.list.is_some()
    }
}

impl fmt::Debug for OwnList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.fingerprint.fmt(f)
    }
}

/// Which of the built-in lists a game uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tongue {
    English,
    Idioms,
    Other,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lexicon {
    pub length: usize,
    pub tongue: Tongue,
    pub any_word: bool,
    /// In place of the built-in answers.
    pub words: Option<OwnList>,
    /// Allowed too.
    pub guesses: Option<OwnList>,
    /// How much of `words` is of no use at this length.
    pub skipped: usize,
}

impl Lexicon {
    pub fn is_idioms(&self) -> bool {
        self.tongue == Tongue::Idioms
    }

    pub fn is_built_in(&self) -> bool {
        self.own_lists().next().is_none()
    }

    fn own_lists(&self) -> impl Iterator<Item = &OwnList> {
        self.words.iter().chain(&self.guesses)
    }

    pub fn equip(&mut self, blobs: &dyn BlobStore) {
        for own in self.words.iter_mut().chain(&mut self.guesses) {
            own.list = WordList::shelved(&own.fingerprint, blobs);
        }
    }

    /// As when a save comes from another machine.
    pub fn lacks_a_list(&self) -> bool {
        self.own_lists().any(|own| own.list.is_none())
    }

    /// Whether a word can be put on the board at all.
    pub fn fits(&self, word: &str) -> bool {
        length_of(word) == Some(self.length) && (!self.is_idioms() || idioms::reading(word).is_some())
    }

    pub fn fitting<'a>(&self, own: &'a OwnList) -> impl Iterator<Item = &'a str> {
        own.entries().iter().map(|entry| entry.word.as_str()).filter(|word| self.fits(word))
    }

    pub fn accepts(&self, word: &str) -> bool {
        self.any_word
            || self.is_idioms()
            || self.lacks_a_list()
            || (self.tongue == Tongue::English && english::is_word(word))
            || self.own_lists().any(|own| own.find(word).is_some())
    }

    pub fn answers(&self) -> Vec<&str> {
        match (&self.words, self.tongue) {
            (Some(own), _) => self.fitting(own).collect(),
            (None, Tongue::English) => english::answers(self.length),
            (None, Tongue::Idioms) => idioms::ANSWERS.lines().collect(),
            (None, Tongue::Other) => Vec::new(),
        }
    }

    /// A player who gives both lists has said which words the game is about, so the coach keeps to those.
    pub fn suggests_built_in_words(&self) -> bool {
        self.tongue == Tongue::English && self.own_lists().filter(|own| own.list.is_some()).count() < 2
    }

    /// What the coach may suggest besides the answers, with repeats.
    pub fn suggestions(&self) -> Vec<&str> {
        let mut words = if self.suggests_built_in_words() { english::guesses(self.length) } else { Vec::new() };
        words.extend(self.guesses.iter().flat_map(|own| self.fitting(own)));
        if self.tongue == Tongue::English {
            let denied = english::denied(self.length);
            words.retain(|word| denied.binary_search(word).is_err());
        }
        words
    }

    /// Every character in the player's lists, with repeats.
    pub fn own_characters(&self) -> impl Iterator<Item = char> {
        self.own_lists().flat_map(|own| self.fitting(own)).flat_map(str::chars)
    }

    pub fn definition(&self, word: &str) -> Option<String> {
        let built_in = || match self.tongue {
            Tongue::English => english::definition(word).map(str::to_owned),
            Tongue::Idioms | Tongue::Other => None,
        };
        self.own_lists().find_map(|own| own.find(word)?.definition.clone()).or_else(built_in)
    }
}
