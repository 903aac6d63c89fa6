//! Wordle over a network: a race to find the same word.

use super::marks::Mark;
use super::row::Row;
use super::rules::{LENGTHS, TRIES, View, Wordle};
use super::telling::GUESSES;
use crate::engine::{Multiplayer, Progress};
use crate::rules::{Rules, Viewer};
use crate::ui::Hue;

impl Multiplayer for Wordle {
    fn is_valid_view(view: &View) -> bool {
        let is_whole = |row: &Row| {
            row.clues().all(|(_, clue)| clue.symbols.len() == view.length && clue.marks.0.len() == view.length)
        };
        LENGTHS.contains(&view.length)
            && view.length == view.lexicon.length
            && TRIES.contains(&view.tries)
            && view.tries.checked_sub(view.rows.len()) == Some(view.tries_left)
            && view.rows.iter().all(is_whole)
    }

    fn progress(&self) -> Progress {
        let hue = |&mark: &Mark| Some([Hue::Grey, Hue::Yellow, Hue::Green][mark as usize]);
        let picture = self.view(Viewer::Public).rows.iter().map(|row| row.marks.0.iter().map(hue).collect()).collect();
        Progress { figure: GUESSES, value: self.guesses.len() as u64, picture }
    }
}
