//! The game in words: for the log, for line mode, for the results card and for the statistics.

use super::range::Range;
use super::rules::{Reply, Try, View};
use crate::engine::{Ending, StatusRow};
use crate::i18n::{thousands, tr, trn};
use crate::rules::Outcome;
use crate::ui::{Hue, Line, Style};

pub fn reply_line(Try { guess, reply }: Try) -> Line {
    let guess = thousands(guess);
    match reply {
        Reply::Low => Line::new(tr!("{guess} is too low", guess), Style::text(Hue::Blue).bold()),
        Reply::High => Line::new(tr!("{guess} is too high", guess), Style::text(Hue::Orange).bold()),
        Reply::Right => Line::new(tr!("{guess} is right!", guess), Style::text(Hue::Green).bold()),
    }
}

/// Asks for the next guess, or gives the answer once the game is over.
pub fn prompt(view: &View) -> String {
    let left = view.left;
    if let Some(answer) = view.answer {
        tr!("The answer: {answer}.", answer = thousands(answer))
    } else {
        trn!(view.tries_left, "Guess {left}; {count} try left.", "Guess {left}; {count} tries left.", left)
    }
}

pub fn ending(view: &View, outcome: Outcome) -> Ending {
    let headline = match view.answer {
        _ if outcome == Outcome::Won => trn!(view.guesses.len(), "Found in {count} try", "Found in {count} tries"),
        Some(answer) => tr!("The number was {answer}", answer = thousands(answer)),
        None => tr!("Game over"),
    };
    let figures = vec![
        StatusRow::new(tr!("guess" => "Tries"), format!("{}/{}", view.guesses.len(), view.tries())),
        StatusRow::new(tr!("Range"), view.range.to_string()),
    ];
    let mean = format!("{:.1}", view.range.total_tries() as f64 / view.range.len() as f64);
    let most = view.range.tries_needed();
    let par = tr!("Always guessing the middle takes {mean} tries on average, and {most} at most.", mean, most);
    Ending { figures, lines: vec![Line::new(par, Style::DIM)], ..Ending::new(headline) }
}

/// Puts the name of a record table, such as `1..100/10`, into words.
pub fn table_label(table: &str) -> Option<String> {
    let (low, rest) = table.split_once("..")?;
    let (high, tries) = rest.split_once('/')?;
    let range = Range { low: low.parse().ok()?, high: high.parse().ok()? };
    Some(trn!(tries.parse::<u32>().ok()?, "{range} in {count} try", "{range} in {count} tries", range))
}
