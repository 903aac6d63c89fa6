//! Wordle over a network: a race to find the same word.

use super::marks::Mark;
use super::records::GUESSES;
use super::row::Row;
use super::rules::{LENGTHS, MAX_KEYS, TRIES, View, Wordle};
use crate::engine::{Multiplayer, Progress};

impl Multiplayer for Wordle {
    const LOCAL_OPTIONS: &[&str] = &["solve"];

    fn is_valid_view(view: &View) -> bool {
        let is_whole = |row: &Row| {
            row.clues().all(|(_, clue)| clue.symbols.len() == view.length && clue.marks.0.len() == view.length)
        };
        LENGTHS.contains(&view.length)
            && view.length == view.lexicon.length
            && TRIES.contains(&view.tries)
            && view.tries.checked_sub(view.rows.len()) == Some(view.tries_left)
            && view.solver.is_none()
            && view.keys.chars().count() <= MAX_KEYS
            && view.rows.iter().all(is_whole)
    }

    fn progress(&self) -> Progress {
        let hue = |&mark: &Mark| Some(mark.hue());
        let picture = self.rows().iter().map(|row| row.marks.0.iter().map(hue).collect()).collect();
        Progress { figure: GUESSES, value: self.guesses.len() as u64, picture }
    }
}
