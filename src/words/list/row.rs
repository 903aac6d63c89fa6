//! One row of a table, and how its cells make an entry.

use super::collector::{Collector, Found};
use super::error::ListError;
use super::headings::Columns;
use super::headword::without_brackets;
use super::meaning::has_phonetic_signs;
use super::notes::{self, Script};
use super::{MOST_ITEMS, is_text};

/// A row's cells beyond this many are ignored.
pub(super) const MOST_COLUMNS: usize = 256;
/// A table may have this many cells, most of which are empty in the widest real ones.
const MOST_CELLS: usize = 4 * MOST_ITEMS;

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// The number of the line that it begins on.
    pub number: usize,
    pub cells: Vec<String>,
    pub after_blank: bool,
}

/// Refuses a table with so many cells that splitting one row could take too much memory.
pub(super) fn check_cell_count(text: &str, delimiter: u8) -> Result<(), ListError> {
    let beyond_limit = text.bytes().filter(|&byte| byte == delimiter).nth(MOST_CELLS);
    beyond_limit.map_or(Ok(()), |_| Err(ListError::TooLong))
}

/// Finds the number of the line that a record begins on. The CSV reader's position is before any blank lines.
pub(super) fn line_of(record: &csv::StringRecord, text: &str) -> usize {
    record.position().map_or(0, |position| {
        let skipped = text.get(position.byte() as usize..).unwrap_or_default();
        position.line() as usize + skipped.bytes().take_while(|&byte| byte == b'\n').count()
    })
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    /// Returns the word in the first cell.
    pub fn word(&self) -> &str {
        notes::split(self.first()).0.trim()
    }

    pub fn is_lone(&self) -> bool {
        self.filled().count() == 1
    }

    pub fn has_count(&self) -> bool {
        self.filled().any(|cell| !is_text(cell))
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// Adds the row's entry. Where no column is named as the definition, that is made of the first `most_parts` cells
    /// of text after the word.
    pub fn add_to(&self, collector: &mut Collector, columns: &Columns, most_parts: usize) {
        let text_columns = (0..self.cells.len()).filter(|at| is_text(self.cell(*at)) && !columns.ignored.contains(at));
        let first_field = || (0..MOST_COLUMNS).find(|at| !columns.ignored.contains(at));
        let word_column = columns.word.or_else(|| text_columns.clone().next()).or_else(first_field).unwrap_or(0);
        let later: Vec<usize> = text_columns.filter(|&at| at > word_column).collect();
        let written = self.cell(word_column);

        let may_have_reading = Script::of(written) == Some(Script::Wide) && later.len() > 1;
        let is_reading = |&at: &usize| may_have_reading && is_kana(self.cell(at));
        let reading = columns.reading.or_else(|| later.first().copied().filter(is_reading));
        let is_meaning = |&at: &usize| {
            let cell = self.cell(at);
            let is_phonetics = later.len() > 1 && has_phonetic_signs(cell) && !cell.contains(' ');
            let is_respelling = may_have_reading && Some(&at) != later.last() && respells_chinese(written, cell);
            Some(at) != reading && !is_phonetics && !is_respelling
        };
        let mut parts: Vec<&str> = match columns.definition {
            Some(column) => vec![self.cell(column)],
            None => later.iter().copied().filter(is_meaning).take(most_parts).map(|at| self.cell(at)).collect(),
        };
        parts.retain(|part| is_text(part));

        let (word, beside) = notes::split(written);
        // A note in brackets, such as the する of 散歩 (する), is a meaning only for want of a better.
        if is_text(beside) && (parts.is_empty() || is_text(&without_brackets(beside))) {
            parts.insert(0, beside);
        }
        let reading = reading.map_or("", |at| self.cell(at));
        collector.add(Found { number: self.number, word, meaning: &parts.join(", "), reading });
    }
}

fn is_kana(cell: &str) -> bool {
    cell.chars().filter(|it| it.is_alphabetic()).all(|it| ('ぁ'..='ヿ').contains(&it))
}

/// Whether a cell only spells a Chinese word again: in traditional characters, or in pinyin with its tones.
fn respells_chinese(word: &str, cell: &str) -> bool {
    const TONES: &str = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ12345";
    let is_han = |text: &str| text.chars().all(|it| ('一'..='鿿').contains(&it));
    let length = word.chars().count();
    let is_traditional = is_han(cell) && cell.chars().count() == length;
    let is_pinyin = cell.contains(|it| TONES.contains(it)) && cell.split_whitespace().count() <= length;
    is_han(word) && (is_traditional || is_pinyin)
}
