//! What counts as one letter, and as the same letter, in each language.

mod collation;
mod languages;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use icu_casemap::CaseMapper;
use icu_locale_core::LanguageIdentifier;
use icu_locale_core::subtags::Language;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::spelling::{capitals, is_letter, normalise};
use crate::files::excerpt;
use crate::i18n::tr;
use crate::ui::KeyboardLayout;
use collation::Collation;
pub use languages::{KnownLanguage, LANGUAGES};

/// The text form of the alphabet that has no language.
const NO_LANGUAGE: &str = "none";
const KEYBOARD_ROWS: usize = 3;
/// Letters that have no usual layout fill rows of at least this many keys.
const SHORTEST_ROW: usize = 10;

/// The letters of one language, or by default of no language in particular. It is saved as the language's code.
///
/// With a language, two spellings are the same letter when its dictionary order makes no primary difference between
/// them. With none, every accent makes a different letter. A final form is always the same as the ordinary form.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Alphabet(Option<Language>);

/// One place of a word on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    /// The letter as [`Alphabet::fold`] spells it, which is how letters are compared.
    pub letter: String,
    /// The letter as the word spells it. Each half of a ligature is spelt as its plain letter.
    pub spelling: String,
}

impl Alphabet {
    pub const NONE: Self = Self(None);

    /// Whether no language is given. It takes a reference so that `skip_serializing_if` can name it.
    #[allow(clippy::trivially_copy_pass_by_ref)]
    pub fn is_none(&self) -> bool {
        self.0.is_none()
    }

    /// Whether the language has this code.
    pub fn is(self, code: &str) -> bool {
        self.0.is_some_and(|language| language.as_str() == code)
    }

    /// The language's translated name, or its code if it has no name here.
    pub fn language_name(self) -> Option<String> {
        self.0.map(|language| self.known().map_or_else(|| language.to_string(), |known| known.name.to_string()))
    }

    /// Gives the letters on the language's usual keyboard, if that is known here.
    pub fn usual_letters(self) -> impl Iterator<Item = char> {
        self.known().into_iter().flat_map(|known| known.keyboard.chars()).filter(|&letter| letter != ' ')
    }

    fn known(self) -> Option<&'static KnownLanguage> {
        KnownLanguage::with_code(self.0?.as_str())
    }

    /// Does what [`normalise`] does, by this language's rules of case: in Turkish, `IŞIK` becomes `ışık`.
    pub fn normalise(self, text: &str) -> String {
        match self.0 {
            Some(language) if text.contains(char::is_uppercase) => {
                normalise(&CaseMapper::new().lowercase_to_string(text, &language.into()))
            }
            _ => normalise(text),
        }
    }

    /// Writes a word or a letter in capitals, one for each letter: ß stays as it is, and Turkish i becomes İ.
    pub fn capitals(self, word: &str) -> String {
        let Some(language) = self.0 else { return capitals(word) };
        let language = LanguageIdentifier::from(language);
        let capital = |letter: &str| {
            let capital: String = CaseMapper::new().uppercase_to_string(letter, &language).nfc().collect();
            if capital.graphemes(true).count() == 1 { capital } else { letter.to_owned() }
        };
        word.graphemes(true).map(capital).collect()
    }

    /// Spells a normalised word with the plainest form of each letter: in French, `cœur` is `coeur` and `fièvre` is
    /// `fievre`. Two words are the same if these are equal, and each grapheme cluster of the result is one tile.
    pub fn fold(self, word: &str) -> Cow<'_, str> {
        if word.is_ascii() {
            return word.into();
        }
        let word: String = word.chars().map(ordinary_form).collect();
        let Some(language) = self.0 else { return word.into() };
        Collation::with(language, |collation| {
            let mut folded = String::with_capacity(word.len());
            for letter in graphemes(&word) {
                let is_plain = letter.is_ascii() || !letter.starts_with(is_letter);
                folded += if is_plain { letter } else { collation.fold(letter) };
            }
            folded.into()
        })
    }

    /// Splits a normalised word into its tiles. A space or a punctuation mark is a tile too.
    pub fn tiles(self, word: &str) -> Vec<Tile> {
        let mut tiles = Vec::new();
        for spelling in graphemes(word) {
            let folded = self.fold(spelling);
            let is_ligature = graphemes(&folded).count() > 1;
            tiles.extend(graphemes(&folded).map(|letter| Tile {
                letter: letter.to_owned(),
                spelling: if is_ligature { letter } else { spelling }.to_owned(),
            }));
        }
        tiles
    }

    /// Lays out a keyboard in three rows for the folded letters that a list uses, given in any order and with repeats.
    ///
    /// The language's usual layout is used if the list has any letter of it, and otherwise the layout that has the
    /// most, which for Latin letters is the player's `layout`. The remaining letters follow in the alphabet's order.
    pub fn keyboard(self, used: impl IntoIterator<Item = char>, layout: KeyboardLayout) -> [Vec<char>; KEYBOARD_ROWS] {
        let mut used: BTreeSet<char> =
            used.into_iter().filter(|&letter| letter.is_alphabetic() && !is_combining_mark(letter)).collect();
        let latin = layout.rows().join(" ");
        let count_on = |keyboard: &&str| keyboard.chars().filter(|letter| used.contains(letter)).count();
        let of_script = ["he", "el", "ru"].into_iter().filter_map(KnownLanguage::with_code).map(|known| known.keyboard);
        let own = self.known().map(|known| known.keyboard).filter(|keyboard| count_on(keyboard) > 0);
        let keyboard = own.or_else(|| of_script.chain([&*latin]).filter(|it| count_on(it) > 0).max_by_key(count_on));

        let mut rows: [Vec<char>; KEYBOARD_ROWS] = Default::default();
        for (row, letters) in rows.iter_mut().zip(keyboard.unwrap_or_default().split(' ')) {
            row.extend(letters.chars());
        }
        used.retain(|letter| !rows.iter().any(|row| row.contains(letter)));
        let mut others = Vec::from_iter(used);
        Collation::with(self.0.unwrap_or(Language::UNKNOWN), |collation| {
            others.sort_by_cached_key(|letter| collation.sort_key(&letter.to_string()));
        });
        let in_a_row = others.len().div_ceil(KEYBOARD_ROWS).max(if keyboard.is_some() { 1 } else { SHORTEST_ROW });
        // A lone extra letter joins the middle row, where Spanish keyboards have ñ.
        let order = if keyboard.is_some() && others.len() == 1 { [1, 0, 2] } else { [0, 1, 2] };
        for (row, extra) in order.into_iter().zip(others.chunks(in_a_row)) {
            rows[row].extend(extra);
        }
        rows
    }
}

/// Splits text into grapheme clusters: characters, each with whatever combines with it.
pub fn graphemes(text: &str) -> impl Iterator<Item = &str> {
    // Most words have only Latin, Greek, Cyrillic or Hebrew letters, which never join. That is far quicker to see.
    let is_simple = text.chars().all(|it| matches!(it, ' '..='\u{2ff}' | '\u{370}'..='\u{482}' | 'א'..='ת'));
    let (simple, joining) = if is_simple { (text, "") } else { ("", text) };
    simple.split_inclusive(|_| true).chain(joining.graphemes(true))
}

/// Spells a normalised word as someone would type it with no accents at hand: `größe` is `grosse`, and `ışık` is `isik`.
pub fn unaccented(word: &str) -> Cow<'_, str> {
    let folded = Alphabet(Some(Language::UNKNOWN)).fold(word);
    if folded.contains('ı') { folded.replace('ı', "i").into() } else { folded }
}

/// Gives the ordinary form of a Greek or Hebrew letter that has another at the end of a word.
fn ordinary_form(letter: char) -> char {
    FINAL_FORMS.iter().find(|(last, _)| *last == letter).map_or(letter, |&(_, ordinary)| ordinary)
}

/// Each final form, with the ordinary form of its letter.
const FINAL_FORMS: [(char, char); 6] = [('ς', 'σ'), ('ך', 'כ'), ('ם', 'מ'), ('ן', 'נ'), ('ף', 'פ'), ('ץ', 'צ')];

impl FromStr for Alphabet {
    type Err = String;

    /// Reads `none`, a code such as `fr` or `pt_BR`, or a language's name in English.
    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_lowercase();
        if name == NO_LANGUAGE {
            return Ok(Self::NONE);
        }
        let code = match KnownLanguage::named(&name) {
            Some(known) => known.code,
            None if name == "no" || name.starts_with("no_") => "nb",
            None => name.split(['_', '-']).next().unwrap_or_default(),
        };
        code.parse().map(|language| Self(Some(language))).map_err(|_| {
            let given = excerpt(text);
            tr!("--words-lang is a language code such as fr or tr, or none, not \"{given}\"", given)
        })
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.as_ref().map_or(NO_LANGUAGE, Language::as_str))
    }
}

impl TryFrom<String> for Alphabet {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Alphabet> for String {
    fn from(alphabet: Alphabet) -> Self {
        alphabet.to_string()
    }
}
