//! Hangman as a race over a network.

use super::rules::{Hangman, MISSES};
use super::view::View;
use crate::engine::{Multiplayer, Progress};
use crate::rules::{Rules, Viewer};
use crate::ui::{Hue, clean};
use crate::words::{LONGEST_PHRASE, is_playable};

/// No game lasts for more guesses than this: a word has at most 60 letters, and 26 misses end it.
const MOST_GUESSES: usize = 256;
/// Room for the longest phrase when each of its Korean syllables is spelt out as five letters of three bytes.
const LONGEST_BOARD_BYTES: usize = 15 * LONGEST_PHRASE;

impl Multiplayer for Hangman {
    const LOCAL_OPTIONS: &[&str] = &["answer", "round"];

    fn is_valid_view(view: &View) -> bool {
        let words = view.tried.iter().chain(&view.missed).chain(&view.answer);
        let mut texts = view.clue.iter().chain(&view.definition).chain([&view.alphabet]);
        let is_word = |word: &str| word.len() <= LONGEST_BOARD_BYTES && clean(word) == word;
        is_word(&view.word)
            && view.round.is_none()
            && view.syllables.len() <= LONGEST_PHRASE
            && view.syllables.iter().all(|&places| places <= LONGEST_PHRASE)
            && view.misses <= view.tried.len()
            && view.tried.len().max(view.missed.len()) <= MOST_GUESSES
            && view.misses.checked_add(view.misses_left).is_some_and(|most| MISSES.contains(&most))
            && words.into_iter().all(|word| is_playable(word))
            && texts.all(|text| clean(text) == *text)
    }

    /// Counts the letters found, and pictures the lives that are left. Where the letters are would help the others.
    fn progress(&self) -> Progress {
        let view = self.view(Viewer::Public);
        let lives = (0..view.most_misses()).map(|life| (life < view.misses_left).then_some(Hue::Red)).collect();
        Progress { figure: "letters found", value: view.found() as u64, picture: vec![lives] }
    }
}
