//! Recognises the plurals and other forms that a Hunspell dictionary's rules make of its stems.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::{Arc, OnceLock};

/// The most spellings that are tried for one word typed without its accents.
const MOST_SPELLINGS: usize = 20_000;

/// A spelling checker. It is built when it is first needed, since Hangman and the list of saves seldom need it.
#[derive(Clone)]
pub(super) struct Inflections(Arc<Checker>);

struct Checker {
    rules: String,
    stems: String,
    /// Whether a word in small letters may be a noun that the dictionary has with a capital.
    has_capital_nouns: bool,
    dictionary: OnceLock<Result<spellbook::Dictionary, String>>,
    /// The small letters outside ASCII that the dictionary uses.
    letters: OnceLock<BTreeSet<char>>,
}

impl Inflections {
    pub fn new(rules: &str, stems: &str, has_capital_nouns: bool) -> Self {
        let (rules, stems, dictionary, letters) = (rules.into(), stems.into(), OnceLock::new(), OnceLock::new());
        Self(Arc::new(Checker { rules, stems, has_capital_nouns, dictionary, letters }))
    }

    /// Returns the checker, or what is wrong with the dictionary.
    pub fn dictionary(&self) -> &Result<spellbook::Dictionary, String> {
        let Checker { rules, stems, dictionary, .. } = &*self.0;
        dictionary.get_or_init(|| {
            let [rules, stems] = with_readable_flags(rules, stems);
            spellbook::Dictionary::new(&rules, &stems).map_err(|error| error.to_string())
        })
    }

    /// Whether a word is right exactly as it is spelt. With rules that cannot be read, every stem is taken to be.
    pub fn is_spelt_so(&self, stem: &str) -> bool {
        self.dictionary().as_ref().ok().is_none_or(|dictionary| dictionary.check(stem))
    }

    pub fn accepts(&self, word: &str) -> bool {
        let checker = self.dictionary().as_ref().map(spellbook::Dictionary::checker);
        checker.is_ok_and(|checker| checker.check_lower_as_title(self.0.has_capital_nouns).check(word))
    }

    /// Finds the accepted words that become `plain` when `simplify` is applied to each of their letters.
    pub fn spelt_plainly_as(&self, plain: &str, simplify: impl Fn(&str) -> String) -> Vec<String> {
        let letters = self.0.letters.get_or_init(|| {
            let mut letters = BTreeSet::new();
            let used = self.0.rules.chars().chain(self.0.stems.chars());
            letters.extend(used.filter(|it| !it.is_ascii() && it.is_alphabetic() && !it.is_uppercase()));
            letters
        });
        let variants = letters.iter().map(|&letter| (letter, simplify(&letter.to_string())));
        let variants: Vec<(char, String)> =
            variants.filter(|(letter, simple)| !simple.is_empty() && !simple.starts_with(*letter)).collect();

        let (mut found, mut unfinished, mut tried) = (Vec::new(), vec![(String::new(), plain)], 0);
        while let Some((word, rest)) = unfinished.pop()
            && tried < MOST_SPELLINGS
        {
            let Some(next) = rest.chars().next() else {
                tried += 1;
                found.extend(Some(word).filter(|word| self.accepts(word)));
                continue;
            };
            let accented = variants.iter().filter_map(|(letter, simple)| Some((*letter, rest.strip_prefix(simple)?)));
            let choices = accented.chain([(next, &rest[next.len_utf8()..])]);
            unfinished.extend(choices.map(|(letter, rest)| (format!("{word}{letter}"), rest)));
        }
        found
    }
}

/// Mends the numbered flags that Hunspell puts up with and the library refuses: the Turkish dictionary's flag 0, and
/// the Danish one's `"A/S"`, whose slash is part of the word.
fn with_readable_flags<'a>(rules: &'a str, stems: &'a str) -> [Cow<'a, str>; 2] {
    const SPARE_FLAG: &str = "64999";
    if !rules.contains("FLAG num") {
        return [rules.into(), stems.into()];
    }
    let is_readable =
        |line: &&str| line.split_once('/').is_none_or(|(_, flags)| !flags.starts_with(char::is_alphabetic));
    let stems: String = stems.split_inclusive('\n').filter(is_readable).collect();
    // Flags are listed in order, so 0 comes first.
    let stems = stems.replace("/0,", &format!("/{SPARE_FLAG},")).replace("/0\n", &format!("/{SPARE_FLAG}\n"));
    [rules.replace("\nSFX 0 ", &format!("\nSFX {SPARE_FLAG} ")).into(), stems.into()]
}

impl PartialEq for Inflections {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || (self.0.rules == other.0.rules && self.0.stems == other.0.stems)
    }
}

impl Eq for Inflections {}

impl fmt::Debug for Inflections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Inflections")
    }
}
