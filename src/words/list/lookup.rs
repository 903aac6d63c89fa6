//! Finds a typed word in a list.

use super::WordList;
use crate::words::unaccented;

impl WordList {
    /// Finds a typed word among the answers, the other allowed guesses and a dictionary's inflected forms, and returns
    /// the list's spelling of it. With no language, a word typed without some of its accents is found if only one word fits.
    pub fn find(&self, typed: &str) -> Option<String> {
        let typed = self.alphabet.normalise(typed);
        if self.words().any(|word| *word == typed) {
            return Some(typed);
        }
        let folded = self.alphabet.fold(&typed);
        let mut spellings = self.spelt_plainly_as(&folded, |word| self.alphabet.fold(word).into_owned());
        if spellings.is_empty() && self.alphabet.is_none() {
            spellings = self.spelt_plainly_as(&unaccented(&folded), |word| unaccented(word).into_owned());
            spellings.retain(|word| has_every_accent_of(&self.alphabet.fold(word), &folded));
            spellings.truncate(usize::from(spellings.len() == 1));
        }
        spellings.into_iter().next()
    }

    /// Says why a Hunspell dictionary's rules cannot be read, in which case only its stems are accepted.
    pub fn inflection_fault(&self) -> Option<&str> {
        self.inflections.as_ref()?.dictionary().as_ref().err().map(String::as_str)
    }

    pub fn has_inflections(&self) -> bool {
        self.inflections.is_some()
    }

    fn words(&self) -> impl Iterator<Item = &String> {
        self.entries.iter().map(|entry| &entry.word).chain(&self.guesses)
    }

    /// Finds the words that `simplify` turns into `plain`: those that are listed, or else inflected forms.
    fn spelt_plainly_as(&self, plain: &str, simplify: impl Fn(&str) -> String) -> Vec<String> {
        // Simplifying every word of a dictionary would be slow, so the first letter is compared first. Lists are
        // mostly sorted, so the answer for one first letter serves for many words.
        let mut last = None;
        let mut begins_alike = |word: &str| {
            let first = word.chars().next();
            let alike = || simplify(&String::from_iter(first)).chars().next() == plain.chars().next();
            let is_alike = last.filter(|&(letter, _)| letter == first).map_or_else(alike, |(_, is_alike)| is_alike);
            last = Some((first, is_alike));
            is_alike
        };
        let listed: Vec<String> =
            self.words().filter(|word| begins_alike(word) && simplify(word) == plain).cloned().collect();
        match &self.inflections {
            Some(inflections) if listed.is_empty() => inflections.spelt_plainly_as(plain, simplify),
            _ => listed,
        }
    }
}

/// Whether a word has each accented letter that was typed, in the same order. `IŞIK` in small letters is `işik`, which
/// lacks accents of `ışık` but adds none.
fn has_every_accent_of(word: &str, typed: &str) -> bool {
    let mut letters = word.chars();
    typed.chars().filter(|letter| !letter.is_ascii()).all(|typed| {
        let written = typed.to_string();
        unaccented(&written) == written || letters.any(|letter| letter == typed)
    })
}
