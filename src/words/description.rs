//! Says in words how a list was read, for `cursesgames words` and for the file picker.

use std::path::Path;

use super::{Alphabet, Entry, ListFile, SkippedLine, WordList};
use crate::i18n::{thousands, tr, trn};

const PREVIEW_WORDS: usize = 3;

/// Reads a list and describes it in about six translated lines, or says in one why it cannot be read.
/// A large dictionary takes a second, so a page should call this on another thread.
pub fn preview(path: &Path, language: Option<Alphabet>) -> Result<Vec<String>, String> {
    let list = ListFile::open(path, language, None)?;
    let mut lines = vec![list.format_in_words(&list.encoding), list.size_in_words()];
    lines.extend(list.sample(PREVIEW_WORDS).map(|entry| format!("· {}", entry.in_words())));
    lines.extend((list.left_out > 0).then(|| list.left_out_in_words()));
    lines.extend(list.notices());
    Ok(lines)
}

impl Entry {
    /// Writes the word, and its definition if it has one.
    pub fn in_words(&self) -> String {
        self.word.clone() + &self.definition.as_ref().map(|text| tr!(": {text}", text)).unwrap_or_default()
    }
}

impl WordList {
    pub fn format_in_words(&self, encoding: &str) -> String {
        tr!("Read as {format}, in {encoding}.", format = self.format, encoding)
    }

    pub fn size_in_words(&self) -> String {
        let meanings = thousands(self.count_meanings());
        trn!(
            self.entries.len(),
            "{count} word, {meanings} with a meaning.",
            "{count} words, {meanings} with a meaning.",
            meanings
        )
    }

    pub fn left_out_in_words(&self) -> String {
        trn!(self.left_out, "{count} line was skipped.", "{count} lines were skipped.")
    }

    pub fn skipped_in_words(&self, line: &SkippedLine) -> String {
        let SkippedLine { number, text, reason } = line;
        if self.format.has_lines() {
            tr!("Line {number}, \"{text}\": {reason}", number, text, reason)
        } else {
            tr!("Item {number}, \"{text}\": {reason}", number, text, reason)
        }
    }

    pub fn count_meanings(&self) -> usize {
        self.entries.iter().filter(|entry| entry.definition.is_some()).count()
    }

    /// Picks at most `count` entries, evenly spread from the first one on.
    pub fn sample(&self, count: usize) -> impl Iterator<Item = &Entry> {
        self.entries.iter().step_by((self.entries.len() / count).max(1)).take(count)
    }
}
