//! The position as a bot knows it. Each side of the protocol keeps one, and moves it on with the same messages.

use std::collections::VecDeque;

use crate::games::tetris::attack::Clear;
use crate::games::tetris::coach::Placement;
use crate::games::tetris::field::Stack;
use crate::games::tetris::piece::Kind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub stack: Stack,
    pub hold: Option<Kind>,
    /// The falling piece, and then the previews.
    pub queue: VecDeque<Kind>,
    pub combo: u64,
    pub back_to_back: bool,
}

impl Position {
    /// Returns the position after a placement, or `None` if its piece is not at hand or does not fit.
    /// A piece other than the falling one implies a hold.
    pub fn after(mut self, Placement { piece, spin }: Placement) -> Option<Self> {
        let mut kind = self.queue.pop_front()?;
        if kind != piece.kind {
            kind = self.hold.replace(kind).or_else(|| self.queue.pop_front())?;
        }
        if kind != piece.kind || !self.stack.fits(piece) {
            return None;
        }
        let lines = self.stack.lock(piece).count_ones();
        self.combo = if lines == 0 { 0 } else { self.combo.saturating_add(1) };
        self.back_to_back =
            if lines == 0 { self.back_to_back } else { Clear { lines, spin, is_perfect: false }.is_difficult() };
        Some(self)
    }
}
