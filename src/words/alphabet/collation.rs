//! Asks a language's dictionary order which spellings are the same letter.

use std::cell::RefCell;
use std::collections::HashMap;

use icu_collator::options::{CollatorOptions, Strength};
use icu_collator::{Collator, CollatorBorrowed};
use icu_locale_core::LanguageIdentifier;
use icu_locale_core::subtags::Language;
use unicode_normalization::UnicodeNormalization;

use super::languages::KnownLanguage;

/// The hiragana, with the full-sized ones first so that they stand for the small ones and for the katakana.
const KANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん";

/// One language's dictionary order at primary strength, where case and most accents make no difference.
pub(super) struct Collation {
    collator: CollatorBorrowed<'static>,
    /// The plainest spelling for each sort key that has an obvious one: a keyboard's letter, or two of a–z.
    plainest: HashMap<Vec<u8>, String>,
    /// The answers that [`Collation::fold`] has already given.
    folded: HashMap<String, String>,
}

impl Collation {
    /// Calls `action` with the collation of a language, which is built once for each thread.
    pub fn with<T>(language: Language, action: impl FnOnce(&mut Self) -> T) -> T {
        thread_local!(static BUILT: RefCell<Vec<(Language, Collation)>> = const { RefCell::new(Vec::new()) });
        BUILT.with_borrow_mut(|built| {
            let index = built.iter().position(|(known, _)| *known == language).unwrap_or_else(|| {
                built.push((language, Self::new(language)));
                built.len() - 1
            });
            action(&mut built[index].1)
        })
    }

    #[allow(clippy::expect_used)]
    fn new(language: Language) -> Self {
        let mut options = CollatorOptions::default();
        options.strength = Some(Strength::Primary);
        let collator = Collator::try_new((&LanguageIdentifier::from(language)).into(), options)
            .expect("the compiled data falls back to the root order for any language");
        let mut collation = Self { collator, plainest: HashMap::new(), folded: HashMap::new() };
        let keyboard = KnownLanguage::with_code(language.as_str()).map_or("", |known| known.keyboard);
        let own_letters = ('a'..='z').chain(keyboard.chars().filter(|&letter| letter != ' '));
        for letter in own_letters.chain(KANA.chars()).map(String::from) {
            collation.plainest.entry(collation.sort_key(&letter)).or_insert_with(|| letter.clone());
            // This is what keeps German ä apart from a, which its dictionaries do not.
            collation.folded.insert(letter.clone(), letter);
        }
        // The ligatures: æ, œ, ß, ĳ and þ. A language that has one as a letter gives it a sort key of its own.
        for pair in ["ae", "oe", "ss", "ij", "th"] {
            collation.plainest.entry(collation.sort_key(pair)).or_insert_with(|| pair.to_owned());
        }
        collation
    }

    pub fn sort_key(&self, text: &str) -> Vec<u8> {
        let mut key = Vec::new();
        let Ok(()) = self.collator.write_sort_key_to(text, &mut key);
        key
    }

    /// Returns the plainest spelling of one lower-case character with its marks. That of a ligature is two letters.
    pub fn fold(&mut self, letter: &str) -> &str {
        if !self.folded.contains_key(letter) {
            let key = self.sort_key(letter);
            let plain = self.plainest.get(&key).cloned().unwrap_or_else(|| self.without_needless_marks(letter, &key));
            self.folded.insert(letter.to_owned(), plain);
        }
        &self.folded[letter]
    }

    /// Drops each mark that makes no difference to the sort key.
    fn without_needless_marks(&self, letter: &str, key: &[u8]) -> String {
        const MOST_PARTS: usize = 8;
        let mut parts: Vec<char> = letter.nfd().collect();
        for index in (1..parts.len().min(MOST_PARTS)).rev() {
            let mark = parts.remove(index);
            if self.sort_key(&String::from_iter(&parts)) != key {
                parts.insert(index, mark);
            }
        }
        parts.into_iter().nfc().collect()
    }
}
