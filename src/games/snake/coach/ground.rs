//! Finds ways across the field for a body of any shape, and tells whether it has shut itself in.

use std::collections::VecDeque;

use super::super::field::{Cell, Field};
use super::super::view::View;

/// The most steps to try in winding about a closed space until the tail opens it.
const WINDING_BUDGET: usize = 4000;
const NEVER: usize = usize::MAX;

/// The field as the tail will clear it.
pub struct Ground {
    field: Field,
    head: Cell,
    neck: Cell,
    /// For each cell, after how many steps it is free. That is 0 if it is free now, and [`NEVER`] for a wall.
    leaves_at: Vec<usize>,
    /// By how many steps the foods could hold the tail up.
    foods: usize,
}

/// How a snake's future looks. The worst comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    /// No way out was found, and the snake can last this many steps.
    ShutIn(usize),
    /// The snake can follow its tail, unless food gets in the way.
    Tight,
    Clear,
}

/// Returns the body after a path, having eaten the foods on it.
pub fn body_after(view: &View, path: &[Cell]) -> Vec<Cell> {
    let length = view.body.len() + view.foods.iter().filter(|food| path.contains(food)).count();
    path.iter().rev().chain(&view.body).take(length).copied().collect()
}

/// Returns the snake's prospect after a path.
pub fn prospect_after(view: &View, path: &[Cell]) -> Prospect {
    let body = body_after(view, path);
    if body.len() == view.open_cells() { Prospect::Clear } else { Ground::new(view, &body).prospect() }
}

impl Ground {
    /// Puts a body on the view's field, in place of the view's own.
    pub fn new(view: &View, body: &[Cell]) -> Self {
        let field = view.field;
        let mut leaves_at = vec![0; field.area()];
        for (steps, &cell) in (1..).zip(body.iter().rev()).chain(view.maze.walls.iter().map(|wall| (NEVER, wall))) {
            leaves_at[field.index(cell)] = steps;
        }
        Self { field, head: body[0], neck: body[1], leaves_at, foods: view.foods.len().max(1) }
    }

    pub fn is_free(&self, cell: Cell, after_steps: usize) -> bool {
        self.leaves_at[self.field.index(cell)] <= after_steps
    }

    /// Lists the cells that the head may enter now.
    pub fn first_steps(&self) -> impl Iterator<Item = Cell> {
        self.field.neighbours(self.head).filter(|&cell| self.is_free(cell, 1))
    }

    /// Returns a shortest path to a goal, with few turns, supposing that the tail is `late` by some steps.
    pub fn shortest(&self, late: usize, is_goal: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
        let mut came_from = vec![None; self.field.area()];
        came_from[self.field.index(self.head)] = Some(self.neck);
        let mut queue = VecDeque::from([(self.head, 0_usize)]);
        while let Some((from, time)) = queue.pop_front() {
            let before = |cell: &Cell| came_from[self.field.index(*cell)];
            if time > 0 && is_goal(from) {
                let mut path: Vec<Cell> = std::iter::successors(Some(from), before).take(time).collect();
                path.reverse();
                return Some(path);
            }
            let ahead = before(&from).and_then(|before| self.field.step(from, self.field.way(before, from)?));
            for to in ahead.into_iter().chain(self.field.neighbours(from)) {
                if came_from[self.field.index(to)].is_none() && self.is_free(to, (time + 1).saturating_sub(late)) {
                    came_from[self.field.index(to)] = Some(from);
                    queue.push_back((to, time + 1));
                }
            }
        }
        None
    }

    /// Rates the position. A snake that can reach a cell which its body has left can follow its tail for ever.
    fn prospect(&self) -> Prospect {
        let finds_trail = |late| self.shortest(late, |cell| !self.is_free(cell, 0)).is_some();
        if finds_trail(self.foods) || self.wind(self.foods).is_none() {
            return Prospect::Clear;
        }
        if finds_trail(0) { Prospect::Tight } else { self.wind(0).map_or(Prospect::Tight, Prospect::ShutIn) }
    }

    /// Winds about, tightest corners first, until the trail opens. If it never does, returns the most steps made.
    fn wind(&self, late: usize) -> Option<usize> {
        let mut used = vec![false; self.field.area()];
        let (mut path, mut longest) = (Vec::<Cell>::new(), 0);
        let mut untried = vec![(self.head, 0)];
        for _ in 0..WINDING_BUDGET {
            let Some((cell, time)) = untried.pop() else { break };
            if time > 0 && !self.is_free(cell, 0) {
                return None;
            }
            for undone in path.drain(time..) {
                used[self.field.index(undone)] = false;
            }
            path.push(cell);
            used[self.field.index(cell)] = true;
            longest = longest.max(time);
            let open = |from: Cell, time: usize| {
                let used = &used;
                (self.field.neighbours(from))
                    .filter(move |&to| !used[self.field.index(to)] && self.is_free(to, time.saturating_sub(late)))
            };
            let first = untried.len();
            untried.extend(open(cell, time + 1).map(|to| (to, time + 1)));
            untried[first..].sort_by_key(|&(to, time)| (!self.is_free(to, 0), 4 - open(to, time + 1).count()));
        }
        Some(longest)
    }
}
