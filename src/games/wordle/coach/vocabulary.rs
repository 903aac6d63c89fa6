//! The coach's words as numbers, and what is left of them in a position.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64;

use crate::games::wordle::idioms::reading;
use crate::games::wordle::lexicon::{Lexicon, Tongue};
use crate::games::wordle::marks::{Clue, Demand, Marks, Mode};
use crate::games::wordle::row::{Part, Row};
use crate::words::english;

/// A word's place in the [`Vocabulary`].
pub type Word = usize;
/// A letter, or a part of a syllable.
pub type Symbol = u32;

/// A lone character stands for itself, and anything longer for a hash beyond the characters.
fn symbol(text: &str) -> Symbol {
    text.parse::<char>().map_or_else(|_| xxh3_64(text.as_bytes()) as u32 | 1 << 31, u32::from)
}

pub struct Vocabulary {
    /// Every word, end to end. The answers come first, so that ties go to them.
    texts: String,
    /// Where each word begins in `texts`, and where the last one ends.
    bounds: Vec<usize>,
    answers: usize,
    is_english: bool,
    /// The player chose every word, so that a rare one is as welcome as any.
    pub is_all_chosen: bool,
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
        others.retain(|word| words.binary_search(word).is_err());
        words.extend(others);
        let mut vocabulary = Self {
            texts: String::new(),
            bounds: vec![0],
            answers,
            is_english: lexicon.tongue == Tongue::English,
            is_all_chosen: !lexicon.suggests_built_in_words(),
            length: lexicon.length,
            parts: if lexicon.is_idioms() { &Part::ALL } else { &[Part::Letter] },
            symbols: Vec::new(),
        };
        for word in words {
            vocabulary.add(word);
        }
        vocabulary
    }

    fn add(&mut self, word: &str) {
        let symbols = self.symbols_of(word);
        self.symbols.extend(symbols);
        self.texts.push_str(word);
        self.bounds.push(self.texts.len());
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
        &self.texts[self.bounds[word]..self.bounds[word + 1]]
    }

    fn count(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn is_familiar(&self, word: Word) -> bool {
        word < self.answers || (self.is_english && english::is_familiar(self.text(word)))
    }

    pub fn find(&self, text: &str) -> Option<Word> {
        (0..self.count()).find(|&word| self.text(word) == text)
    }

    /// Symbols in a word.
    pub fn width(&self) -> usize {
        self.length * self.parts.len()
    }

    #[inline]
    pub fn symbols(&self, word: Word) -> &[Symbol] {
        &self.symbols[word * self.width()..][..self.width()]
    }

    /// What a guess would tell, part by part, were `answer` the answer.
    fn clues(&self, guess: &[Symbol], answer: Word) -> impl Iterator<Item = (Part, Clue<Symbol>)> {
        let parts = guess.chunks(self.length).zip(self.symbols(answer).chunks(self.length));
        let clues = parts.map(|(guess, answer)| Clue { symbols: guess.to_vec(), marks: Marks::of(guess, answer) });
        self.parts.iter().copied().zip(clues)
    }

    /// What `mode` would ask of the words after a guess, were `answer` the answer.
    pub fn sieve(&self, guess: &[Symbol], answer: Word, mode: Mode) -> Sieve<'_> {
        Sieve::new(self, self.clues(guess, answer), mode)
    }
}

/// The demands of some clues, worked out once for the many words that are held to them.
pub struct Sieve<'a> {
    vocabulary: &'a Vocabulary,
    demands: Vec<(Part, Symbol, usize, Demand)>,
}

impl<'a> Sieve<'a> {
    fn new(vocabulary: &'a Vocabulary, clues: impl Iterator<Item = (Part, Clue<Symbol>)>, mode: Mode) -> Self {
        let demands = clues.flat_map(|(part, clue)| {
            let demands = clue.demands(part.held_to(mode)).into_iter();
            demands.map(move |(place, demand)| (part, clue.symbols[place], place, demand))
        });
        Self { vocabulary, demands: demands.collect() }
    }

    fn of_rows(vocabulary: &'a Vocabulary, rows: &[Row], mode: Mode) -> Self {
        let numbered =
            |clue: Clue<&str>| Clue { symbols: clue.symbols.into_iter().map(symbol).collect(), marks: clue.marks };
        Self::new(vocabulary, rows.iter().flat_map(Row::clues).map(|(part, clue)| (part, numbered(clue))), mode)
    }

    pub fn allows(&self, word: Word) -> bool {
        let (symbols, length) = (self.vocabulary.symbols(word), self.vocabulary.length);
        self.demands.iter().all(|(part, symbol, place, demand)| {
            demand.is_met_by(&symbols[*part as usize * length..][..length], symbol, *place)
        })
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
        let allowed = |words: std::ops::Range<Word>, mode| -> Vec<Word> {
            let sieve = Sieve::of_rows(vocabulary, rows, mode);
            words.filter(|&word| sieve.allows(word)).collect()
        };
        let mut candidates = allowed(0..vocabulary.answers, Mode::Strict);
        if candidates.is_empty() {
            // A friend may set a word that is not among the answers.
            candidates = allowed(vocabulary.answers..vocabulary.count(), Mode::Strict);
        }
        Self { vocabulary, mode, tries, candidates, pool: allowed(0..vocabulary.count(), mode) }
    }

    /// The candidates, grouped by the marks that a guess would get.
    pub fn groups(&self, guess: &[Symbol]) -> Vec<Vec<Word>> {
        let mut groups = BTreeMap::<Vec<Marks>, Vec<Word>>::new();
        for &candidate in &self.candidates {
            let marks = self.vocabulary.clues(guess, candidate).map(|(_, clue)| clue.marks);
            groups.entry(marks.collect()).or_default().push(candidate);
        }
        groups.into_values().collect()
    }

    /// The position once a guess has left one of its groups.
    pub fn after(&self, guess: &[Symbol], group: Vec<Word>) -> Self {
        let mut pool = self.pool.clone();
        if self.mode != Mode::Normal {
            let sieve = self.vocabulary.sieve(guess, group[0], self.mode);
            pool.retain(|&word| sieve.allows(word));
        }
        Self { tries: self.tries - 1, candidates: group, pool, ..*self }
    }
}
