//! The words that still fit the marks so far.

use std::collections::HashSet;

use super::lexicon::Lexicon;
use super::row::Row;

/// The words that fit at the start of a game and after each of its rows, each list in the order of its spellings.
pub struct Remaining<'a>(Vec<Vec<&'a str>>);

impl<'a> Remaining<'a> {
    /// Narrows down the answers. If no built-in answer fits, it narrows down the allowed guesses instead, because a
    /// friend or another game may have chosen one of those.
    pub fn of(lexicon: &'a Lexicon, rows: &[Row]) -> Self {
        let among_answers = Self::among(lexicon.answers(), lexicon, rows);
        if among_answers.now().is_empty() && lexicon.words.is_none() {
            Self::among(lexicon.suggestions(), lexicon, rows)
        } else {
            among_answers
        }
    }

    fn among(mut words: Vec<&'a str>, lexicon: &Lexicon, rows: &[Row]) -> Self {
        words.sort_unstable();
        let mut seen = HashSet::with_capacity(words.len());
        words.retain(|word| seen.insert(lexicon.folding().fold(word)));
        let mut stages = vec![words];
        for (index, row) in rows.iter().enumerate() {
            stages.push(stages[index].iter().copied().filter(|word| row.allows(word, lexicon)).collect());
        }
        Self(stages)
    }

    /// Returns the words that fit all the rows.
    pub fn now(&self) -> &[&'a str] {
        self.after(self.0.len() - 1)
    }

    /// Returns the words that fit the first `rows` rows.
    pub fn after(&self, rows: usize) -> &[&'a str] {
        &self.0[rows]
    }
}
