//! Finds the words of a list that fit the board.

use std::collections::HashMap;

use super::super::letters::{BLANK, NOT_A_LETTER};
use super::super::source::Source;
use super::super::view::View;
use crate::rules::Thinking;
use crate::words::english;

/// The letters that one word would put in the board's blanks.
pub(super) type Filling = Vec<char>;

/// The patterns of one list's words, kept by their length and their Korean syllables once a board has needed them.
#[derive(Default)]
pub(super) struct PatternCache(HashMap<(usize, Vec<usize>), Vec<Vec<char>>>);

impl PatternCache {
    /// Gives the filling of each word that fits, or `None` if the thinking was cancelled.
    pub fn fitting(&mut self, view: &View, thinking: &Thinking) -> Option<Vec<Filling>> {
        let (letters, length) = (view.letters(), view.letters().pattern(&view.word).len());
        let shape = (length, view.syllables.clone());
        if !self.0.contains_key(&shape) {
            let words = view.source.secrets(&view.list).into_iter().map(|(word, _)| word);
            let words =
                words.take_while(|_| !thinking.is_cancelled()).filter(|word| !word.is_ascii() || word.len() == length);
            let patterns =
                words.filter(|word| letters.syllables(word) == view.syllables).map(|word| letters.pattern(word));
            let mut patterns: Vec<Vec<char>> = patterns.filter(|pattern| pattern.len() == length).collect();
            // A friend's words come from several lists, which overlap.
            if view.source == Source::Friend {
                patterns.sort_unstable();
                patterns.dedup();
            }
            if thinking.is_cancelled() {
                return None;
            }
            self.0.insert(shape.clone(), patterns);
        }
        let words = fillings(&self.0[&shape], view);
        if words.is_empty() && view.source == Source::Friend {
            let rarer: Vec<_> = english::guesses(length).into_iter().map(|word| letters.pattern(word)).collect();
            return Some(fillings(&rarer, view));
        }
        Some(words)
    }
}

fn fillings(known: &[Vec<char>], view: &View) -> Vec<Filling> {
    let (board, tried) = (view.letters().pattern(&view.word), view.tried_letters().collect::<Vec<char>>());
    let wrong_words = view.missed.iter().map(|guess| view.letters().keys(guess)).filter(|keys| keys.len() > 1);
    let wrong_words: Vec<Vec<char>> = wrong_words.collect();
    let (blanks, shown): (Vec<usize>, Vec<usize>) = (0..board.len()).partition(|&at| board[at] == BLANK);
    let fits = |word: &&Vec<char>| {
        shown.iter().all(|&at| word[at] == board[at])
            && blanks.iter().all(|&at| word[at] != NOT_A_LETTER && !tried.contains(&word[at]))
            && !wrong_words.iter().any(|wrong| word.iter().filter(|&&key| key != NOT_A_LETTER).eq(wrong))
    };
    known.iter().filter(fits).map(|word| blanks.iter().map(|&at| word[at]).collect()).collect()
}

/// Puts a filling into the board's pattern.
pub(super) fn filled(board: &[char], filling: &[char]) -> Vec<char> {
    let mut filling = filling.iter();
    board.iter().map(|&key| if key == BLANK { *filling.next().unwrap_or(&key) } else { key }).collect()
}

/// Counts the words that have each letter, commonest first and otherwise in the order of their codes.
pub(super) fn letter_counts(words: &[Filling]) -> Vec<(char, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    for word in words {
        for (_, &letter) in word.iter().enumerate().filter(|&(at, letter)| !word[..at].contains(letter)) {
            *counts.entry(letter).or_default() += 1;
        }
    }
    let mut letters = Vec::from_iter(counts);
    letters.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    letters
}
