//! Hangman's coach, which knows the list that the word came from, but not the word.

mod candidates;
mod reasons;
mod review;
pub(super) mod search;

use std::collections::HashMap;

use super::moves::Move;
use super::rules::Hangman;
use super::source::Source;
use super::view::View;
use crate::rules::{Advice, Coach, Thinking, Verdict};
use crate::words::Alphabet;
use candidates::PatternCache;
use search::Choice;

/// How many choices are cached. Games from one list begin alike, so `bench` meets the same boards over and over.
const CHOICES_CACHED: usize = 200_000;

/// Everything that a choice depends on, besides the list.
#[derive(PartialEq, Eq, Hash)]
struct Question {
    word: String,
    syllables: Vec<usize>,
    missed: Vec<String>,
    misses_left: usize,
    effort: &'static str,
}

impl Question {
    fn new(view: &View, thinking: &Thinking) -> Self {
        let mut missed = view.missed.clone();
        missed.sort();
        let (word, syllables) = (view.word.clone(), view.syllables.clone());
        Self { word, syllables, missed, misses_left: view.misses_left, effort: thinking.effort.name() }
    }
}

#[derive(Default)]
pub struct HangmanCoach {
    /// The list and the language that the caches are for.
    subject: Option<(Source, Alphabet)>,
    candidates: PatternCache,
    choices: HashMap<Question, Choice>,
}

impl HangmanCoach {
    /// Empties the caches if this view is of another list.
    fn prepare_for(&mut self, view: &View) {
        let subject = Some((view.source.clone(), view.language));
        if self.subject != subject {
            *self = Self { subject, ..Self::default() };
        }
    }
}

impl Coach<Hangman> for HangmanCoach {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Move>> {
        if view.blanks() == 0 || view.misses_left == 0 {
            return None;
        }
        self.prepare_for(view);
        let question = Question::new(view, thinking);
        let cached = self.choices.get(&question).copied();
        let bare = |choice: Choice| Advice::new(vec![Move::Letter(choice.letter)], String::new());
        if let Some(choice) = cached.filter(|_| thinking.moves_only) {
            return Some(bare(choice));
        }
        let words = self.candidates.fitting(view, thinking)?;
        if words.is_empty() {
            return reasons::by_frequency(view);
        }
        let searched = || search::choose(&words, view.misses_left, None, thinking).map(|(best, _)| best);
        let choice = cached.or_else(searched).filter(|_| !thinking.is_cancelled())?;
        if self.choices.len() < CHOICES_CACHED && words.len() > 1 {
            self.choices.insert(question, choice);
        }
        Some(if thinking.moves_only { bare(choice) } else { reasons::explain(choice, &words, view) })
    }

    fn judge(&mut self, before: &View, played: &Move, after: &View, thinking: &Thinking) -> Option<Verdict<Move>> {
        self.prepare_for(before);
        review::judge(&self.candidates.fitting(before, thinking)?, before, played, after, thinking)
    }
}
