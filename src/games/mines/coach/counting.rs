//! Counts the layouts of mines that fit some clues, without listing them.
//!
//! A layout is a path through a graph that has one layer for each group of a [`GroupOrder`]. Paths that have placed the
//! same mines for every unfinished clue meet in one node, which holds their weight for each number of mines used. One
//! sweep forwards and one back then give every cell's chance.

use std::ops::Range;
use std::sync::LazyLock;

use super::super::grid::SIDES;
use super::groups::{Group, GroupOrder, SLOT_BITS};

const MOST_EDGES: usize = 400_000;
const MOST_WEIGHTS: usize = 1_000_000;
const SLOT_MASK: u64 = (1 << SLOT_BITS) - 1;
/// The lowest chance that an estimate gives, so that it is never taken for a certainty.
const LEAST_ESTIMATE: f64 = 0.001;

static LN_FACTORIALS: LazyLock<Vec<f64>> = LazyLock::new(|| {
    let add = |sum: &mut f64, factor: usize| {
        *sum += libm::log(factor.max(1) as f64);
        Some(*sum)
    };
    (0..=SIDES.end().pow(2)).scan(0.0, add).collect()
});

fn ln_choose(of: usize, chosen: usize) -> f64 {
    LN_FACTORIALS[of] - LN_FACTORIALS[chosen] - LN_FACTORIALS[of - chosen]
}

/// The cells and mines that are still unknown, whether or not a clue touches them.
#[derive(Clone, Copy, Debug)]
pub struct Remaining {
    pub cells: usize,
    pub mines: usize,
}

/// The result of counting layouts: how many there are, and the chances of a mine that they give.
#[derive(Clone, Debug)]
pub struct LayoutCount {
    /// The logarithm of the number of layouts, or `None` if the chances are only estimates.
    pub ln_layouts: Option<f64>,
    /// The chance of a mine in each cell of each group.
    pub by_group: Vec<f64>,
    /// The chance of a mine in a cell that is in no clue.
    pub elsewhere: f64,
}

/// A point at which paths meet. It has a weight for each number of mines from `least` to `most`, and those weights are
/// stored from the index `at`.
#[derive(Clone, Copy)]
struct Node {
    least: usize,
    most: usize,
    at: usize,
}

impl Node {
    fn span(self) -> Range<usize> {
        self.at..self.at + self.most - self.least + 1
    }
}

/// The placing of some mines in one group, which leads from one node to another.
#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

/// The graph whose paths are the layouts that fit some clues. See the top of this file.
pub struct LayoutGraph<'a> {
    order: &'a GroupOrder,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// The edges of each group's layer.
    layers: Vec<Range<usize>>,
    /// Whether nodes tell paths apart by their number of mines.
    counts_mines: bool,
}

impl<'a> LayoutGraph<'a> {
    /// Builds the graph for clues that need `wanted` mines each. Returns `None` if that is too much work.
    pub fn new(order: &'a GroupOrder, wanted: &[u8], counts_mines: bool) -> Option<Self> {
        let groups = order.groups.len();
        let (mut nodes, edges) = (Vec::with_capacity(8 * groups), Vec::with_capacity(12 * groups));
        nodes.push(Node { least: 0, most: 0, at: 0 });
        let mut graph = Self { order, nodes, edges, layers: Vec::with_capacity(groups), counts_mines };
        let (mut counter_sets, mut steps) = (vec![0], Vec::new());
        for group in &order.groups {
            graph.list_steps(group, wanted, &counter_sets, &mut steps);
            graph.add_layer(&mut steps, &mut counter_sets);
            if graph.edges.len() > MOST_EDGES || graph.weights() > MOST_WEIGHTS {
                return None;
            }
        }
        Some(graph)
    }

    /// Returns a measure of the time that counting takes.
    pub fn work(&self) -> usize {
        self.edges.len() + self.weights() / 8
    }

    /// Whether no layout fits the clues.
    pub fn is_empty(&self) -> bool {
        self.layers.last().is_some_and(Range::is_empty)
    }

    fn weights(&self) -> usize {
        self.nodes.last().map_or(0, |node| node.span().end)
    }

    /// Lists each edge that leaves the newest nodes, with the counters that it leads to. A `u64` of counters holds the
    /// mines placed so far for each unfinished clue.
    fn list_steps(&self, group: &Group, wanted: &[u8], counter_sets: &[u64], steps: &mut Vec<(u64, Edge)>) {
        let slots = self.order.slots_of(group);
        let one_each: u64 = slots.iter().map(|slot| 1 << slot.shift).sum();
        let met: u64 = slots.iter().filter(|slot| slot.cells_left == 0).map(|slot| SLOT_MASK << slot.shift).sum();
        steps.clear();
        for (from, &counters) in ((self.nodes.len() - counter_sets.len()) as u32..).zip(counter_sets) {
            let (least, most) = slots.iter().fold((0, group.size()), |(least, most), slot| {
                let lacking = wanted[slot.clue] - (counters >> slot.shift & SLOT_MASK) as u8;
                (lacking.saturating_sub(slot.cells_left).max(least), lacking.min(most))
            });
            let step = |mines| ((counters + u64::from(mines) * one_each) & !met, Edge { from, to: 0, mines });
            steps.extend((least..=most).map(step));
        }
    }

    /// Adds one node for each different set of counters among `steps`, and the edges that lead to it.
    fn add_layer(&mut self, steps: &mut [(u64, Edge)], counter_sets: &mut Vec<u64>) {
        steps.sort_unstable_by_key(|&(counters, _)| counters);
        counter_sets.clear();
        let first_edge = self.edges.len();
        for meeting in steps.chunk_by(|a, b| a.0 == b.0) {
            let mut node = Node { least: usize::MAX, most: 0, at: self.weights() };
            for &(_, edge) in meeting {
                let (from, added) = (self.nodes[edge.from as usize], self.counted(edge));
                (node.least, node.most) = (node.least.min(from.least + added), node.most.max(from.most + added));
                self.edges.push(Edge { to: self.nodes.len() as u32, ..edge });
            }
            self.nodes.push(node);
            counter_sets.push(meeting[0].0);
        }
        self.layers.push(first_edge..self.edges.len());
    }

    fn counted(&self, edge: Edge) -> usize {
        if self.counts_mines { edge.mines.into() } else { 0 }
    }

    /// Returns the indexes of the weights that an edge starts from, and the first index of those that it adds to.
    fn ends(&self, edge: Edge) -> (Range<usize>, usize) {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        (from.span(), to.at + from.least + self.counted(edge) - to.least)
    }

    /// Counts the layouts and works out the chances. Returns `None` if no layout fits.
    pub fn count(&self, remaining: Remaining) -> Option<LayoutCount> {
        if self.is_empty() || remaining.mines > remaining.cells {
            return None;
        }
        // Weighing each mine by the usual odds keeps the likely totals within a float's range.
        let odds = (remaining.mines + 1) as f64 / (remaining.cells - remaining.mines + 1) as f64;
        let (forward, factors, ln_scale) = self.sweep_forward(odds);
        let (last, free) = (*self.nodes.last()?, remaining.cells - self.order.cells.len());
        let left_over = |used: usize| remaining.mines.checked_sub(used).filter(|&left| left <= free);
        let ln_rest = |used| match left_over(used) {
            _ if !self.counts_mines => 0.0,
            Some(left) => ln_choose(free, left) - used as f64 * libm::log(odds),
            None => f64::NEG_INFINITY,
        };
        let rests: Vec<f64> = (last.least..=last.most).map(ln_rest).collect();
        let ln_peak = rests.iter().copied().fold(f64::MIN, f64::max);
        let mut backward = vec![0.0; last.at];
        backward.extend(rests.iter().map(|rest| libm::exp(rest - ln_peak)));
        let by_total: Vec<f64> = last.span().map(|index| forward[index] * backward[index]).collect();
        let total = Some(by_total.iter().sum::<f64>()).filter(|total| total.is_normal())?;
        let by_group = self.sweep_back(&forward, backward, &factors, total);
        let elsewhere = if self.counts_mines {
            let left = (last.least..).zip(&by_total).map(|(used, weight)| left_over(used).unwrap_or(0) as f64 * weight);
            left.sum::<f64>() / total / free.max(1) as f64
        } else {
            let used = self.order.groups.iter().zip(&by_group).map(|(group, chance)| f64::from(group.size()) * chance);
            ((remaining.mines as f64 - used.sum::<f64>()) / free.max(1) as f64)
                .clamp(LEAST_ESTIMATE, 1.0 - LEAST_ESTIMATE)
        };
        let ln_layouts =
            (self.counts_mines && !self.order.is_approximate).then(|| libm::log(total) + ln_peak + ln_scale);
        Some(LayoutCount { ln_layouts, by_group, elsewhere })
    }

    /// Carries weights forwards. Returns the weights, each group's factor for each number of mines in it, and the
    /// logarithm of what those factors divide out to keep the weights near 1.
    fn sweep_forward(&self, odds: f64) -> (Vec<f64>, Vec<[f64; 9]>, f64) {
        let mut weights = vec![0.0; self.weights()];
        weights[0] = 1.0;
        let (mut factors, mut ln_scale, mut sum) = (Vec::with_capacity(self.layers.len()), 0.0, 1.0_f64);
        for (group, layer) in self.order.groups.iter().zip(&self.layers) {
            let mut factor = [1.0; 9];
            if !(1e-9..1e9).contains(&sum) {
                factor[0] = sum.recip();
                ln_scale += libm::log(sum);
            }
            for mines in 1..=usize::from(group.size()) {
                factor[mines] =
                    factor[mines - 1] * odds * (usize::from(group.size()) + 1 - mines) as f64 / mines as f64;
            }
            sum = 0.0;
            for &edge in &self.edges[layer.clone()] {
                let (from, to) = self.ends(edge);
                let (earlier, later) = weights.split_at_mut(to);
                for (source, target) in earlier[from].iter().zip(later) {
                    let carried = source * factor[usize::from(edge.mines)];
                    *target += carried;
                    sum += carried;
                }
            }
            factors.push(factor);
        }
        (weights, factors, ln_scale)
    }

    /// Carries weights backwards, and returns the chance of a mine in each cell of each group.
    fn sweep_back(&self, forward: &[f64], mut backward: Vec<f64>, factors: &[[f64; 9]], total: f64) -> Vec<f64> {
        let mut chances = vec![0.0; self.layers.len()];
        for (index, layer) in self.layers.iter().enumerate().rev() {
            let mut mines = 0.0;
            for &edge in &self.edges[layer.clone()] {
                let (from, to) = self.ends(edge);
                let (earlier, later) = backward.split_at_mut(to);
                let mut through = 0.0;
                for ((target, before), source) in earlier[from.clone()].iter_mut().zip(&forward[from]).zip(later) {
                    let carried = *source * factors[index][usize::from(edge.mines)];
                    *target += carried;
                    through += before * carried;
                }
                mines += through * f64::from(edge.mines);
            }
            chances[index] = mines / total / f64::from(self.order.groups[index].size());
        }
        chances
    }
}
