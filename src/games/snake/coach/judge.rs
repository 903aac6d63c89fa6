//! Finds the step that lost a game, which is often long before the crash.

use super::super::field::Cell;
use super::super::rules::Move;
use super::super::view::View;
use super::pathfinder::{Pathfinder, Safety, body_after, safety_after};
use crate::i18n::{tr, trn};
use crate::rules::{Direction, Luck, Verdict};

fn is_trapped(view: &View, path: &[Cell]) -> bool {
    matches!(safety_after(view, path), Safety::Trapped(_))
}

/// Returns a direction in which the snake can go on safely after a path.
fn safe_way(view: &View, path: &[Cell]) -> Option<Direction> {
    let body = body_after(view, path);
    let steps = Pathfinder::new(view, &body).first_steps().collect::<Vec<_>>().into_iter();
    let (safety, cell) = steps.map(|cell| (safety_after(view, &[path, &[cell]].concat()), cell)).max()?;
    view.field.way(body[0], cell).filter(|_| safety >= Safety::Risky)
}

/// Judges the steps between two views. Those that neither eat nor lose the game are not worth a verdict.
pub fn judge(before: &View, played: Move, after: &View) -> Option<Verdict<Move>> {
    let sound = |luck, why| Some(Verdict { best: played, cost: 0.0, luck, why, idea: "" });
    if after.crash.is_none() && (after.foods.is_empty() || !is_trapped(after, &[])) {
        return sound(None, tr!("You ate, and kept a way out.")).filter(|_| after.score > before.score);
    }
    if is_trapped(before, &[]) {
        return None;
    }
    let taken = after.steps.saturating_sub(before.steps) as usize;
    let path = before.cells_ahead(taken);
    // A snake that is shut in stays so, which lets a long run be searched by halves.
    let safe_steps = (1..=path.len()).collect::<Vec<_>>().partition_point(|&steps| !is_trapped(before, &path[..steps]));
    let is_trap = safe_steps < path.len();
    let Some(way) = safe_way(before, &path[..safe_steps]).filter(|_| is_trap || after.crash.is_some()) else {
        return sound(Some(Luck::Bad), tr!("A new food landed in your only way out."));
    };
    let fault = if is_trap {
        tr!("You went into a space that is too small to wait in until your tail opens it.")
    } else {
        tr!("You crashed with room to spare.")
    };
    let (best, remedy) = match safe_steps {
        0 if way == before.heading => (Move::Tick(1), tr!("Going straight on was safe.")),
        0 => (Move::Input(way), tr!("{way} was safe.", way = way.label())),
        steps => (
            Move::Tick(steps as u32),
            trn!(
                steps,
                "After {count} step, {way} was safe.",
                "After {count} steps, {way} was safe.",
                way = way.label()
            ),
        ),
    };
    let idea = if is_trap { "way-out" } else { "steering" };
    Some(Verdict { best, cost: 1.0, luck: None, why: format!("{fault} {remedy}"), idea })
}
