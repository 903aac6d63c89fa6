//! Tells the titles, headers, headings and totals of a list from its words.

use super::headings::{Columns, Heading};
use super::headword::{LONGEST_BYTES, without_brackets};
use super::is_text;
use super::notes::{self, Script};
use super::row::Row;
use crate::words::{is_playable, normalise};

const MOST_TITLE_ROWS: usize = 8;
/// The names of a spreadsheet's last row, under a column of counts.
const TOTALS: [&str; 5] = ["Total", "Grand Total", "Summe", "合计", "总计"];
/// The parts of a school list, which are followed by their number.
const SECTIONS: [&str; 10] =
    ["unit", "lesson", "week", "chapter", "module", "part", "list", "word list", "unidad", "lektion"];

/// Whether a row among the words is a heading, such as `Unit 3`, `[Food]` or the `B` before the words in b, or the
/// final total.
pub(super) fn is_heading(row: &Row, next: Option<&Row>) -> bool {
    let Some(next) = next else { return TOTALS.contains(&row.first()) && row.has_count() };
    if row.is_lone() && row.first().starts_with(['(', '（', '[', '【']) && without_brackets(row.first()).is_empty() {
        return true;
    }
    if !row.first().starts_with(char::is_uppercase) || !row.is_lone() {
        return false;
    }
    let is_numbered = |row: &Row| notes::split(row.first()).1.starts_with(|it: char| it.is_ascii_digit());
    let word = row.word().to_lowercase();
    let is_letter =
        row.first().chars().count() == 1 && next.word().trim_start_matches('*').to_lowercase().starts_with(&word);
    is_letter || (SECTIONS.contains(&word.as_str()) && is_numbered(row) && !is_numbered(next))
}

/// Finds the index of the first row after the header, and the columns that the header names.
pub(super) fn find_header(sample: &[Row]) -> Option<(usize, Columns)> {
    let at = (0..sample.len().min(MOST_TITLE_ROWS)).find(|&at| is_header(sample, at))?;
    Some((at + 1, Columns::under(sample[at].cells.iter().map(String::as_str))))
}

fn is_header(sample: &[Row], at: usize) -> bool {
    let (row, below) = (&sample[at], &sample[at + 1..]);
    let headings: Vec<_> = row.filled().map(Heading::of).collect();
    let named = headings.iter().flatten().count();
    let names_another = headings[1..].iter().any(|it| matches!(it, Some(Heading::Definition | Heading::Other)));
    if count_titles(sample) < at {
        // Under what might be words, only a row that could be nothing else is a header.
        let is_plain = at == 1 && headings[0] == Some(Heading::Word) && names_another;
        let under_notes = sample[at - 1].is_lone() || !is_word(&sample[at - 1]);
        return is_plain || (named > 1 && under_notes);
    }
    if row.is_lone() {
        let (word, meaning) = notes::split(row.first());
        let is_bare = meaning.is_empty() || Heading::of(meaning).is_some();
        return Heading::of(word) == Some(Heading::Word) && is_bare && !below.is_empty();
    }
    let over_counts = !row.has_count() && !below.is_empty() && below.iter().all(Row::has_count);
    let is_short = row.filled().all(|cell| is_text(cell) && !cell.contains(' '));
    named > 1 || names_another || over_counts || (is_short && headings[0] == Some(Heading::Word))
}

/// Counts the rows at the top that are a title, and not words.
pub(super) fn count_titles(sample: &[Row]) -> usize {
    let is_last_title = |&at: &usize| is_title(&sample[at], &sample[at + 1..]);
    let could_be = sample.iter().take(MOST_TITLE_ROWS).take_while(|row| row.is_lone() || !is_word(row)).count();
    // Lines of several words above a title are part of it.
    let wordy = sample.iter().take(could_be).take_while(|row| row.first().contains(' ') || !is_word(row)).count();
    (0..could_be.min(wordy.max(1))).rev().find(is_last_title).map_or(0, |at| at + 1)
}

fn is_word(row: &Row) -> bool {
    row.first().len() <= LONGEST_BYTES && is_playable(&normalise(row.first()))
}

/// Whether a row stands out from the rows below in at least two ways. One is not enough to lose a word for.
fn is_title(row: &Row, below: &[Row]) -> bool {
    let (Some(next), text) = (below.first(), row.first()) else { return false };
    let is_split = |row: &Row| row.word() != row.first();
    if is_in_another_script(row, below) {
        return true;
    }
    if text.ends_with([':', '：']) || (is_split(row) && below.iter().any(is_split)) {
        return text.ends_with([':', '：']);
    }
    let most = |holds: &dyn Fn(&Row) -> bool| 4 * below.iter().filter(|row| holds(row)).count() > 3 * below.len();
    let length = |row: &Row| normalise(row.word()).chars().count();
    let all_one_length = below.len() > 2 && most(&|row| length(row) == length(next));
    let spaces = text.matches(' ').count();
    let among_single_words = most(&|row| !row.word().contains(' '));
    let is_capitalised = text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    let signs = [
        spaces > 0 && among_single_words,
        spaces > 1 && among_single_words && !text.starts_with(char::is_lowercase),
        spaces > 0 && (is_split(row) || !is_word(row)),
        next.after_blank && !below[1..].iter().any(|row| row.after_blank),
        most(&|row| !row.is_lone()),
        is_capitalised && below.iter().all(|row| !row.first().starts_with(char::is_uppercase)),
        all_one_length && length(row) != length(next) && !text.starts_with(char::is_lowercase),
    ];
    let fits_in = spaces == 0 && all_one_length && length(row) == length(next);
    !fits_in && signs.into_iter().filter(|&sign| sign).count() > 1
}

/// Whether a row has no meaning and is not in the script of the words below, as a Chinese title over English words.
fn is_in_another_script(row: &Row, below: &[Row]) -> bool {
    let script = Script::of(row.first());
    let others = below.iter().filter(|other| other.word().chars().count() > 1 && Script::of(other.word()) != script);
    let has_no_meaning = row.is_lone() && (row.word() == row.first() || !row.first().starts_with(char::is_alphabetic));
    script == Some(Script::Wide) && has_no_meaning && below.len() > 2 && 2 * others.count() > below.len()
}
