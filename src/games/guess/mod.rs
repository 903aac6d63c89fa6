//! Guess the Number.

mod coach;
mod line;
mod rules;
mod screen;
mod span;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use rules::Guess;
use rules::{MAX_TRIES, Reply, Try, View};
use span::{LARGEST, Span};

use crate::engine::{Ending, Game, GameInfo, OptionKind, OptionPlace, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::{msg, thousands, tr, trn};
use crate::rules::{Masked, Outcome, Rank, Report, Rules};
use crate::ui::{Hue, Line, Style, truncate};

const USUAL_TRIES: u32 = 10;
/// The widest range for `bench --games all`.
const MOST_BENCHED: u64 = 1_000_000;

fn reply_line(Try { guess, reply }: Try) -> Line {
    let guess = thousands(guess);
    match reply {
        Reply::Low => Line::new(tr!("{guess} is too low", guess), Style::text(Hue::Blue).bold()),
        Reply::High => Line::new(tr!("{guess} is too high", guess), Style::text(Hue::Orange).bold()),
        Reply::Right => Line::new(tr!("{guess} is right!", guess), Style::text(Hue::Green).bold()),
    }
}

fn range_of(setup: &Setup) -> Result<Span, SetupError> {
    let usual_high = match setup.text("level") {
        Some("easy") => 50,
        Some("hard") => 200,
        _ => 100,
    };
    let (low, high) = (setup.number("min").unwrap_or(1), setup.number("max").unwrap_or(usual_high));
    if low > high {
        return Err(SetupError::Usage(tr!("the range from {low} to {high} is empty: see --min and --max", low, high)));
    }
    Ok(Span { low, high })
}

fn tries_of(setup: &Setup, range: Span) -> Result<u32, SetupError> {
    match (setup.number("tries"), setup.given("challenge")) {
        (Some(_), true) => Err(SetupError::Usage(tr!("--challenge sets the tries, so it cannot go with --tries"))),
        (Some(tries), false) => Ok(tries),
        (None, true) => Ok(range.tries_needed()),
        (None, false) => Ok(range.tries_needed().max(USUAL_TRIES)),
    }
}

/// A record table's name, such as `1..100/10`, in words.
fn table_label(table: &str) -> Option<String> {
    let (low, rest) = table.split_once("..")?;
    let (high, tries) = rest.split_once('/')?;
    let range = Span { low: low.parse().ok()?, high: high.parse().ok()? };
    Some(trn!(tries.parse::<u32>().ok()?, "{range} in {count} try", "{range} in {count} tries", range))
}

impl Game for Guess {
    type Screen = screen::Keypad;
    type Coach = coach::Halver;

    const INFO: &'static GameInfo = &GameInfo {
        name: "guess",
        aliases: &[],
        title: msg!("Guess the Number"),
        pitch: msg!("Higher or lower? Close in on the number"),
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

    fn options() -> Vec<OptionSpec> {
        let levels =
            [("easy", msg!("Easy, to 50")), ("normal", msg!("Normal, to 100")), ("hard", msg!("Hard, to 200"))];
        let number = |name, label, help| OptionSpec::new(name, OptionKind::Number(-LARGEST..=LARGEST), label, help);
        let tries = OptionKind::Number(1..=MAX_TRIES.into());
        vec![
            OptionSpec::choice("level", &levels, msg!("Level"), msg!("A number from 1 to 50, 100 or 200"))
                .default("normal"),
            OptionSpec::new(
                "challenge",
                OptionKind::Flag,
                msg!("Challenge"),
                msg!("Only as many tries as halving needs"),
            ),
            number("min", msg!("Lowest number"), msg!("The lowest number that it may be")).default(1),
            number("max", msg!("Highest number"), msg!("The highest number, in place of the level's")),
            OptionSpec::new(
                "tries",
                tries,
                msg!("guess" => "Tries"),
                msg!("How many tries, in place of ten (or more, if halving needs more)"),
            ),
            number("answer", msg!("Answer"), msg!("The number to find"))
                .place(OptionPlace::CommandLine)
                .by_hand()
                .spoiler(),
        ]
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        let range = range_of(setup)?;
        // `Dice::below` could not span the widest ranges on a 32-bit machine.
        let drawn = range.low + (setup.dice().roll() % range.len()) as i64;
        let answer = setup.number("answer").unwrap_or(drawn);
        if !range.contains(answer) {
            return Err(SetupError::Usage(tr!("--answer is outside the range {range}", range)));
        }
        Ok(Self { range, tries: tries_of(setup, range)?, guesses: Vec::new(), answer: Masked(answer) })
    }

    fn narrate(&tried: &Try, _: &View) -> Option<Line> {
        Some(reply_line(tried))
    }

    fn recap(view: &View) -> Option<Vec<Line>> {
        Some(view.guesses.iter().copied().map(reply_line).collect())
    }

    fn describe(view: &View) -> Vec<String> {
        let left = view.left;
        let prompt =
            || trn!(view.tries_left, "Guess {left}; {count} try left.", "Guess {left}; {count} tries left.", left);
        vec![view.answer.map_or_else(prompt, |answer| tr!("The answer: {answer}.", answer = thousands(answer)))]
    }

    fn summary(view: &View) -> String {
        let (range, used, tries) = (view.range, view.guesses.len(), view.tries());
        truncate(&tr!("{range}, {used} of {tries} tries used", range, used, tries), 40)
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        let headline = match view.answer {
            _ if outcome == Outcome::Won => trn!(view.guesses.len(), "Found in {count} try", "Found in {count} tries"),
            Some(answer) => tr!("The number was {answer}", answer = thousands(answer)),
            None => tr!("Game over"),
        };
        let mean = format!("{:.1}", view.range.total_tries() as f64 / view.range.len() as f64);
        let par =
            tr!("Halving takes {mean} tries on average, and {most} at most.", mean, most = view.range.tries_needed());
        Ending { lines: vec![Line::new(par, Style::DIM)], ..Ending::new(headline) }
    }

    fn report(&self, _: Duration) -> Report {
        let (table, used) = (format!("{}..{}/{}", self.range.low, self.range.high, self.tries), self.guesses.len());
        if self.outcome() == Some(Outcome::Won) {
            Report::new(table, Some(Rank::Tries(used as u64))).figure("tries", used as f64).tag("found in", used)
        } else {
            Report::new(table, None)
        }
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "tries" => Some(tr!("guess" => "Tries")),
            "found in" => Some(tr!("Tries to find it")),
            _ => table_label(key),
        }
    }

    fn every_game(setup: &mut Setup) -> Result<Option<Vec<Self>>, SetupError> {
        let game = Self::start(setup)?;
        let answers = if setup.given("answer") { Span { low: *game.answer, high: *game.answer } } else { game.range };
        let with_answer = |answer| Self { answer: Masked(answer), ..game.clone() };
        Ok((answers.len() <= MOST_BENCHED).then(|| (answers.low..=answers.high).map(with_answer).collect()))
    }
}
