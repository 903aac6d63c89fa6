//! Hangman.

mod blanks;
mod clue;
mod coach;
mod gallows;
mod letters;
mod multiplayer;
mod rules;
mod screen;
mod search;
mod source;
mod start;
#[cfg(test)]
mod tests;

use std::time::Duration;

use letters::{BLANK, cells};
pub use rules::Hangman;
use rules::{Event, Move, USUAL_MISSES, View};
use source::Source;

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase, glossed};
use crate::i18n::{list, msg, tr, trn};
use crate::rules::{BlobStore, Outcome, Rank, Report, Rules};
use crate::ui::{Hue, Line, Style, truncate};
use crate::words::{WordList, capital, capitals};

impl Game for Hangman {
    type Screen = screen::Scaffold;
    type Coach = coach::Solver;

    const INFO: &'static GameInfo = &GameInfo {
        name: "hangman",
        aliases: &[],
        title: msg!("Hangman"),
        pitch: msg!("Find the word a letter at a time"),
        rules: &[
            msg!(
                "Type a letter. If the secret word has it, it shows in every place; if not, that is a miss, and the drawing grows. Find the word before the seventh miss. Accents do not matter, and a repeated letter costs nothing."
            ),
            msg!(
                "You may guess the whole word at any time, and a wrong one is a miss. The word's definition is there as a clue, but a game with a clue sets no record. To play with a friend, let them type the word among the options for a new game."
            ),
        ],
        moves: msg!("A move is a letter or the whole word; /clue gives the definition."),
        accent: Hue::Pink,
        undo: true,
        clock: true,
        real_time: false,
        daily: true,
    };

    const SHOWCASE: Showcase = Showcase { seed: 1, options: &[("answer", "terminal")], moves: "e;a;o;s;t;u;n;d" };

    fn options() -> Vec<OptionSpec> {
        start::Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        start::opening(setup)
    }

    fn every_game(setup: &mut Setup) -> Result<Option<Vec<Self>>, SetupError> {
        start::every_opening(setup).map(Some)
    }

    fn equip(&mut self, blobs: &dyn BlobStore) {
        if let Source::List(fingerprint) = &self.source {
            self.list = WordList::shelved(fingerprint, blobs);
        }
    }

    fn is_help(played: &Move) -> bool {
        *played == Move::Clue
    }

    fn caption(played: &Move, _: &View) -> String {
        capitals(&played.to_string())
    }

    fn preamble(view: &View) -> Vec<Line> {
        let line = trn!(
            view.skipped,
            "Skipped {count} unusable line of your list.",
            "Skipped {count} unusable lines of your list."
        );
        Vec::from_iter((view.skipped > 0).then(|| Line::new(line, Style::DIM)))
    }

    fn narrate(event: &Event, _: &View) -> Option<Line> {
        let (good, bad) = (Style::text(Hue::Green), Style::text(Hue::Red));
        Some(match event {
            &Event::Letter(letter, 0) => Line::new(tr!("No {letter}.", letter = capital(letter)), bad),
            &Event::Letter(letter, count) => Line::new(
                trn!(
                    count,
                    "{letter} is in {count} place.",
                    "{letter} is in {count} places.",
                    letter = capital(letter)
                ),
                good,
            ),
            Event::WrongWord(word) => Line::new(tr!("It is not {word}.", word = capitals(word)), bad),
            Event::RightWord => Line::new(tr!("That is the word."), good),
            Event::Clue(clue) => tr!("Clue: {clue}", clue).into(),
        })
    }

    fn describe(view: &View) -> Vec<String> {
        let spaced: Vec<String> =
            cells(&view.word).map(|cell| if cell == " " { "/".into() } else { capitals(cell) }).collect();
        let (topic, word) = (view.source.title(), spaced.join(" "));
        let mut lines = vec![tr!("{topic}, {length}: {word}", topic, length = view.length_in_words(), word)];
        lines.extend(view.clue.as_ref().map(|clue| tr!("Clue: {clue}", clue)));
        let (misses, most, missed) = (view.misses, view.most_misses(), list(view.missed.iter().map(|it| capitals(it))));
        lines.push(if misses == 0 {
            tr!("Misses: 0 of {most}", most)
        } else {
            tr!("Misses: {misses} of {most} ({missed})", misses, most, missed)
        });
        lines
    }

    fn summary(view: &View) -> String {
        let word = truncate(&capitals(&view.word).replace(BLANK, "·"), 24);
        tr!("{word}, misses {misses}/{most}", word, misses = view.misses, most = view.most_misses())
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        let answer = view.answer.as_deref().unwrap_or(&view.word);
        let headline = match (outcome, view.misses) {
            (Outcome::Won, 0) => tr!("Solved without a miss"),
            (Outcome::Won, misses) => trn!(misses, "Solved with {count} miss", "Solved with {count} misses"),
            _ => tr!("The word was {word}", word = capitals(answer)),
        };
        let defined = view.definition.as_deref().map(|definition| glossed(answer, None, Some(definition)));
        Ending { lines: Vec::from_iter(defined), ..Ending::new(headline) }
    }

    fn report(&self, clock: Duration) -> Report {
        let words = match self.source {
            Source::List(_) => "own list",
            Source::Friend => "friend",
            Source::Topic(_) => "built-in words",
        };
        let table =
            if self.most_misses == USUAL_MISSES { words.into() } else { format!("{words}/{}", self.most_misses) };
        let (misses, won) = (self.missed().count(), self.outcome() == Some(Outcome::Won));
        let report = Report::new(table, won.then_some(Rank::Millis(clock.as_millis() as u64)));
        let report = report.figure("misses", misses as f64).tag("misses", misses);
        self.source.topic().into_iter().fold(report, |report, topic| report.tag("topic", topic))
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
            "letters found" => Some(tr!("Letters found")),
            "misses" => Some(tr!("Misses")),
            "topic" => Some(tr!("Topic")),
            _ => key.starts_with(char::is_alphabetic).then(|| Source::Topic(key.into()).title()),
        }
    }
}
