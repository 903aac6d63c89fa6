//! The coach, which also plays as the built-in opponents.

mod choice;
mod hint;
mod idea;
mod lookahead;
mod opponents;
mod planner;
mod route;

pub use lookahead::placements::Placement;
pub use opponents::choose_placement;
pub use planner::Planner;
use route::landing;
pub use route::{Route, route_to, routes_of};

use super::moves::{Input, Move};
use super::rules::Tetris;
use super::view::View;
use crate::rules::{Advice, Coach, Effort, Thinking, Verdict};

/// The pause after each of the coach's inputs, so that a person can follow them.
const TICKS_AN_INPUT: u32 = 5;

#[derive(Default)]
pub struct TetrisCoach;

impl Coach<Tetris> for TetrisCoach {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Move>> {
        let planner = Planner::of(view, thinking.effort)?;
        let route = planner.best_route(view)?;
        let moves = timed(view, &route);
        Some(if thinking.moves_only {
            Advice::new(moves, String::new())
        } else {
            hint::explain(view, &planner, &route, moves)
        })
    }

    /// Judges the move that locks a piece, since only then is its placement settled.
    fn judge(&mut self, before: &View, played: &Move, after: &View, thinking: &Thinking) -> Option<Verdict<Move>> {
        let locks_one = after.totals.pieces.checked_sub(before.totals.pieces) == Some(1);
        if !locks_one || !matches!(played, Move::Input(Input::Drop) | Move::Tick(_)) {
            return None;
        }
        // A review has hundreds of pieces to get through.
        let effort = if thinking.effort == Effort::Deep { Effort::Normal } else { thinking.effort };
        hint::judge(before, &Planner::of(before, effort)?, landing(before.falling, before.field.stack()))
    }
}

/// Returns a route's inputs with time between them, as far as gravity and the lock delay allow.
fn timed(view: &View, route: &Route) -> Vec<Move> {
    let at_once = || route.inputs.iter().copied().map(Move::Input);
    if !view.has_gravity {
        return at_once().collect();
    }
    if let Some(ticks) = view.versus.and_then(|versus| versus.against.ticks_a_piece()) {
        // Against a bot, the coach places its pieces halfway between the bot's, so that neither side is faster.
        let until_bot = ticks - (view.totals.ticks % u64::from(ticks)) as u32;
        return at_once().chain([until_bot, ticks / 2].map(Move::Tick)).collect();
    }
    let steering = || route.inputs[..route.inputs.len() - 1].iter().copied().map(Move::Input);
    let (drop, pause) = (Move::Input(Input::Drop), Move::Tick(TICKS_AN_INPUT));
    let spaced = steering().flat_map(|input| [input, pause]).chain([drop]).collect();
    let hurried = steering().chain([Move::Tick(3 * TICKS_AN_INPUT), drop]).collect();
    let arrives = |moves: &Vec<Move>| {
        view.landing(moves).is_some_and(|piece| piece.sorted_cells() == route.placement.piece.sorted_cells())
    };
    [spaced, hurried].into_iter().find(arrives).unwrap_or_else(|| at_once().collect())
}
