//! What a player may know of a game of Hangman.

use serde::{Deserialize, Serialize};

use super::letters::{BLANK, Letters};
use super::round::RoundView;
use super::source::{OwnList, Source};
use crate::i18n::trn;
use crate::words::Alphabet;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The word, with `_` for each letter that has not been found.
    pub word: String,
    pub misses: usize,
    pub misses_left: usize,
    /// The letters and wrong words that were guessed, in order.
    pub tried: Vec<String>,
    pub missed: Vec<String>,
    pub topic: Option<String>,
    pub has_clue: bool,
    pub clue: Option<String>,
    /// The word as its list spells it. This and the definition are given once the game is over.
    pub answer: Option<String>,
    pub definition: Option<String>,
    /// How many lines of the player's list could not be used.
    pub skipped: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<RoundView>,
    #[serde(default, skip_serializing_if = "Alphabet::is_none")]
    pub language: Alphabet,
    /// How many places of `word` each Korean syllable takes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub syllables: Vec<usize>,
    pub(super) source: Source,
    /// The letters for the keyboard on the screen.
    pub(super) alphabet: String,
    /// Whether the word's letters take two columns each.
    pub(super) wide: bool,
    #[serde(skip)]
    pub(super) list: OwnList,
}

impl View {
    pub(super) fn letters(&self) -> Letters {
        Letters(self.language)
    }

    pub(super) fn capitals(&self, word: &str) -> String {
        self.language.capitals(word)
    }

    pub(super) fn most_misses(&self) -> usize {
        self.misses + self.misses_left
    }

    pub(super) fn tried_letters(&self) -> impl Iterator<Item = char> {
        self.tried.iter().filter_map(|guess| guess.parse().ok())
    }

    pub(super) fn blanks(&self) -> usize {
        self.word.matches(BLANK).count()
    }

    /// Counts the places whose letters are showing.
    pub(super) fn found(&self) -> usize {
        self.letters().keys(&self.word).len()
    }

    /// Counts the word's letters, without its spaces and punctuation.
    pub(super) fn length(&self) -> usize {
        self.blanks() + self.found()
    }

    pub(super) fn length_in_words(&self) -> String {
        if self.wide && self.syllables.is_empty() {
            trn!(self.length(), "{count} character", "{count} characters")
        } else {
            trn!(self.length(), "{count} letter", "{count} letters")
        }
    }

    /// Whether this view follows `before` with another word of the round on the board.
    pub(super) fn is_next_word(&self, before: &Self) -> bool {
        self.round.is_some() && self.tried.is_empty() && self.clue.is_none() && self != before
    }
}
