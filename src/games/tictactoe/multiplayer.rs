//! Tic-tac-toe over a network: seat 1 plays X, and seat 2 plays O.

use super::board::Mark;
use super::opponent::Level;
use super::rules::{TicTacToe, View};
use crate::engine::{Hosting, Multiplayer};
use crate::rules::{Outcome, Rules, Seat};

impl Multiplayer for TicTacToe {
    const HOSTING: Hosting = Hosting::Table;
    const HOSTED_OPTIONS: &[(&str, &str)] = &[("level", "human")];

    /// Squares and boards are checked as they are read, and the rest may hold any value.
    fn is_valid_view(view: &View) -> bool {
        view.turn.is_some() != view.board.is_over()
    }

    fn seat_count(&self) -> usize {
        2
    }

    fn seat_people(&mut self, names: &[String]) {
        self.is_hosted = true;
        self.level = if names.len() < 2 { Level::Classic } else { Level::Human };
    }

    fn waited_for(&self) -> Vec<Seat> {
        self.turn().map(Mark::seat).into_iter().collect()
    }

    fn outcome_for(&self, seat: Seat) -> Option<Outcome> {
        match self.board.winner() {
            Some(mark) if mark.seat() == seat => Some(Outcome::Won),
            Some(_) => Some(Outcome::Lost),
            None => self.outcome(),
        }
    }
}
