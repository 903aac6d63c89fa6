//! The numbers that lessons set their goals on. None depends on luck: each judges the last guess by what was known
//! before it, and is 0 before the first guess.

use std::collections::BTreeMap;

use super::letters::letters;
use super::marks::{Mark, Marks};
use super::remaining::Remaining;
use super::row::{Row, absent_letters};
use super::rules::Wordle;

pub fn measure(game: &Wordle, name: &str) -> Option<f64> {
    let (rows, lexicon) = (game.rows(), &game.lexicon);
    let fits_earlier_rows = |&index: &usize| rows[..index].iter().all(|row| row.allows(&rows[index].word, lexicon));
    let fitting = (0..rows.len()).filter(fits_earlier_rows).count();
    let sizes = || group_sizes(game, &rows);
    Some(match name {
        "fitting-guesses" => fitting as f64,
        "unfit-guesses" => (rows.len() - fitting) as f64,
        "greys-reused" => rows.split_last().map_or(0, |(last, earlier)| {
            letters(last.folded()).iter().filter(|letter| absent_letters(earlier).contains(letter)).count()
        }) as f64,
        "average-left" => {
            let sizes = sizes();
            sizes.values().map(|size| size * size).sum::<usize>() as f64 / sizes.values().sum::<usize>().max(1) as f64
        }
        "most-left" => sizes().into_values().max().unwrap_or(0) as f64,
        // The most words that the guess could have left with all but one of its letters green.
        "trap-size" => {
            let is_trap = |marks: &Marks| marks.0.iter().filter(|&&mark| mark != Mark::Correct).count() == 1;
            sizes().into_iter().filter(|(marks, _)| is_trap(marks)).map(|(_, size)| size).max().unwrap_or(0) as f64
        }
        _ => return None,
    })
}

/// Counts the words that fitted before the last guess, by the marks that each would have given it.
fn group_sizes(game: &Wordle, rows: &[Row]) -> BTreeMap<Marks, usize> {
    let mut sizes = BTreeMap::new();
    if let Some((last, earlier)) = rows.split_last() {
        for word in Remaining::of(&game.lexicon, earlier).now() {
            *sizes.entry(Row::new(&last.word, word, &game.lexicon).marks).or_default() += 1;
        }
    }
    sizes
}
