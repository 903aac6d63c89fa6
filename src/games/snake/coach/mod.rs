//! The coach: straight for the food while the snake is short, then by lanes that are always safe.

mod lanes;
mod open;
#[cfg(test)]
mod tests;
mod tour;

use lanes::Lanes;
use open::{Ground, Prospect, body_after};
use tour::Tour;

use super::field::Cell;
use super::rules::{Move, Snake, View};
use crate::i18n::{tr, trn};
use crate::rules::{Advice, Coach, Dice, Effort, Thinking};

/// A snake is short while the field has this many cells for each of its own.
const CELLS_FOR_A_SHORT_SNAKE: usize = 16;
/// After this many laps without food, the snake is going in circles and tries chance.
const RESTLESS: usize = 3;
/// After this many, no safe way is to be had, and it takes an unsafe one rather than never finish.
const DESPERATE: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Plan {
    Direct,
    ByLanes,
    Wait,
    Gamble,
    ShutIn,
}

#[derive(Default)]
pub struct Pathfinder;

struct Planner<'a> {
    view: &'a View,
    food: Cell,
    ground: Ground,
    effort: Effort,
}

impl Planner<'_> {
    fn plan(&self) -> (Plan, Vec<Cell>) {
        let View { field, ref body, .. } = *self.view;
        let (lanes, sound) = Lanes::under(field, body);
        let is_short = body.len() * CELLS_FOR_A_SHORT_SNAKE <= field.area();
        let is_restless = self.laps_unfed() >= RESTLESS;
        let shortest = || self.ground.shortest(0, |cell| cell == self.food);
        let direct = || Some((Plan::Direct, shortest().filter(|path| self.prospect(path) == Prospect::Clear)?));
        let gamble = || Some((Plan::Gamble, shortest().filter(|_| self.laps_unfed() >= DESPERATE)?));
        let first_choice =
            if is_short || (is_restless && sound < body.len()) { direct().or_else(gamble) } else { None };
        (first_choice.or_else(|| self.by_lanes(lanes, sound)).or_else(direct))
            .unwrap_or_else(|| self.play_for_time(is_restless))
    }

    /// How many times the snake could have covered the field since it last ate.
    fn laps_unfed(&self) -> usize {
        (self.view.steps_unfed / self.view.field.area() as u64).min(DESPERATE as u64) as usize
    }

    fn prospect(&self, path: &[Cell]) -> Prospect {
        let (field, body) = (self.view.field, body_after(&self.view.body, path, self.food));
        if body.len() == field.area() { Prospect::Clear } else { Ground::new(field, &body).prospect() }
    }

    /// `sound` cells of the body, from the head, lie on the lanes.
    fn by_lanes(&self, lanes: Lanes, sound: usize) -> Option<(Plan, Vec<Cell>)> {
        let View { field, ref body, .. } = *self.view;
        let budget = match self.effort {
            Effort::Fast => 20_000,
            Effort::Normal => 60_000,
            Effort::Deep => 200_000,
        };
        // A hungry snake looks harder, and so does not go the same way round again.
        let visits = budget / field.area() + self.laps_unfed();
        let path = Tour::new(field, lanes, &self.ground, body, sound, self.food).search(visits);
        let plan = if *path.last()? == self.food { Plan::ByLanes } else { Plan::Wait };
        // Until the whole body is on the lanes, they promise nothing.
        let is_on_lanes_after = sound + path.len() >= body.len() + usize::from(plan == Plan::ByLanes);
        (sound == body.len() || is_on_lanes_after || self.prospect(&path) == Prospect::Clear).then_some((plan, path))
    }

    /// The step with the best prospect; of equals, the one that gives the tail most time.
    fn play_for_time(&self, is_restless: bool) -> (Plan, Vec<Cell>) {
        let mut dice = Dice::new(self.view.steps_unfed);
        let tail = self.view.body[self.view.body.len() - 1];
        let mut taste = |cell| if is_restless { dice.below(100) } else { self.view.field.distance(cell, tail) };
        let steps = self.ground.first_steps().map(|cell| (self.prospect(&[cell]), taste(cell), cell));
        match steps.max_by_key(|&(prospect, taste, _)| (prospect, taste)) {
            Some((Prospect::ShutIn(_), _, cell)) => (Plan::ShutIn, vec![cell]),
            Some((_, _, cell)) => (Plan::Wait, vec![cell]),
            None => (Plan::ShutIn, Vec::new()),
        }
    }
}

fn explain(plan: Plan, steps: usize) -> String {
    match plan {
        Plan::Direct => trn!(
            steps,
            "The food is {count} step away, with a way out after it.",
            "The food is {count} steps away, with a way out after it."
        ),
        Plan::ByLanes => trn!(
            steps,
            "The food is {count} step away by a way that shuts off no part of the field.",
            "The food is {count} steps away by a way that shuts off no part of the field."
        ),
        Plan::Wait => tr!("There is no safe way to the food yet: keep moving until the tail clears one."),
        Plan::Gamble => tr!("No safe way to the food will open, so take a chance on it."),
        Plan::ShutIn => tr!("The snake is shut in, and this way lasts longest."),
    }
}

/// The turns and the single steps that follow a path; a step straight on if there is none.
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

impl Coach<Snake> for Pathfinder {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Move>> {
        let food = view.food.filter(|_| view.crash.is_none())?;
        if !view.turns.is_empty() {
            return Some(Advice {
                moves: vec![Move::Tick(1)],
                why: tr!("A turn is waiting: let the snake take it."),
                idea: "",
                nudge: String::new(),
                focus: Vec::new(),
                options: Vec::new(),
            });
        }
        let planner = Planner { view, food, ground: Ground::new(view.field, &view.body), effort: thinking.effort };
        let (plan, path) = planner.plan();
        Some(Advice {
            moves: moves_along(view, &path),
            why: explain(plan, path.len()),
            idea: "",
            nudge: String::new(),
            focus: Vec::new(),
            options: Vec::new(),
        })
    }
}
