//! Counts the layouts that fit some clues, without listing them.
//!
//! A layout is a path through the links of a [`Chain`]. Paths that leave the half-met clues
//! alike meet in one node, which holds their weight for each number of mines used. One sweep
//! forwards and one back then give every cell's chance.

use std::ops::Range;
use std::sync::LazyLock;

use super::super::grid::SIDES;
use super::chain::{Chain, Link, SLOT_BITS};

const MOST_EDGES: usize = 400_000;
const MOST_WEIGHTS: usize = 1_000_000;
const SLOT_MASK: u64 = (1 << SLOT_BITS) - 1;
/// An estimate never claims to be a certainty.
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

/// What is still to be found, in the clues and away from them.
#[derive(Clone, Copy, Debug)]
pub struct Stock {
    pub cells: usize,
    pub mines: usize,
}

#[derive(Clone, Debug)]
pub struct Count {
    /// The logarithm of the number of layouts; `None` if the stock of mines was only estimated.
    pub ln_layouts: Option<f64>,
    /// The chance of a mine in each cell of each link.
    pub by_link: Vec<f64>,
    /// The same for a cell in no clue.
    pub elsewhere: f64,
}

/// The fewest and most mines on the paths to it, and where its weights begin.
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

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: u32,
    mines: u8,
}

pub struct Trellis<'a> {
    chain: &'a Chain,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    /// For each link, its edges.
    layers: Vec<Range<usize>>,
    /// Whether nodes tell paths apart by their number of mines.
    counts_mines: bool,
}

impl<'a> Trellis<'a> {
    /// `wanted` is each clue's number of mines. `None` if that is too much work.
    pub fn new(chain: &'a Chain, wanted: &[u8], counts_mines: bool) -> Option<Self> {
        let links = chain.links.len();
        let (mut nodes, edges) = (Vec::with_capacity(8 * links), Vec::with_capacity(12 * links));
        nodes.push(Node { least: 0, most: 0, at: 0 });
        let mut trellis = Self { chain, nodes, edges, layers: Vec::with_capacity(links), counts_mines };
        let (mut tallies, mut steps) = (vec![0], Vec::new());
        for link in &chain.links {
            trellis.list_steps(link, wanted, &tallies, &mut steps);
            trellis.add_layer(&mut steps, &mut tallies);
            if trellis.edges.len() > MOST_EDGES || trellis.weights() > MOST_WEIGHTS {
                return None;
            }
        }
        Some(trellis)
    }

    /// A measure of the time that it takes.
    pub fn work(&self) -> usize {
        self.edges.len() + self.weights() / 8
    }

    fn weights(&self) -> usize {
        self.nodes.last().map_or(0, |node| node.span().end)
    }

    /// Each way on from the newest nodes, with the tally that it leads to.
    fn list_steps(&self, link: &Link, wanted: &[u8], tallies: &[u64], steps: &mut Vec<(u64, Edge)>) {
        let touches = self.chain.touches_of(link);
        let one_each: u64 = touches.iter().map(|touch| 1 << touch.shift).sum();
        let met: u64 = touches.iter().filter(|touch| touch.room == 0).map(|touch| SLOT_MASK << touch.shift).sum();
        steps.clear();
        for (from, &tally) in ((self.nodes.len() - tallies.len()) as u32..).zip(tallies) {
            let (least, most) = touches.iter().fold((0, link.size()), |(least, most), touch| {
                let lacking = wanted[touch.clue] - (tally >> touch.shift & SLOT_MASK) as u8;
                (lacking.saturating_sub(touch.room).max(least), lacking.min(most))
            });
            let step = |mines| ((tally + u64::from(mines) * one_each) & !met, Edge { from, to: 0, mines });
            steps.extend((least..=most).map(step));
        }
    }

    fn add_layer(&mut self, steps: &mut [(u64, Edge)], tallies: &mut Vec<u64>) {
        steps.sort_unstable_by_key(|&(tally, _)| tally);
        tallies.clear();
        let first_edge = self.edges.len();
        for meeting in steps.chunk_by(|a, b| a.0 == b.0) {
            let mut node = Node { least: usize::MAX, most: 0, at: self.weights() };
            for &(_, edge) in meeting {
                let (from, added) = (self.nodes[edge.from as usize], self.counted(edge));
                (node.least, node.most) = (node.least.min(from.least + added), node.most.max(from.most + added));
                self.edges.push(Edge { to: self.nodes.len() as u32, ..edge });
            }
            self.nodes.push(node);
            tallies.push(meeting[0].0);
        }
        self.layers.push(first_edge..self.edges.len());
    }

    fn counted(&self, edge: Edge) -> usize {
        if self.counts_mines { edge.mines.into() } else { 0 }
    }

    /// The weights that an edge leaves, and where those that it reaches begin.
    fn ends(&self, edge: Edge) -> (Range<usize>, usize) {
        let (from, to) = (self.nodes[edge.from as usize], self.nodes[edge.to as usize]);
        (from.span(), to.at + from.least + self.counted(edge) - to.least)
    }

    /// `None` if no layout fits.
    pub fn count(&self, stock: Stock) -> Option<Count> {
        if self.layers.last().is_some_and(Range::is_empty) {
            return None;
        }
        // Weighing each mine by the usual odds keeps the likely totals within a float's range.
        let odds = (stock.mines + 1) as f64 / (stock.cells - stock.mines + 1) as f64;
        let (forward, factors, ln_scale) = self.sweep_forward(odds);
        let (last, free) = (*self.nodes.last()?, stock.cells - self.chain.cells.len());
        let left_over = |used: usize| stock.mines.checked_sub(used).filter(|&left| left <= free);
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
        let by_link = self.sweep_back(&forward, backward, &factors, total);
        let elsewhere = if self.counts_mines {
            let left = (last.least..).zip(&by_total).map(|(used, weight)| left_over(used).unwrap_or(0) as f64 * weight);
            left.sum::<f64>() / total / free.max(1) as f64
        } else {
            let used = self.chain.links.iter().zip(&by_link).map(|(link, chance)| f64::from(link.size()) * chance);
            ((stock.mines as f64 - used.sum::<f64>()) / free.max(1) as f64).clamp(LEAST_ESTIMATE, 1.0 - LEAST_ESTIMATE)
        };
        let ln_layouts = (self.counts_mines && !self.chain.is_loose).then(|| libm::log(total) + ln_peak + ln_scale);
        Some(Count { ln_layouts, by_link, elsewhere })
    }

    /// The weights; for each link, the factor for each number of mines in it; and the logarithm
    /// of what the factors divide out to keep the weights near 1.
    fn sweep_forward(&self, odds: f64) -> (Vec<f64>, Vec<[f64; 9]>, f64) {
        let mut weights = vec![0.0; self.weights()];
        weights[0] = 1.0;
        let (mut factors, mut ln_scale, mut sum) = (Vec::with_capacity(self.layers.len()), 0.0, 1.0_f64);
        for (link, layer) in self.chain.links.iter().zip(&self.layers) {
            let mut factor = [1.0; 9];
            if !(1e-9..1e9).contains(&sum) {
                factor[0] = sum.recip();
                ln_scale += libm::log(sum);
            }
            for mines in 1..=usize::from(link.size()) {
                factor[mines] = factor[mines - 1] * odds * (usize::from(link.size()) + 1 - mines) as f64 / mines as f64;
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
            chances[index] = mines / total / f64::from(self.chain.links[index].size());
        }
        chances
    }
}
