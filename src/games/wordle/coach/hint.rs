//! Building a whole hint around the best guess: its explanation, a common word to go with it, and other options.

use super::forecast::Forecast;
use super::ideas::{BestGuess, Explanation, open_places};
use super::plan::{Limits, Planner, trim};
use super::reasons::describe_option;
use super::search::Search;
use super::vocabulary::{Puzzle, Word};
use crate::games::wordle::rules::{Guess, View};
use crate::games::wordle::text::words_that_fit;
use crate::i18n::tr;
use crate::rules::{Advice, RatedMove, Thinking};

/// Giving away this many guesses on average counts as much as losing the game.
pub const GUESSES_PER_LOSS: f64 = 2.0;
const MAX_OPTIONS: usize = 5;
/// The size of the matrix of marks from which a hint's other options are picked.
const OPTION_CELLS: usize = 400_000;
/// The highest value of an option that only an estimate, and not the search, rates as well as the best guess.
const MAX_ESTIMATED_VALUE: f64 = 0.99;

pub fn hint(puzzle: &Puzzle, view: &View, best: Word, thinking: &Thinking) -> Advice<Guess> {
    let vocabulary = puzzle.vocabulary;
    let forecast = Forecast::of(puzzle, vocabulary.text(best));
    let Explanation { idea, why, nudge } = BestGuess { puzzle, view, forecast: &forecast }.explain();
    let common_only = puzzle.with_answers_as_pool();
    let common = (!vocabulary.is_familiar(best))
        .then(|| Planner::new(thinking).guess(&common_only, Limits::of(thinking.effort)))
        .filter(|&word| vocabulary.is_familiar(word));
    let common_sentence = common.map(|word| {
        let common = Forecast::of(puzzle, vocabulary.text(word));
        let (word, average) = (view.lexicon.capitals(&common.text), common.average_left());
        tr!("The best common word is {word}, which leaves {average} on average.", word, average)
    });
    let words = puzzle.candidates.iter().map(|&word| vocabulary.text(word));
    let words = (!view.rows.is_empty() && words.len() > 1).then(|| words_that_fit(words.len(), words, &view.lexicon));
    let join = |first, second| tr!("wordle" => "{first} {second}", first, second);

    let mut options = vec![RatedMove { moves: vec![forecast.text.as_str().into()], value: 1.0, why: why.clone() }];
    let others = other_options(&common_only, best, common, thinking).into_iter();
    options.extend(others.map(|word| rate(&Forecast::of(puzzle, vocabulary.text(word)), &forecast, view)));
    options.sort_by(|a, b| b.value.total_cmp(&a.value));
    let why = common_sentence.into_iter().chain(words).fold(why, join);
    Advice { moves: options[0].moves.clone(), why, idea, nudge, focus: open_places(puzzle), options }
}

/// Picks words to rate beside the best: the best common word, the most promising candidate, and other promising words.
fn other_options(puzzle: &Puzzle, best: Word, common: Option<Word>, thinking: &Thinking) -> Vec<Word> {
    let promising = |puzzle: &Puzzle| Search::new(&trim(puzzle, OPTION_CELLS), thinking).most_promising(MAX_OPTIONS);
    let mut candidates = promising(&puzzle.with_candidates_as_pool());
    if puzzle.tries > 1 && puzzle.candidates.len() > 2 {
        candidates.truncate(1);
        candidates.extend(promising(puzzle));
    }
    let mut chosen = Vec::new();
    for word in common.into_iter().chain(candidates) {
        if word != best && !chosen.contains(&word) && chosen.len() + 1 < MAX_OPTIONS {
            chosen.push(word);
        }
    }
    chosen
}

/// Rates a guess against the best one by an estimate, since searching each option would make a hint too slow.
fn rate(own: &Forecast, best: &Forecast, view: &View) -> RatedMove<Guess> {
    let extra_risk = own.risk(view.tries_left) - best.risk(view.tries_left);
    let extra_guesses = own.expected_guesses() - best.expected_guesses();
    let is_equal = own.may_win && (view.tries_left == 1 || own.count() == 2);
    let estimate = 1.0 - extra_risk.max(0.0) - extra_guesses.max(0.0) / GUESSES_PER_LOSS;
    let value = if is_equal { 1.0 } else { (estimate.clamp(0.0, MAX_ESTIMATED_VALUE) * 1000.0).round() / 1000.0 };
    let mut why = describe_option(own, view);
    if !is_equal && extra_guesses < 0.0 && extra_risk <= 0.0 {
        let word = view.lexicon.capitals(&best.text);
        why = tr!("{why} Looking further ahead, {word} does as well or better.", why, word);
    }
    RatedMove { moves: vec![own.text.as_str().into()], value, why }
}
