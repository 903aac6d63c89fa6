//! Sets the search up for a position of a real game.

use super::lookahead::beam::{Limits, Plan, Search, choices};
use super::lookahead::board::{Board, Rows};
use super::lookahead::goal::Goal;
use super::lookahead::network::TRAINED;
use super::lookahead::perfect::perfect_clear;
use super::lookahead::placements::Placement;
use super::lookahead::state::State;
use super::route::{Route, route_to, routes};
use crate::games::tetris::field::Stack;
use crate::games::tetris::mode::Mode;
use crate::games::tetris::piece::{Kind, VISIBLE_ROWS};
use crate::games::tetris::view::View;
use crate::rules::Effort;

/// The most pieces that a search places. It is the falling piece and the five previews.
const DEPTH: usize = 6;
/// How many stacks the search for a perfect clear may try, for each that the beam keeps.
const PERFECT_CLEAR_BUDGET: usize = 25;

/// A position, with what to play for in it and how hard to think.
pub struct Planner {
    pub state: State,
    /// The pieces to come, not counting [`State::spare`]. It is never empty.
    pub queue: Vec<Kind>,
    pub goal: Goal<'static>,
    pub limits: Limits,
}

impl Planner {
    /// How many of the known pieces a search can use.
    pub const MOST_PIECES: usize = DEPTH + 1;

    /// Plays for attack. `pieces` are the held one if there is one, the falling one, and the previews.
    pub fn new(stack: &Stack, pieces: &[Kind], back_to_back: bool, combo: u64, effort: Effort) -> Option<Self> {
        let (&spare, queue) = pieces.split_first()?;
        let board = Board(stack.0.map(|column| column as Rows));
        let state = State { back_to_back, combo: combo.min(u8::MAX.into()) as u8, ..State::new(board, spare) };
        let queue = if queue.is_empty() { vec![spare] } else { queue.to_vec() };
        let width = match effort {
            Effort::Fast => 6,
            Effort::Normal => 24,
            Effort::Deep => 200,
        };
        Some(Self { state, queue, goal: Goal::Attack(&TRAINED), limits: Limits { width, depth: DEPTH, margin: 5.0 } })
    }

    /// Plays for what the view's mode rewards. Returns `None` once the game is over.
    pub fn of(view: &View, effort: Effort) -> Option<Self> {
        let mut pieces: Vec<Kind> = view.hold.into_iter().chain([view.falling.piece.kind]).collect();
        if !view.can_hold {
            // In the order from before the hold, so that the advice does not change when it is followed.
            pieces.reverse();
        }
        pieces.extend(&view.next.0);
        let (back_to_back, combo) = (view.totals.back_to_back, view.totals.clears_in_a_row);
        let mut planner = Self::new(view.field.stack(), &pieces, back_to_back, combo, effort)?;
        planner.state.incoming = view.incoming.min(VISIBLE_ROWS as u32) as u8;
        match view.mode {
            Mode::Sprint | Mode::Cheese => planner.goal = Goal::Lines,
            Mode::Practice => planner.goal = Goal::Stack,
            _ => {}
        }
        (!view.is_over()).then_some(planner)
    }

    pub fn search(&self) -> Search<'_> {
        Search { state: self.state, queue: &self.queue, goal: self.goal, limits: self.limits }
    }

    /// Lists the placements that a piece can reach from where it first appears, with or without a hold.
    pub fn choices(&self) -> Vec<Placement> {
        choices(&self.state, self.queue[0])
    }

    /// Returns the placements of a perfect clear that begins with one of `first`, if one is found.
    pub fn perfect_clear(&self, first: &[Placement]) -> Option<Vec<Placement>> {
        let budget = self.goal.wants_attack().then_some(PERFECT_CLEAR_BUDGET * self.limits.width)?;
        perfect_clear(&self.state, &self.queue, first, budget)
    }

    pub fn best_placement(&self, first: &[Placement]) -> Option<Placement> {
        self.perfect_clear(first).map(|placements| placements[0]).or_else(|| self.search().best_placement(first))
    }

    /// Returns the way to the best placement that the falling piece can still reach.
    ///
    /// The choice is first made as if the piece had not moved, so that it stays the same while the player steers.
    pub fn best_route(&self, view: &View) -> Option<Route> {
        let unmoved = self.best_placement(&self.choices()).and_then(|placement| route_to(view, placement));
        unmoved.or_else(|| route_to(view, self.best_placement(&reachable(view))?)).or_else(|| routes(view).next())
    }

    /// Returns a good way to go on after a placement. It searches narrowly, since it is asked about several.
    pub fn plan_after(&self, placement: Placement) -> Option<Plan> {
        let limits = Limits { width: self.limits.width.div_ceil(4), ..self.limits };
        Search { limits, ..self.search() }.best_plan(placement.is_below_ceiling().then_some(&[placement])?)
    }
}

/// Lists the placements that the falling piece can reach from where it is now, with or without a hold.
pub fn reachable(view: &View) -> Vec<Placement> {
    routes(view).map(|route| route.placement).filter(|placement| placement.is_below_ceiling()).collect()
}
