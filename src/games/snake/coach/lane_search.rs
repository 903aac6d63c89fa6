//! Searches for a way to a food that keeps to the lanes.

use super::super::field::{Cell, Field};
use super::lanes::{Exit, Lanes};
use super::pathfinder::Pathfinder;

/// How many steps longer than the shortest a path may be, if it coils more tightly.
const MOST_EXTRA_STEPS: usize = 16;

/// The end of a path from the head.
#[derive(Clone, Copy)]
struct Node {
    lane_cell: Cell,
    parent: usize,
    cost: usize,
}

/// The cells and the zones that each path of one length has been through, as bits.
struct VisitedSets {
    words_each: usize,
    words: Vec<u64>,
}

impl VisitedSets {
    fn push(&mut self, earlier: &[u64], bits: [usize; 3]) {
        let start = self.words.len();
        self.words.extend_from_slice(earlier);
        for bit in bits {
            self.words[start + bit / 64] |= 1 << (bit % 64);
        }
    }

    fn of(&self, path: usize) -> &[u64] {
        &self.words[path * self.words_each..][..self.words_each]
    }
}

pub struct LaneSearch<'a> {
    field: Field,
    lanes: &'a Lanes,
    pathfinder: &'a Pathfinder,
    head: Cell,
    /// For each lane cell, the food that is on a cell which it stands for. See [`Lanes::lane_cell`].
    food_at: Vec<Option<Cell>>,
    /// For each cell, the step until which the body comes into it from another cell.
    entered_until: Vec<usize>,
    /// For each zone, the step at which the tail leaves it.
    touched_until: Vec<usize>,
}

impl<'a> LaneSearch<'a> {
    /// Prepares a search in which the first `on_lanes` cells of the body lie on the lanes. The rest is only in the way.
    pub fn new(
        field: Field,
        lanes: &'a Lanes,
        pathfinder: &'a Pathfinder,
        body: &[Cell],
        on_lanes: usize,
        foods: &[Cell],
    ) -> Self {
        let (mut entered_until, mut touched_until) = (vec![0; field.area()], vec![0; lanes.zone_count()]);
        for (index, &cell) in body[..on_lanes].iter().enumerate().rev() {
            let (lane_cell, free_after) = (lanes.lane_cell(cell), body.len() - index);
            entered_until[field.index(lane_cell)] = if index + 1 < on_lanes { free_after - 1 } else { 0 };
            for zone in lanes.zones(lane_cell) {
                touched_until[zone] = free_after;
            }
        }
        let mut food_at = vec![None; field.area()];
        for &food in foods {
            food_at[field.index(lanes.lane_cell(food))] = Some(food);
        }
        Self { field, lanes, pathfinder, head: lanes.lane_cell(body[0]), food_at, entered_until, touched_until }
    }

    /// Returns the real cell to go through for a lane cell. They differ only when a food is in the odd corner.
    fn cell_at(&self, lane_cell: Cell) -> Cell {
        self.food_at[self.field.index(lane_cell)].unwrap_or(lane_cell)
    }

    fn has_food(&self, lane_cell: Cell) -> bool {
        self.food_at[self.field.index(lane_cell)].is_some()
    }

    fn bits(&self, lane_cell: Cell) -> [usize; 3] {
        let [block, offset] = self.lanes.zones(lane_cell).map(|zone| self.field.area() + zone);
        [self.field.index(lane_cell), block, offset]
    }

    /// Returns the cost of an exit as step `time` of a path that has been through `visited`, or `None` if it is not allowed.
    /// An unforced step counts double, because it leaves a lane open behind the head, where food is slow to reach.
    fn cost(&self, exit: Exit, time: usize, visited: &[u64]) -> Option<usize> {
        let has = |bit: usize| visited[bit / 64] >> (bit % 64) & 1 == 1;
        let cell = self.cell_at(exit.to);
        // The tail stays where it is on the step that eats.
        let tail_steps = time - usize::from(self.has_food(exit.to));
        if !self.pathfinder.is_free(cell, tail_steps) || has(self.field.index(exit.to)) {
            return None;
        }
        let is_forced = exit.other.is_none_or(|other| {
            let index = self.field.index(other);
            self.entered_until[index] > tail_steps || (other != self.head && has(index))
        });
        let is_touched = self.touched_until[exit.zone] > tail_steps || has(self.field.area() + exit.zone);
        if is_forced { Some(1) } else { (!is_touched).then_some(2) }
    }

    /// Grows paths a step at a time, keeping the cheapest that ends at each cell, and coming to no
    /// cell more than `visits` times. If none reaches a food, the longest is given.
    pub fn search(&self, visits: usize) -> Vec<Cell> {
        let words_each = (self.field.area() + self.lanes.zone_count()).div_ceil(64);
        let [mut visited, mut next_visited] = [(); 2].map(|()| VisitedSets { words_each, words: Vec::new() });
        visited.push(&vec![0; words_each], self.bits(self.head));
        let mut nodes = vec![Node { lane_cell: self.head, parent: 0, cost: 0 }];
        // For each cell: how often it has been reached, and by which node last.
        let mut reached = vec![(0, 0); self.field.area()];
        let (mut layer, mut time, mut deadline, mut at_food) = (0..1, 0, usize::MAX, Vec::new());
        while !layer.is_empty() && time < deadline {
            time += 1;
            for parent in layer.clone() {
                for exit in self.lanes.exits(nodes[parent].lane_cell) {
                    let Some(cost) = self.cost(exit, time, visited.of(parent - layer.start)) else { continue };
                    let node = Node { lane_cell: exit.to, parent, cost: nodes[parent].cost + cost };
                    let (count, last) = &mut reached[self.field.index(exit.to)];
                    if self.has_food(exit.to) {
                        at_food.push(node);
                        deadline = deadline.min(time + MOST_EXTRA_STEPS);
                    } else if *last >= layer.end {
                        nodes[*last] = std::cmp::min_by_key(nodes[*last], node, |it| it.cost);
                    } else if *count < visits {
                        (*count, *last) = (*count + 1, nodes.len());
                        nodes.push(node);
                    }
                }
            }
            next_visited.words.clear();
            for node in &nodes[layer.end..] {
                next_visited.push(visited.of(node.parent - layer.start), self.bits(node.lane_cell));
            }
            std::mem::swap(&mut visited, &mut next_visited);
            layer = layer.end..nodes.len();
        }
        self.path_to(at_food.into_iter().min_by_key(|it| it.cost).unwrap_or(nodes[nodes.len() - 1]), &nodes)
    }

    fn path_to(&self, end: Node, nodes: &[Node]) -> Vec<Cell> {
        let back = std::iter::successors(Some(end), |node| Some(nodes[node.parent]));
        let mut path: Vec<Cell> =
            back.take_while(|it| it.lane_cell != self.head).map(|it| self.cell_at(it.lane_cell)).collect();
        path.reverse();
        path
    }
}
