//! The animation of an opening, or of the mines at the end, spreading out from the cell that was played.

use std::time::{Duration, Instant};

use super::super::board::{Board, Tile};
use super::super::grid::Cell;
use super::super::view::View;
use crate::engine::Animation;

const FRAME: Duration = Duration::from_millis(34);
const FRAMES: u32 = 3;

/// What the animation needs: the board before the move, and where the change spreads from.
pub struct Ripple {
    before: Board,
    centre: Cell,
    /// The distance from the centre to the furthest cell that changed.
    reach: usize,
}

impl Ripple {
    /// Returns `None` for a move that changed nothing beyond its neighbours.
    pub fn start(before: &Board, view: &View, now: Instant) -> Option<Animation<Self>> {
        let (grid, centre) = (view.grid(), view.focus());
        let changed = grid.cells().filter(|&cell| view.board[cell] != before[cell] || view.shows_mine(cell));
        let reach = changed.map(|cell| grid.distance(centre, cell)).max().filter(|&reach| reach > 1)?;
        Some(Animation::new(Self { before: before.clone(), centre, reach }, now, FRAMES, FRAME))
    }

    /// Returns the tile that a cell still shows, if the ripple has yet to reach it.
    pub fn tile_ahead(&self, cell: Cell, frame: u32) -> Option<Tile> {
        let radius = self.reach * (frame as usize + 1) / (FRAMES as usize + 1);
        (self.before.grid().distance(self.centre, cell) > radius).then(|| self.before[cell])
    }
}
