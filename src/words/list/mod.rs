//! Reads a player's own word list, in whatever form it was saved or published.
//!
//! Reading has four stages. [`ListFile`] gathers what the file's name and its neighbours say. The bytes are decoded.
//! One reader for each [`Format`] finds the words and their meanings. The [`Collector`] cleans these, and records each
//! line that it leaves out.

mod anki;
mod collector;
mod error;
mod file;
mod headings;
mod headword;
mod html;
mod hunspell;
mod inflections;
mod lookup;
mod meaning;
mod notes;
mod records;
mod report;
mod row;
mod source_code;
mod table;
#[cfg(test)]
mod tests;
mod titles;
mod tree;
mod two_lines;

use std::borrow::Cow;
use std::sync::{Arc, Mutex, PoisonError};

use encoding_rs::Encoding;

use super::{Alphabet, english, is_letter};
use crate::files::detect_encoding;
use crate::rules::{BlobStore, Fingerprint};
use collector::Collector;
pub use error::ListError;
pub use file::ListFile;
use hunspell::Dictionary;
use inflections::Inflections;
pub use report::{Format, Notice, SkippedLine};

/// The most lines of a list, values of a JSON one, or words and meanings together. It keeps the memory for any file under 1 GiB.
const MOST_ITEMS: usize = 5_000_000;
/// A game has at most a list of answers and one of guesses.
const LISTS_CACHED: usize = 2;
const ENGLISH_SAMPLE: usize = 100;
/// How Office, zip (Anki's packages too), PDF, RTF and gzip files begin.
const DOCUMENT_MARKS: [&[u8]; 5] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf", b"\x1f\x8b"];

/// A word that may be the answer. Neither of its parts has control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The normalised word: letters, perhaps with spaces, hyphens or other punctuation among them.
    pub word: String,
    pub definition: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordList {
    /// The possible answers, in the file's order and without duplicates. A list that was read has at least one.
    pub entries: Vec<Entry>,
    /// The words that may be guessed but are never the answer.
    pub guesses: Vec<String>,
    /// How many lines held no usable word. Titles, repeats and names are not counted.
    pub skipped: usize,
    /// The lines that were left out for any reason, up to a limit. `left_out` counts them all.
    pub skipped_lines: Vec<SkippedLine>,
    pub left_out: usize,
    pub alphabet: Alphabet,
    pub format: Format,
    /// The name of the encoding that the file was read in.
    pub encoding: String,
    /// What was assumed in reading the file.
    pub assumptions: Vec<Notice>,
    inflections: Option<Inflections>,
}

impl WordList {
    /// Reads a file, or the [`ListFile::bundle`] that was made of it.
    pub fn parse(bytes: &[u8], alphabet: Alphabet) -> Result<Self, ListError> {
        if DOCUMENT_MARKS.iter().any(|mark| bytes.starts_with(mark)) {
            return Err(ListError::NotText);
        }
        let mut collector = Collector::new(alphabet);
        if let Some((encoding, dictionary)) = Dictionary::from_bundle(bytes) {
            check_length(dictionary.stems, MOST_ITEMS)?;
            dictionary.read(&mut collector);
            return collector.finish(Format::Hunspell, encoding);
        }
        let encoding = detect_encoding(bytes);
        let text = plain_lines(encoding.decode(bytes).0);
        if is_binary(&text) {
            return Err(ListError::NotText);
        }
        if text.trim().is_empty() {
            return Err(ListError::Empty);
        }
        if is_old(encoding) {
            collector.assume(Notice::GuessedEncoding(encoding.name()));
        }
        let format = read_any_format(unfenced(&text), &mut collector)?;
        collector.finish(format, encoding.name())
    }

    /// Does what [`WordList::parse`] does, but reads a file only once however many games are started on it.
    pub fn load(fingerprint: &Fingerprint, bytes: &[u8], alphabet: Alphabet) -> Result<Arc<Self>, ListError> {
        static RECENT: Mutex<Vec<(Fingerprint, Arc<WordList>)>> = Mutex::new(Vec::new());
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let list = match recent.iter().position(|(known, list)| known == fingerprint && list.alphabet == alphabet) {
            Some(index) => recent.remove(index).1,
            None => Arc::new(Self::parse(bytes, alphabet)?),
        };
        recent.insert(0, (fingerprint.clone(), Arc::clone(&list)));
        recent.truncate(LISTS_CACHED);
        Ok(list)
    }

    /// Loads the copy that was stored when a game began, if it is still there.
    pub fn stored(fingerprint: &Fingerprint, blobs: &dyn BlobStore, alphabet: Alphabet) -> Option<Arc<Self>> {
        Self::load(fingerprint, &blobs.get(fingerprint.as_str())?, alphabet).ok()
    }

    /// Gives translated sentences for the start of a game's log, on what was assumed in reading the list.
    pub fn notices(&self) -> Vec<String> {
        self.assumptions.iter().map(ToString::to_string).collect()
    }

    /// Whether the words are English: by the list's language if it has one, or else by whether a sample has more
    /// common English words than unknown ones. Rare words tell nothing, since many are borrowed.
    pub fn is_english(&self) -> bool {
        if !self.alphabet.is_none() {
            return self.alphabet.is("en");
        }
        let sample = self.entries.iter().step_by(self.entries.len() / ENGLISH_SAMPLE + 1).map(|entry| &entry.word);
        let judged = sample.filter(|word| english::LENGTHS.contains(&word.chars().count()));
        let votes =
            judged.map(|word| i32::from(english::definition(word).is_some()) - i32::from(!english::is_word(word)));
        votes.sum::<i32>() > 0
    }
}

/// Hands the text to the first reader that recognises it. The formats with the clearest marks are tried first.
fn read_any_format(text: &str, collector: &mut Collector) -> Result<Format, ListError> {
    if let Some(export) = anki::Export::recognise(text) {
        check_length(text, MOST_ITEMS)?;
        return export.read(collector).map(|()| Format::Anki);
    }
    if let Some(tree) = source_code::parse(text)? {
        records::read_arrays(&tree, collector);
        return Ok(Format::SourceCode);
    }
    if let Some((format, tree)) = tree::parse(text)? {
        records::read(&tree, collector);
        return Ok(format);
    }
    check_length(text, MOST_ITEMS)?;
    if hunspell::is_affix_file(text) {
        Err(ListError::AffixFile)
    } else if let Some(dictionary) = Dictionary::recognise(text) {
        dictionary.read(collector);
        Ok(Format::Hunspell)
    } else if let Some(glossary) = two_lines::Glossary::recognise(text) {
        glossary.read(collector);
        Ok(Format::TwoLines)
    } else {
        table::read(text, collector)
    }
}

/// Refuses a text with too many lines, not counting the empty ones.
fn check_length(text: &str, most_lines: usize) -> Result<(), ListError> {
    let beyond_limit = text.split('\n').filter(|line| !line.is_empty()).nth(most_lines);
    beyond_limit.map_or(Ok(()), |_| Err(ListError::TooLong))
}

/// Whether an encoding is one of those from before Unicode, which can only be guessed.
fn is_old(encoding: &'static Encoding) -> bool {
    encoding.output_encoding() != encoding_rs::UTF_8
}

/// Makes every line end in LF.
fn plain_lines(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// Whether a text is really random bytes, an eighth of which are controls. A few escape codes leave a list readable.
fn is_binary(text: &str) -> bool {
    let sample = &text.as_bytes()[..text.len().min(4096)];
    let controls = sample.iter().filter(|byte| byte.is_ascii_control() && !b"\t\n\r\x1b".contains(byte)).count();
    controls > 8 && controls * 32 > sample.len()
}

/// Removes the backticks that come with a list copied from a chat. The first line is left empty, to keep the numbering.
fn unfenced(text: &str) -> &str {
    let inside = || text.trim().strip_prefix("```")?.trim_start_matches(|it| it != '\n').strip_suffix("```");
    inside().unwrap_or(text)
}

/// Whether a cell has words, and is not a blank or a number, which a spreadsheet may write as `3.1E+06`.
fn is_text(cell: &str) -> bool {
    cell.contains(is_letter) && !(cell.contains(|it: char| it.is_ascii_digit()) && cell.parse::<f64>().is_ok())
}

fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//") || line.starts_with("sep=")
}

/// Whether a trimmed line is blank, or only a rule between parts of a list.
fn is_rule(line: &str) -> bool {
    line.chars().all(|it| "-=_*—─".contains(it))
}
