//! Reads Anki's text export: `#key:value` lines that describe the columns, and then a note on each line.

use super::collector::{Collector, Found};
use super::error::ListError;
use super::headings::Columns;
use super::row::{MOST_COLUMNS, Row, check_cell_count, line_of};
use super::{html, is_text};

const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("space", b' '), ("pipe", b'|'), ("colon", b':')];
/// The keys of the columns that are about a note, and not fields of it.
const NOT_FIELDS: [&str; 4] = ["notetype column", "deck column", "tags column", "guid column"];
const CLOZE_MARK: &str = "{{c";
/// The ways of writing the rule on the back of a card, between its repeated question and its answer.
const ANSWER_RULES: [&str; 2] = ["<hr id=answer>", "<hr id=\"answer\">"];

pub(super) struct Export<'a> {
    /// The text after the header.
    text: &'a str,
    header_lines: usize,
    separator: u8,
    is_html: bool,
    columns: Columns,
}

impl<'a> Export<'a> {
    pub fn recognise(text: &'a str) -> Option<Self> {
        let is_header = |line: &&str| line.trim().is_empty() || (line.starts_with('#') && line.len() < 1024);
        let header: Vec<&str> = text.split_inclusive('\n').take_while(is_header).take(64).collect();
        let value = |key: &str| {
            let pairs = header.iter().filter_map(|line| line.strip_prefix('#')?.split_once(':'));
            pairs
                .into_iter()
                .find(|(name, _)| name.trim().eq_ignore_ascii_case(key))
                .map(|(_, it)| it.trim_end_matches('\n'))
        };
        // A spreadsheet pads the header's lines with empty cells.
        let word = |key: &str| value(key)?.split(|it: char| !it.is_alphanumeric()).find(|word| !word.is_empty());
        let notes = &text[header.iter().map(|line| line.len()).sum()..];
        if !notes.starts_with(CLOZE_MARK) {
            ["separator", "html"].into_iter().chain(NOT_FIELDS).find_map(value)?;
        }
        let named = |name: &str| SEPARATORS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|it| it.1);
        let literal =
            || value("separator")?.bytes().find(|byte| SEPARATORS.iter().any(|it| it.1 == *byte && *byte != b' '));
        let stated = word("separator").and_then(named).or_else(literal).unwrap_or(b'\t');
        // A spreadsheet saves the file with its own separator, and pads the header's first line with it.
        let padding = header.first().and_then(|line| line.trim_end().bytes().last()).filter(|it| b",;".contains(it));
        let separator = padding.filter(|_| !notes.as_bytes().contains(&stated)).unwrap_or(stated);
        let mut columns = Columns::under(value("columns").into_iter().flat_map(|it| it.split(char::from(separator))));
        columns.ignored.extend(NOT_FIELDS.iter().filter_map(|key| word(key)?.parse::<usize>().ok()?.checked_sub(1)));
        Some(Self {
            text: notes,
            header_lines: header.len(),
            separator,
            is_html: word("html").map(str::to_ascii_lowercase).as_deref() != Some("false"),
            columns,
        })
    }

    pub fn read(&self, collector: &mut Collector) -> Result<(), ListError> {
        check_cell_count(self.text, self.separator)?;
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(self.separator).comment(Some(b'#'));
        for record in builder.from_reader(self.text.as_bytes()).records().flatten() {
            let plain = |field: &str| if self.is_html { text_of_html(field) } else { html::without_sounds(field) };
            let cells: Vec<String> =
                record.iter().take(MOST_COLUMNS).map(|field| plain(field).trim().to_owned()).collect();
            let number = self.header_lines + line_of(&record, self.text);
            if let Some((word, meaning)) = cells.iter().find_map(|cell| split_cloze(cell)) {
                collector.add(Found { number, word, meaning: &meaning, reading: "" });
            } else if cells.iter().any(|cell| !cell.is_empty()) {
                // The fields after the first meaning are examples and notes, which tend to give the word away.
                Row { number, cells, after_blank: false }.add_to(collector, &self.columns, 1);
            }
        }
        Ok(())
    }
}

/// Converts a field to plain text. An export of cards, rather than of notes, repeats the question on the back and may
/// show a deck's path such as `German::Food`. Both are left out.
fn text_of_html(field: &str) -> String {
    let answer = ANSWER_RULES.iter().find_map(|rule| field.split_once(rule)).map_or(field, |(_, answer)| answer);
    let text = html::plain_text(answer);
    if !text.contains("::") || text.contains(CLOZE_MARK) {
        return text;
    }
    text.split("; ").filter(|line| !line.contains("::")).collect::<Vec<_>>().join("; ")
}

/// Splits a cloze card, `Open the {{c1::door::hint}}.`, into its first hidden word and the sentence with gaps. If there
/// is no sentence around the word, its hint is the meaning.
fn split_cloze(field: &str) -> Option<(&str, String)> {
    let mut pieces = field.split(CLOZE_MARK);
    let (mut first, mut sentence) = (None, pieces.next()?.to_owned());
    for piece in pieces {
        let (cloze, after) = piece.split_once("}}")?;
        first = first.or(cloze.split_once("::"));
        sentence.extend(["…", after]);
    }
    let (_, hidden) = first?;
    let (word, hint) = hidden.split_once("::").unwrap_or((hidden, ""));
    Some((word, if is_text(&sentence) { sentence } else { hint.to_owned() }))
}
