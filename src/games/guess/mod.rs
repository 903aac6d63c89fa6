//! Guess the Number. It is the smallest game, and so the one to copy when adding another.
//!
//! | File | What it holds |
//! |---|---|
//! | `mod.rs` | [`Game`]: how the game describes itself, starts, and reports its result |
//! | `rules.rs` | [`Rules`]: the position, the moves, and what a player may see |
//! | `options.rs` | The options, as a typed struct |
//! | `screen.rs` | [`Screen`](crate::engine::Screen): drawing and input |
//! | `coach.rs` | [`Coach`](crate::rules::Coach): hints and reviews |
//! | `multiplayer.rs` | [`Multiplayer`](crate::engine::Multiplayer): racing others over a network |
//! | `text.rs` | The game in sentences |
//! | `lessons.ron` | The lessons, as data |
//! | `tests.rs` | Random play for the conformance suite, and the game's own tests |

mod coach;
mod multiplayer;
mod number_line;
mod options;
mod range;
mod rules;
mod screen;
#[cfg(test)]
mod tests;
mod text;

use std::time::Duration;

use options::Options;
use range::Range;
pub use rules::Guess;
use rules::{Try, View};

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::{msg, tr};
use crate::rules::{Masked, Outcome, Rank, Report, Rules, Viewer};
use crate::ui::{Hue, Line, truncate};

/// The most answers that `bench --games all` will play.
const MAX_BENCHED: u64 = 1_000_000;

impl Game for Guess {
    type Screen = screen::GuessScreen;
    type Coach = coach::GuessCoach;

    const INFO: &'static GameInfo = &GameInfo {
        name: "guess",
        aliases: &[],
        title: msg!("Guess the Number"),
        tagline: msg!("Higher or lower? Close in on the number"),
        rules: &[
            msg!(
                "Find the secret number before your tries run out. Each guess is too low, too high or right, and the number line shows what is left. A guess that is out of range, already ruled out or not a number costs nothing."
            ),
            msg!(
                "Type a number and press Enter, or click twice on the number line. Guessing the middle of what is left finds any number from 1 to 100 in seven tries; the challenge gives you no more than that."
            ),
        ],
        moves: msg!("A move is a whole number."),
        accent: Hue::Purple,
        undo: true,
        clock: true,
        real_time: false,
        daily: true,
    };

    const SHOWCASE: Showcase = Showcase { seed: 1, options: &[("answer", "37")], moves: "50;25" };

    const LESSONS: &'static str = include_str!("lessons.ron");

    fn options() -> Vec<OptionSpec> {
        Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        let options: Options = setup.options();
        let range = options.range()?;
        // `Dice::below` could not span the widest ranges on a 32-bit machine.
        let answer = options.answer.unwrap_or_else(|| range.low + (setup.dice().roll() % range.len()) as i64);
        Ok(Self { range, tries: options.tries(range)?, guesses: Vec::new(), answer: Masked(answer) })
    }

    fn measure(&self, name: &str) -> Option<f64> {
        let View { left, tries_left, .. } = self.view(Viewer::Public);
        // A number that has been found needs no more tries.
        let unfound = if self.outcome() == Some(Outcome::Won) { 0 } else { left.len() };
        match name {
            "numbers-left" => Some(unfound as f64),
            "numbers-out-of-reach" => Some(unfound.saturating_sub(left.findable(tries_left)) as f64),
            _ => None,
        }
    }

    fn narrate(&tried: &Try, _: &View) -> Option<Line> {
        Some(text::reply_line(tried))
    }

    fn recap(view: &View) -> Option<Vec<Line>> {
        Some(view.guesses.iter().copied().map(text::reply_line).collect())
    }

    fn describe(view: &View) -> Vec<String> {
        view.guesses.iter().map(|&tried| text::reply_line(tried).text()).chain([text::prompt(view)]).collect()
    }

    fn describe_change(_: &View, after: &View) -> Vec<String> {
        vec![text::prompt(after)]
    }

    fn summary(view: &View) -> String {
        let (range, used, tries) = (view.range, view.guesses.len(), view.tries());
        truncate(&tr!("{range}, {used} of {tries} tries used", range, used, tries), 40)
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        text::ending(view, outcome)
    }

    fn report(&self, _: Duration) -> Report {
        let (table, used) = (format!("{}..{}/{}", self.range.low, self.range.high, self.tries), self.guesses.len());
        // Only a win counts towards the average of tries, so giving up early cannot improve it.
        if self.outcome() == Some(Outcome::Won) {
            Report::new(table, Some(Rank::Tries(used as u64))).figure("tries", used as f64).tag("found in", used)
        } else {
            Report::new(table, None)
        }
    }

    fn deal_kind(table: &str) -> String {
        table.split('/').next().unwrap_or(table).to_owned()
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "tries" => Some(tr!("guess" => "Tries")),
            "found in" => Some(tr!("Tries to find it")),
            _ => text::table_label(key),
        }
    }

    fn every_game(setup: &mut Setup) -> Result<Option<Vec<Self>>, SetupError> {
        let game = Self::start(setup)?;
        let answers = setup.options::<Options>().answer.map_or(game.range, Range::single);
        let with_answer = |answer| Self { answer: Masked(answer), ..game.clone() };
        Ok((answers.len() <= MAX_BENCHED).then(|| (answers.low..=answers.high).map(with_answer).collect()))
    }
}
