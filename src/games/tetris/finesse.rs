//! Finesse: placing each piece with the fewest presses.

use serde::{Deserialize, Serialize};

use super::falling::{Falling, Spin, step};
use super::field::Stack;
use super::moves::Input;
use super::piece::Piece;

/// The inputs that count towards finesse, in the order in which they are preferred.
const STEERING: [Input; 7] =
    [Input::WallLeft, Input::WallRight, Input::Cw, Input::Ccw, Input::Flip, Input::Left, Input::Right];

/// A piece that took more presses than it needed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    pub presses: u32,
    /// One of the shortest ways to the same place, without the drop.
    pub shortest: Vec<Input>,
}

/// The presses made since the last piece locked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Presses {
    /// Every press, with holds and drops.
    pub all: u32,
    /// The shifts and turns of the piece now in play.
    steering: u32,
    last: Option<Input>,
    /// Whether the last two presses were of the same key.
    is_doubled: bool,
}

impl Presses {
    pub fn count_press(&mut self, input: Input) {
        self.all = self.all.saturating_add(1);
        self.steering =
            if input == Input::Hold { 0 } else { self.steering.saturating_add(STEERING.contains(&input).into()) };
        self.is_doubled = self.last.replace(input) == Some(input);
    }

    /// Notes an input from a held key. Most terminals send a held key's first repeat just like a second press, so
    /// that press is taken back once further repeats show what it was.
    pub fn count_repeat(&mut self, input: Input) {
        if self.last.take() == Some(input) && self.is_doubled {
            self.all = self.all.saturating_sub(1);
            self.steering = self.steering.saturating_sub(STEERING.contains(&input).into());
        }
    }

    /// Judges the piece that is about to lock. Spins, and places that cannot be reached from above, are never faults.
    pub fn fault(&self, falling: &Falling, stack: &Stack) -> Option<Fault> {
        if self.steering == 0 || falling.spin(stack) != Spin::None {
            return None;
        }
        shortest_way(falling.piece, stack, self.steering - 1).map(|shortest| Fault { presses: self.steering, shortest })
    }
}

/// Finds the fewest shifts and turns, and no more than `limit`, after which a new piece would drop onto `target`.
fn shortest_way(target: Piece, stack: &Stack, limit: u32) -> Option<Vec<Input>> {
    let mut reached = vec![(Falling::enter(target.kind, stack).piece, Vec::new())];
    let mut index = 0;
    while let Some((piece, way)) = reached.get(index).cloned() {
        if piece.span() == target.span() && stack.ghost(piece).sorted_cells() == target.sorted_cells() {
            return Some(way);
        }
        for input in STEERING.into_iter().filter(|_| way.len() < limit as usize) {
            if let Some((moved, _)) = step(piece, input, stack)
                && reached.iter().all(|(known, _)| *known != moved)
            {
                reached.push((moved, [&way[..], &[input]].concat()));
            }
        }
        index += 1;
    }
    None
}
