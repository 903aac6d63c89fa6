//! The coach: perfect play with the best chance of a win against this opponent.

use std::collections::HashMap;

use super::board::{Board, Mark, Square};
use super::opponent::Level;
use super::rules::{TicTacToe, View};
use super::solver::{best_squares, worth};
use crate::i18n::{list, tr, trn};
use crate::rules::{Advice, Coach, Thinking, Verdict};

#[derive(Default)]
pub struct Minimax {
    /// By the board after a move, who made it, and who replies.
    chances: HashMap<(Board, Mark, Level), f64>,
}

impl Minimax {
    /// The chance that `mark`, who has just moved, goes on to win without ever risking a loss.
    fn chance(&mut self, board: Board, mark: Mark, opponent: Level) -> f64 {
        if board.is_over() {
            return f64::from(board.has_line(mark));
        }
        if let Some(&known) = self.chances.get(&(board, mark, opponent)) {
            return known;
        }
        let replies = opponent.choices(board, mark.other());
        let boards = replies.iter().map(|&reply| board.with(reply, mark.other())).filter(|board| !board.is_over());
        let total: f64 = boards.filter_map(|board| self.choose(board, mark, opponent)).map(|(_, chance)| chance).sum();
        *self.chances.entry((board, mark, opponent)).or_insert(total / replies.len() as f64)
    }

    /// The first of the best squares, with its chance of a win.
    fn choose(&mut self, board: Board, mark: Mark, opponent: Level) -> Option<(Square, f64)> {
        // Against perfect play no square is better than another, so it may as well hope for a slip.
        let opponent = if opponent == Level::Classic { opponent } else { Level::Random };
        let rated = |square| (square, self.chance(board.with(square, mark), mark, opponent));
        best_squares(board, mark).into_iter().rev().map(rated).max_by(|a, b| a.1.total_cmp(&b.1))
    }
}

/// How many of the replies to this move would lose.
fn traps(board: Board, mark: Mark, square: Square) -> usize {
    let after = board.with(square, mark);
    after.free().filter(|&reply| worth(after, mark.other(), reply) < 0).count()
}

/// What is good about a move that gives nothing away.
fn merit(board: Board, mark: Mark, square: Square) -> String {
    let (after, other) = (board.with(square, mark), mark.other());
    let (threats, blocks) = (after.threats(mark), board.threats(other).contains(&square));
    let holds = |square| worth(board, mark, square) == 0;
    match worth(board, mark, square) {
        _ if after.has_line(mark) => tr!("It makes three in a row."),
        1.. if threats.len() > 1 => {
            tr!("It threatens {squares} at once: only one can be blocked.", squares = list(threats))
        }
        1.. => tr!("It wins by force, whatever {other} replies.", other),
        ..0 => tr!("Nothing saves the game unless {other} slips.", other),
        0 if blocks => tr!("It blocks {other}'s line.", other),
        0 if board.free().count() > 1 && board.free().filter(|&it| holds(it)).count() == 1 => {
            tr!("It is the only square that does not lose.")
        }
        0 => match traps(board, mark, square) {
            0 => tr!("It keeps the draw."),
            count => trn!(
                count,
                "It is safe, and {count} of the {replies} replies loses.",
                "It is safe, and {count} of the {replies} replies lose.",
                replies = after.free().count()
            ),
        },
    }
}

impl Coach<TicTacToe> for Minimax {
    fn advise(&mut self, view: &View, _: &Thinking) -> Option<Advice<Square>> {
        let mark = view.turn?;
        let (square, _) = self.choose(view.board, mark, view.level)?;
        Some(Advice {
            moves: vec![square],
            why: merit(view.board, mark, square),
            idea: "",
            nudge: String::new(),
            focus: Vec::new(),
            options: Vec::new(),
        })
    }

    fn judge(&mut self, before: &View, &played: &Square, _: &View, _: &Thinking) -> Option<Verdict<Square>> {
        let (board, mark) = (before.board, before.turn?);
        let (best, other) = (self.choose(board, mark, before.level)?.0, mark.other());
        let (could_have, has) = (worth(board, mark, best).signum(), worth(board, mark, played).signum());
        if has == could_have {
            return Some(Verdict { best: played, cost: 0.0, luck: None, why: merit(board, mark, played), idea: "" });
        }
        let (cost, why) = match board.with(played, mark).threats(other).first() {
            Some(square) => (1.0, tr!("It leaves {other} to win at {square}.", other, square)),
            None if has < 0 => (1.0, tr!("It lets {other} force a win, which {best} prevents.", other, best)),
            None => (0.5, tr!("It only draws, where {best} wins.", best)),
        };
        Some(Verdict { best, cost, luck: None, why, idea: "" })
    }
}
