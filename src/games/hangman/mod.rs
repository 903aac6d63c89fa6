//! Hangman: find a word one letter at a time.

mod clue;
mod coach;
mod hangul;
mod letters;
mod moves;
mod multiplayer;
mod round;
mod rules;
mod screen;
mod source;
mod start;
#[cfg(test)]
mod tests;
mod view;
mod wording;

use std::time::Duration;

use moves::{Event, Move};
pub use rules::Hangman;
use rules::USUAL_MISSES;
use source::Source;
use view::View;

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::{msg, tr, trn};
use crate::rules::{BlobStore, GameResult, Outcome, Rank, Report, Rules, Viewer};
use crate::ui::Line;
use crate::words::WordList;

impl Game for Hangman {
    type Screen = screen::HangmanScreen;
    type Coach = coach::HangmanCoach;

    const INFO: &'static GameInfo = &GameInfo {
        name: "hangman",
        aliases: &[],
        title: msg!("Hangman"),
        tagline: msg!("Find the word a letter at a time"),
        rules: &[
            msg!(
                "Type a letter. If the secret word has it, it shows in every place; if not, that is a miss, and the drawing grows. Find the word before the seventh miss. Accents matter only where your list's language makes them separate letters, and a repeated letter costs nothing."
            ),
            msg!(
                "You may guess the whole word at any time, and a wrong one is a miss. The word's definition is there as a clue, but a game with a clue sets no record. To play with a friend, let them type the word among the options for a new game."
            ),
            msg!(
                "To learn vocabulary, give your own list and play a round of several words. A word that you miss comes back until you find it, the round ends with the words to learn, and your next round favours them."
            ),
        ],
        moves: msg!("A move is a letter or the whole word; /clue gives the definition."),
        accent: screen::ACCENT,
        undo: true,
        clock: true,
        real_time: false,
        daily: true,
    };

    const SHOWCASE: Showcase = Showcase { seed: 1, options: &[("answer", "terminal")], moves: "e;a;o;s;t;u;n;d" };

    const LESSONS: &'static str = include_str!("lessons.ron");

    fn options() -> Vec<OptionSpec> {
        start::Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        start::opening(setup)
    }

    fn every_game(setup: &mut Setup) -> Result<Option<Vec<Self>>, SetupError> {
        start::every_opening(setup)
    }

    fn attach_blobs(&mut self, blobs: &dyn BlobStore) {
        if let Source::List(fingerprint) = &self.source {
            self.list = WordList::stored(fingerprint, blobs, self.language);
        }
    }

    fn remember(&self, blobs: &dyn BlobStore) {
        let Some(mut round) = self.round.clone() else { return };
        let is_complete = self.outcome() == Some(Outcome::Won);
        // The word that the player gave up on is one to learn too.
        if !is_complete {
            round.note_missed(&self.card());
        }
        round.remember(is_complete.then_some(&self.answer), blobs);
    }

    /// Earlier releases counted the misses of games that were lost or given up, so giving up improved the average.
    fn correct_result(result: &mut GameResult) {
        if result.outcome != Outcome::Won {
            result.report.figures.remove("misses");
            result.report.tags.remove("misses");
        }
    }

    fn measure(&self, name: &str) -> Option<f64> {
        let view = self.view(Viewer::Public);
        match name {
            "misses" => Some(view.misses as f64),
            "letters found" => Some(view.found() as f64),
            _ => None,
        }
    }

    fn is_help(played: &Move) -> bool {
        *played == Move::Clue
    }

    fn caption(played: &Move, view: &View) -> String {
        view.capitals(&played.to_string())
    }

    fn preamble(view: &View) -> Vec<Line> {
        wording::preamble(view)
    }

    fn narrate(event: &Event, view: &View) -> Option<Line> {
        Some(wording::narrate(event, view))
    }

    fn describe(view: &View) -> Vec<String> {
        wording::describe(view)
    }

    fn describe_change(before: &View, after: &View) -> Vec<String> {
        wording::describe_change(before, after)
    }

    fn grid(view: &View) -> Option<Vec<Vec<String>>> {
        Some(vec![wording::places(view)])
    }

    fn summary(view: &View) -> String {
        wording::summary(view)
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        wording::ending(view, outcome)
    }

    fn report(&self, clock: Duration) -> Report {
        let words = match self.source {
            _ if self.round.is_some() => "rounds",
            Source::List(_) => "own list",
            Source::Friend => "friend",
            Source::Topic(_) => "built-in words",
        };
        let table =
            if self.most_misses == USUAL_MISSES { words.into() } else { format!("{words}/{}", self.most_misses) };
        let (report, misses) = (Report::new(table, None), self.missed().count());
        let report = match (&self.round, self.outcome()) {
            (Some(round), Some(Outcome::Won)) => {
                return report.figure("first try", 100.0 - 100.0 * round.missed.len() as f64 / round.total() as f64);
            }
            (Some(_), _) => return report,
            (None, Some(Outcome::Won)) => Report { rank: Some(Rank::Millis(clock.as_millis() as u64)), ..report }
                .figure("misses", misses as f64)
                .tag("misses", misses),
            (None, _) => report,
        };
        self.source.topic().into_iter().fold(report, |report, topic| report.tag("topic", topic))
    }

    fn deal_kind(table: &str) -> String {
        table.split('/').next().unwrap_or(table).to_owned()
    }

    fn label(key: &str) -> Option<String> {
        if let Some((words, misses)) = key.split_once('/') {
            let (words, misses) = (Self::label(words)?, misses.parse::<usize>().ok()?);
            return Some(trn!(misses, "{words}, {count} miss", "{words}, {count} misses", words));
        }
        match key {
            "built-in words" => Some(tr!("Built-in words")),
            "own list" => Some(tr!("Your list")),
            "friend" => Some(Source::Friend.title()),
            "rounds" => Some(tr!("hangman" => "Rounds")),
            "first try" => Some(tr!("% at the first try")),
            "letters found" => Some(tr!("Letters found")),
            "misses" => Some(tr!("Misses")),
            "topic" => Some(tr!("Topic")),
            _ => key.starts_with(char::is_alphabetic).then(|| Source::Topic(key.into()).title()),
        }
    }
}
