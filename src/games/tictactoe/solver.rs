//! The whole game, solved by minimax.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::board::{Board, Mark, Square};

/// To whoever has just moved: above 0 for a win, and the more the sooner; 0 for a draw.
pub type Worth = i32;

/// By the board, and who made its last mark.
type Table = HashMap<(Board, Mark), Worth>;

static SOLVED: LazyLock<Table> = LazyLock::new(|| {
    let mut table = Table::new();
    for last in [Mark::X, Mark::O] {
        solve(Board::default(), last, &mut table);
    }
    table
});

fn solve(board: Board, last: Mark, table: &mut Table) -> Worth {
    if let Some(&known) = table.get(&(board, last)) {
        return known;
    }
    let next = last.other();
    let worth = if board.has_line(last) {
        1 + board.free().count() as Worth
    } else {
        -board.free().map(|square| solve(board.with(square, next), next, table)).max().unwrap_or(0)
    };
    table.insert((board, last), worth);
    worth
}

pub fn worth(board: Board, mark: Mark, square: Square) -> Worth {
    SOLVED.get(&(board.with(square, mark), mark)).copied().unwrap_or(0)
}

pub fn best_squares(board: Board, mark: Mark) -> Vec<Square> {
    let best = board.free().map(|square| worth(board, mark, square)).max();
    board.free().filter(|&square| Some(worth(board, mark, square)) == best).collect()
}
