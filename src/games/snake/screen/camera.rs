//! Decides which part of the field is shown, and how large.

use crate::games::snake::field::{Cell, Field};
use crate::games::snake::view::View;
use crate::ui::{Point, Rect, Size};

/// The walls take a column at each side, and a row above and below.
const WALLS: i32 = 2;

/// The columns that one cell takes. It has half as many rows, and so is square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale(pub i32);

impl Scale {
    /// The scale at which a character holds two cells, one above the other.
    pub const HALF: Self = Self(1);
    pub const USUAL: Self = Self(2);
    pub const LARGEST: Self = Self(6);

    /// Returns the room that so many cells take, with their outer walls.
    pub fn room_for(self, cells: Size) -> Size {
        Size::new(cells.width * self.0, (cells.height * self.0 + 1) / 2).plus(WALLS, WALLS)
    }

    fn cells_in(self, room: Size) -> Size {
        Size::new((room.width - WALLS) / self.0, (room.height - WALLS) * 2 / self.0)
    }
}

pub fn size_of(field: Field) -> Size {
    Size::new(field.width.into(), field.height.into())
}

pub fn field_that_fills(room: Size) -> Size {
    Scale::USUAL.cells_in(room)
}

fn place(cell: Cell) -> Point {
    Point { x: cell.column() - 1, y: cell.row() - 1 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    pub scale: Scale,
    /// The part of the field that is shown, in cells counted from 0.
    pub shown: Rect,
}

impl Camera {
    /// Shows the whole field if it fits. Otherwise the picture stays where it `was` until the head nears
    /// its edge, because a picture that moved at each step would be hard to follow and slow to send.
    pub fn following(view: &View, room: Size, was: Option<Self>) -> Self {
        let (field, head) = (size_of(view.field), place(view.head()));
        let fits = |scale: &Scale| scale.room_for(field).fits_in(room);
        let scale = [Scale::LARGEST, Scale(4), Scale::USUAL].into_iter().find(fits).unwrap_or(Scale::HALF);
        let size = scale.cells_in(room).min(field);
        let follow = |was: Option<i32>, head: i32, shown: i32, side: i32| {
            let steady = was.filter(|start| (shown / 4..shown - shown / 4).contains(&(head - start)));
            steady.unwrap_or(head - shown / 2).min(side - shown).max(0)
        };
        let x = follow(was.map(|it| it.shown.x), head.x, size.width, field.width);
        let y = follow(was.map(|it| it.shown.y), head.y, size.height, field.height);
        Self { scale, shown: Rect::new(x, y, size.width, size.height) }
    }

    /// Returns a cell's place from the top left of the picture, or `None` if it is out of the picture.
    pub fn position(self, cell: Cell) -> Option<Point> {
        let point = place(cell);
        self.shown.contains(point).then_some(Point { x: point.x - self.shown.x, y: point.y - self.shown.y })
    }

    /// Returns the characters that a cell takes, inside the outer walls. At half scale it shares one with another cell.
    pub fn tile(self, cell: Cell) -> Rect {
        let (Point { x, y }, Scale(columns)) = (place(cell), self.scale);
        let top = ((y - self.shown.y) * columns).div_euclid(2);
        Rect::new((x - self.shown.x) * columns, top, columns, (columns / 2).max(1))
    }
}
