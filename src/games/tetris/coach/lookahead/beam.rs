//! The beam search: each known piece is tried in every place, on the few best stacks so far.

use super::goal::{DISCOUNT, Goal};
use super::placements::{Placement, for_each_placement};
use super::state::{State, Upcoming};
use crate::games::tetris::piece::Kind;

/// The score that topping out loses. Nothing else comes near it.
pub const TOP_OUT: f32 = 1000.0;

/// How much work a search may do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// The most stacks that are kept after each piece.
    pub width: usize,
    /// The most pieces that are placed.
    pub depth: usize,
    /// A stack is dropped once its score is this far behind the best.
    pub margin: f32,
}

/// The best sequence of placements that a search found.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// There is at least one.
    pub placements: Vec<Placement>,
    /// The rewards on the way, and the value of the position at the end.
    pub score: f32,
}

#[derive(Clone, Copy)]
struct Node {
    state: State,
    placement: Placement,
    /// The index of the node before, in the layer before.
    parent: usize,
    /// The index of the node that this one descends from, in the first layer.
    ancestor: usize,
    rewards: f32,
    score: f32,
    tops_out: bool,
}

/// A position to search from.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub state: State,
    /// The pieces that are known to come, not counting [`State::spare`]. There is at least one.
    pub queue: &'a [Kind],
    pub goal: Goal<'a>,
    pub limits: Limits,
}

/// Lists the placements of both pieces that can be played next.
pub fn choices(state: &State, next: Kind) -> Vec<Placement> {
    let mut placements = Vec::with_capacity(80);
    for kind in std::iter::once(next).chain((state.spare != next).then_some(state.spare)) {
        for_each_placement(&state.board, kind, |placement| placements.push(placement));
    }
    placements
}

/// The nodes of one depth, while they are being collected.
struct Layer<'a> {
    search: &'a Search<'a>,
    next: Kind,
    upcoming: Upcoming,
    discount: f32,
    best_score: f32,
    nodes: Vec<Node>,
}

impl<'a> Layer<'a> {
    fn new(search: &'a Search, depth: usize) -> Self {
        Self {
            search,
            next: search.queue[depth],
            upcoming: Upcoming::after(search.queue, depth + 1),
            discount: (0..depth).fold(1.0, |discount, _| discount * DISCOUNT),
            best_score: f32::MIN,
            nodes: Vec::new(),
        }
    }

    fn add(&mut self, mut node: Node) {
        let Search { goal, limits, .. } = *self.search;
        let effect = node.state.play(self.next, node.placement);
        node.tops_out = effect.tops_out;
        node.rewards += self.discount * (goal.reward(effect) - if effect.tops_out { TOP_OUT } else { 0.0 });
        node.score = node.rewards + self.discount * DISCOUNT * goal.value(&node.state, self.upcoming);
        if node.score >= self.best_score - limits.margin {
            self.best_score = self.best_score.max(node.score);
            self.nodes.push(node);
        }
    }

    /// Returns the best nodes whose positions differ, the best first.
    fn best_nodes(self) -> Vec<Node> {
        let Limits { width, margin, .. } = self.search.limits;
        let scores = self.nodes.iter().map(|node| node.score).zip(0..);
        let mut order: Vec<(f32, usize)> = scores.filter(|&(score, _)| score >= self.best_score - margin).collect();
        order.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1)));
        let mut kept: Vec<Node> = Vec::new();
        for node in order.into_iter().map(|(_, index)| &self.nodes[index]) {
            if kept.len() == width {
                break;
            }
            if !kept.iter().any(|other| other.state == node.state) {
                kept.push(*node);
            }
        }
        kept
    }
}

impl Search<'_> {
    /// Finds the best plan that begins with one of `first`, looking as far ahead as the limits allow.
    pub fn best_plan(&self, first: &[Placement]) -> Option<Plan> {
        self.run(first, false)
    }

    /// Finds the first placement of [`Search::best_plan`], and stops as soon as that is settled.
    pub fn best_placement(&self, first: &[Placement]) -> Option<Placement> {
        self.run(first, true).map(|plan| plan.placements[0])
    }

    /// Returns the best `count` of `first` without looking further ahead, the best first.
    pub fn shortlist(&self, first: &[Placement], count: usize) -> Vec<Placement> {
        let search = Search { limits: Limits { width: count, depth: 1, margin: f32::INFINITY }, ..*self };
        search.first_layer(first).into_iter().map(|node| node.placement).collect()
    }

    fn first_layer(&self, first: &[Placement]) -> Vec<Node> {
        let mut layer = Layer::new(self, 0);
        for &placement in first {
            let state = self.state;
            layer.add(Node { state, placement, parent: 0, ancestor: 0, rewards: 0.0, score: 0.0, tops_out: false });
        }
        let mut beam = layer.best_nodes();
        for (index, node) in beam.iter_mut().enumerate() {
            node.ancestor = index;
        }
        beam
    }

    fn run(&self, first: &[Placement], stops_when_settled: bool) -> Option<Plan> {
        let mut beam = self.first_layer(first);
        let mut earlier = Vec::new();
        for depth in 1..self.limits.depth.min(self.queue.len()) {
            if stops_when_settled && beam.iter().all(|node| node.ancestor == beam[0].ancestor) {
                break;
            }
            let mut layer = Layer::new(self, depth);
            for (parent, node) in beam.iter().enumerate().filter(|(_, node)| !node.tops_out) {
                for placement in choices(&node.state, layer.next) {
                    layer.add(Node { placement, parent, ..*node });
                }
            }
            if layer.nodes.is_empty() {
                break;
            }
            earlier.push(std::mem::replace(&mut beam, layer.best_nodes()));
        }
        let mut node = beam.first()?;
        let (score, mut placements) = (node.score, vec![node.placement]);
        for layer in earlier.iter().rev() {
            node = &layer[node.parent];
            placements.push(node.placement);
        }
        placements.reverse();
        Some(Plan { placements, score })
    }
}
