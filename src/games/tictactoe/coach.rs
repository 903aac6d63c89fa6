//! The coach. It plays perfectly, and among equal moves takes the best chance of a win against this opponent.

use std::collections::HashMap;

use super::board::{Board, Mark, Square};
use super::opponent::Level;
use super::reasons::Candidate;
use super::rules::{TicTacToe, View};
use super::solver::{best_squares, losing_replies, score};
use crate::rules::{Advice, Coach, RatedMove, Thinking, Verdict};

/// A move's value is at least this if it wins with best play.
pub const WIN_VALUE: f64 = 0.9;
/// A move's value is at least this if it draws with best play. A losing move's is 0.
pub const DRAW_VALUE: f64 = 0.5;
/// How much is added to the value of a drawing move that is sure to trick this opponent.
const TRAP_VALUE: f64 = 0.3;

#[derive(Default)]
pub struct TicTacToeCoach {
    /// The results of [`Self::chance`] so far, by its arguments.
    chances: HashMap<(Board, Mark, Level), f64>,
}

impl TicTacToeCoach {
    /// Returns the chance that `mark`, who has just moved, goes on to win without ever risking a loss.
    fn chance(&mut self, board: Board, mark: Mark, opponent: Level) -> f64 {
        if board.is_over() {
            return f64::from(board.has_line(mark));
        }
        if let Some(&known) = self.chances.get(&(board, mark, opponent)) {
            return known;
        }
        let replies = opponent.choices(board, mark.other());
        let mut total = 0.0;
        for board in replies.iter().map(|&reply| board.with(reply, mark.other())).filter(|board| !board.is_over()) {
            let answers = best_squares(board, mark).into_iter();
            total += answers.map(|square| self.chance(board.with(square, mark), mark, opponent)).fold(0.0, f64::max);
        }
        *self.chances.entry((board, mark, opponent)).or_insert(total / replies.len() as f64)
    }

    /// Returns every legal move with its value, the best first.
    fn ranked(&mut self, view: &View) -> Option<Vec<(Candidate, f64)>> {
        let (board, mark) = (view.board, view.turn?);
        // Against perfect play no safe square is better than another, so the coach rates the squares against a random
        // opponent instead.
        let opponent = if view.level == Level::Classic { Level::Classic } else { Level::Random };
        let best_score = board.free().map(|square| score(board, mark, square)).max()?;
        let rate = |square| {
            let chance = self.chance(board.with(square, mark), mark, opponent);
            let value = match score(board, mark, square) {
                0 => DRAW_VALUE + TRAP_VALUE * chance,
                ..0 => 0.0,
                own if own == best_score => 1.0,
                _ => WIN_VALUE,
            };
            (Candidate { board, mark, square, beats_classic: (opponent == Level::Classic).then_some(chance) }, value)
        };
        let mut ranked: Vec<_> = board.free().map(rate).collect();
        // Rounding makes mirror images equal, whatever order their chances were added up in.
        let merit = |&(Candidate { square, .. }, value): &(Candidate, f64)| {
            (score(board, mark, square), (value * 1e9).round() as u64, losing_replies(board, mark, square))
        };
        ranked.sort_by_key(|rated| std::cmp::Reverse(merit(rated)));
        Some(ranked)
    }
}

impl Coach<TicTacToe> for TicTacToeCoach {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Square>> {
        let ranked = self.ranked(view)?;
        let (best, _) = *ranked.first()?;
        if thinking.moves_only {
            return Some(Advice::new(vec![best.square], String::new()));
        }
        let reason = best.merit();
        let option = |(candidate, value): (Candidate, f64)| RatedMove {
            moves: vec![candidate.square],
            value: (value * 1000.0).round() / 1000.0,
            why: candidate.explain(best.square),
        };
        Some(Advice {
            moves: vec![best.square],
            why: reason.why,
            idea: reason.idea.into(),
            nudge: reason.idea.nudge(best.mark.other()),
            focus: reason.focus.into_iter().map(Square::number).collect(),
            options: ranked.into_iter().map(option).collect(),
        })
    }

    /// Charges only for a move that changes the result of best play.
    fn judge(&mut self, before: &View, &played: &Square, _: &View, _: &Thinking) -> Option<Verdict<Square>> {
        let ranked = self.ranked(before)?;
        let (best, _) = *ranked.first()?;
        let (own, _) = *ranked.iter().find(|(candidate, _)| candidate.square == played)?;
        let result = |square| score(before.board, best.mark, square).signum();
        let (better, cost) = match result(played) {
            own if own == result(best.square) => (played, 0.0),
            0 => (best.square, 0.5),
            _ => (best.square, 1.0),
        };
        Some(Verdict { best: better, cost, luck: None, why: own.explain(best.square), idea: best.merit().idea.into() })
    }
}
