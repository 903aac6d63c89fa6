//! Looking ahead: each known piece is dropped straight down on the few best stacks so far.

use super::route::Route;
use super::shape::Shape;
use crate::games::tetris::field::Stack;
use crate::games::tetris::piece::{COLUMNS, Kind, Piece, VISIBLE_ROWS};
use crate::games::tetris::view::View;
use crate::rules::Effort;

/// By lines cleared. Anything short of a Tetris wastes the rows that one needs.
const CLEAR_COST: [i32; 5] = [0, 140, 200, 220, -500];
const PERFECT_CLEAR_COST: i32 = -600;
const TOP_OUT_COST: i32 = 1_000_000;
/// The stacks on the way count for one part in this many, or good things would always be put off.
const PASSING_WEIGHT: i32 = 4;

#[derive(Clone, Copy)]
pub struct Plan {
    /// Which of the routes it begins with.
    pub route: usize,
    /// How many pieces after the first its first Tetris comes.
    pub tetris_in: Option<usize>,
}

#[derive(Clone, Copy)]
struct Node {
    stack: Stack,
    hold: Option<Kind>,
    /// Previews used up.
    dealt: usize,
    /// The cost of getting here, and that with the cost of the stack itself.
    spent: i32,
    cost: i32,
    plan: Plan,
}

impl Node {
    fn placing(mut self, piece: Piece, depth: usize, view: &View) -> Self {
        let lines = self.stack.lock(piece).count_ones() as usize;
        let blocked = view.next.0.get(self.dealt).is_some_and(|&next| !self.stack.fits(Piece::new(next)));
        let shape = Shape::of(&self.stack).cost;
        self.spent += CLEAR_COST[lines] + shape / PASSING_WEIGHT;
        self.spent += PERFECT_CLEAR_COST * i32::from(self.stack.is_empty());
        self.spent += TOP_OUT_COST * i32::from(blocked || piece.bottom() >= VISIBLE_ROWS);
        self.cost = self.spent + shape;
        self.plan.tetris_in = self.plan.tetris_in.or((lines == 4).then_some(depth));
        self
    }

    /// Puts `current` in the hold, and returns the piece to play instead.
    fn holding(mut self, current: Kind, view: &View) -> Option<(Self, Kind)> {
        let other = self.hold.or(view.next.0.get(self.dealt).copied())?;
        self.dealt += usize::from(self.hold.replace(current).is_none());
        Some((self, other))
    }

    fn expand(mut self, depth: usize, view: &View, children: &mut Vec<Self>) {
        let Some(&current) = view.next.0.get(self.dealt) else { return };
        self.dealt += 1;
        let swapped = self.holding(current, view).filter(|&(_, other)| other != current);
        for (node, kind) in [(self, current)].into_iter().chain(swapped) {
            children.extend(straight_drops(kind, &self.stack).map(|piece| node.placing(piece, depth, view)));
        }
    }
}

fn straight_drops(kind: Kind, stack: &Stack) -> impl Iterator<Item = Piece> {
    let heights = stack.heights();
    let drops = kind.distinct_facings().iter().flat_map(move |&facing| {
        let piece = Piece { kind, facing, x: 0, y: 0 };
        let (cells, (left, right)) = (piece.cells(), piece.span());
        (-left..COLUMNS - right).map(move |x| {
            piece.shifted(x, cells.iter().fold(i32::MIN, |y, cell| y.max(heights[(x + cell.0) as usize] - cell.1)))
        })
    });
    // Anything higher is out of reach, and might not fit under the ceiling.
    drops.filter(|piece| piece.y <= VISIBLE_ROWS)
}

/// The `width` cheapest nodes that differ, the cheapest first.
fn narrow(nodes: &[Node], width: usize) -> Vec<Node> {
    let mut order: Vec<(i32, usize)> = nodes.iter().map(|node| node.cost).zip(0..).collect();
    order.sort_unstable();
    let mut kept: Vec<Node> = Vec::with_capacity(width);
    for node in order.into_iter().map(|(_, index)| &nodes[index]) {
        if kept.len() == width {
            break;
        }
        if !kept.iter().any(|other| other.hold == node.hold && other.stack == node.stack) {
            kept.push(*node);
        }
    }
    kept
}

pub fn best(view: &View, routes: &[Route], effort: Effort) -> Option<Plan> {
    let (width, pieces) = match effort {
        Effort::Fast => (4, 3),
        Effort::Normal => (12, 5),
        Effort::Deep => (200, 5),
    };
    let first = |(index, route): (usize, &Route)| {
        let plan = Plan { route: index, tetris_in: None };
        let root = Node { stack: *view.field.stack(), hold: view.hold, dealt: 0, spent: 0, cost: 0, plan };
        let root = if route.holds() { root.holding(view.falling.piece.kind, view)?.0 } else { root };
        Some(root.placing(route.piece, 0, view))
    };
    let mut nodes: Vec<Node> = routes.iter().enumerate().filter_map(first).collect();
    let mut beam = narrow(&nodes, width);
    for depth in 1..pieces {
        nodes.clear();
        for node in &beam {
            node.expand(depth, view, &mut nodes);
        }
        if nodes.is_empty() {
            break;
        }
        beam = narrow(&nodes, width);
    }
    beam.first().map(|node| node.plan)
}
