//! A position between two pieces, and what a placement does to it.

use super::board::Board;
use super::placements::Placement;
use crate::games::tetris::attack::Clear;
use crate::games::tetris::piece::{Kind, VISIBLE_ROWS};

/// A position between two pieces, without the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub board: Board,
    /// The piece that can be played in place of the first in the queue. It is the held piece, or the falling one if
    /// the hold is empty: either way there is a choice of two, and the other is left over.
    pub spare: Kind,
    pub back_to_back: bool,
    /// The number of pieces in a row that have cleared lines.
    pub combo: u8,
    /// Rows of garbage that an attack can still cancel.
    pub incoming: u8,
    /// Rows of garbage that have risen. They only add height, because nobody knows yet where their holes are.
    pub risen: u8,
}

/// What one placement led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub clear: Clear,
    pub attack: u32,
    /// The piece locked above the field, or blocks now stand where the next one appears.
    pub tops_out: bool,
}

impl State {
    pub fn new(board: Board, spare: Kind) -> Self {
        Self { board, spare, back_to_back: false, combo: 0, incoming: 0, risen: 0 }
    }

    /// Plays a placement of either the spare piece or `next`, which is the first in the queue.
    pub fn play(&mut self, next: Kind, Placement { piece, spin }: Placement) -> Effect {
        if piece.kind == self.spare {
            self.spare = next;
        }
        let lines = self.board.lock(piece);
        let clear = Clear { lines, spin, is_perfect: lines > 0 && self.risen == 0 && self.board.is_empty() };
        let attack = clear.attack(self.back_to_back, self.combo.into());
        if lines == 0 {
            self.combo = 0;
            self.risen += std::mem::take(&mut self.incoming);
        } else {
            (self.back_to_back, self.combo) = (clear.is_difficult(), self.combo.saturating_add(1));
            self.incoming = self.incoming.saturating_sub(attack as u8);
        }
        let room = (VISIBLE_ROWS - i32::from(self.risen)).max(0);
        let middle = self.board.0[3..7].iter().fold(0, |rows, column| rows | column);
        let tops_out = middle >> room != 0 || (piece.y + 2 >= room && piece.bottom() >= room);
        Effect { clear, attack, tops_out }
    }
}

/// What is known about the pieces still to come.
#[derive(Clone, Copy, Debug)]
pub struct Upcoming {
    pub next: Option<Kind>,
    /// About how many pieces come before the next T, and before the next I.
    pub until_t: usize,
    pub until_i: usize,
}

impl Upcoming {
    /// Looks at a queue of which the first `used` pieces have been played.
    pub fn after(queue: &[Kind], used: usize) -> Self {
        let until = |kind| {
            let (played, left) = queue.split_at(used);
            // Beyond the previews, a piece is due about one bag after it was last seen.
            let due =
                || played.iter().rposition(|&it| it == kind).map_or(left.len() + 1, |at| (at + 7).saturating_sub(used));
            left.iter().position(|&it| it == kind).unwrap_or_else(|| due().max(left.len() + 1))
        };
        Self { next: queue.get(used).copied(), until_t: until(Kind::T), until_i: until(Kind::I) }
    }
}
