//! A round of several words, in which a missed word comes back until it is found.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::source::{Secret, Source};
use crate::rules::{BlobStore, Dice, Masked};
use crate::ui::clean;
use crate::words::{is_playable, normalise};

pub(super) const MOST_WORDS: usize = 200;
/// The name of the stored list of words that were missed in rounds. It holds their hashes, the oldest first.
const MISSED_RECORD: &str = "hangman-missed";
const MOST_REMEMBERED: usize = 10_000;

/// A word of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Card {
    pub word: String,
    pub definition: Option<String>,
    pub source: Source,
}

/// One try at a word of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub word: String,
    pub definition: Option<String>,
    pub solved: bool,
}

/// The words of a round other than the one on the board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// The words that are still to come, in order.
    pub waiting: Masked<Vec<Card>>,
    /// The words that have been found.
    pub found: Masked<Vec<String>>,
    /// Each word that has been missed, once, in the order in which they were first missed.
    pub missed: Masked<Vec<Card>>,
}

/// What a player may know of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundView {
    /// How many words have been found.
    pub done: usize,
    pub total: usize,
    /// How many different words have been missed.
    pub missed_count: usize,
    /// The missed words. They are listed only once the round is over, since they come back.
    pub missed: Vec<Attempt>,
}

impl Card {
    pub(super) fn new(source: &Source, (word, definition): Secret) -> Self {
        Self { word: word.to_owned(), definition: definition.map(str::to_owned), source: source.clone() }
    }

    pub fn attempt(&self, solved: bool) -> Attempt {
        Attempt { word: self.word.clone(), definition: self.definition.clone(), solved }
    }

    /// Whether the card could have been dealt, as one read from a save must be.
    pub fn is_valid(&self) -> bool {
        let is_clean = |text: &str| clean(text) == text;
        let is_word = is_playable(&self.word) && normalise(&self.word) == self.word;
        is_word && self.definition.as_deref().is_none_or(is_clean) && self.source.topic().is_none_or(is_clean)
    }
}

impl Round {
    pub fn new(waiting: Vec<Card>) -> Self {
        Self { waiting: Masked(waiting), found: Masked::default(), missed: Masked::default() }
    }

    pub fn total(&self) -> usize {
        self.found.len() + self.waiting.len() + 1
    }

    pub fn is_valid(&self) -> bool {
        let cards_are_valid = self.waiting.iter().chain(self.missed.iter()).all(Card::is_valid);
        cards_are_valid && self.total() <= MOST_WORDS && self.missed.len() <= self.total()
    }

    /// Puts away the word that was on the board and returns the next, or `None` if that was the last and was found.
    pub fn advance(&mut self, card: Card, solved: bool) -> Option<Card> {
        if solved && self.waiting.is_empty() {
            return None;
        }
        if solved {
            self.found.push(card.word);
        } else {
            self.note_missed(&card);
            self.waiting.push(card);
        }
        Some(self.waiting.remove(0))
    }

    pub fn note_missed(&mut self, card: &Card) {
        if !self.missed.iter().any(|earlier| earlier.word == card.word) {
            self.missed.push(card.clone());
        }
    }

    /// Stores the missed words for later rounds, and forgets those that were found at the first try.
    pub fn remember(&self, also_found: Option<&str>, blobs: &dyn BlobStore) {
        let missed = self.missed.iter().map(|card| hash(&card.word));
        let played: HashSet<u64> =
            self.found.iter().map(String::as_str).chain(also_found).map(hash).chain(missed.clone()).collect();
        let kept: Vec<u64> =
            missed_before(blobs).into_iter().filter(|word| !played.contains(word)).chain(missed).collect();
        let lines = kept[kept.len().saturating_sub(MOST_REMEMBERED)..].iter().map(|word| format!("{word:016x}"));
        blobs.put(MISSED_RECORD, lines.collect::<Vec<_>>().join("\n").as_bytes());
    }
}

/// Lists the hashes of the words that earlier rounds missed.
pub(super) fn missed_before(blobs: &dyn BlobStore) -> Vec<u64> {
    let stored = blobs.get(MISSED_RECORD).unwrap_or_default();
    String::from_utf8_lossy(&stored).lines().filter_map(|line| u64::from_str_radix(line, 16).ok()).collect()
}

/// Picks the words of a round: first those that are `favoured`, and then others by the seed.
/// As with a single word, the order of the list makes no difference.
pub(super) fn deal(secrets: &[(&Source, Secret)], count: usize, seed: u64, favoured: &[u64]) -> Vec<Card> {
    let (salt, favoured) = (Dice::stream(seed, "round").roll(), favoured.iter().copied().collect::<HashSet<u64>>());
    let rank =
        |word: &str| (favoured.is_empty() || !favoured.contains(&hash(word)), xxh3_64_with_seed(word.as_bytes(), salt));
    let mut ranked: Vec<_> = secrets.iter().enumerate().map(|(index, (_, (word, _)))| (rank(word), index)).collect();
    ranked.sort_unstable();
    // A word may be in two topics.
    ranked.dedup_by_key(|(rank, _)| *rank);
    ranked.truncate(count);
    ranked.sort_unstable_by_key(|&((_, hash), _)| hash);
    ranked.into_iter().map(|(_, index)| Card::new(secrets[index].0, secrets[index].1)).collect()
}

fn hash(word: &str) -> u64 {
    xxh3_64(word.as_bytes())
}
