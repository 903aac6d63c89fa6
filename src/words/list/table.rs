//! Reads lists that have one entry on each line: bare words, notes, or CSV and its kin.

use super::collector::{Collector, Found};
use super::error::ListError;
use super::headings::{Columns, Heading};
use super::headword::without_brackets;
use super::report::{Format, SkipReason};
use super::row::{MOST_COLUMNS, Row, check_cell_count, line_of};
use super::titles::{count_titles, find_header, is_heading};
use super::{MOST_ITEMS, html, is_comment, is_rule, is_text, notes};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];
/// How many rows are looked at to find the layout, and how much of each.
const SAMPLE_ROWS: usize = 60;
const SAMPLE_CHARACTERS: usize = 400;

pub(super) fn read(text: &str, collector: &mut Collector) -> Result<Format, ListError> {
    let delimiter = delimiter(text);
    delimiter.map_or(Ok(()), |delimiter| check_cell_count(text, delimiter))?;
    if let Some(words) = delimiter.and_then(|delimiter| words_in_one_line(text, delimiter)) {
        if words.clone().nth(MOST_ITEMS).is_some() {
            return Err(ListError::TooLong);
        }
        words.for_each(|word| collector.add(Found { number: 1, word, ..Found::default() }));
        return Ok(Format::Table);
    }
    let mut rows = rows(text, delimiter);
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE_ROWS).collect();
    let (titles, columns) = find_header(&sample).unwrap_or_else(|| (count_titles(&sample), Columns::default()));
    let mut rows = sample.into_iter().chain(rows).enumerate().peekable();
    while let Some((index, row)) = rows.next() {
        if index < titles || is_heading(&row, rows.peek().map(|(_, next)| next)) {
            collector.skip(row.number, &row.filled().collect::<Vec<_>>().join(", "), SkipReason::Title);
        } else {
            row.add_to(collector, &columns, MOST_COLUMNS);
        }
    }
    Ok(if delimiter.is_some() { Format::Table } else { Format::Lines })
}

fn content_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line))
}

/// Splits a list that is a single line of three or more words: `melon, apple, pear`.
fn words_in_one_line(text: &str, delimiter: u8) -> Option<impl Iterator<Item = &str> + Clone> {
    let mut lines = content_lines(text).filter(|line| !is_rule(line.trim_matches(char::from(delimiter))));
    let line = lines.next().filter(|_| lines.next().is_none())?;
    let words = line.split(char::from(delimiter)).map(|cell| cell.trim_matches(is_padding)).filter(|it| !it.is_empty());
    let is_word = |cell: &str| cell.chars().all(char::is_alphabetic) && Heading::of(cell).is_none();
    let is_list = words.clone().nth(SAMPLE_ROWS).is_some() || (words.clone().count() > 2 && words.clone().all(is_word));
    is_list.then_some(words)
}

/// Gives the rows that are neither blank nor comments.
fn rows(text: &str, delimiter: Option<u8>) -> impl Iterator<Item = Row> {
    // A quotation mark that is never closed would swallow the rest of the file.
    let quoting = text.matches('"').count().is_multiple_of(2);
    let mut builder = csv::ReaderBuilder::new();
    // No UTF-8 text has the byte FF, so that stands for no delimiter.
    builder.has_headers(false).flexible(true).delimiter(delimiter.unwrap_or(0xff)).quoting(quoting);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    std::iter::from_fn(move || {
        let mut after_blank = false;
        loop {
            after_blank |= text.as_bytes().get(reader.position().byte() as usize) == Some(&b'\n');
            if !reader.read_record(&mut record).unwrap_or(false) {
                return None;
            }
            let cells = record.iter().take(MOST_COLUMNS);
            let cells = cells.map(|cell| html::plain_text_if_html(cell).trim_matches(is_padding).to_owned()).collect();
            let row = Row { number: line_of(&record, text), cells, after_blank };
            let is_blank = row.filled().all(is_rule);
            after_blank |= is_blank;
            if !is_blank && !is_comment(row.first()) {
                return Some(row);
            }
        }
    })
}

fn is_padding(character: char) -> bool {
    character.is_whitespace() || matches!(character, '"' | '“' | '”' | '\u{feff}' | '\u{200b}' | '\0' | '\u{1a}')
}

/// Finds the delimiter that comes first in most lines, since the word before it holds none.
fn delimiter(text: &str) -> Option<u8> {
    let lines: Vec<String> = content_lines(text).take(SAMPLE_ROWS).map(outside_quotes).collect();
    let firsts: Vec<Option<char>> = lines.iter().map(|line| first_delimiter(line)).collect();
    let votes = |delimiter: &char| firsts.iter().filter(|&&first| first == Some(*delimiter)).count();
    let chosen = DELIMITERS.into_iter().max_by_key(votes).filter(|chosen| votes(chosen) > 0)?;
    // In a list of sayings or of notes, a comma now and then is part of one.
    let undelimited = lines.iter().zip(&firsts).filter(|(line, first)| line.contains(' ') && first.is_none()).count();
    (undelimited <= votes(&chosen) || 2 * undelimited <= lines.len()).then_some(chosen as u8)
}

fn outside_quotes(line: &str) -> String {
    let start: String = line.chars().take(SAMPLE_CHARACTERS).collect();
    html::plain_text_if_html(&start.split('"').step_by(2).collect::<String>()).into_owned()
}

/// Finds a line's first delimiter, unless a meaning has begun before it, in which it is only punctuation.
fn first_delimiter(line: &str) -> Option<char> {
    let line = without_brackets(line);
    let at = line.find(DELIMITERS)?;
    line[at..].chars().next().filter(|&delimiter| delimiter == '\t' || !is_text(notes::split(line[..at].trim()).1))
}
