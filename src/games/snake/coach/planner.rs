//! Chooses a path: straight for the food while the snake is short, and then by lanes that are always safe.

use super::super::field::Cell;
use super::super::view::View;
use super::border::{with_border, without_border};
use super::ground::{Ground, Prospect, prospect_after};
use super::lane_search::LaneSearch;
use super::lanes::Lanes;
use crate::rules::{Dice, Effort};

/// A snake is short while the field has this many cells for each of its own.
const CELLS_FOR_A_SHORT_SNAKE: usize = 16;
/// After this many laps without food, the snake is going in circles and varies its way at random.
const LAPS_TO_VARY: usize = 3;
/// After this many, no safe way is to be had, and it takes an unsafe one rather than never finish.
const LAPS_TO_GAMBLE: usize = 30;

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
    Gamble,
    ShutIn,
}

pub struct Plan {
    pub strategy: Strategy,
    /// The cells to go through. There are none if every step crashes.
    pub path: Vec<Cell>,
}

pub struct Planner<'a> {
    view: &'a View,
    ground: Ground,
    effort: Effort,
}

impl<'a> Planner<'a> {
    pub fn new(view: &'a View, effort: Effort) -> Self {
        Self { view, ground: Ground::new(view, &view.body), effort }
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
        let is_circling = self.laps_unfed() >= LAPS_TO_VARY && on_lanes < body.len();
        let first_choice = if is_short || is_circling { self.direct().or_else(|| self.gamble()) } else { None };
        (first_choice.or_else(|| self.by_lanes(lanes.as_ref()?, on_lanes)).or_else(|| self.direct()))
            .unwrap_or_else(|| self.play_for_time())
    }

    /// Returns a shortest path to the nearest food, whether it is safe or not.
    pub fn shortest(&self) -> Option<Vec<Cell>> {
        self.ground.shortest(0, |cell| self.view.foods.contains(&cell))
    }

    /// Counts the times that the snake could have covered the field since it last ate.
    fn laps_unfed(&self) -> usize {
        (self.view.steps_unfed / self.view.field.area() as u64).min(LAPS_TO_GAMBLE as u64) as usize
    }

    fn is_safe(&self, path: &[Cell]) -> bool {
        prospect_after(self.view, path) == Prospect::Clear
    }

    fn direct(&self) -> Option<Plan> {
        Some(Plan { strategy: Strategy::Direct, path: self.shortest().filter(|path| self.is_safe(path))? })
    }

    fn gamble(&self) -> Option<Plan> {
        Some(Plan {
            strategy: Strategy::Gamble,
            path: self.shortest().filter(|_| self.laps_unfed() >= LAPS_TO_GAMBLE)?,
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
        // A hungry snake looks harder, and so does not go the same way round again.
        let visits = budget / field.area() + self.laps_unfed();
        let path = LaneSearch::new(field, lanes, &self.ground, body, on_lanes, foods).search(visits);
        let eats = foods.contains(path.last()?);
        // Until the whole body is on the lanes, they promise nothing.
        let is_on_lanes_after = on_lanes + path.len() >= body.len() + usize::from(eats);
        let strategy = if eats { Strategy::Coil } else { Strategy::Wait };
        (on_lanes == body.len() || is_on_lanes_after || self.is_safe(&path)).then_some(Plan { strategy, path })
    }

    /// Takes the step with the best prospect, and of equal ones that which gives the tail most time.
    fn play_for_time(&self) -> Plan {
        let View { field, ref body, steps_unfed, .. } = *self.view;
        let (mut dice, is_circling) = (Dice::new(steps_unfed), self.laps_unfed() >= LAPS_TO_VARY);
        let mut tie_break =
            |cell| if is_circling { dice.below(100) } else { field.distance(cell, body[body.len() - 1]) };
        let steps = self.ground.first_steps().map(|cell| (prospect_after(self.view, &[cell]), tie_break(cell), cell));
        match steps.max_by_key(|&(prospect, tie_break, _)| (prospect, tie_break)) {
            Some((Prospect::ShutIn(_), _, cell)) => Plan { strategy: Strategy::ShutIn, path: vec![cell] },
            Some((_, _, cell)) => Plan { strategy: Strategy::Wait, path: vec![cell] },
            None => Plan { strategy: Strategy::ShutIn, path: Vec::new() },
        }
    }
}
