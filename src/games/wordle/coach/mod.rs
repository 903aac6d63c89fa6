//! The coach: the guess that finds the answer soonest on average, without risking the game.

mod book;
mod opening;
mod plan;
mod reasons;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod vocabulary;

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use plan::{Limits, Planner};
use reasons::{Prospect, reason, verdict};
use search::{Cost, LOSS};
use vocabulary::{Puzzle, Vocabulary, Word};

use super::lexicon::Lexicon;
use super::marks::Mode;
use super::row::Row;
use super::rules::{View, Wordle};
use crate::i18n::tr;
use crate::rules::{Advice, Coach, Effort, Thinking, Verdict};
use crate::words::capitals;

/// Guesses a game that are too few to hold against a move.
const TOLERANCE: f64 = 0.05;
/// Giving away this many guesses on average is as bad as losing.
const RUINOUS: f64 = 2.0;

/// All that advice depends on, but the rows.
#[derive(Clone, PartialEq)]
struct Terms {
    lexicon: Lexicon,
    mode: Mode,
    tries: usize,
    effort: Effort,
}

struct Prepared {
    terms: Terms,
    vocabulary: Vocabulary,
    /// Games on one list keep passing through the same first positions.
    advised: HashMap<Vec<Row>, Advice<String>>,
}

#[derive(Default)]
pub struct Solver(Option<Prepared>);

impl Solver {
    fn prepare(&mut self, view: &View, effort: Effort) -> &mut Prepared {
        let terms = Terms { lexicon: view.lexicon.clone(), mode: view.mode, tries: view.tries, effort };
        self.0.take_if(|prepared| prepared.terms != terms);
        self.0.get_or_insert_with(|| Prepared {
            vocabulary: Vocabulary::of(&view.lexicon),
            terms,
            advised: HashMap::new(),
        })
    }
}

impl Coach<Wordle> for Solver {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<String>> {
        if view.tries_left == 0 || view.is_solved() {
            return None;
        }
        let Prepared { terms, vocabulary, advised } = self.prepare(view, thinking.effort);
        if let Some(advice) = advised.get(&view.rows) {
            return Some(advice.clone());
        }
        let puzzle = Puzzle::new(vocabulary, &view.rows, view.mode, view.tries_left);
        let (guess, why) = if puzzle.candidates.is_empty() {
            let guess = freshest(&puzzle, &view.rows)?;
            (
                guess,
                tr!("No listed word fits, so {word} only tries new letters.", word = capitals(vocabulary.text(guess))),
            )
        } else {
            let guess = choose(&puzzle, view, terms, thinking);
            (guess, reason(&puzzle, guess))
        };
        let advice = Advice {
            moves: vec![vocabulary.text(guess).to_owned()],
            why,
            idea: "",
            nudge: String::new(),
            focus: Vec::new(),
            options: Vec::new(),
        };
        (!thinking.is_cancelled()).then(|| advised.entry(view.rows.clone()).or_insert(advice).clone())
    }

    fn judge(&mut self, before: &View, played: &String, after: &View, thinking: &Thinking) -> Option<Verdict<String>> {
        let advised = self.advise(before, thinking)?.moves.pop()?;
        let vocabulary = &self.prepare(before, thinking.effort).vocabulary;
        let puzzle = Puzzle::new(vocabulary, &before.rows, before.mode, before.tries_left);
        if puzzle.candidates.is_empty() {
            return None;
        }
        let [own, coachs] = [played, &advised].map(|word| Prospect::of(&puzzle, word));
        // A word from outside the answers can win, if a friend set it.
        let is_as_good = *played == advised || (after.is_solved() && !own.may_win);
        let cost = if is_as_good { 0.0 } else { shortfall(&puzzle, played, &advised, thinking) };
        let left = Puzzle::new(vocabulary, &after.rows, Mode::Normal, after.tries_left).candidates.len();
        let why = verdict(&own, &coachs, &advised, cost > 0.0, after, left);
        let luck = own.luck(after, left);
        Some(Verdict { best: if cost > 0.0 { advised } else { played.clone() }, cost, luck, why, idea: "" })
    }
}

fn choose(puzzle: &Puzzle, view: &View, terms: &Terms, thinking: &Thinking) -> Word {
    if !view.rows.is_empty() {
        return Planner::new(thinking).guess(puzzle, Limits::of(thinking.effort));
    }
    let booked = book::opening(view).and_then(|word| puzzle.vocabulary.find(word));
    booked.unwrap_or_else(|| searched_opening(puzzle, terms, thinking))
}

/// Each game and each review has a coach of its own, but only the first on a list need wait for this.
fn searched_opening(puzzle: &Puzzle, terms: &Terms, thinking: &Thinking) -> Word {
    static LATEST: Mutex<Option<(Terms, Word)>> = Mutex::new(None);
    let latest = || LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(&(_, word)) = latest().as_ref().filter(|(known, _)| known == terms) {
        return word;
    }
    let word = opening::search(puzzle, thinking.effort, thinking);
    if !thinking.is_cancelled() {
        *latest() = Some((terms.clone(), word));
    }
    word
}

/// The allowed word with the most letters that have not been tried.
fn freshest(puzzle: &Puzzle, rows: &[Row]) -> Option<Word> {
    let tried: Vec<_> = rows.iter().flat_map(|row| puzzle.vocabulary.symbols_of(&row.word)).collect();
    puzzle.pool.iter().rev().copied().max_by_key(|&word| {
        let symbols = puzzle.vocabulary.symbols(word);
        (0..symbols.len()).filter(|&at| !tried.contains(&symbols[at]) && !symbols[..at].contains(&symbols[at])).count()
    })
}

/// What `played` gives away against `advised`, from 0 to 1: in chances of losing, and in guesses.
fn shortfall(puzzle: &Puzzle, played: &str, advised: &str, thinking: &Thinking) -> f64 {
    let limits = Limits::of(thinking.effort).narrowed();
    let cost = |word| Planner::new(thinking).cost_of(puzzle, &puzzle.vocabulary.symbols_of(word), limits);
    let (own, coachs) = (cost(played), cost(advised));
    let extra = |part: fn(Cost) -> Cost| (part(own) as f64 - part(coachs) as f64) / puzzle.candidates.len() as f64;
    let (losses, guesses) = (extra(|cost| cost / LOSS), extra(|cost| cost % LOSS));
    (losses + (guesses - TOLERANCE).max(0.0) / RUINOUS).clamp(0.0, 1.0)
}
