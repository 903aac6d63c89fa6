//! An expectimax search, which is repeated ever deeper until its budget is spent.
//!
//! Two things let it see far for its cost. A new 4, which is rare, is followed less far than a 2. And a move is
//! searched to the full depth only if a shallower search finds it the best, or if the best then proves worse than it
//! seemed.

use crate::rules::Thinking;

/// How much shallower the search is that puts the moves in order.
const REDUCTION: i32 = 2;
/// The depth that a new 4 uses up; a 2 uses one.
const DEPTH_OF_A_FOUR: i32 = 3;
/// A fall in value that is more than noise.
const NOTABLE_FALL: i64 = 5000;
/// How many times the budget is spent on a board that is about to get worse.
const TROUBLE_FACTOR: u64 = 4;
/// The least that losing costs, in the units of [`Grid::static_value`].
const LEAST_COST_OF_LOSING: i64 = 1_000_000;
/// The depth at which the search stops although budget is left, as happens when every line of play is soon lost.
const GREATEST_DEPTH: i32 = 20;
/// A multiplier that spreads the bits of a hash.
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// A form in which the search holds boards and makes moves on them.
pub trait Grid {
    type Board: Copy + PartialEq;

    /// Returns the cost of trying the four moves, where the fastest form costs 1.
    fn work_per_move(&self) -> u64;
    /// Returns the board after each of `Direction::ALL`. A blocked move gives the board unchanged.
    fn slides(&self, board: Self::Board) -> [Self::Board; 4];
    /// Values a board without looking ahead.
    fn static_value(&self, board: Self::Board) -> i64;
    /// Returns two boards for each empty cell: with a new 2 there, and with a new 4.
    fn new_tiles(&self, board: Self::Board) -> impl Iterator<Item = [Self::Board; 2]>;
    /// Returns a hash of the board, for the cache.
    fn hash(board: Self::Board) -> u64;
}

/// The value that each move is expected to lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValues {
    /// The value of each of `Direction::ALL`, or `None` for a blocked move.
    pub moves: [Option<i64>; 4],
    /// The value of a lost game. No other value is lower.
    pub lost: i64,
    /// The value of the board that the move played and its new tile gave, if that was asked for.
    pub next: Option<i64>,
}

/// The state of one search.
struct Search<'a, G: Grid> {
    grid: &'a G,
    /// Hashes of boards and depths, with their values. Each search has its own cache, so that no answer depends on an
    /// earlier one.
    cache: Vec<(u64, i64)>,
    cache_shift: u32,
    lost: i64,
    moves_tried: u64,
}

/// Values each move on `board`, and also the board `next` if one is given. Returns `None` if it is cancelled.
pub fn look_ahead<G: Grid>(
    grid: &G,
    board: G::Board,
    next: Option<G::Board>,
    budget: u64,
    thinking: &Thinking,
) -> Option<MoveValues> {
    let slides = grid.slides(board).map(|slid| (slid != board).then_some(slid));
    let static_value = slides.into_iter().flatten().map(|slid| grid.static_value(slid)).max().unwrap_or(0);
    let budget = budget / grid.work_per_move();
    let slots = (2 * budget).max(2).next_power_of_two();
    let mut search = Search {
        grid,
        cache: vec![(0, 0); slots as usize],
        cache_shift: u64::BITS - slots.ilog2(),
        lost: static_value - LEAST_COST_OF_LOSING.max(-static_value),
        moves_tried: 0,
    };
    let is_forced = slides.iter().flatten().count() <= 1;
    let trouble_threshold = static_value.min(grid.static_value(board)) - NOTABLE_FALL;
    let mut depth = 1;
    loop {
        let moves = slides.map(|slid| slid.map(|slid| search.expected(slid, depth)));
        if thinking.is_cancelled() {
            return None;
        }
        let in_trouble = moves.into_iter().flatten().all(|value| value < trouble_threshold);
        let allowed = if in_trouble { budget * TROUBLE_FACTOR } else { budget };
        if search.moves_tried >= allowed || depth == GREATEST_DEPTH || (is_forced && depth > REDUCTION) {
            let next = next.map(|board| search.best(board, depth - 1));
            return Some(MoveValues { moves, lost: search.lost, next });
        }
        depth += 1;
    }
}

impl<G: Grid> Search<'_, G> {
    /// Returns the value of a board that has just slid, averaged over the new tiles.
    fn expected(&mut self, slid: G::Board, depth: i32) -> i64 {
        let key = G::hash(slid).wrapping_mul(GOLDEN_RATIO).wrapping_add(depth as u64).wrapping_mul(GOLDEN_RATIO);
        let slot = (key >> self.cache_shift) as usize;
        if self.cache[slot].0 == key {
            return self.cache[slot].1;
        }
        let (mut sum, mut weight) = (0, 0);
        for [two, four] in self.grid.new_tiles(slid) {
            sum += 9 * self.best(two, depth - 1) + self.best(four, depth - DEPTH_OF_A_FOUR);
            weight += 10;
        }
        let value = sum / weight.max(1);
        self.cache[slot] = (key, value);
        value
    }

    /// Returns the value of a board on which a move is to be made.
    #[inline]
    fn best(&mut self, board: G::Board, depth: i32) -> i64 {
        self.moves_tried += 1;
        if depth > 0 {
            return self.best_searched(board, depth);
        }
        let mut best = self.lost;
        for slid in self.grid.slides(board) {
            // Valuing a blocked move too is quicker than a branch that cannot be predicted.
            let static_value = self.grid.static_value(slid);
            best = best.max(std::hint::select_unpredictable(slid == board, self.lost, static_value));
        }
        best
    }

    /// Returns the value of the best move. It orders the moves by a shallow search, and searches fully only those that
    /// could still be the best.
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
            && *value > best + NOTABLE_FALL
        {
            *value = self.lost;
            best = best.max(self.expected(slid, depth));
        }
        best
    }
}
