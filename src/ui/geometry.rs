//! Positions and sizes, measured in cells. They are signed, so that a tiny window needs no special arithmetic.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn fits_in(self, room: Self) -> bool {
        self.width <= room.width && self.height <= room.height
    }

    pub fn min(self, other: Self) -> Self {
        Self::new(self.width.min(other.width), self.height.min(other.height))
    }

    pub fn plus(self, width: i32, height: i32) -> Self {
        Self::new(self.width + width, self.height + height)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn of(size: Size) -> Self {
        Self::new(0, 0, size.width, size.height)
    }

    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn shifted(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    pub fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// Returns a rectangle of `size` in the middle of this one, cut down if it is larger.
    pub fn centre(self, size: Size) -> Self {
        let Size { width, height } = size.min(self.size());
        Self::new(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)
    }

    /// Splits into the first `width` columns and the rest.
    pub fn split_left(self, width: i32) -> (Self, Self) {
        let width = width.clamp(0, self.width);
        (Self { width, ..self }, Self::new(self.x + width, self.y, self.width - width, self.height))
    }

    /// Splits into the first `height` rows and the rest.
    pub fn split_top(self, height: i32) -> (Self, Self) {
        let height = height.clamp(0, self.height);
        (Self { height, ..self }, Self::new(self.x, self.y + height, self.width, self.height - height))
    }
}
