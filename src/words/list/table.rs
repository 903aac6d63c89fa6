//! Lists in lines: one word each, or CSV and its kin, perhaps under a title and a header.

use super::headings::{Columns, Heading};
use super::{WordList, is_text};
use crate::ui::char_width;
use crate::words::{is_playable, normalise};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// What people type between a word and its meaning.
const SEPARATORS: [&str; 8] = [" - ", " – ", " — ", ":", "=", "：", "，", "\t"];
/// A spreadsheet's last row, under a column of counts.
const TOTALS: [&str; 5] = ["Total", "Grand Total", "Summe", "合计", "总计"];
/// Rows that are looked at to find the layout.
const SAMPLE_ROWS: usize = 60;
const MOST_TITLE_ROWS: usize = 8;

struct Row {
    cells: Vec<String>,
    after_blank: bool,
}

impl Row {
    fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    fn word(&self) -> &str {
        split_by_hand(self.first()).0.trim()
    }

    fn is_lone(&self) -> bool {
        self.filled().count() == 1
    }

    fn has_count(&self) -> bool {
        self.filled().any(|cell| !is_text(cell))
    }

    fn add_to(&self, list: &mut WordList, columns: Columns) {
        let worded = || self.cells.iter().position(|cell| is_text(cell));
        let at = columns.word.or_else(worded).unwrap_or(0);
        let (word, beside) = split_by_hand(self.cells.get(at).map_or("", String::as_str));
        let others = columns.definition.map_or(self.cells.get(at + 1..), |column| self.cells.get(column..=column));
        let others = others.unwrap_or_default().iter().map(String::as_str);
        let parts: Vec<&str> = [beside].into_iter().chain(others).filter(|it| is_text(it)).collect();
        list.add(word, &parts.join(", "));
    }
}

pub(super) fn read(text: &str, list: &mut WordList) {
    let mut rows = rows(text);
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect();
    if let [only] = &sample[..]
        && only.filled().count() > 2
        && only.filled().all(|cell| cell.chars().all(char::is_alphabetic) && Heading::of(cell).is_none())
    {
        return only.filled().for_each(|word| list.add(word, ""));
    }
    let (first, columns) = find_header(&sample).unwrap_or_else(|| (count_titles(&sample), Columns::default()));
    let mut rows = sample.into_iter().skip(first).chain(rows).peekable();
    while let Some(row) = rows.next() {
        let is_sum = rows.peek().is_none() && TOTALS.contains(&row.first()) && row.has_count();
        if !is_sum {
            row.add_to(list, columns);
        }
    }
}

/// The rows that are neither blank nor comments.
fn rows(text: &str) -> impl Iterator<Item = Row> {
    // A quotation mark that is never closed would swallow the rest of the file.
    let quoting = text.matches('"').count().is_multiple_of(2);
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter(text)).quoting(quoting);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    std::iter::from_fn(move || {
        let mut after_blank = false;
        loop {
            after_blank |= text.as_bytes().get(reader.position().byte() as usize) == Some(&b'\n');
            if !reader.read_record(&mut record).unwrap_or(false) {
                return None;
            }
            let cells = record.iter().map(|cell| cell.trim_matches(is_padding).to_owned()).collect();
            let row = Row { cells, after_blank };
            let is_rule = row.filled().all(|cell| cell.chars().all(|it| "-=_*".contains(it)));
            after_blank |= is_rule;
            if !is_rule && !is_comment(row.first()) {
                return Some(row);
            }
        }
    })
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || "\"“”\u{feff}\u{200b}\0\u{1a}".contains(character)
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//") || line.starts_with("sep=")
}

/// The one that comes first in most lines, since the word before it holds none. NUL if there is none.
fn delimiter(text: &str) -> u8 {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    let lines: Vec<&str> = lines.take(SAMPLE_ROWS).collect();
    let first_in = |line: &str| line.split('"').step_by(2).flat_map(str::chars).find(|it| DELIMITERS.contains(it));
    let votes = |delimiter: &char| lines.iter().filter(|line| first_in(line) == Some(*delimiter)).count();
    let chosen = DELIMITERS.into_iter().max_by_key(votes).unwrap_or(',');
    // In a list of sayings, a comma now and then is part of one.
    let sayings = lines.iter().filter(|line| line.contains(' ') && first_in(line).is_none()).count();
    if sayings > votes(&chosen) && 2 * sayings > lines.len() { 0 } else { chosen as u8 }
}

/// Takes apart what was not written as a table: `1. apple - a fruit`, `apple 苹果`, `apple 1024`.
fn split_by_hand(cell: &str) -> (&str, &str) {
    if cell.chars().all(char::is_alphabetic) {
        return (cell, "");
    }
    let cell = cell.split(" #").next().unwrap_or(cell);
    let unnumbered = cell.trim_start_matches(|it: char| it.is_ascii_digit());
    let marks: &[&str] = if unnumbered.len() < cell.len() { &[".", ")", "、"] } else { &["- ", "* ", "•"] };
    let cell = marks.iter().find_map(|mark| unnumbered.strip_prefix(mark)).unwrap_or(cell).trim_start();
    let separated = SEPARATORS.iter().filter_map(|it| cell.split_once(it)).min_by_key(|(word, _)| word.len());
    let is_wide = |text: &str| text.starts_with(|it| char_width(it) == 2);
    let is_aside = |rest: &str| rest.starts_with(|it: char| it.is_ascii_digit() || "([/".contains(it));
    let (word, meaning) = separated.unwrap_or((cell, ""));
    let mut spaces = word.match_indices(char::is_whitespace).map(|(at, _)| (&cell[..at], cell[at..].trim_start()));
    spaces.find(|(word, rest)| is_wide(word) != is_wide(rest) || is_aside(rest)).unwrap_or((word, meaning))
}

/// The row after the header, and the columns that the header names.
fn find_header(sample: &[Row]) -> Option<(usize, Columns)> {
    let at = (0..sample.len().min(MOST_TITLE_ROWS)).find(|&at| is_header(sample, at))?;
    let headings: Vec<_> = sample[at].cells.iter().map(|cell| Heading::of(cell)).collect();
    Some((at + 1, Columns::under(&headings)))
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
        let (word, meaning) = split_by_hand(row.first());
        let is_bare = meaning.is_empty() || Heading::of(meaning).is_some();
        return Heading::of(word) == Some(Heading::Word) && is_bare && !below.is_empty();
    }
    let over_counts = !row.has_count() && !below.is_empty() && below.iter().all(Row::has_count);
    let is_short = row.filled().all(|cell| is_text(cell) && !cell.contains(' '));
    named > 1 || names_another || over_counts || (is_short && headings[0] == Some(Heading::Word))
}

fn count_titles(sample: &[Row]) -> usize {
    let is_last_title = |&at: &usize| is_title(&sample[at], &sample[at + 1..]);
    let could_be = sample.iter().take(MOST_TITLE_ROWS).take_while(|row| row.is_lone() || !is_word(row)).count();
    // Lines of several words above a title are part of it.
    let wordy = sample.iter().take(could_be).take_while(|row| row.first().contains(' ') || !is_word(row)).count();
    (0..could_be.min(wordy.max(1))).rev().find(is_last_title).map_or(0, |at| at + 1)
}

fn is_word(row: &Row) -> bool {
    is_playable(&normalise(row.first()))
}

/// A title stands out from the rows below in at least two ways. One is not enough to lose a word for.
fn is_title(row: &Row, below: &[Row]) -> bool {
    let (Some(next), text) = (below.first(), row.first()) else { return false };
    let is_split = |row: &Row| row.word() != row.first();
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
