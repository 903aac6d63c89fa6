//! Wordle in any language, with Chinese idioms, and a solver for games played elsewhere.

mod coach;
mod idioms;
mod letters;
mod lexicon;
mod marks;
mod measures;
mod multiplayer;
mod options;
mod records;
mod refusal;
mod remaining;
mod row;
mod rules;
mod screen;
mod solver;
mod start;
#[cfg(test)]
mod tests;
mod text;

use std::time::Duration;

use options::Options;
use row::Row;
pub use rules::Wordle;
use rules::{Guess, View};

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::msg;
use crate::rules::{BlobStore, GameResult, Outcome, Report};
use crate::ui::{Hue, Line};

impl Game for Wordle {
    type Screen = screen::WordleScreen;
    type Coach = coach::WordleCoach;

    const INFO: &'static GameInfo = &GameInfo {
        name: "wordle",
        aliases: &[],
        title: msg!("Wordle"),
        tagline: msg!("Find the five-letter word in six tries"),
        rules: &[
            msg!(
                "Type a word and press Enter. A green letter is in its right place. A yellow one is elsewhere in the answer. A grey one is not in it, or not that many times. Without colour, green is shown as [A] and yellow as (A). A word that is not in the list costs no try."
            ),
            msg!(
                "In hard mode, green letters must stay in place and yellow ones must be used again. In strict mode, every guess must be one that could still be the answer."
            ),
            msg!(
                "With idioms, type any four Chinese characters, or type pinyin and choose among the idioms that fit. Each character, initial, final and tone is marked on its own. Without colour, a sound in the right place is inverted, and one that is elsewhere is underlined."
            ),
            msg!(
                "The solver helps with a game that you are playing elsewhere. Type each guess and then its colours: G for green, Y for yellow and - for grey. It shows the words that are left and the best next guess, and records nothing."
            ),
        ],
        moves: msg!(
            "A move is the word that you guess. With --idioms it may be pinyin, and with --solve it is a word and its marks: crane -Y--G."
        ),
        accent: Hue::Green,
        undo: true,
        clock: true,
        real_time: false,
        daily: true,
    };

    const SHOWCASE: Showcase = Showcase { seed: 1, options: &[("answer", "shore")], moves: "crane;store" };

    const LESSONS: &'static str = include_str!("lessons.ron");

    fn options() -> Vec<OptionSpec> {
        Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        start::new_game(setup)
    }

    fn attach_blobs(&mut self, blobs: &dyn BlobStore) {
        self.lexicon.load_lists(blobs);
    }

    fn is_recorded(&self) -> bool {
        !self.is_solver()
    }

    fn correct_result(result: &mut GameResult) {
        records::correct(result);
    }

    fn measure(&self, name: &str) -> Option<f64> {
        measures::measure(self, name)
    }

    fn caption(guess: &Guess, view: &View) -> String {
        view.lexicon.capitals(&guess.word)
    }

    fn preamble(view: &View) -> Vec<Line> {
        text::preamble(view)
    }

    fn narrate(row: &Row, view: &View) -> Option<Line> {
        Some(text::read_out(row, &view.lexicon).into())
    }

    fn describe(view: &View) -> Vec<String> {
        text::describe(view)
    }

    fn describe_change(_: &View, after: &View) -> Vec<String> {
        text::prompt(after)
    }

    fn grid(view: &View) -> Option<Vec<Vec<String>>> {
        Some(text::grid(view))
    }

    fn summary(view: &View) -> String {
        text::summary(view)
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        text::ending(view, outcome)
    }

    fn report(&self, _: Duration) -> Report {
        records::report(self)
    }

    fn deal_kind(table: &str) -> String {
        records::deal_kind(table)
    }

    fn label(key: &str) -> Option<String> {
        records::label(key)
    }

    fn every_game(setup: &mut Setup) -> Result<Option<Vec<Self>>, SetupError> {
        start::every_game(setup).map(Some)
    }
}
