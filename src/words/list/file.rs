//! The first stage of reading a list: what its name and the files beside it say.

use std::path::Path;
use std::sync::Arc;

use super::WordList;
use super::hunspell::{self, Dictionary};
use crate::files::{cause_of, decode, fault_in, read_file, transcode};
use crate::rules::Fingerprint;
use crate::words::Alphabet;
use crate::words::language_option::language_of_name;

/// The keys by which a JSON list states its language.
const LANGUAGE_KEYS: [&str; 4] = ["bcp47", "language", "lang", "locale"];
const BEGINNING_BYTES: usize = 512;

/// What is known of a list's file beyond its contents.
pub struct ListFile {
    /// What to store and read in place of the file's own bytes, if reading it takes another file too.
    pub bundle: Option<Vec<u8>>,
    /// The language that the file states.
    pub alphabet: Alphabet,
}

impl ListFile {
    /// Looks at the name of a file that has been read, and at the files beside it. `bytes` may be an earlier bundle.
    pub fn inspect(path: &Path, bytes: &[u8]) -> Self {
        let beginning = decode(&bytes[..bytes.len().min(BEGINNING_BYTES)]);
        let is_dictionary = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("dic"));
        let bundle = (is_dictionary && hunspell::begins_with_count(&beginning)).then(|| {
            let rules = Some(path.with_extension("aff")).filter(|path| path.is_file());
            hunspell::bundle(&rules.and_then(|path| read_file(&path).ok()).unwrap_or_default(), bytes)
        });
        let of_rules = || Dictionary::from_bundle(bundle.as_deref().unwrap_or(bytes))?.1.language();
        let alphabet = language_of_name(path).or_else(of_rules).or_else(|| language_of_json(&beginning));
        Self { bundle, alphabet: alphabet.unwrap_or_default() }
    }

    /// Reads a list outside any game. The error is a translated line that names the file.
    pub fn open(path: &Path, language: Option<Alphabet>, encoding: Option<&str>) -> Result<Arc<WordList>, String> {
        let mut bytes = read_file(path).map_err(|error| fault_in(path, cause_of(&error)))?;
        if let Some(name) = encoding {
            bytes = transcode(&bytes, name)?;
        }
        let Self { bundle, alphabet } = Self::inspect(path, &bytes);
        let bytes = bundle.unwrap_or(bytes);
        WordList::load(&Fingerprint::of(&bytes), &bytes, language.unwrap_or(alphabet))
            .map_err(|why| fault_in(path, why))
    }
}

/// Finds a language that comes before the words in a JSON object: `{"language": "fr", "words": […]}`.
fn language_of_json(beginning: &str) -> Option<Alphabet> {
    let (before_words, _) = beginning.trim_start().strip_prefix('{')?.split_once('[')?;
    let pieces: Vec<&str> = before_words.split('"').collect();
    let is_stated = |field: &&[&str]| LANGUAGE_KEYS.contains(&field[0]) && field[1].trim() == ":";
    pieces.windows(3).find(is_stated)?[2].parse().ok()
}
