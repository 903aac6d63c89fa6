//! Expectimax, deepened until its budget is spent.
//!
//! Two things let it see far for its cost. A new 4, which is rare, is followed less far than a 2.
//! And a move gets the full depth only if a shallower search finds it the best, or if the best
//! then disappoints.

use crate::rules::Thinking;

/// How much shallower the search is that puts the moves in order.
const REDUCTION: i32 = 2;
/// The depth that a new 4 uses up; a 2 uses one.
const DEPTH_OF_A_FOUR: i32 = 3;
/// A fall in value that is more than noise.
const DISAPPOINTMENT: i64 = 5000;
/// How many times the budget is spent on a board that is about to get worse.
const TROUBLE_FACTOR: u64 = 4;
/// The least that losing costs, in the units of [`Grid::worth`].
const LEAST_STAKE: i64 = 1_000_000;
/// It ends the search of a board whose every line is soon lost.
const GREATEST_DEPTH: i32 = 20;
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// A way to hold boards and move on them.
pub trait Grid {
    type Board: Copy + PartialEq;

    /// What trying the four moves costs, beside the fastest grid.
    fn work_per_move(&self) -> u64;
    /// In the order of `Direction::ALL`. A blocked move gives the board unchanged.
    fn slides(&self, board: Self::Board) -> [Self::Board; 4];
    fn worth(&self, board: Self::Board) -> i64;
    /// For each empty cell, the board with a 2 there and with a 4.
    fn arrivals(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;
    fn fingerprint(board: Self::Board) -> u64;
}

/// What each move is expected to lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// In the order of `Direction::ALL`; `None` for a blocked move.
    pub moves: [Option<i64>; 4],
    /// The value of losing; none is lower.
    pub lost: i64,
    /// The value of the board that the move played and its new tile gave, if that was asked for.
    pub sequel: Option<i64>,
}

struct Search<'a, G: Grid> {
    grid: &'a G,
    /// Keys with their values. Each search has its own, so that no answer depends on an earlier one.
    cache: Vec<(u64, i64)>,
    cache_shift: u32,
    lost: i64,
    moves_tried: u64,
}

/// `None` if the thinking was cancelled.
pub fn look_ahead<G: Grid>(
    grid: &G,
    board: G::Board,
    sequel: Option<G::Board>,
    budget: u64,
    thinking: &Thinking,
) -> Option<Outlook> {
    let slides = grid.slides(board).map(|slid| (slid != board).then_some(slid));
    let worth = slides.into_iter().flatten().map(|slid| grid.worth(slid)).max().unwrap_or(0);
    let budget = budget / grid.work_per_move();
    let slots = (2 * budget).max(2).next_power_of_two();
    let mut search = Search {
        grid,
        cache: vec![(0, 0); slots as usize],
        cache_shift: u64::BITS - slots.ilog2(),
        lost: worth - LEAST_STAKE.max(-worth),
        moves_tried: 0,
    };
    let is_forced = slides.iter().flatten().count() <= 1;
    let calm = worth.min(grid.worth(board)) - DISAPPOINTMENT;
    let mut depth = 1;
    loop {
        let moves = slides.map(|slid| slid.map(|slid| search.expected(slid, depth)));
        if thinking.is_cancelled() {
            return None;
        }
        let in_trouble = moves.into_iter().flatten().all(|value| value < calm);
        let allowed = if in_trouble { budget * TROUBLE_FACTOR } else { budget };
        if search.moves_tried >= allowed || depth == GREATEST_DEPTH || (is_forced && depth > REDUCTION) {
            let sequel = sequel.map(|board| search.best(board, depth - 1));
            return Some(Outlook { moves, lost: search.lost, sequel });
        }
        depth += 1;
    }
}

impl<G: Grid> Search<'_, G> {
    /// The value of a board that has just slid, averaged over the new tiles.
    fn expected(&mut self, slid: G::Board, depth: i32) -> i64 {
        let key = G::fingerprint(slid).wrapping_mul(GOLDEN_RATIO).wrapping_add(depth as u64).wrapping_mul(GOLDEN_RATIO);
        let slot = (key >> self.cache_shift) as usize;
        if self.cache[slot].0 == key {
            return self.cache[slot].1;
        }
        let (mut sum, mut weight) = (0, 0);
        for [two, four] in self.grid.arrivals(slid) {
            sum += 9 * self.best(two, depth - 1) + self.best(four, depth - DEPTH_OF_A_FOUR);
            weight += 10;
        }
        let value = sum / weight.max(1);
        self.cache[slot] = (key, value);
        value
    }

    /// The value of a board with a move to make.
    #[inline]
    fn best(&mut self, board: G::Board, depth: i32) -> i64 {
        self.moves_tried += 1;
        if depth > 0 {
            return self.best_searched(board, depth);
        }
        let mut best = self.lost;
        for slid in self.grid.slides(board) {
            // Weighing a blocked move too is quicker than a branch that cannot be predicted.
            let worth = self.grid.worth(slid);
            best = best.max(std::hint::select_unpredictable(slid == board, self.lost, worth));
        }
        best
    }

    fn best_searched(&mut self, board: G::Board, depth: i32) -> i64 {
        let slides = self.grid.slides(board);
        let is_forced = slides.iter().filter(|&&slid| slid != board).count() == 1;
        let shallow = if is_forced { depth } else { (depth - REDUCTION).max(1) };
        let mut values = slides.map(|slid| if slid == board { self.lost } else { self.expected(slid, shallow) });
        if shallow == depth {
            return values.into_iter().fold(self.lost, i64::max);
        }
        let mut best = self.lost;
        while let Some((value, &slid)) = values.iter_mut().zip(&slides).max_by_key(|(value, _)| **value)
            && *value > best + DISAPPOINTMENT
        {
            *value = self.lost;
            best = best.max(self.expected(slid, depth));
        }
        best
    }
}
