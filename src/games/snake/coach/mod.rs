//! The coach, which can fill any open field and any built-in maze.

mod border;
mod hint;
mod judge;
mod lane_search;
mod lanes;
mod pathfinder;
mod planner;
#[cfg(test)]
mod tests;

pub use hint::FATAL_RATING;
use planner::Planner;

use super::field::Cell;
use super::rules::{Move, Snake};
use super::view::View;
use crate::i18n::tr;
use crate::rules::{Advice, Coach, RatedMove, Thinking, Verdict};

#[derive(Default)]
pub struct SnakeCoach;

impl Coach<Snake> for SnakeCoach {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Move>> {
        if view.crash.is_some() || view.foods.is_empty() {
            return None;
        }
        if !view.turns.is_empty() {
            let (moves, why) = (vec![Move::Tick(1)], tr!("A turn is waiting: let the snake take it."));
            let options = vec![RatedMove { moves: moves.clone(), value: 1.0, why: why.clone() }];
            return Some(Advice { idea: "steering", nudge: why.clone(), options, ..Advice::new(moves, why) });
        }
        let planner = Planner::new(view, thinking.effort);
        let plan = planner.plan();
        let moves = moves_along(view, &plan.path);
        Some(if thinking.moves_only {
            Advice::new(moves, String::new())
        } else {
            hint::explain(view, &planner, &plan, moves)
        })
    }

    /// Judges steps rather than turns, since a turn that is not made loses as many games as a wrong one.
    fn judge(&mut self, before: &View, played: &Move, after: &View, _: &Thinking) -> Option<Verdict<Move>> {
        played.ticks().and_then(|_| judge::judge(before, *played, after))
    }
}

/// Returns the turns and the single steps that follow a path, or a step straight on if it is empty.
fn moves_along(view: &View, path: &[Cell]) -> Vec<Move> {
    let (mut head, mut heading, mut moves) = (view.head(), view.heading, Vec::new());
    for &cell in path {
        let way = view.field.way(head, cell).unwrap_or(heading);
        moves.extend((way != heading).then_some(Move::Input(way)));
        moves.push(Move::Tick(1));
        (head, heading) = (cell, way);
    }
    moves.extend(path.is_empty().then_some(Move::Tick(1)));
    moves
}
