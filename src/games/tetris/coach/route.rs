//! Finds the keys that take the falling piece to a placement, by the game's own rules.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::lookahead::placements::Placement;
use crate::games::tetris::falling::Falling;
use crate::games::tetris::field::Stack;
use crate::games::tetris::moves::Input;
use crate::games::tetris::piece::{Cell, Kind};
use crate::games::tetris::view::View;

/// The inputs in the order in which people use them, each with its cost. Going down early is slow and risky, so it
/// costs more than any way across the top.
const STEERING: [(Input, u32); 9] = [
    (Input::Cw, 1),
    (Input::Ccw, 1),
    (Input::Flip, 1),
    (Input::Left, 1),
    (Input::Right, 1),
    (Input::WallLeft, 1),
    (Input::WallRight, 1),
    (Input::Sonic, 6),
    (Input::Down, 7),
];

/// A placement, and the fewest inputs that make it.
#[derive(Clone, Debug)]
pub struct Route {
    pub placement: Placement,
    /// They begin with a hold if one is needed, and end with the hard drop.
    pub inputs: Vec<Input>,
}

impl Route {
    pub fn holds(&self) -> bool {
        self.inputs.first() == Some(&Input::Hold)
    }

    /// Whether the piece has to be moved or turned after it has gone down.
    pub fn is_tuck(&self) -> bool {
        self.inputs.iter().any(|input| matches!(input, Input::Sonic | Input::Down))
    }
}

/// Returns where a hard drop would lock the piece, and the spin that it would count as.
pub fn landing(mut falling: Falling, stack: &Stack) -> Placement {
    falling.steer(Input::Sonic, stack);
    Placement { piece: falling.piece, spin: falling.spin(stack) }
}

/// Lists a route to every placement of the falling piece, and then to those of the piece that a hold would bring.
pub fn routes(view: &View) -> impl Iterator<Item = Route> {
    searches(view).flatten()
}

/// Lists a route to every placement of one kind of piece.
pub fn routes_of(view: &View, kind: Kind) -> impl Iterator<Item = Route> {
    searches(view).filter(move |search| search.visits[0].falling.piece.kind == kind).flatten()
}

pub fn route_to(view: &View, placement: Placement) -> Option<Route> {
    routes_of(view, placement.piece.kind).find(|route| route.placement.is_same(placement))
}

fn searches(view: &View) -> impl Iterator<Item = RouteSearch<'_>> {
    let held = view.after_hold().map(|falling| (falling, Some(Input::Hold)));
    std::iter::once((view.falling, None)).chain(held).map(|(falling, input)| RouteSearch {
        stack: view.field.stack(),
        visits: vec![Visit { falling, input, parent: None }],
        cheapest: BinaryHeap::from([Reverse((0, 0))]),
        visited: BTreeSet::new(),
        landed: BTreeSet::new(),
    })
}

/// A position of the piece, and the input that led to it from an earlier one.
#[derive(Clone, Copy)]
struct Visit {
    falling: Falling,
    input: Option<Input>,
    parent: Option<usize>,
}

/// Dijkstra's search through the positions of one piece. It yields each placement once, the cheapest first.
struct RouteSearch<'a> {
    stack: &'a Stack,
    visits: Vec<Visit>,
    /// The cost and the index of each visit that has not been moved on from.
    cheapest: BinaryHeap<Reverse<(u32, usize)>>,
    visited: BTreeSet<[i32; 4]>,
    landed: BTreeSet<([Cell; 4], u8)>,
}

impl Iterator for RouteSearch<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        loop {
            let Reverse((cost, index)) = self.cheapest.pop()?;
            let falling = self.visits[index].falling;
            let (piece, spin) = (falling.piece, falling.spin(self.stack));
            if !self.visited.insert([piece.x, piece.y, piece.facing as i32, spin as i32]) {
                continue;
            }
            for (input, more) in STEERING {
                let mut falling = falling;
                if falling.steer(input, self.stack) {
                    self.cheapest.push(Reverse((cost + more, self.visits.len())));
                    self.visits.push(Visit { falling, input: Some(input), parent: Some(index) });
                }
            }
            let placement = landing(falling, self.stack);
            if self.landed.insert((placement.piece.sorted_cells(), placement.spin as u8)) {
                let back = std::iter::successors(Some(index), |&index| self.visits[index].parent);
                let mut inputs: Vec<Input> = back.filter_map(|index| self.visits[index].input).collect();
                inputs.reverse();
                inputs.push(Input::Drop);
                return Some(Route { placement, inputs });
            }
        }
    }
}
