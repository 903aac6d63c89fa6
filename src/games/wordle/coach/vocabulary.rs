//! The words that the coach knows, stored as numbers, and those of them that are left in a position.

use std::collections::{BTreeMap, HashSet};

use xxhash_rust::xxh3::xxh3_64;

use crate::games::wordle::idioms::reading;
use crate::games::wordle::letters::Folding;
use crate::games::wordle::lexicon::{BuiltIn, Lexicon};
use crate::games::wordle::marks::{Clue, Marks, Mode, Requirement};
use crate::games::wordle::row::{Part, Row};
use crate::games::wordle::rules::View;
use crate::words::english;

/// The index of a word in the [`Vocabulary`].
pub type Word = usize;
/// A letter or a part of a syllable, as a number.
pub type Symbol = u32;

/// Numbers a symbol: a single character by its code, and anything longer by a hash above all the codes.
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
    folding: Folding,
    /// Whether the player chose every word, in which case a rare one is as welcome as any.
    pub is_all_chosen: bool,
    pub length: usize,
    pub parts: &'static [Part],
    /// The symbols of each word in turn, and within a word those of each part in turn.
    symbols: Vec<Symbol>,
}

impl Vocabulary {
    pub fn of(lexicon: &Lexicon) -> Self {
        let mut words = lexicon.answers();
        let mut others = lexicon.suggestions();
        let mut seen = HashSet::with_capacity(words.len() + others.len());
        for list in [&mut words, &mut others] {
            // Sorting makes a list give the same advice in any order. Spellings of the same letters count once.
            list.sort_unstable();
            list.retain(|word| seen.insert(lexicon.folding().fold(word)));
        }
        let answers = words.len();
        words.extend(others);
        let mut vocabulary = Self {
            texts: String::new(),
            bounds: vec![0],
            answers,
            is_english: lexicon.built_in == BuiltIn::English,
            folding: lexicon.folding(),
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

    /// Returns the symbols of any word that fits the board, whether or not it is in the vocabulary.
    pub fn symbols_of(&self, word: &str) -> Vec<Symbol> {
        let word = &*self.folding.fold(word);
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

    /// Returns whether most players know a word: it is an answer, or a regular form of a built-in answer.
    pub fn is_familiar(&self, word: Word) -> bool {
        word < self.answers || (self.is_english && english::is_familiar(self.text(word)))
    }

    pub fn find(&self, text: &str) -> Option<Word> {
        (0..self.count()).find(|&word| self.text(word) == text)
    }

    /// Returns the number of symbols in a word.
    pub fn width(&self) -> usize {
        self.length * self.parts.len()
    }

    pub fn symbols(&self, word: Word) -> &[Symbol] {
        &self.symbols[word * self.width()..][..self.width()]
    }

    /// Returns the clues that a guess would give for each part, if `answer` were the answer.
    fn clues(&self, guess: &[Symbol], answer: Word) -> impl Iterator<Item = (Part, Clue<Symbol>)> {
        let parts = guess.chunks(self.length).zip(self.symbols(answer).chunks(self.length));
        let clues = parts.map(|(guess, answer)| Clue { symbols: guess.to_vec(), marks: Marks::of(guess, answer) });
        self.parts.iter().copied().zip(clues)
    }

    /// Makes a filter for the words that `mode` would allow after a guess, if `answer` were the answer.
    pub fn filter(&self, guess: &[Symbol], answer: Word, mode: Mode) -> WordFilter<'_> {
        WordFilter::new(self, self.clues(guess, answer), mode)
    }
}

/// The requirements of some clues, worked out once so that many words can be checked against them.
pub struct WordFilter<'a> {
    vocabulary: &'a Vocabulary,
    requirements: Vec<(Part, Symbol, usize, Requirement)>,
}

impl<'a> WordFilter<'a> {
    fn new(vocabulary: &'a Vocabulary, clues: impl Iterator<Item = (Part, Clue<Symbol>)>, mode: Mode) -> Self {
        let requirements = clues.flat_map(|(part, clue)| {
            let requirements = clue.requirements(part.mode_in(mode)).into_iter();
            requirements.map(move |(place, requirement)| (part, clue.symbols[place], place, requirement))
        });
        Self { vocabulary, requirements: requirements.collect() }
    }

    fn of_rows(vocabulary: &'a Vocabulary, rows: &[Row], mode: Mode) -> Self {
        let numbered =
            |clue: Clue<&str>| Clue { symbols: clue.symbols.into_iter().map(symbol).collect(), marks: clue.marks };
        Self::new(vocabulary, rows.iter().flat_map(Row::clues).map(|(part, clue)| (part, numbered(clue))), mode)
    }

    pub fn allows(&self, word: Word) -> bool {
        let (symbols, length) = (self.vocabulary.symbols(word), self.vocabulary.length);
        self.requirements.iter().all(|(part, symbol, place, requirement)| {
            requirement.is_met_by(&symbols[*part as usize * length..][..length], symbol, *place)
        })
    }
}

/// A position, as the coach sees it.
pub struct Puzzle<'a> {
    pub vocabulary: &'a Vocabulary,
    pub mode: Mode,
    /// The tries that are left.
    pub tries: usize,
    /// The words that could be the answer, in order. They are taken to be equally likely.
    pub candidates: Vec<Word>,
    /// The words that may be guessed, in order.
    pub pool: Vec<Word>,
}

impl<'a> Puzzle<'a> {
    pub fn of(vocabulary: &'a Vocabulary, view: &View) -> Self {
        Self::new(vocabulary, &view.rows, view.mode, view.tries_left)
    }

    pub fn new(vocabulary: &'a Vocabulary, rows: &[Row], mode: Mode, tries: usize) -> Self {
        let allowed = |words: std::ops::Range<Word>, mode| -> Vec<Word> {
            let filter = WordFilter::of_rows(vocabulary, rows, mode);
            words.filter(|&word| filter.allows(word)).collect()
        };
        let mut candidates = allowed(0..vocabulary.answers, Mode::Strict);
        if candidates.is_empty() {
            // A friend may set a word that is not among the answers.
            candidates = allowed(vocabulary.answers..vocabulary.count(), Mode::Strict);
        }
        Self { vocabulary, mode, tries, candidates, pool: allowed(0..vocabulary.count(), mode) }
    }

    /// Returns this position with only the candidates allowed as guesses.
    pub fn with_candidates_as_pool(&self) -> Self {
        Self { candidates: self.candidates.clone(), pool: self.candidates.clone(), ..*self }
    }

    /// Returns this position with only the list of answers, which are the common words, allowed besides the candidates.
    pub fn with_answers_as_pool(&self) -> Self {
        let pool = self.pool.iter().copied().filter(|&word| word < self.vocabulary.answers).collect();
        Self { candidates: self.candidates.clone(), pool, ..*self }
    }

    /// Groups the candidates by the marks that a guess would get.
    pub fn groups(&self, guess: &[Symbol]) -> Vec<Vec<Word>> {
        let mut groups = BTreeMap::<Vec<Marks>, Vec<Word>>::new();
        for &candidate in &self.candidates {
            let marks = self.vocabulary.clues(guess, candidate).map(|(_, clue)| clue.marks);
            groups.entry(marks.collect()).or_default().push(candidate);
        }
        groups.into_values().collect()
    }

    /// Returns the position after a guess whose marks leave the candidates in `group`.
    pub fn after(&self, guess: &[Symbol], group: Vec<Word>) -> Self {
        let mut pool = self.pool.clone();
        if self.mode != Mode::Normal {
            let filter = self.vocabulary.filter(guess, group[0], self.mode);
            pool.retain(|&word| filter.allows(word));
        }
        Self { tries: self.tries - 1, candidates: group, pool, ..*self }
    }
}
