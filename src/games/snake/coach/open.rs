//! Ways across the open field, for a body of any shape.

use std::collections::VecDeque;

use super::super::field::{Cell, Field};

/// The most steps to try in winding about a closed space until the tail opens it.
const WINDING_BUDGET: usize = 4000;

/// The field as the tail will clear it.
pub struct Ground {
    field: Field,
    head: Cell,
    neck: Cell,
    /// For each cell, after how many steps the body has left it; 0 if it is free now.
    leaves_at: Vec<usize>,
}

/// How a snake's future looks, from the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    /// No way out was found, and it can last this many steps.
    ShutIn(usize),
    /// It can follow its tail, unless food gets in the way.
    Tight,
    Clear,
}

/// The body after a path, at whose end the food may be.
pub fn body_after(body: &[Cell], path: &[Cell], food: Cell) -> Vec<Cell> {
    let length = body.len() + usize::from(path.last() == Some(&food));
    path.iter().rev().chain(body).take(length).copied().collect()
}

impl Ground {
    pub fn new(field: Field, body: &[Cell]) -> Self {
        let mut leaves_at = vec![0; field.area()];
        for (steps, &cell) in (1..).zip(body.iter().rev()) {
            leaves_at[field.index(cell)] = steps;
        }
        Self { field, head: body[0], neck: body[1], leaves_at }
    }

    pub fn is_free(&self, cell: Cell, after_steps: usize) -> bool {
        self.leaves_at[self.field.index(cell)] <= after_steps
    }

    /// The cells that the head may enter now.
    pub fn first_steps(&self) -> impl Iterator<Item = Cell> {
        self.field.neighbours(self.head).filter(|&cell| self.is_free(cell, 1))
    }

    /// A shortest path to a goal, with few turns, if the tail were `late` by some steps.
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

    /// A snake that can come to a cell that its body has left can follow its tail for ever.
    pub fn prospect(&self) -> Prospect {
        let finds_trail = |late| self.shortest(late, |cell| !self.is_free(cell, 0)).is_some();
        if finds_trail(1) || self.wind(1).is_none() {
            return Prospect::Clear;
        }
        if finds_trail(0) { Prospect::Tight } else { self.wind(0).map_or(Prospect::Tight, Prospect::ShutIn) }
    }

    /// Winds about, tightest corners first, until the trail opens. If it never does, gives the most steps made.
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
