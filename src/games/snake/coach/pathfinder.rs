//! Finds paths across the field for a body of any shape, and tells whether the snake has trapped itself.

use std::collections::VecDeque;

use super::super::field::{Cell, Field};
use super::super::view::View;

/// The most steps that are tried in the search for a way to last in a closed space until the tail opens it.
const ESCAPE_SEARCH_STEPS: usize = 4000;
const NEVER: usize = usize::MAX;

/// Searches for paths from the head. It knows when the tail will leave each cell, so a path may cross the body later.
pub struct Pathfinder {
    field: Field,
    head: Cell,
    neck: Cell,
    /// For each cell, after how many steps it is free. That is 0 if it is free now, and [`NEVER`] for a wall.
    free_after: Vec<usize>,
    /// The number of foods. Each one that is eaten delays the tail by a step.
    foods: usize,
}

/// Whether a snake can go on for ever. The worst case comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Safety {
    /// No way out was found, and the snake can last this many steps.
    Trapped(usize),
    /// The snake can follow its tail, unless food gets in the way.
    Risky,
    /// The snake can follow its tail, even if it eats every food on the way.
    Safe,
}

/// Returns the body after a path, having eaten the foods on it.
pub fn body_after(view: &View, path: &[Cell]) -> Vec<Cell> {
    let length = view.body.len() + view.foods.iter().filter(|food| path.contains(food)).count();
    path.iter().rev().chain(&view.body).take(length).copied().collect()
}

/// Returns how safe the snake is after a path.
pub fn safety_after(view: &View, path: &[Cell]) -> Safety {
    let body = body_after(view, path);
    if body.len() == view.open_cells() { Safety::Safe } else { Pathfinder::new(view, &body).safety() }
}

impl Pathfinder {
    /// Puts a body on the view's field, in place of the view's own.
    pub fn new(view: &View, body: &[Cell]) -> Self {
        let field = view.field;
        let mut free_after = vec![0; field.area()];
        for (steps, &cell) in (1..).zip(body.iter().rev()).chain(view.maze.walls.iter().map(|wall| (NEVER, wall))) {
            free_after[field.index(cell)] = steps;
        }
        Self { field, head: body[0], neck: body[1], free_after, foods: view.foods.len().max(1) }
    }

    pub fn is_free(&self, cell: Cell, after_steps: usize) -> bool {
        self.free_after[self.field.index(cell)] <= after_steps
    }

    /// Lists the cells that the head may enter now.
    pub fn first_steps(&self) -> impl Iterator<Item = Cell> {
        self.field.neighbours(self.head).filter(|&cell| self.is_free(cell, 1))
    }

    /// Returns a shortest path to a goal, with few turns, supposing that the tail waits for `tail_delay` steps.
    pub fn shortest(&self, tail_delay: usize, is_goal: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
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
                if came_from[self.field.index(to)].is_none() && self.is_free(to, (time + 1).saturating_sub(tail_delay))
                {
                    came_from[self.field.index(to)] = Some(from);
                    queue.push_back((to, time + 1));
                }
            }
        }
        None
    }

    /// Rates the position. A snake that can reach a cell which its body has left can follow its tail for ever.
    fn safety(&self) -> Safety {
        let reaches_tail = |tail_delay| self.shortest(tail_delay, |cell| !self.is_free(cell, 0)).is_some();
        if reaches_tail(self.foods) || self.steps_until_trapped(self.foods).is_none() {
            return Safety::Safe;
        }
        if reaches_tail(0) { Safety::Risky } else { self.steps_until_trapped(0).map_or(Safety::Risky, Safety::Trapped) }
    }

    /// Searches depth first, tightest corners first, for a path that lasts until it can enter a cell which the body has
    /// left. Returns `None` if there is one, and otherwise the length of the longest path found.
    fn steps_until_trapped(&self, tail_delay: usize) -> Option<usize> {
        let mut used = vec![false; self.field.area()];
        let (mut path, mut longest) = (Vec::<Cell>::new(), 0);
        let mut untried = vec![(self.head, 0)];
        for _ in 0..ESCAPE_SEARCH_STEPS {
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
                    .filter(move |&to| !used[self.field.index(to)] && self.is_free(to, time.saturating_sub(tail_delay)))
            };
            let first = untried.len();
            untried.extend(open(cell, time + 1).map(|to| (to, time + 1)));
            untried[first..].sort_by_key(|&(to, time)| (!self.is_free(to, 0), 4 - open(to, time + 1).count()));
        }
        Some(longest)
    }
}
