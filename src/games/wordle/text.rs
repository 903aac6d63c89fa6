//! The game in words: for the log, for reading aloud, for the results card and for sharing.

use super::idioms::pinyin;
use super::lexicon::Lexicon;
use super::marks::{Mark, Mode};
use super::records::GUESSES;
use super::remaining::Remaining;
use super::row::{Part, Row, absent_letters};
use super::rules::View;
use crate::engine::{Ending, StatusRow, TagChart, glossed};
use crate::i18n::{list, thousands, tr, trn};
use crate::rules::Outcome;
use crate::ui::{Line, Style};

/// The most of the remaining words that one sentence names.
const MAX_WORDS_NAMED: usize = 8;
const MAX_GUESSES_ON_CARD: usize = 5;
const MAX_BARS: usize = 6;

/// Says what a player should know about their list before the first guess.
pub fn preamble(view: &View) -> Vec<Line> {
    let (skipped, length) = (view.lexicon.skipped, view.length);
    let skipped = (skipped > 0).then(|| {
        trn!(
            skipped,
            "Skipped {count} entry that is not a word of {length} letters.",
            "Skipped {count} entries that are not words of {length} letters.",
            length
        )
    });
    let lacking = view.lacks_list.then(|| tr!("This game's word list is not here, so any word is accepted."));
    let notices = skipped.into_iter().chain(lacking).chain(view.lexicon.notices());
    notices.map(|text| Line::new(text, Style::DIM)).collect()
}

/// Names each symbol of one part of a row with its mark: `P elsewhere`.
fn marked_symbols(row: &Row, lexicon: &Lexicon) -> Vec<(Part, Vec<String>)> {
    let name = |part: Part, symbol, mark| {
        let mark = match mark {
            Mark::Absent => tr!("absent"),
            Mark::Present => tr!("elsewhere"),
            Mark::Correct => tr!("right"),
        };
        format!("{} {mark}", part.shown(symbol, lexicon))
    };
    let parts = row.clues().map(|(part, clue)| {
        (part, clue.symbols.into_iter().zip(clue.marks.0).map(|(symbol, mark)| name(part, symbol, mark)).collect())
    });
    parts.collect()
}

/// Reads a row aloud: `PIPES: P elsewhere, I absent, …`, and for an idiom its initials, finals and tones too.
pub fn read_out(row: &Row, lexicon: &Lexicon) -> String {
    let sentence = |(part, marks): (Part, Vec<String>)| match (part, list(marks)) {
        (Part::Letter, marks) => tr!("{word}: {marks}.", word = lexicon.capitals(&row.word), marks),
        (Part::Initial, marks) => tr!("Initials: {marks}.", marks),
        (Part::Final, marks) => tr!("Finals: {marks}.", marks),
        (Part::Tone, marks) => tr!("Tones: {marks}.", marks),
    };
    marked_symbols(row, lexicon).into_iter().map(sentence).collect::<Vec<_>>().join(" ")
}

/// Names each tile of the board, row by row.
pub fn grid(view: &View) -> Vec<Vec<String>> {
    let guessed = view.rows.iter().map(|row| marked_symbols(row, &view.lexicon).swap_remove(0).1);
    guessed.chain(vec![vec![tr!("wordle" => "empty"); view.length]; view.tries_left]).collect()
}

pub fn describe(view: &View) -> Vec<String> {
    let absent = absent_letters(&view.rows);
    let letters = list(absent.iter().map(|letter| view.lexicon.capitals(letter)));
    let absent = (!absent.is_empty() && !view.is_over()).then(|| tr!("Not in the answer: {letters}.", letters));
    view.rows.iter().map(|row| read_out(row, &view.lexicon)).chain(absent).chain(prompt(view)).collect()
}

/// Says what is left: the tries, and in the solver the words too.
pub fn prompt(view: &View) -> Vec<String> {
    if view.is_over() {
        return Vec::new();
    }
    let tries = trn!(view.tries_left, "{kind}, {count} try left.", "{kind}, {count} tries left.", kind = kind(view));
    let Some(solver) = &view.solver else { return vec![tries] };
    let words = words_that_fit(solver.remaining, solver.candidates.iter().map(String::as_str), &view.lexicon);
    let how = tr!("Type a guess and its marks, as in crane -Y--G. /hint gives the best next guess.");
    vec![if view.rows.is_empty() { how } else { words }, tries]
}

/// Names the first few of the `count` words that still fit.
pub fn words_that_fit<'a>(count: usize, words: impl Iterator<Item = &'a str>, lexicon: &Lexicon) -> String {
    let words = list(words.take(MAX_WORDS_NAMED).map(|word| lexicon.capitals(word)));
    if count <= MAX_WORDS_NAMED {
        tr!("Still possible: {words}.", words)
    } else {
        tr!("Still possible: {words} and {more} more.", words, more = thousands(count - MAX_WORDS_NAMED))
    }
}

fn kind(view: &View) -> String {
    match &view.solver {
        Some(_) => tr!("Solver"),
        None if view.lexicon.is_idioms() => tr!("Idiom"),
        None => tr!("{length} letters", length = view.length),
    }
}

/// Makes the status row that names the mode, unless that is the normal one.
pub fn mode_row(mode: Mode) -> Option<StatusRow> {
    match mode {
        Mode::Normal => None,
        Mode::Hard => Some(StatusRow::new(tr!("Mode"), tr!("hard"))),
        Mode::Strict => Some(StatusRow::new(tr!("Mode"), tr!("strict"))),
    }
}

pub fn summary(view: &View) -> String {
    let kind = view.answer.as_ref().map_or_else(|| kind(view), |answer| view.lexicon.capitals(answer));
    tr!("{kind}, {used} of {tries} tries used", kind, used = view.rows.len(), tries = view.tries)
}

pub fn ending(view: &View, outcome: Outcome) -> Ending {
    let headline = match (view.answer.as_deref().map(|word| view.lexicon.capitals(word)), outcome) {
        (Some(word), Outcome::Won) => trn!(view.rows.len(), "{word} in {count} try", "{word} in {count} tries", word),
        (Some(word), _) => tr!("The answer was {word}", word),
        (None, _) => tr!("Game over"),
    };
    let guesses = StatusRow::new(tr!("Guesses"), format!("{}/{}", view.rows.len(), view.tries));
    let figures = [guesses].into_iter().chain(mode_row(view.mode)).chain(words_left_row(view)).collect();
    let share = view.solver.is_none().then(|| share(view));
    let chart = view.solver.is_none().then(|| chart_of_wins(view));
    Ending { figures, chart, lines: answer_with_meaning(view).into_iter().collect(), share, ..Ending::new(headline) }
}

/// Describes the chart of the player's wins by their number of guesses, which points out this game's.
pub fn chart_of_wins(view: &View) -> TagChart {
    let last = (view.rows.len() + 2).max(MAX_BARS).min(view.tries);
    TagChart {
        title: tr!("Your wins, by guesses"),
        tag: GUESSES,
        values: last.saturating_sub(MAX_BARS) + 1..=last,
        marked: view.is_solved().then_some(view.rows.len()),
    }
}

/// Makes the row of the results card that says how many words each of the first guesses left: `87 → 4 → 1`.
fn words_left_row(view: &View) -> Option<StatusRow> {
    let remaining = Remaining::of(&view.lexicon, &view.rows);
    let guesses = view.rows.iter().filter(|row| !row.is_solved()).count().min(MAX_GUESSES_ON_CARD);
    let counts: Vec<String> = (1..=guesses).map(|rows| thousands(remaining.after(rows).len())).collect();
    // The counts would be wrong for a network client that lacks the list, and for a friend's word that is in none.
    (guesses > 0 && !remaining.now().is_empty()).then(|| StatusRow::new(tr!("Words left"), counts.join(" → ")))
}

/// Writes the answer with what is known of it: an idiom's pinyin, and any definition.
pub fn answer_with_meaning(view: &View) -> Option<Line> {
    Some(with_meaning(view.answer.as_deref()?, view.definition.as_deref()?, &view.lexicon))
}

pub fn with_meaning(word: &str, definition: &str, lexicon: &Lexicon) -> Line {
    let said = pinyin(word).filter(|_| lexicon.is_idioms());
    // In the view, an idiom's definition begins with its pinyin.
    let meaning =
        said.as_deref().and_then(|said| definition.strip_prefix(said)).map(|rest| rest.trim_start_matches(": "));
    let definition = Some(meaning.unwrap_or(definition)).filter(|it| !it.is_empty());
    glossed(&lexicon.capitals(word), said.as_deref(), definition)
}

/// Writes the grid to share: the marks without the letters.
pub fn share(view: &View) -> String {
    let title = if view.lexicon.is_idioms() { tr!("Wordle idioms") } else { tr!("Wordle") };
    let day = view.daily.map(|day| format!(" {day}")).unwrap_or_default();
    let used = if view.is_solved() { view.rows.len().to_string() } else { "X".into() };
    let stars = "*".repeat(view.mode as usize);
    let squares =
        |row: &Row| row.clues().map(|(_, clue)| clue.marks.spell(['⬛', '🟨', '🟩'])).collect::<Vec<_>>().join(" ");
    let heading = format!("{title}{day} {used}/{}{stars}", view.tries);
    [heading].into_iter().chain(view.rows.iter().map(squares)).collect::<Vec<_>>().join("\n")
}
