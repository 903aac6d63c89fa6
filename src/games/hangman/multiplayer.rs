//! Hangman as a race over a network.

use super::letters::BLANK;
use super::rules::{Hangman, MISSES, View};
use crate::engine::{Multiplayer, Progress};
use crate::rules::{Rules, Viewer};
use crate::ui::{Hue, clean};
use crate::words::is_playable;

/// No game lasts for more guesses than this: a word has at most 60 letters, and 26 misses end it.
const MOST_GUESSES: usize = 256;

impl Multiplayer for Hangman {
    const LOCAL_OPTIONS: &[&str] = &["answer", "round"];

    fn is_valid_view(view: &View) -> bool {
        let words = view.tried.iter().chain(&view.missed).chain(&view.answer);
        let mut texts = view.clue.iter().chain(&view.definition).chain([&view.alphabet]);
        is_playable(&view.word.replace(BLANK, "a"))
            && view.tried.len().max(view.missed.len()) <= MOST_GUESSES
            && view.misses.checked_add(view.misses_left).is_some_and(|most| MISSES.contains(&most))
            && words.into_iter().all(|word| is_playable(word))
            && texts.all(|text| clean(text) == *text)
    }

    /// Counts the letters found, and pictures the lives that are left. Where the letters are would help the others.
    fn progress(&self) -> Progress {
        let view = self.view(Viewer::Public);
        let lives = (0..view.most_misses()).map(|life| (life < view.misses_left).then_some(Hue::Red)).collect();
        Progress { figure: "letters found", value: (view.letters() - view.blanks()) as u64, picture: vec![lives] }
    }
}
