//! The checks that `--solve` makes on the marks that a player copies from a game played elsewhere.

use super::lexicon::Lexicon;
use super::marks::{Clue, Mark, Mode, Requirement};
use super::refusal::Refusal;
use super::remaining::Remaining;
use super::row::Row;

/// Refuses the last of `rows` if no word fits them all, naming the letter at fault where there is one.
pub fn check_marks(rows: &[Row], lexicon: &Lexicon) -> Result<(), Refusal> {
    let Some((last, earlier)) = rows.split_last() else { return Ok(()) };
    let clue = last.letter_clue();
    if let Some(letter) = yellow_after_grey(&clue) {
        return Err(Refusal::YellowAfterGrey(lexicon.capitals(letter)));
    }
    for row in earlier {
        let other = row.letter_clue();
        if let Some(letter) = contradiction(&clue, &other).or_else(|| contradiction(&other, &clue)) {
            return Err(Refusal::Contradicts { letter: lexicon.capitals(letter), word: lexicon.capitals(&row.word) });
        }
    }
    let has_word = lexicon.lacks_a_list() || !Remaining::of(lexicon, rows).now().is_empty();
    if has_word { Ok(()) } else { Err(Refusal::NoWordFits) }
}

/// Finds a letter that is yellow to the right of a grey copy of itself. No answer gives such marks.
fn yellow_after_grey<'a>(clue: &Clue<&'a str>) -> Option<&'a str> {
    let marked: Vec<(&str, Mark)> = clue.symbols.iter().copied().zip(clue.marks.0.iter().copied()).collect();
    let is_late =
        |&place: &usize| marked[place].1 == Mark::Present && marked[..place].contains(&(marked[place].0, Mark::Absent));
    (0..marked.len()).find(is_late).map(|place| marked[place].0)
}

/// Finds a letter that `one` has found in the answer, in a place or a number that `other` rules out.
fn contradiction<'a>(one: &Clue<&'a str>, other: &Clue<&str>) -> Option<&'a str> {
    let limits = other.requirements(Mode::Strict);
    let is_ruled_out = |&(place, found): &(usize, Requirement)| {
        let letter = one.symbols[place];
        limits.iter().any(|&(at, limit)| match (found, limit) {
            (Requirement::Stay, Requirement::Stay) => at == place && other.symbols[at] != letter,
            (Requirement::Stay, Requirement::Move) => at == place && other.symbols[at] == letter,
            (_, Requirement::AtMost(most)) => other.symbols[at] == letter && one.times_found(&letter) > most,
            _ => false,
        })
    };
    one.requirements(Mode::Strict).into_iter().find(is_ruled_out).map(|(place, _)| one.symbols[place])
}
