//! The value of every position, found by minimax the first time that one is needed.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::board::{Board, Mark, Square};

/// How a position ends with best play, for the player who has just moved. It is 0 for a draw, above 0 for a win and
/// below 0 for a loss. The sooner the game ends, the further it is from 0.
pub type Score = i32;

/// The score of each board, given who made its last mark.
type Scores = HashMap<(Board, Mark), Score>;

static SCORES: LazyLock<Scores> = LazyLock::new(|| {
    let mut scores = Scores::new();
    for last in [Mark::X, Mark::O] {
        solve(Board::default(), last, &mut scores);
    }
    scores
});

fn solve(board: Board, last: Mark, scores: &mut Scores) -> Score {
    if let Some(&known) = scores.get(&(board, last)) {
        return known;
    }
    let next = last.other();
    let score = if board.has_line(last) {
        1 + board.free().count() as Score
    } else {
        -board.free().map(|square| solve(board.with(square, next), next, scores)).max().unwrap_or(0)
    };
    scores.insert((board, last), score);
    score
}

/// Returns the score of a board on which `last` has just moved.
pub fn board_score(board: Board, last: Mark) -> Score {
    SCORES.get(&(board, last)).copied().unwrap_or(0)
}

/// Returns the score that `mark` gets by taking `square`.
pub fn score(board: Board, mark: Mark, square: Square) -> Score {
    board_score(board.with(square, mark), mark)
}

pub fn best_squares(board: Board, mark: Mark) -> Vec<Square> {
    let best = board.free().map(|square| score(board, mark, square)).max();
    board.free().filter(|&square| Some(score(board, mark, square)) == best).collect()
}

/// Returns how many of the opponent's replies would lose after `mark` takes `square`.
pub fn losing_replies(board: Board, mark: Mark, square: Square) -> usize {
    let after = board.with(square, mark);
    after.free().filter(|&reply| score(after, mark.other(), reply) < 0).count()
}
