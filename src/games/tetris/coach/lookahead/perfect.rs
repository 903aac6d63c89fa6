//! Finds perfect clears. The beam would miss most of them, since the stacks on the way look no better than others.

use super::beam::choices;
use super::board::{Board, WIDTH, rows_below};
use super::placements::Placement;
use super::state::State;
use crate::games::tetris::piece::Kind;

/// A higher perfect clear is hardly ever within reach of the known pieces.
const MOST_ROWS: i32 = 5;

/// Returns placements that empty the field, beginning with one of `first`. It tries at most `budget` stacks.
pub fn perfect_clear(state: &State, queue: &[Kind], first: &[Placement], mut budget: usize) -> Option<Vec<Placement>> {
    // Garbage would rise in the middle of it.
    if state.incoming > 0 {
        return None;
    }
    let is_in_reach = |&rows: &i32| {
        let empty = rows as usize * WIDTH - state.board.blocks() as usize;
        empty.is_multiple_of(4) && empty / 4 <= queue.len() + 1
    };
    let mut heights = (state.board.top().max(1)..=MOST_ROWS).filter(is_in_reach);
    let mut placements = heights.find_map(|rows| fill(state, queue, first, rows, &mut budget))?;
    placements.reverse();
    Some(placements)
}

/// Returns placements that fill the lowest `rows` exactly, the last first.
fn fill(state: &State, queue: &[Kind], first: &[Placement], rows: i32, budget: &mut usize) -> Option<Vec<Placement>> {
    let mut children = Vec::new();
    for &placement in first.iter().filter(|it| it.piece.cells().iter().all(|&(_, y)| y < rows)) {
        let mut child = *state;
        let effect = child.play(next_piece(state, queue), placement);
        if effect.clear.is_perfect {
            return Some(vec![placement]);
        }
        let rows = rows - effect.clear.lines as i32;
        if splits_evenly(&child.board, rows) {
            children.push((placement, child, rows));
        }
    }
    // A stack with few holes is the most likely to work out.
    children.sort_by_cached_key(|(_, child, _)| child.board.holes().iter().map(|it| it.count_ones()).sum::<u32>());
    let queue = queue.get(1..)?;
    children.into_iter().find_map(|(placement, child, rows)| {
        *budget = budget.checked_sub(1)?;
        let mut placements = fill(&child, queue, &choices(&child, next_piece(&child, queue)), rows, budget)?;
        placements.push(placement);
        Some(placements)
    })
}

/// Once the queue is used up, the spare piece can still be played.
fn next_piece(state: &State, queue: &[Kind]) -> Kind {
    queue.first().copied().unwrap_or(state.spare)
}

/// Whether each part of the lowest `rows` that is walled off from the others has room for a whole number of pieces.
fn splits_evenly(board: &Board, rows: i32) -> bool {
    let gaps = board.0.map(|column| !column & rows_below(rows));
    let mut empty = 0;
    gaps.windows(2).all(|pair| {
        empty += pair[0].count_ones();
        pair[0] & pair[1] != 0 || empty % 4 == 0
    })
}
