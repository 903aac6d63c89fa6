//! The way to the food that a hint lays.
//!
//! The snake does not wait while the player reads it, so the first turn is easily missed. The way
//! is therefore planned afresh whenever the snake leaves it, until that food is eaten.

use crate::engine::{Job, ScreenState};
use crate::games::snake::coach::Pathfinder;
use crate::games::snake::field::Cell;
use crate::games::snake::rules::{Move, Snake, View};
use crate::rules::{Coach, Effort};

struct Route {
    /// The snake's count of steps when it was planned.
    begins_at: u64,
    cells: Vec<Cell>,
}

impl Route {
    fn along(moves: &[Move], view: &View) -> Self {
        let (mut head, mut heading, mut cells) = (view.head(), view.facing(), Vec::new());
        for &played in moves {
            match played {
                Move::Input(way) => heading = way,
                Move::Tick(count) => cells.extend((0..count).map_while(|_| {
                    head = view.field.step(head, heading)?;
                    Some(head)
                })),
            }
        }
        Self { begins_at: view.steps, cells }
    }

    fn steps_taken(&self, view: &View) -> usize {
        view.steps.saturating_sub(self.begins_at) as usize
    }

    /// Whether the snake is on it, with some of it left.
    fn is_kept_to(&self, view: &View) -> bool {
        let taken = self.steps_taken(view);
        taken == 0 || (taken < self.cells.len() && self.cells[taken - 1] == view.head())
    }
}

pub struct Guide {
    food: Cell,
    /// The old one stays up while another is planned, so that the field does not flash.
    route: Route,
    planning: Option<Job<Option<Route>>>,
}

impl Guide {
    pub fn from_hint(scene: &ScreenState<Snake>) -> Option<Self> {
        let route = Route::along(&scene.hint?.moves, scene.view);
        let mut guide = Self { food: scene.view.food?, route, planning: None };
        // The snake stepped while the coach thought, or the advice was only to take a waiting turn.
        if guide.route.cells.last() != Some(&guide.food) {
            guide.route.cells.clear();
            guide.plan(scene);
        }
        Some(guide)
    }

    pub fn is_done(&self, scene: &ScreenState<Snake>) -> bool {
        scene.outcome.is_some() || scene.view.food != Some(self.food)
    }

    pub fn cells_ahead(&self, view: &View) -> &[Cell] {
        self.route.cells.get(self.route.steps_taken(view)..).unwrap_or_default()
    }

    pub fn keep_up(&mut self, scene: &ScreenState<Snake>) {
        if let Some(planned) = self.planning.as_ref().and_then(Job::take) {
            self.route = planned.unwrap_or(Route { begins_at: scene.view.steps, cells: Vec::new() });
            self.planning = None;
        }
        if self.planning.is_none() && !self.route.is_kept_to(scene.view) {
            self.plan(scene);
        }
    }

    fn plan(&mut self, scene: &ScreenState<Snake>) {
        let view = View { turns: Vec::new(), ..scene.view.clone() };
        self.planning = Some(Job::spawn(&scene.wake, Effort::Fast, move |thinking| {
            Pathfinder.advise(&view, thinking).map(|advice| Route::along(&advice.moves, &view))
        }));
    }
}
