//! Every place that the piece in play can reach, tucks and spins included, and the fewest inputs to each.

use std::collections::BTreeMap;

use crate::games::tetris::falling::step;
use crate::games::tetris::field::Stack;
use crate::games::tetris::moves::Input;
use crate::games::tetris::piece::{COLUMNS, Piece, ROWS};
use crate::games::tetris::view::View;

/// In the order that people use them: turn, slide, and only then go down.
const STEERING: [Input; 5] = [Input::Cw, Input::Ccw, Input::Left, Input::Right, Input::Down];
/// How far a piece's square can stick out of the field.
const MARGIN: i32 = 2;
const STATES: usize = (4 * (COLUMNS + MARGIN) * (ROWS + MARGIN)) as usize;

pub struct Route {
    /// Where it locks.
    pub piece: Piece,
    /// All but the final drop.
    pub inputs: Vec<Input>,
}

impl Route {
    pub fn holds(&self) -> bool {
        self.inputs.first() == Some(&Input::Hold)
    }
}

/// Ordered by where they end, not where they begin, so that advice holds while it is followed.
pub fn all(view: &View) -> Vec<Route> {
    let (stack, piece) = (view.field.stack(), view.falling.piece);
    let mut routes = from(piece, None, stack);
    if let Some(other) = view.after_hold() {
        routes.extend(from(other.piece, Some(Input::Hold), stack));
    }
    routes
}

struct Visit {
    piece: Piece,
    /// The visit before, and the input that led here.
    came_by: Option<(usize, Input)>,
}

fn state(piece: Piece) -> usize {
    (((piece.y + MARGIN) * (COLUMNS + MARGIN) + piece.x + MARGIN) * 4) as usize + piece.facing as usize
}

/// A breadth-first search.
fn from(start: Piece, first: Option<Input>, stack: &Stack) -> Vec<Route> {
    let mut visits = vec![Visit { piece: start, came_by: None }];
    let (mut seen, mut landings) = ([false; STATES], BTreeMap::new());
    seen[state(start)] = true;
    let mut index = 0;
    while let Some(&Visit { piece, came_by }) = visits.get(index) {
        // A step down lands where the step before it did.
        if !matches!(came_by, Some((_, Input::Down))) {
            let ghost = stack.ghost(piece);
            landings.entry(ghost.sorted_cells()).or_insert((ghost, index));
        }
        for input in STEERING {
            if let Some((piece, _)) = step(piece, input, stack)
                && !std::mem::replace(&mut seen[state(piece)], true)
            {
                visits.push(Visit { piece, came_by: Some((index, input)) });
            }
        }
        index += 1;
    }
    let route = |(piece, last): (Piece, usize)| {
        let back = std::iter::successors(visits[last].came_by, |&(before, _)| visits[before].came_by);
        let mut inputs: Vec<Input> = back.map(|(_, input)| input).chain(first).collect();
        inputs.reverse();
        Route { piece, inputs }
    };
    landings.into_values().map(route).collect()
}
