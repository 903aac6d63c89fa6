//! The coach: perfect play that leaves the other side the most ways to go wrong.

use super::board::{Board, Mark, Square};
use super::rules::{TicTacToe, View};
use super::solver::{best_squares, worth};
use crate::play::{Advice, Coach, Thinking, Verdict};
use crate::text::{list, tr, trn};

#[derive(Default)]
pub struct Minimax;

/// How many of the replies to this move would lose.
fn traps(board: Board, mark: Mark, square: Square) -> usize {
    let after = board.with(square, mark);
    after.free().filter(|&reply| worth(after, mark.other(), reply) < 0).count()
}

fn choose(board: Board, mark: Mark) -> Option<Square> {
    best_squares(board, mark).into_iter().rev().max_by_key(|&square| traps(board, mark, square))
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
        let square = choose(view.board, mark)?;
        Some(Advice { moves: vec![square], why: merit(view.board, mark, square) })
    }

    fn judge(&mut self, before: &View, &played: &Square, _: &View, _: &Thinking) -> Option<Verdict<Square>> {
        let (board, mark) = (before.board, before.turn?);
        let (best, other) = (choose(board, mark)?, mark.other());
        let (could_have, has) = (worth(board, mark, best).signum(), worth(board, mark, played).signum());
        if has == could_have {
            return Some(Verdict { best: played, cost: 0.0, luck: None, why: merit(board, mark, played) });
        }
        let (cost, why) = match board.with(played, mark).threats(other).first() {
            Some(square) => (1.0, tr!("It leaves {other} to win at {square}.", other, square)),
            None if has < 0 => (1.0, tr!("It lets {other} force a win, which {best} prevents.", other, best)),
            None => (0.5, tr!("It only draws, where {best} wins.", best)),
        };
        Some(Verdict { best, cost, luck: None, why })
    }
}
