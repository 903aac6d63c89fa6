//! The coach: a beam search over the hold and the previews, stacking for Tetrises.

mod route;
mod search;
mod shape;

use route::Route;
use search::Plan;
use shape::Shape;

use super::moves::{Input, Move};
use super::rules::Tetris;
use super::view::View;
use crate::i18n::{tr, trn};
use crate::rules::{Advice, Coach, Thinking};

/// Between two of the coach's inputs, so that a person can follow them.
const TICKS_AN_INPUT: u32 = 5;

#[derive(Default)]
pub struct TetrisCoach;

impl Coach<Tetris> for TetrisCoach {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Move>> {
        if view.is_over() {
            return None;
        }
        let routes = route::all(view);
        let plan = search::best(view, &routes, thinking.effort)?;
        let route = &routes[plan.route];
        Some(Advice {
            moves: timed(view, route),
            why: explain(view, route, plan),
            idea: "",
            nudge: String::new(),
            focus: Vec::new(),
            options: Vec::new(),
        })
    }
}

/// The route with time between its inputs, as far as gravity and the lock delay allow.
fn timed(view: &View, route: &Route) -> Vec<Move> {
    let inputs = || route.inputs.iter().map(|&input| Move::Input(input));
    let (drop, pause) = (Move::Input(Input::Drop), Move::Tick(TICKS_AN_INPUT));
    let spaced = inputs().flat_map(|input| [input, pause]).chain([drop]).collect();
    let hurried = inputs().chain([Move::Tick(3 * TICKS_AN_INPUT), drop]).collect();
    let arrives =
        |moves: &Vec<Move>| view.landing(moves).is_some_and(|it| it.sorted_cells() == route.piece.sorted_cells());
    [spaced, hurried].into_iter().find(arrives).unwrap_or_else(|| inputs().chain([drop]).collect())
}

fn explain(view: &View, route: &Route, plan: Plan) -> String {
    let (kind, (left, right)) = (route.piece.kind.letter(), route.piece.span());
    let place = if left == right {
        tr!("{kind} in column {column}", kind, column = left + 1)
    } else {
        tr!("{kind} in columns {left}–{right}", kind, left = left + 1, right = right + 1)
    };
    let reason = reason(view, route, plan);
    if route.holds() {
        tr!("Hold, then {place}: {reason}.", place, reason)
    } else {
        tr!("{place}: {reason}.", place, reason)
    }
}

fn reason(view: &View, route: &Route, plan: Plan) -> String {
    let mut stack = *view.field.stack();
    let before = Shape::of(&stack);
    let lines = stack.lock(route.piece).count_ones();
    let after = Shape::of(&stack);
    match (lines, plan.tetris_in) {
        _ if stack.is_empty() => tr!("a perfect clear"),
        (4, _) => tr!("four lines at once"),
        _ if after.holes < before.holes => tr!("it gets rid of a hole"),
        (1.., _) if before.is_high() => tr!("it brings the stack down"),
        (_, Some(pieces)) => trn!(pieces, "a Tetris follows in {count} piece", "a Tetris follows in {count} pieces"),
        _ if after.holes > before.holes => tr!("it leaves a gap, but suits the next pieces best"),
        (1.., _) => tr!("it clears a little to keep the stack even"),
        _ => tr!("no new hole, and column {well} stays low for a Tetris", well = after.well + 1),
    }
}
