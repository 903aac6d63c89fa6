//! Works out where each seat goes: on a card where there is room, or else on a row of its own.

use crate::rules::Seat;
use crate::ui::{Rect, Size};

const MIN_CARD: Size = Size::new(12, 2);
const MAX_CARD: Size = Size::new(30, 6);

/// The layout of the seats. Cards are numbered across, and rows down.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    cell: Size,
    columns: i32,
    rows: i32,
}

impl Grid {
    pub fn new(room: Size, seats: usize) -> Self {
        let cards = |rows: i32| {
            let columns = (seats as i32 + rows - 1) / rows;
            let cell = Size::new(room.width / columns.max(1), room.height / rows).min(MAX_CARD);
            MIN_CARD.fits_in(cell).then_some(Self { cell, columns, rows })
        };
        let rows = if seats <= 6 { 2 } else { 3 };
        let list = Self { cell: Size::new(room.width / 2, 1), columns: 2, rows: (seats as i32 + 1) / 2 };
        (rows..=6).find_map(cards).unwrap_or(list)
    }

    /// Returns the fewest rows that hold every seat at this width. Up to three rows of cards stay cards, so that
    /// the seats keep their places when something else takes some of the room.
    pub fn least_height(width: i32, seats: usize) -> i32 {
        let grid = |height| Self::new(Size::new(width, height), seats);
        let as_cards = (1..=3 * MIN_CARD.height).find(|&height| grid(height).has_cards());
        as_cards.or_else(|| (1..seats as i32).find(|&height| grid(height).size().height <= height)).unwrap_or(1)
    }

    pub fn has_cards(self) -> bool {
        self.cell.height > 1
    }

    /// Returns how far the seat numbers go up in a step to the right, and in a step down.
    pub fn strides(self) -> (i32, i32) {
        if self.has_cards() { (1, self.columns) } else { (self.rows, 1) }
    }

    pub fn size(self) -> Size {
        Size::new(self.cell.width * self.columns, self.cell.height * self.rows)
    }

    pub fn place(self, seat: Seat) -> Rect {
        let index = i32::from(seat.0) - 1;
        let (column, row) = if self.has_cards() {
            (index % self.columns, index / self.columns)
        } else {
            (index / self.rows, index % self.rows)
        };
        Rect::of(self.cell).shifted(column * self.cell.width, row * self.cell.height)
    }
}
