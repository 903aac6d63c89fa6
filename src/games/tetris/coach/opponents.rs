//! How the built-in opponents choose their placements.

use super::lookahead::beam::Limits;
use super::lookahead::goal::Goal;
use super::planner::Planner;
use super::route::{Route, routes_of};
use crate::games::tetris::moves::Input;
use crate::games::tetris::opponent::Difficulty;
use crate::games::tetris::piece::Kind;
use crate::games::tetris::view::View;
use crate::rules::{Dice, Effort};

/// Returns the inputs with which an opponent places its piece. They end with the hard drop.
pub fn choose_placement(view: &View, level: Difficulty, dice: &mut Dice) -> Option<Vec<Input>> {
    let mut planner = Planner::of(view, Effort::Deep)?;
    let (goal, width, depth, misdrop_rate) = match level {
        Difficulty::Easy => (Goal::Lines, 1, 1, 0.08),
        Difficulty::Medium => (Goal::Stack, 3, 2, 0.02),
        Difficulty::Hard => (planner.goal, 2, 2, 0.0),
        Difficulty::Max => (planner.goal, planner.limits.width, planner.limits.depth, 0.0),
    };
    (planner.goal, planner.limits) = (goal, Limits { width, depth, ..planner.limits });
    let route = if level == Difficulty::Easy { beginners_route(view, &planner, dice) } else { None };
    let route = route.or_else(|| planner.best_route(view))?;
    let misdropped = (dice.fraction() < misdrop_rate).then(|| misdrop(view, &route, dice)).flatten();
    Some(misdropped.unwrap_or(route).inputs)
}

/// Chooses as a beginner does: with no hold, tuck or look at the previews, and now and then the second best place.
fn beginners_route(view: &View, planner: &Planner, dice: &mut Dice) -> Option<Route> {
    let drops = straight_drops(view, view.falling.piece.kind);
    let placements: Vec<_> = drops.iter().map(|route| route.placement).filter(|&it| it.is_below_ceiling()).collect();
    let chosen = *planner.search().shortlist(&placements, if dice.below(5) == 0 { 2 } else { 1 }).last()?;
    drops.into_iter().find(|route| route.placement == chosen)
}

/// Returns a route that ends one column to the side, as when a key is pressed once too often or too seldom.
fn misdrop(view: &View, route: &Route, dice: &mut Dice) -> Option<Route> {
    let meant = route.placement.piece;
    let mut near = straight_drops(view, meant.kind);
    near.retain(|it| it.placement.piece.facing == meant.facing && (it.placement.piece.x - meant.x).abs() == 1);
    dice.pick(&near).cloned()
}

/// Lists the routes that need no soft drop.
fn straight_drops(view: &View, kind: Kind) -> Vec<Route> {
    routes_of(view, kind).filter(|route| !route.is_tuck()).collect()
}
