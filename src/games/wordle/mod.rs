//! Wordle, in any script, and with Chinese idioms.

mod coach;
mod idioms;
mod letters;
mod lexicon;
mod marks;
mod multiplayer;
mod options;
mod refusal;
mod row;
mod rules;
mod screen;
mod telling;
#[cfg(test)]
mod tests;

use std::time::Duration;

use row::Row;
use rules::View;
pub use rules::Wordle;

use crate::engine::{Ending, Game, GameInfo, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::msg;
use crate::rules::{BlobStore, Outcome, Report};
use crate::ui::{Hue, Line};
use crate::words::capitals;

impl Game for Wordle {
    type Screen = screen::Grid;
    type Coach = coach::Solver;

    const INFO: &'static GameInfo = &GameInfo {
        name: "wordle",
        aliases: &[],
        title: msg!("Wordle"),
        pitch: msg!("Find the five-letter word in six tries"),
        rules: &[
            msg!(
                "Type a word and press Enter. A green letter, [A], is in its right place. A yellow one, (A), is elsewhere in the answer. A grey one is not in it, or not that many times. A word that is not in the list costs no try."
            ),
            msg!(
                "In hard mode, green letters must stay in place and yellow ones must be used again. In strict mode, every guess must be one that could still be the answer."
            ),
            msg!(
                "With idioms, type any four Chinese characters. Each character, initial, final and tone is marked on its own: a sound on green is in its right place, and an underlined one is elsewhere."
            ),
        ],
        moves: msg!("A move is the word that you guess."),
        accent: Hue::Green,
        undo: true,
        clock: true,
        real_time: false,
        daily: true,
    };

    const SHOWCASE: Showcase = Showcase { seed: 1, options: &[("answer", "shore")], moves: "crane;store" };

    fn options() -> Vec<OptionSpec> {
        options::declared()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        options::start(setup)
    }

    fn equip(&mut self, blobs: &dyn BlobStore) {
        self.lexicon.equip(blobs);
    }

    fn caption(guess: &String, _: &View) -> String {
        capitals(guess)
    }

    fn preamble(view: &View) -> Vec<Line> {
        telling::preamble(view)
    }

    fn narrate(row: &Row, _: &View) -> Option<Line> {
        Some(telling::logged(row))
    }

    fn describe(view: &View) -> Vec<String> {
        telling::describe(view)
    }

    fn summary(view: &View) -> String {
        telling::summary(view)
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        telling::ending(view, outcome)
    }

    fn report(&self, _: Duration) -> Report {
        telling::report(self)
    }

    fn label(key: &str) -> Option<String> {
        telling::label(key)
    }

    fn every_game(setup: &mut Setup) -> Result<Option<Vec<Self>>, SetupError> {
        options::every_game(setup).map(Some)
    }
}
