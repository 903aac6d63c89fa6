//! Chooses a path: straight for the food while the snake is short, and then by lanes that are always safe.

use super::super::field::Cell;
use super::super::view::View;
use super::border::{with_border, without_border};
use super::lane_search::LaneSearch;
use super::lanes::Lanes;
use super::pathfinder::{Pathfinder, Safety, safety_after};
use crate::rules::{Dice, Effort};

/// A snake is short while the field has this many cells for each of its own.
const CELLS_FOR_A_SHORT_SNAKE: usize = 16;
/// After this many laps without food, the snake is going in circles and varies its way at random.
const LAPS_BEFORE_VARYING: usize = 3;
/// After this many, no safe way is to be had, and it takes an unsafe one rather than never finish.
const LAPS_BEFORE_RISK: usize = 30;

/// The kind of path that was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    /// A shortest way to a food, after which the snake can still reach its tail.
    Direct,
    /// A way to a food along the lanes.
    Coil,
    /// A safe way that reaches no food.
    Wait,
    /// A shortest way to a food, with no way out after it.
    Unsafe,
    /// The step that lasts longest, when no step has a way out.
    Trapped,
}

pub struct Plan {
    pub strategy: Strategy,
    /// The cells to go through. There are none if every step crashes.
    pub path: Vec<Cell>,
}

pub struct Planner<'a> {
    view: &'a View,
    pathfinder: Pathfinder,
    effort: Effort,
}

impl<'a> Planner<'a> {
    pub fn new(view: &'a View, effort: Effort) -> Self {
        Self { view, pathfinder: Pathfinder::new(view, &view.body), effort }
    }

    pub fn plan(&self) -> Plan {
        if let Some(inner) = without_border(self.view) {
            let Plan { strategy, path } = Planner::new(&inner, self.effort).plan();
            return Plan { strategy, path: path.into_iter().map(with_border).collect() };
        }
        let body = &self.view.body;
        let mut lanes = Lanes::new(self.view.field, &self.view.maze);
        let on_lanes = lanes.as_mut().map_or(0, |lanes| lanes.align_with(body));
        let is_short = body.len() * CELLS_FOR_A_SHORT_SNAKE <= self.view.open_cells();
        let is_circling = self.laps_unfed() >= LAPS_BEFORE_VARYING && on_lanes < body.len();
        let first_choice = if is_short || is_circling { self.direct().or_else(|| self.unsafe_path()) } else { None };
        (first_choice.or_else(|| self.by_lanes(lanes.as_ref()?, on_lanes)).or_else(|| self.direct()))
            .unwrap_or_else(|| self.safest_step())
    }

    /// Returns a shortest path to the nearest food, whether it is safe or not.
    pub fn shortest(&self) -> Option<Vec<Cell>> {
        self.pathfinder.shortest(0, |cell| self.view.foods.contains(&cell))
    }

    /// Counts the times that the snake could have covered the field since it last ate.
    fn laps_unfed(&self) -> usize {
        (self.view.steps_unfed / self.view.field.area() as u64).min(LAPS_BEFORE_RISK as u64) as usize
    }

    fn is_safe(&self, path: &[Cell]) -> bool {
        safety_after(self.view, path) == Safety::Safe
    }

    fn direct(&self) -> Option<Plan> {
        Some(Plan { strategy: Strategy::Direct, path: self.shortest().filter(|path| self.is_safe(path))? })
    }

    fn unsafe_path(&self) -> Option<Plan> {
        Some(Plan {
            strategy: Strategy::Unsafe,
            path: self.shortest().filter(|_| self.laps_unfed() >= LAPS_BEFORE_RISK)?,
        })
    }

    /// Plans along the lanes, on which the first `on_lanes` cells of the body lie.
    fn by_lanes(&self, lanes: &Lanes, on_lanes: usize) -> Option<Plan> {
        let View { field, ref body, ref foods, .. } = *self.view;
        let budget = match self.effort {
            Effort::Fast => 20_000,
            Effort::Normal => 60_000,
            Effort::Deep => 200_000,
        };
        // A snake that has long gone without food searches further, and so does not go the same way round again.
        let visits = budget / field.area() + self.laps_unfed();
        let path = LaneSearch::new(field, lanes, &self.pathfinder, body, on_lanes, foods).search(visits);
        let eats = foods.contains(path.last()?);
        // Until the whole body is on the lanes, they promise nothing.
        let is_on_lanes_after = on_lanes + path.len() >= body.len() + usize::from(eats);
        let strategy = if eats { Strategy::Coil } else { Strategy::Wait };
        (on_lanes == body.len() || is_on_lanes_after || self.is_safe(&path)).then_some(Plan { strategy, path })
    }

    /// Takes the safest step, and of equal ones the one that gives the tail most time.
    fn safest_step(&self) -> Plan {
        let View { field, ref body, steps_unfed, .. } = *self.view;
        let (mut dice, is_circling) = (Dice::new(steps_unfed), self.laps_unfed() >= LAPS_BEFORE_VARYING);
        let mut tie_break =
            |cell| if is_circling { dice.below(100) } else { field.distance(cell, body[body.len() - 1]) };
        let steps = self.pathfinder.first_steps().map(|cell| (safety_after(self.view, &[cell]), tie_break(cell), cell));
        match steps.max_by_key(|&(safety, tie_break, _)| (safety, tie_break)) {
            Some((Safety::Trapped(_), _, cell)) => Plan { strategy: Strategy::Trapped, path: vec![cell] },
            Some((_, _, cell)) => Plan { strategy: Strategy::Wait, path: vec![cell] },
            None => Plan { strategy: Strategy::Trapped, path: Vec::new() },
        }
    }
}
