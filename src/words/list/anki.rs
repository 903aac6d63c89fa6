//! Reads Anki's text export: `#key:value` lines that describe the columns, and then a note on each line.

use super::collector::{Collector, Found};
use super::error::ListError;
use super::headings::Columns;
use super::html;
use super::row::{MOST_COLUMNS, Row, check_cell_count, line_of};

const SEPARATORS: [(&str, u8); 6] =
    [("tab", b'\t'), ("comma", b','), ("semicolon", b';'), ("space", b' '), ("pipe", b'|'), ("colon", b':')];
/// The keys of the columns that are about a note, and not fields of it.
const NOT_FIELDS: [&str; 4] = ["notetype column", "deck column", "tags column", "guid column"];

pub(super) struct Export<'a> {
    text: &'a str,
    /// The number of lines in the header, and the text after it.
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
        ["separator", "html"].into_iter().chain(NOT_FIELDS).find_map(value)?;
        let named = |name: &str| SEPARATORS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|it| it.1);
        let literal =
            || value("separator")?.bytes().find(|byte| SEPARATORS.iter().any(|it| it.1 == *byte && *byte != b' '));
        let separator = word("separator").and_then(named).or_else(literal).unwrap_or(b'\t');
        let mut columns = Columns::under(value("columns").into_iter().flat_map(|it| it.split(char::from(separator))));
        columns.ignored.extend(NOT_FIELDS.iter().filter_map(|key| word(key)?.parse::<usize>().ok()?.checked_sub(1)));
        Some(Self {
            text: &text[header.iter().map(|line| line.len()).sum()..],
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
            let plain = |field: &str| if self.is_html { html::plain_text(field) } else { html::without_sounds(field) };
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

/// Splits a cloze card, `Open the {{c1::door::hint}}.`, into its first hidden word and the sentence with gaps.
fn split_cloze(field: &str) -> Option<(&str, String)> {
    let mut pieces = field.split("{{c");
    let (mut word, mut sentence) = (None, pieces.next()?.to_owned());
    for piece in pieces {
        let (cloze, after) = piece.split_once("}}")?;
        word = word.or(cloze.split("::").nth(1));
        sentence.extend(["…", after]);
    }
    Some((word?, sentence))
}
