//! The coach: logic while it lasts, then exact odds, then the guess that is likeliest to win.

mod chain;
mod choice;
mod endgame;
mod lookahead;
mod puzzle;
mod review;
#[cfg(test)]
mod tests;
mod toss;
mod trellis;

use std::collections::BTreeSet;

use choice::{Finding, Grounds, Weighed};
pub use puzzle::{CERTAIN, Odds};

use super::board::Tile;
use super::deal::Start;
use super::grid::Cell;
use super::logic::{Fact, Logic, Proof};
use super::moves::{Move, Verb};
use super::rules::Minesweeper;
use super::view::View;
use crate::i18n::{percent, tr, trn};
use crate::rules::{Advice, Coach, Thinking, Verdict};

#[derive(Default)]
pub struct Sapper;

impl Coach<Minesweeper> for Sapper {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Move>> {
        if view.board.is_blown() || view.to_open() == 0 {
            return None;
        }
        let (cells, why) = if view.board.is_unopened() { first_move(view) } else { next_moves(view, thinking)? };
        let is_flagged = view.board[*cells.first()?] == Tile::Flag;
        let why = if is_flagged { tr!("Take this flag off. {why}", why) } else { why };
        (!thinking.is_cancelled()).then(|| Advice {
            moves: moves_to_open(view, cells),
            why,
            idea: "",
            nudge: String::new(),
            focus: Vec::new(),
            options: Vec::new(),
        })
    }

    fn judge(&mut self, before: &View, played: &Move, after: &View, thinking: &Thinking) -> Option<Verdict<Move>> {
        review::judge(before, played, after.board.is_blown(), thinking)
    }
}

/// Every cell's chance of a mine.
pub fn odds(view: &View) -> Option<Odds> {
    if view.board.is_unopened() && view.start != Start::Layout {
        return Some(Odds { chances: vec![0.0; view.grid().area()], ln_layouts: Some(0.0) });
    }
    Weighed::of(view).map(|weighed| weighed.odds)
}

/// The numbers that the hint for a safe cell speaks of, and the mines that they are known to touch.
pub fn evidence(view: &View, safe: Cell) -> Vec<Cell> {
    let mut logic = Logic::of(&view.board);
    let Some(proof) = logic.find_safe().into_iter().find(|proof| proof.safe == safe) else { return Vec::new() };
    let numbers = [proof.full].into_iter().chain(proof.with);
    numbers.clone().flat_map(|number| logic.around(number, Fact::Mine)).chain(numbers).collect()
}

/// A chance as `12%`, never rounded into a certainty.
pub fn chance_text(chance: f64) -> String {
    percent(if chance == 0.0 || chance > CERTAIN { chance } else { chance.clamp(0.01, 0.99) })
}

fn moves_to_open(view: &View, cells: Vec<Cell>) -> Vec<Move> {
    let (mut moves, mut seen) = (Vec::new(), BTreeSet::new());
    for cell in cells.into_iter().filter(|&cell| seen.insert(cell)) {
        let place = view.grid().place(cell);
        moves.extend((view.board[cell] == Tile::Flag).then(|| Verb::Flag.at(place)));
        moves.push(Verb::Open.at(place));
    }
    moves
}

fn first_move(view: &View) -> (Vec<Cell>, String) {
    let why = match view.start {
        Start::NoGuess => tr!("The first cell is always safe, and logic does the rest."),
        Start::Zero => tr!("The first cell is always a blank, and one a little way in opens the most."),
        Start::Safe => tr!("The first cell is always safe, and a corner is the likeliest blank."),
        Start::Layout => tr!("Nothing is known yet, and a corner is the likeliest blank."),
    };
    let marked = view.start_at.and_then(|place| view.grid().cell(place));
    match (marked, view.start.best_first(view.grid())) {
        (Some(marked), best) if marked != best => (vec![marked], tr!("This is the cell to start from.")),
        (_, best) => (vec![best], why),
    }
}

fn next_moves(view: &View, thinking: &Thinking) -> Option<(Vec<Cell>, String)> {
    let weighed = match Finding::of(view)? {
        Finding::Proved(proofs) => return Some((proofs.iter().map(|it| it.safe).collect(), explain(view, proofs[0]))),
        Finding::Weighed(weighed) => weighed,
    };
    let Some(&safe) = weighed.safe.first() else {
        let (cell, grounds) = weighed.guess(thinking)?;
        return Some((vec![cell], explain_guess(&weighed.odds, cell, grounds)));
    };
    let why = if weighed.puzzle.is_safe_by_numbers(safe) {
        tr!("Taken together, the numbers nearby leave no way for this to be a mine.")
    } else {
        tr!("Count the mines that are left: the numbers need them all elsewhere, so this is safe.")
    };
    Some((weighed.safe, why))
}

fn explain(view: &View, proof: Proof) -> String {
    let name = |cell| (view.board[cell].symbol(), view.grid().place(cell));
    match (name(proof.full), proof.with.map(name)) {
        ((number, place), Some((other, there))) => tr!(
            "The {number} at {place} shares the mines it lacks with the {other} at {there}, so this is safe.",
            number,
            place,
            other,
            there
        ),
        (('0', place), None) => tr!("The blank at {place} touches no mine, so this is safe.", place),
        ((number, place), None) => trn!(
            number,
            "The {count} at {place} already touches its mine, so this is safe.",
            "The {count} at {place} already touches all its mines, so this is safe.",
            place
        ),
    }
}

fn explain_guess(odds: &Odds, cell: Cell, grounds: Grounds) -> String {
    let safety = chance_text(1.0 - odds.chances[cell]);
    match grounds {
        Grounds::Toss => tr!("No number can ever settle this one ({safety} safe), so guess it now.", safety),
        Grounds::Endgame { layouts, wins } => trn!(
            layouts,
            "A guess, {safety} safe. Of the {count} layout left, best play from here wins {wins}.",
            "A guess, {safety} safe. Of the {count} layouts left, best play from here wins {wins}.",
            safety,
            wins = chance_text(wins)
        ),
        Grounds::Lookahead(prospect) if prospect.progress > 0.0 => tr!(
            "Nothing is certain. This is {safety} safe, with a {progress} chance of a sure move next.",
            safety,
            progress = chance_text(prospect.progress)
        ),
        _ if odds.ln_layouts.is_some() => tr!("Nothing is certain. This is {safety} safe.", safety),
        _ => tr!("There are too many layouts to count. This is about {safety} safe.", safety),
    }
}
