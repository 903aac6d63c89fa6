//! The coach's words as numbers, and what is left of them in a position.

use std::collections::{BTreeMap, HashSet};

use xxhash_rust::xxh3::xxh3_64;

use crate::games::wordle::idioms::reading;
use crate::games::wordle::lexicon::Lexicon;
use crate::games::wordle::marks::{Clue, Marks, Mode};
use crate::games::wordle::row::{Part, Row};

/// A word's place in the [`Vocabulary`].
pub type Word = usize;
/// A letter, or a part of a syllable.
pub type Symbol = u32;

/// A lone character stands for itself, and anything longer for a hash beyond the characters.
fn symbol(text: &str) -> Symbol {
    text.parse::<char>().map_or_else(|_| xxh3_64(text.as_bytes()) as u32 | 1 << 31, u32::from)
}

pub struct Vocabulary {
    /// The answers come first, so that ties go to familiar words.
    texts: Vec<Box<str>>,
    answers: usize,
    pub length: usize,
    pub parts: &'static [Part],
    /// Word by word, then part by part.
    symbols: Vec<Symbol>,
}

impl Vocabulary {
    pub fn of(lexicon: &Lexicon) -> Self {
        let mut words = lexicon.answers();
        let (answers, mut others) = (words.len(), lexicon.suggestions());
        // Sorted, so that a list gives the same advice in any order.
        words.sort_unstable();
        others.sort_unstable();
        others.dedup();
        let known: HashSet<&str> = words.iter().copied().collect();
        words.extend(others.into_iter().filter(|word| !known.contains(word)));
        let parts = if lexicon.is_idioms() { &Part::ALL[..] } else { &[Part::Letter] };
        let mut vocabulary = Self { texts: Vec::new(), answers, length: lexicon.length, parts, symbols: Vec::new() };
        for word in words {
            vocabulary.add(word);
        }
        vocabulary
    }

    fn add(&mut self, word: &str) {
        let symbols = self.symbols_of(word);
        self.symbols.extend(symbols);
        self.texts.push(word.into());
    }

    /// For a word that fits the board, whether or not it is known.
    pub fn symbols_of(&self, word: &str) -> Vec<Symbol> {
        if word.is_ascii() {
            return word.bytes().map(Symbol::from).collect();
        }
        let pinyin = (self.parts.len() > 1).then(|| reading(word)).flatten().unwrap_or_default();
        self.parts.iter().flat_map(|part| part.of(word, &pinyin)).map(symbol).collect()
    }

    pub fn text(&self, word: Word) -> &str {
        &self.texts[word]
    }

    pub fn find(&self, text: &str) -> Option<Word> {
        self.texts.iter().position(|known| **known == *text)
    }

    /// Symbols in a word.
    pub fn width(&self) -> usize {
        self.length * self.parts.len()
    }

    pub fn symbols(&self, word: Word) -> &[Symbol] {
        &self.symbols[word * self.width()..][..self.width()]
    }

    /// What a guess would tell, were `answer` the answer.
    pub fn evidence(&self, guess: &[Symbol], answer: Word) -> Evidence {
        let parts = guess.chunks(self.length).zip(self.symbols(answer).chunks(self.length));
        Evidence(
            parts.map(|(guess, answer)| Clue { symbols: guess.to_vec(), marks: Marks::of(guess, answer) }).collect(),
        )
    }

    /// Whether `mode` lets a word follow the evidence.
    pub fn allows(&self, word: Word, evidence: &Evidence, mode: Mode) -> bool {
        let symbols = self.symbols(word);
        self.parts.iter().zip(&evidence.0).all(|(&part, clue)| {
            clue.unmet_by(&symbols[part as usize * self.length..][..self.length], part.held_to(mode)).is_none()
        })
    }
}

/// The clues of one row, part by part.
pub struct Evidence(Vec<Clue<Symbol>>);

impl Evidence {
    fn of(row: &Row) -> Self {
        let numbered =
            |clue: Clue<&str>| Clue { symbols: clue.symbols.into_iter().map(symbol).collect(), marks: clue.marks };
        Self(row.clues().map(|(_, clue)| numbered(clue)).collect())
    }
}

/// A position, as the coach sees it.
pub struct Puzzle<'a> {
    pub vocabulary: &'a Vocabulary,
    pub mode: Mode,
    pub tries: usize,
    /// The words that could be the answer, all equally likely. Sorted.
    pub candidates: Vec<Word>,
    /// The words that may be guessed, the candidates among them. Sorted.
    pub pool: Vec<Word>,
}

impl<'a> Puzzle<'a> {
    pub fn new(vocabulary: &'a Vocabulary, rows: &[Row], mode: Mode, tries: usize) -> Self {
        let evidence: Vec<Evidence> = rows.iter().map(Evidence::of).collect();
        let allowed = |words: std::ops::Range<Word>, mode| -> Vec<Word> {
            words
                .filter(|&word| mode == Mode::Normal || evidence.iter().all(|it| vocabulary.allows(word, it, mode)))
                .collect()
        };
        let mut candidates = allowed(0..vocabulary.answers, Mode::Strict);
        if candidates.is_empty() {
            // A friend may set a word that is not among the answers.
            candidates = allowed(vocabulary.answers..vocabulary.texts.len(), Mode::Strict);
        }
        Self { vocabulary, mode, tries, candidates, pool: allowed(0..vocabulary.texts.len(), mode) }
    }

    /// The candidates, grouped by the marks that a guess would get.
    pub fn groups(&self, guess: &[Symbol]) -> Vec<Vec<Word>> {
        let mut groups = BTreeMap::<Vec<Marks>, Vec<Word>>::new();
        for &candidate in &self.candidates {
            let clues = self.vocabulary.evidence(guess, candidate).0;
            groups.entry(clues.into_iter().map(|clue| clue.marks).collect()).or_default().push(candidate);
        }
        groups.into_values().collect()
    }

    /// The position once a guess has left one of its groups.
    pub fn after(&self, guess: &[Symbol], group: Vec<Word>) -> Self {
        let mut pool = self.pool.clone();
        if self.mode != Mode::Normal {
            let evidence = self.vocabulary.evidence(guess, group[0]);
            pool.retain(|&word| self.vocabulary.allows(word, &evidence, self.mode));
        }
        Self { tries: self.tries - 1, candidates: group, pool, ..*self }
    }
}
