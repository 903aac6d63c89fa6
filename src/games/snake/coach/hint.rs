//! Explains a plan, and rates the three ways in which the next step can go.

use super::super::field::Cell;
use super::super::rules::Move;
use super::super::view::View;
use super::border::without_border;
use super::lanes::Lanes;
use super::pathfinder::{Pathfinder, Safety, body_after, safety_after};
use super::planner::{Plan, Planner, Strategy};
use crate::i18n::{tr, trn};
use crate::rules::{Advice, Direction, RatedMove};

/// A step that is rated below this loses the game.
pub const FATAL_RATING: f64 = 0.1;

/// Adds the reasons and the ratings to advice that `moves` follow `plan`.
pub fn explain(view: &View, planner: &Planner, plan: &Plan, moves: Vec<Move>) -> Advice<Move> {
    let (steps, tail) = (plan.path.len(), view.body[view.body.len() - 1]);
    let trap = planner.shortest().filter(|path| matches!(safety_after(view, path), Safety::Trapped(_)));
    let eats_safely = matches!(plan.strategy, Strategy::Direct | Strategy::Coil);
    let (idea, why, nudge, focus) = match (plan.strategy, trap) {
        (_, Some(trap)) if eats_safely => (
            "way-out",
            trn!(
                steps,
                "The shortest way to the food would shut you in. This one takes {count} step and leaves a way out.",
                "The shortest way to the food would shut you in. This one takes {count} steps and leaves a way out."
            ),
            tr!("Before you go for the food, ask how you will get out again."),
            trap,
        ),
        (Strategy::Direct, _) => (
            "shortest-way",
            trn!(
                steps,
                "No way to a food is shorter than this {count} step, and you can still reach your tail after it.",
                "No way to a food is shorter than these {count} steps, and you can still reach your tail after them."
            ),
            tr!("There is room enough, so head straight for the nearest food."),
            plan.path[steps - 1..].to_vec(),
        ),
        (Strategy::Coil, _) => (
            "coil",
            trn!(
                steps,
                "The food is {count} step away by a way that shuts off no part of the field.",
                "The food is {count} steps away by a way that shuts off no part of the field."
            ),
            tr!("The snake is long. Keep close to your body and the walls, and leave the free cells in one piece."),
            plan.path[steps - 1..].to_vec(),
        ),
        (Strategy::Wait, _) => (
            "follow-tail",
            tr!("There is no safe way to the food yet: keep moving until the tail clears one."),
            tr!("Forget the food for now, and look at the cells that your tail is about to leave."),
            vec![tail],
        ),
        (Strategy::Unsafe, _) => (
            "way-out",
            tr!("No safe way to the food will open, so take a chance on it."),
            tr!("Waiting has opened no safe way."),
            Vec::new(),
        ),
        (Strategy::Trapped, _) => (
            "follow-tail",
            tr!("The snake is shut in, and this way lasts longest."),
            tr!("Use every free cell, to give your tail time to move."),
            vec![tail],
        ),
    };
    let first_move = |way| if way == view.heading { Move::Tick(1) } else { Move::Input(way) };
    let rate = |way| {
        let (value, why) = rate_other_step(view, plan, way);
        RatedMove { moves: vec![first_move(way)], value, why }
    };
    let mut options: Vec<_> = view.ways().filter(|&way| first_move(way) != moves[0]).map(rate).collect();
    options.sort_by(|a, b| b.value.total_cmp(&a.value));
    options.insert(0, RatedMove { moves: vec![moves[0]], value: 1.0, why: why.clone() });
    Advice { moves, why, idea, nudge, focus: focus.into_iter().map(|cell| view.field.index(cell)).collect(), options }
}

fn rate_other_step(view: &View, plan: &Plan, way: Direction) -> (f64, String) {
    let cell = match view.field.step(view.head(), way) {
        Some(cell) if view.body[..view.body.len() - 1].contains(&cell) => return (0.0, tr!("It runs into the snake.")),
        Some(cell) if !view.maze.is_wall(cell) => cell,
        _ => return (0.0, tr!("It runs into the wall.")),
    };
    match (safety_after(view, &[cell]), plan.strategy) {
        (Safety::Trapped(steps), _) => (
            FATAL_RATING / 2.0,
            trn!(steps + 1, "It shuts the snake in after {count} step.", "It shuts the snake in after {count} steps."),
        ),
        (Safety::Risky, _) => (0.4, tr!("It follows the tail so closely that a food in the way would be fatal.")),
        (Safety::Safe, Strategy::Direct) => match steps_to_food(view, cell) {
            Some(steps) if steps <= plan.path.len() => (0.99, tr!("It begins a way that is just as short.")),
            Some(steps) => (
                0.5 + 0.4 * plan.path.len() as f64 / steps as f64,
                trn!(
                    steps,
                    "It is safe, but the food is then {count} step away.",
                    "It is safe, but the food is then {count} steps away."
                ),
            ),
            None => (0.5, tr!("It is safe, but cuts you off from the food for now.")),
        },
        (Safety::Safe, Strategy::Coil) if !keeps_to_lanes(view, cell) => {
            (0.6, tr!("It is safe for now, but may leave cells that are hard to get back to."))
        }
        (Safety::Safe, _) => (0.9, tr!("It is safe too.")),
    }
}

/// Counts the steps to the nearest food by a way that begins with this cell.
fn steps_to_food(view: &View, first: Cell) -> Option<usize> {
    let is_food = |cell| view.foods.contains(&cell);
    let onward = || Pathfinder::new(view, &body_after(view, &[first])).shortest(0, is_food);
    if is_food(first) { Some(1) } else { onward().map(|path| 1 + path.len()) }
}

fn keeps_to_lanes(view: &View, first: Cell) -> bool {
    if let Some(inner) = without_border(view) {
        return keeps_to_lanes(&inner, Cell(first.0 - 1, first.1 - 1));
    }
    let body = body_after(view, &[first]);
    Lanes::new(view.field, &view.maze).is_some_and(|mut lanes| lanes.align_with(&body) == body.len())
}
