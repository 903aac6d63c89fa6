//! Guess the Number over a network: a race to find the same number.

use super::range::LARGEST;
use super::rules::{Guess, MAX_TRIES, View};
use crate::engine::{Multiplayer, Progress};

impl Multiplayer for Guess {
    fn is_valid_view(view: &View) -> bool {
        let View { left, range, .. } = *view;
        let mut numbers = view.guesses.iter().map(|tried| tried.guess).chain(view.answer).chain([left.low, left.high]);
        -LARGEST <= range.low
            && range.high <= LARGEST
            && left.low <= left.high
            && numbers.all(|number| range.contains(number))
            && view.guesses.len() as u64 + u64::from(view.tries_left) <= MAX_TRIES.into()
    }

    /// Gives only the number of tries used, since the range that is left would help the other players.
    fn progress(&self) -> Progress {
        Progress { figure: "tries", value: self.guesses.len() as u64, picture: Vec::new() }
    }
}
