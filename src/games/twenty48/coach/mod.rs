//! The coach: a search for the move, and a plain reason for it.

mod line;
mod packed;
mod reason;
mod search;
#[cfg(test)]
mod tests;
mod wide;

use std::cmp::Reverse;

use packed::Packed;
use search::{Outlook, look_ahead};
use wide::Wide;

use super::rules::{Board, Twenty48, View};
use crate::rules::{Advice, Coach, Direction, Effort, Luck, Thinking, Verdict};

/// A review weighs thousands of moves, so each gets this many times less work than a hint.
const REVIEW_THRIFT: u64 = 8;
/// A new tile is luck when it gains or loses this share of what was at stake.
const NOTABLE_LUCK: f64 = 0.1;

/// On a calm board, no deeper search begins once this many positions have had their moves tried.
fn budget(effort: Effort) -> u64 {
    match effort {
        Effort::Fast => 5_000,
        Effort::Normal => 15_000,
        Effort::Deep => 40_000,
    }
}

#[derive(Default)]
pub struct Expectimax;

/// `sequel` is a board to value too, one move later.
fn outlook(board: &Board, sequel: Option<&Board>, budget: u64, thinking: &Thinking) -> Option<Outlook> {
    let mut outlook = search(board, sequel, budget, thinking)?;
    // With more room than this, no new tile can end the game.
    if board.iter().flatten().filter(|&&tile| tile == 0).count() <= 1 {
        put_survival_first(board, &mut outlook);
    }
    Some(outlook)
}

/// To the search, pulling a very large tile out of line can look as bad as losing. Making losing dearer
/// throughout gives lower scores, so only a move that would probably end the game at once is marked down.
fn put_survival_first(board: &Board, outlook: &mut Outlook) {
    let (fatal, safe): (Vec<_>, Vec<_>) =
        Direction::ALL.into_iter().partition(|&way| reason::is_likely_fatal(board, way));
    let Some(best_safe) = safe.into_iter().filter_map(|way| outlook.moves[way as usize]).max() else { return };
    for way in fatal {
        outlook.moves[way as usize] = outlook.moves[way as usize].map(|value| value.min(best_safe - 1));
    }
}

fn search(board: &Board, sequel: Option<&Board>, budget: u64, thinking: &Thinking) -> Option<Outlook> {
    if let Some(((grid, packed), (_, packed_sequel))) = Packed::of(board).zip(Packed::of(sequel.unwrap_or(board))) {
        return look_ahead(&grid, packed, sequel.map(|_| packed_sequel), budget, thinking);
    }
    let (grid, ranks) = Wide::of(board);
    look_ahead(&grid, ranks, sequel.map(|sequel| Wide::of(sequel).1), budget, thinking)
}

/// The moves that are open, the best first.
fn ranking(outlook: &Outlook) -> Vec<Direction> {
    let mut ways: Vec<_> = Direction::ALL.into_iter().filter(|&way| outlook.moves[way as usize].is_some()).collect();
    ways.sort_by_key(|&way| Reverse(outlook.moves[way as usize]));
    ways
}

impl Coach<Twenty48> for Expectimax {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Direction>> {
        let ways = ranking(&outlook(&view.board, None, budget(thinking.effort), thinking)?);
        let &best = ways.first()?;
        Some(Advice {
            moves: vec![best],
            why: reason::explain(&view.board, best, &ways),
            idea: "",
            nudge: String::new(),
            focus: Vec::new(),
            options: Vec::new(),
        })
    }

    fn judge(
        &mut self,
        before: &View,
        &played: &Direction,
        after: &View,
        thinking: &Thinking,
    ) -> Option<Verdict<Direction>> {
        let outlook = outlook(&before.board, Some(&after.board), budget(thinking.effort) / REVIEW_THRIFT, thinking)?;
        let ways = ranking(&outlook);
        let (value, best_value) = (outlook.moves[played as usize]?, outlook.moves[*ways.first()? as usize]?);
        let best = if value == best_value { played } else { ways[0] };
        let stake = (best_value - outlook.lost.min(value)).max(1) as f64;
        let luck = match (outlook.sequel? - value) as f64 / stake {
            swing if swing >= NOTABLE_LUCK => Some(Luck::Good),
            swing if swing <= -NOTABLE_LUCK && !reason::is_likely_fatal(&before.board, played) => Some(Luck::Bad),
            _ => None,
        };
        let rivals = if best == played { ways } else { vec![played] };
        let why = reason::explain(&before.board, best, &rivals);
        Some(Verdict { best, cost: (best_value - value) as f64 / stake, luck, why, idea: "" })
    }
}
