//! The `--words-lang` option of the word games, and the language that a list's file states.

use std::path::Path;

use super::alphabet::{Alphabet, KnownLanguage, LANGUAGES};
use crate::i18n::{Msg, msg};

/// The name, texts and values of `--words-lang`.
pub struct LanguageOption;

impl LanguageOption {
    pub const NAME: &str = "words-lang";
    pub const LABEL: Msg = msg!("List language");
    pub const HELP: Msg =
        msg!("The language of your word list, as a code such as fr or tr, which decides what counts as one letter");
    /// The default value, which leaves it to the list to state its language.
    pub const AUTOMATIC: &str = "auto";

    /// The values that the menu offers. Any other language code is accepted too.
    pub fn choices() -> Vec<(&'static str, Msg)> {
        let special = [(Self::AUTOMATIC, msg!("As the list says")), ("none", msg!("No language"))];
        special.into_iter().chain(LANGUAGES.iter().map(|known| (known.code, known.name))).collect()
    }

    /// Reads the option's value. `None` leaves the language to the list.
    pub fn parse(value: &str) -> Result<Option<Alphabet>, String> {
        (value != Self::AUTOMATIC).then(|| value.parse()).transpose()
    }
}

/// Finds the language in a file's name: `es.dic`, `pt_BR.txt`, `/usr/share/dict/french`.
///
/// A name such as `french.txt` or `it.csv` states nothing, since it may well be a list of English words.
pub(super) fn language_of_name(path: &Path) -> Option<Alphabet> {
    let stem = path.file_stem()?.to_str()?;
    let mut parts = stem.split(['_', '-']);
    let (code, region) = (parts.next()?, parts.next());
    let is_code = (2..=3).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_lowercase());
    let has_region = region.is_some_and(|it| it.len() == 2 && it.bytes().all(|byte| byte.is_ascii_uppercase()));
    let is_known = KnownLanguage::with_code(code).is_some();
    let states_it = match path.extension() {
        Some(extension) if extension == "dic" => {
            (is_code && has_region) || is_known || KnownLanguage::named(stem).is_some()
        }
        None if KnownLanguage::named(stem).is_some() => true,
        _ => is_known && has_region,
    };
    stem.parse().ok().filter(|_| states_it)
}
