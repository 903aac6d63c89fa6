//! The coach. It looks for the guess that finds the answer soonest on average, without risking the game.

mod book;
mod forecast;
mod hint;
mod ideas;
mod matrix;
mod opening;
mod plan;
mod reasons;
mod search;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use forecast::Forecast;
use hint::{GUESSES_PER_LOSS, hint};
use ideas::BestGuess;
use plan::{Limits, Planner};
use reasons::PlayedGuess;
use search::{Cost, LOSS};
use vocabulary::{Puzzle, Vocabulary, Word};

use super::lexicon::Lexicon;
use super::marks::Mode;
use super::row::Row;
use super::rules::{Guess, View, Wordle};
use crate::i18n::tr;
use crate::rules::{Advice, Coach, Effort, RatedMove, Thinking, Verdict};

/// A move that adds no more than this many guesses on average is not marked down.
const TOLERANCE: f64 = 0.05;

/// Everything that the coach's choice depends on, apart from the rows.
#[derive(Clone, PartialEq)]
struct Settings {
    lexicon: Lexicon,
    mode: Mode,
    tries: usize,
    effort: Effort,
}

/// What the coach keeps between calls with the same settings.
struct Cache {
    settings: Settings,
    vocabulary: Vocabulary,
    /// The guess chosen for each position so far. Games on one list keep passing through the same first positions.
    chosen: HashMap<Vec<Row>, Word>,
}

impl Cache {
    /// Returns the guess to make, or `None` if no word is allowed or the thinking was cancelled.
    fn best_guess(&mut self, view: &View, thinking: &Thinking) -> Option<Word> {
        if let Some(&known) = self.chosen.get(&view.rows) {
            return Some(known);
        }
        let puzzle = Puzzle::of(&self.vocabulary, view);
        let word = if puzzle.candidates.is_empty() {
            most_untried_letters(&puzzle, &view.rows)?
        } else if view.rows.is_empty() {
            let stored = book::opening(view).and_then(|word| self.vocabulary.find(word));
            stored.unwrap_or_else(|| searched_opening(&puzzle, &self.settings, thinking))
        } else {
            Planner::new(thinking).guess(&puzzle, Limits::of(thinking.effort))
        };
        (!thinking.is_cancelled()).then(|| *self.chosen.entry(view.rows.clone()).or_insert(word))
    }
}

#[derive(Default)]
pub struct WordleCoach(Option<Cache>);

impl WordleCoach {
    fn cache_for(&mut self, view: &View, effort: Effort) -> &mut Cache {
        let settings = Settings { lexicon: view.lexicon.clone(), mode: view.mode, tries: view.tries, effort };
        self.0.take_if(|cache| cache.settings != settings);
        self.0.get_or_insert_with(|| Cache {
            vocabulary: Vocabulary::of(&view.lexicon),
            settings,
            chosen: HashMap::new(),
        })
    }
}

impl Coach<Wordle> for WordleCoach {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Guess>> {
        if view.tries_left == 0 || view.is_solved() {
            return None;
        }
        let cache = self.cache_for(view, thinking.effort);
        let best = cache.best_guess(view, thinking)?;
        let moves = vec![Guess::from(cache.vocabulary.text(best))];
        if thinking.moves_only {
            return Some(Advice::new(moves, String::new()));
        }
        let puzzle = Puzzle::of(&cache.vocabulary, view);
        let advice = if puzzle.candidates.is_empty() {
            let word = view.lexicon.capitals(&moves[0].word);
            let why = tr!("No listed word fits, so {word} only tries new letters.", word);
            let options = vec![RatedMove { moves: moves.clone(), value: 1.0, why: why.clone() }];
            let nudge = tr!("No listed word fits, so try letters that you have not used.");
            Advice { idea: "new-letters", nudge, options, ..Advice::new(moves, why) }
        } else {
            hint(&puzzle, view, best, thinking)
        };
        (!thinking.is_cancelled()).then_some(advice)
    }

    fn judge(&mut self, before: &View, played: &Guess, after: &View, thinking: &Thinking) -> Option<Verdict<Guess>> {
        let cache = self.cache_for(before, thinking.effort);
        let best = cache.best_guess(before, thinking)?;
        let puzzle = Some(Puzzle::of(&cache.vocabulary, before)).filter(|puzzle| !puzzle.candidates.is_empty())?;
        let [own, best] = [&played.word, cache.vocabulary.text(best)].map(|word| Forecast::of(&puzzle, word));
        // A word from outside the answers can win, if a friend set it.
        let is_as_good = own.symbols == best.symbols || (after.is_solved() && !own.may_win);
        let cost = if is_as_good { 0.0 } else { shortfall(&puzzle, &own, &best, thinking) };
        let left = Puzzle::of(&cache.vocabulary, after).candidates.len();
        let guess = PlayedGuess { own: &own, best: &best, before, after, left };
        let idea = BestGuess { puzzle: &puzzle, view: before, forecast: &best }.explain().idea;
        let (best, why) = if cost > 0.0 {
            (best.text.as_str().into(), guess.criticism())
        } else {
            (played.clone(), guess.approval())
        };
        Some(Verdict { best, cost, luck: guess.luck(), why, idea })
    }
}

/// Searches for the first guess on a list. The result is shared between coaches, because each game and each review
/// has a coach of its own, and only the first should have to wait.
fn searched_opening(puzzle: &Puzzle, settings: &Settings, thinking: &Thinking) -> Word {
    static LATEST: Mutex<Option<(Settings, Word)>> = Mutex::new(None);
    let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&(_, word)) = latest().as_ref().filter(|(known, _)| known == settings) {
        return word;
    }
    let word = opening::search(puzzle, thinking.effort, thinking);
    if !thinking.is_cancelled() {
        *latest() = Some((settings.clone(), word));
    }
    word
}

/// Returns the allowed word with the most letters that have not been tried.
fn most_untried_letters(puzzle: &Puzzle, rows: &[Row]) -> Option<Word> {
    let tried: Vec<_> = rows.iter().flat_map(|row| puzzle.vocabulary.symbols_of(&row.word)).collect();
    puzzle.pool.iter().rev().copied().max_by_key(|&word| {
        let symbols = puzzle.vocabulary.symbols(word);
        (0..symbols.len()).filter(|&at| !tried.contains(&symbols[at]) && !symbols[..at].contains(&symbols[at])).count()
    })
}

/// Returns what a guess gives away against the best one, from 0 to 1: in the chance of losing, and in guesses.
fn shortfall(puzzle: &Puzzle, own: &Forecast, best: &Forecast, thinking: &Thinking) -> f64 {
    let limits = Limits::of(thinking.effort).for_review();
    let [own, best] = [own, best].map(|guess| Planner::new(thinking).cost_of(puzzle, &guess.symbols, limits));
    let extra = |part: fn(Cost) -> Cost| (part(own) as f64 - part(best) as f64) / puzzle.candidates.len() as f64;
    let (losses, guesses) = (extra(|cost| cost / LOSS), extra(|cost| cost % LOSS));
    (losses + (guesses - TOLERANCE).max(0.0) / GUESSES_PER_LOSS).clamp(0.0, 1.0)
}
