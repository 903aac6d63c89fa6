//! The Minesweeper coach. It uses logic while that lasts, then exact chances, then the guess that is likeliest to win.

mod analysis;
mod constraints;
mod counting;
mod deep_steps;
mod endgame;
mod fifty_fifty;
mod groups;
mod hint;
mod idea;
mod lookahead;
mod review;
mod steps;
#[cfg(test)]
mod tests;
mod wording;

use std::collections::BTreeSet;

use analysis::Analysis;
pub use constraints::{CERTAIN, Odds};
use idea::Idea;
pub use wording::chance_text;

use super::board::Tile;
use super::deal::Start;
use super::grid::Cell;
use super::moves::{Move, MoveKind};
use super::rules::Minesweeper;
use super::solver::Solver;
use super::view::View;
use crate::i18n::tr;
use crate::rules::{Advice, Coach, RatedMove, Thinking, Verdict};

#[derive(Default)]
pub struct MinesweeperCoach;

impl Coach<Minesweeper> for MinesweeperCoach {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Move>> {
        if view.board.has_exploded() || view.to_open() == 0 {
            return None;
        }
        let advice = if view.board.is_unopened() {
            first_move(view)
        } else if thinking.moves_only {
            Advice::new(moves_to_open(view, cells_to_open(view, thinking)?), String::new())
        } else {
            hint::hint(view, thinking)?
        };
        (!thinking.is_cancelled()).then_some(advice)
    }

    fn judge(&mut self, before: &View, played: &Move, after: &View, thinking: &Thinking) -> Option<Verdict<Move>> {
        review::judge(before, played, after.board.has_exploded(), thinking)
    }
}

/// Returns every cell's chance of a mine.
pub fn odds(view: &View) -> Option<Odds> {
    if view.board.is_unopened() && view.start != Start::Layout {
        return Some(Odds { chances: vec![0.0; view.grid().area()], ln_layouts: Some(0.0) });
    }
    Analysis::of(view).map(|analysis| analysis.odds)
}

/// Returns the moves that open each of the cells once, taking off any flag first.
fn moves_to_open(view: &View, cells: Vec<Cell>) -> Vec<Move> {
    let (mut moves, mut seen) = (Vec::new(), BTreeSet::new());
    for cell in cells.into_iter().filter(|&cell| seen.insert(cell)) {
        let place = view.grid().place(cell);
        moves.extend((view.board[cell] == Tile::Flag).then(|| MoveKind::Flag.at(place)));
        moves.push(MoveKind::Open.at(place));
    }
    moves
}

fn first_move(view: &View) -> Advice<Move> {
    let best = view.start.best_first(view.grid());
    let cell = view.start_at.and_then(|place| view.grid().cell(place)).unwrap_or(best);
    let why = match view.start {
        _ if cell != best => tr!("This is the cell to start from."),
        Start::NoGuess => tr!("The first cell is always safe, and logic does the rest."),
        Start::Zero => tr!("The first cell is always a blank, and one a little way in opens the most."),
        Start::Safe => tr!("The first cell is always safe, and a corner is the likeliest blank."),
        Start::Layout => tr!("Nothing is known yet, and a corner is the likeliest blank."),
    };
    let why = if view.board[cell] == Tile::Flag { tr!("Take this flag off. {why}", why) } else { why };
    let moves = moves_to_open(view, vec![cell]);
    let options = vec![RatedMove { moves: moves.clone(), value: 1.0, why: why.clone() }];
    Advice { idea: Idea::FirstCell.into(), nudge: Idea::FirstCell.nudge(), options, ..Advice::new(moves, why) }
}

/// Returns the safe cells that the quickest method finds, the nearest to the last move first, or else one guess.
fn cells_to_open(view: &View, thinking: &Thinking) -> Option<Vec<Cell>> {
    let mut solver = Solver::of(&view.board);
    let mut proofs = solver.find_safe();
    if let Some(first) = proofs.first() {
        let (focus, by_pair) = (view.focus(), first.by_pair);
        proofs.sort_by_cached_key(|proof| (proof.by_pair != by_pair, view.grid().distance(focus, proof.safe)));
        return Some(proofs.iter().map(|proof| proof.safe).collect());
    }
    let analysis = Analysis::new(solver, view)?;
    Some(if analysis.safe.is_empty() { vec![analysis.guess(thinking)?.0] } else { analysis.safe })
}
