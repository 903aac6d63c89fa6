//! Puts a game of Hangman into words, for the log, line mode, the menus and the results card.

use super::letters::{BLANK, Letters, cells};
use super::moves::Event;
use super::round::{Attempt, RoundView};
use super::view::View;
use crate::engine::{Ending, StatusRow};
use crate::i18n::{list, percent, tr, trn};
use crate::rules::Outcome;
use crate::ui::{Hue, Line, Style, truncate};
use crate::words::WordList;

/// How many of a list's skipped lines the log names.
const SKIPPED_SHOWN: usize = 3;

/// Says what was skipped or assumed in reading the player's list.
pub(super) fn preamble(view: &View) -> Vec<Line> {
    let mut lines = Vec::new();
    if view.skipped > 0 {
        let count = view.skipped;
        lines.push(trn!(
            count,
            "Skipped {count} unusable line of your list.",
            "Skipped {count} unusable lines of your list."
        ));
        lines.extend(view.list.iter().flat_map(|own| skipped_lines(own)));
    }
    lines.extend(view.list.iter().flat_map(|own| own.notices()));
    lines.into_iter().map(|line| Line::new(line, Style::DIM)).collect()
}

fn skipped_lines(own: &WordList) -> Vec<String> {
    let faults = own.skipped_lines.iter().filter(|line| line.reason.is_fault());
    let mut lines: Vec<String> = faults.take(SKIPPED_SHOWN).map(|line| own.skipped_in_words(line)).collect();
    if own.skipped > SKIPPED_SHOWN {
        lines.push(tr!("\"cursesgames words FILE\" lists them all."));
    }
    let short = own.entries.iter().map(|entry| &entry.word).filter(|word| !Letters(own.alphabet).is_long_enough(word));
    let short = list(short.take(40));
    lines.extend((!short.is_empty()).then(|| tr!("Too short to play: {words}", words = truncate(&short, 60))));
    lines
}

pub(super) fn narrate(event: &Event, view: &View) -> Line {
    let (good, bad) = (Style::text(Hue::Green), Style::text(Hue::Red));
    match event {
        &Event::Letter(letter, 0) => Line::new(tr!("No {letter}.", letter = view.letters().capital(letter)), bad),
        &Event::Letter(letter, count) => {
            let letter = view.letters().capital(letter);
            Line::new(trn!(count, "{letter} is in {count} place.", "{letter} is in {count} places.", letter), good)
        }
        Event::WrongWord(word) => Line::new(tr!("It is not {word}.", word = view.capitals(word)), bad),
        Event::RightWord => Line::new(tr!("That is the word."), good),
        Event::Clue(clue) => tr!("Clue: {clue}", clue).into(),
        Event::NextWord(Attempt { word, definition, solved }) => {
            let (label, style) = if *solved { (tr!("Found "), good) } else { (tr!("Missed "), bad) };
            with_meaning(Line::new(label, style), view.capitals(word), definition.as_deref())
        }
    }
}

/// Adds a word and its meaning to a line: `APPLE: a fruit`.
fn with_meaning(line: Line, word: String, definition: Option<&str>) -> Line {
    line.and(word, Style::BOLD).and(definition.map(|text| tr!(": {text}", text)).unwrap_or_default(), Style::PLAIN)
}

/// Names each place of the word: its letter, or `blank`, `space` and so on.
pub(super) fn places(view: &View) -> Vec<String> {
    let name = |cell| match cell {
        "_" => tr!("hangman" => "blank"),
        " " => tr!("hangman" => "space"),
        "-" => tr!("hyphen"),
        "'" => tr!("apostrophe"),
        _ => view.capitals(cell),
    };
    cells(&view.word).map(name).collect()
}

/// Reads the word out, with runs of blanks counted: `blank, A, 3 blanks, E`.
fn word_aloud(view: &View) -> String {
    let named: Vec<(&str, String)> = cells(&view.word).zip(places(view)).collect();
    let runs = named.chunk_by(|(a, _), (b, _)| a.starts_with(BLANK) && b.starts_with(BLANK));
    list(
        runs.map(
            |run| if run.len() > 1 { trn!(run.len(), "{count} blank", "{count} blanks") } else { run[0].1.clone() },
        ),
    )
}

pub(super) fn round_progress(round: &RoundView) -> String {
    tr!("{done} of {total} words found", done = round.done, total = round.total)
}

pub(super) fn describe(view: &View) -> Vec<String> {
    let (topic, word) = (view.source.title(), word_aloud(view));
    let mut lines = Vec::from_iter(view.round.as_ref().map(round_progress));
    lines.push(tr!("{topic}, {length}: {word}", topic, length = view.length_in_words(), word));
    if !view.syllables.is_empty() {
        lines.push(tr!("Letters in each syllable: {counts}", counts = list(&view.syllables)));
    }
    lines.extend(view.clue.as_ref().map(|clue| tr!("Clue: {clue}", clue)));
    let (misses, most, missed) =
        (view.misses, view.most_misses(), list(view.missed.iter().map(|it| view.capitals(it))));
    lines.push(if misses == 0 {
        tr!("Misses: 0 of {most}", most)
    } else {
        tr!("Misses: {misses} of {most} ({missed})", misses, most, missed)
    });
    lines
}

pub(super) fn describe_change(before: &View, after: &View) -> Vec<String> {
    if after.is_next_word(before) {
        describe(after)
    } else if after.answer.is_some() {
        Vec::new()
    } else if after.misses > before.misses {
        vec![trn!(after.misses_left, "The next miss loses.", "{count} more misses lose.")]
    } else {
        Vec::from_iter((after.word != before.word).then(|| word_aloud(after)))
    }
}

pub(super) fn summary(view: &View) -> String {
    if let Some(round) = &view.round {
        return round_progress(round);
    }
    let word = truncate(&view.capitals(view.answer.as_ref().unwrap_or(&view.word)).replace(BLANK, "·"), 24);
    tr!("{word}, misses {misses}/{most}", word, misses = view.misses, most = view.most_misses())
}

pub(super) fn ending(view: &View, outcome: Outcome) -> Ending {
    let answer = view.answer.as_deref().unwrap_or(&view.word);
    if let Some(round) = &view.round {
        return round_ending(view, round, answer, outcome);
    }
    let headline = match (outcome, view.misses) {
        (Outcome::Won, 0) => tr!("Solved without a miss"),
        (Outcome::Won, misses) => trn!(misses, "Solved with {count} miss", "Solved with {count} misses"),
        _ => tr!("The word was {word}", word = view.capitals(answer)),
    };
    let mut figures = vec![match outcome {
        Outcome::Won => StatusRow::new(tr!("Lives left"), format!("{}/{}", view.misses_left, view.most_misses())),
        _ => StatusRow::new(tr!("Letters found"), format!("{}/{}", view.found(), view.length())),
    }];
    if !view.tried.is_empty() {
        figures.push(StatusRow::new(tr!("Right guesses"), percent(1.0 - view.misses as f64 / view.tried.len() as f64)));
    }
    // The board spells a ligature or a Korean syllable as its letters, so the list's spelling is worth a line.
    let is_spelt_otherwise = outcome == Outcome::Won && answer != view.word;
    let defined = (view.definition.is_some() || is_spelt_otherwise)
        .then(|| with_meaning(Line::default(), view.capitals(answer), view.definition.as_deref()));
    Ending { figures, lines: Vec::from_iter(defined), ..Ending::new(headline) }
}

fn round_ending(view: &View, round: &RoundView, answer: &str, outcome: Outcome) -> Ending {
    let mut to_learn: Vec<(&str, Option<&str>)> =
        round.missed.iter().map(|it| (&*it.word, it.definition.as_deref())).collect();
    if outcome != Outcome::Won && !to_learn.iter().any(|(word, _)| *word == answer) {
        to_learn.push((answer, view.definition.as_deref()));
    }
    let headline = match (outcome, round.missed_count) {
        (Outcome::Won, 0) => tr!("Every word at the first try"),
        (Outcome::Won, _) => tr!("Round complete"),
        _ => tr!("Round given up"),
    };
    let figures = vec![
        StatusRow::new(tr!("Words found"), format!("{}/{}", round.done, round.total)),
        StatusRow::new(tr!("Words missed"), round.missed_count.to_string()),
    ];
    let heading = (!to_learn.is_empty()).then(|| Line::new(tr!("Words to learn:"), Style::DIM));
    let words = to_learn.into_iter().map(|(word, meaning)| with_meaning(Line::default(), view.capitals(word), meaning));
    Ending { figures, lines: heading.into_iter().chain(words).collect(), ..Ending::new(headline) }
}
