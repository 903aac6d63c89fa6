//! Keeps a hint's way to the food on the field.
//!
//! The snake does not wait while the player reads a hint, so the first turn is easily missed. The way is therefore
//! planned afresh whenever the snake leaves it, until a food is eaten.

use super::Mark;
use crate::engine::{Job, ScreenState};
use crate::games::snake::coach::{FATAL_RATING, SnakeCoach};
use crate::games::snake::field::Cell;
use crate::games::snake::rules::{Move, Snake};
use crate::games::snake::view::View;
use crate::rules::{Advice, Coach, Effort};

#[derive(Default)]
struct Route {
    /// The snake's count of steps when the route was planned.
    begins_at: u64,
    cells: Vec<Cell>,
    /// The first steps that would lose the game.
    dangers: Vec<Cell>,
}

/// Lists the cells that some moves take the head through.
fn cells_along(moves: &[Move], view: &View) -> Vec<Cell> {
    let (mut head, mut heading, mut cells) = (view.head(), view.facing(), Vec::new());
    for &played in moves {
        match played {
            Move::Input(way) => heading = way,
            Move::Tick(count) => {
                cells.extend((0..count).map_while(|_| view.field.step(head, heading).inspect(|&next| head = next)));
            }
        }
    }
    cells
}

impl Route {
    fn of(advice: &Advice<Move>, view: &View) -> Self {
        let fatal = advice.options.iter().filter(|option| option.value < FATAL_RATING);
        let first_step = |moves: &[Move]| cells_along(&[moves, &[Move::Tick(1)]].concat(), view).first().copied();
        let dangers = fatal.filter_map(|option| first_step(&option.moves)).collect();
        Self { begins_at: view.steps, cells: cells_along(&advice.moves, view), dangers }
    }

    fn steps_taken(&self, view: &View) -> usize {
        view.steps.saturating_sub(self.begins_at) as usize
    }

    /// Whether the snake is on the route, and not yet at its end.
    fn is_followed(&self, view: &View) -> bool {
        let taken = self.steps_taken(view);
        taken == 0 || (taken < self.cells.len() && self.cells[taken - 1] == view.head())
    }
}

pub struct Guide {
    /// The snake's length when the hint was given.
    length: usize,
    /// The latest route. It stays up while another is planned, so that the field does not flash.
    route: Route,
    planning: Option<Job<Option<Route>>>,
}

impl Guide {
    pub fn from_hint(state: &ScreenState<Snake>) -> Option<Self> {
        let mut guide =
            Self { length: state.view.body.len(), route: Route::of(state.hint?, state.view), planning: None };
        // The snake stepped while the coach thought, or the advice was only to take a waiting turn.
        if !guide.route.cells.last().is_some_and(|end| state.view.foods.contains(end)) {
            guide.route = Route { begins_at: state.view.steps, ..Route::default() };
            guide.plan(state);
        }
        Some(guide)
    }

    pub fn is_done(&self, state: &ScreenState<Snake>) -> bool {
        state.outcome.is_some() || state.view.body.len() != self.length
    }

    pub fn marks(&self, view: &View) -> impl Iterator<Item = (Cell, Mark)> {
        let taken = self.route.steps_taken(view);
        let dangers = self.route.dangers.iter().filter(move |_| taken == 0).map(|&cell| (cell, Mark::Danger));
        dangers.chain(self.route.cells.iter().skip(taken).map(|&cell| (cell, Mark::Route)))
    }

    /// Takes up a route that is ready, and asks for another if the snake has left the present one.
    pub fn update(&mut self, state: &ScreenState<Snake>) {
        if let Some(planned) = self.planning.as_ref().and_then(Job::take) {
            self.route = planned.unwrap_or(Route { begins_at: state.view.steps, ..Route::default() });
            self.planning = None;
        }
        if self.planning.is_none() && !self.route.is_followed(state.view) {
            self.plan(state);
        }
    }

    fn plan(&mut self, state: &ScreenState<Snake>) {
        let view = View { turns: Vec::new(), ..state.view.clone() };
        self.planning = Some(Job::spawn(&state.wake, Effort::Fast, move |thinking| {
            SnakeCoach.advise(&view, thinking).map(|advice| Route::of(&advice, &view))
        }));
    }
}
