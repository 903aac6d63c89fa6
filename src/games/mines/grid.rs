//! The shape of a board, and which cells are neighbours.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::i18n::tr;

/// The widths and heights that a board may have.
pub const SIDES: RangeInclusive<usize> = 1..=200;

/// The index of a cell, counted from 0 in reading order.
pub type Cell = usize;

/// A row and a column as players give them, from 1. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place(pub usize, pub usize);

impl Place {
    /// Reads two numbers with spaces or a comma between.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(|it: char| it.is_whitespace() || it == ',').filter(|word| !word.is_empty());
        let place = Self(words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        words.next().is_none().then_some(place)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("row {row}, column {column}", row = self.0, column = self.1))
    }
}

/// Some of the eight cells around one cell, held as the bits of a 3×3 picture with a byte for each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbours(u32);

impl Neighbours {
    pub const NONE: Self = Self(0);
    const FULL: u32 = 0x07_05_07;

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Removes the neighbour from which the centre lies in the direction `side`.
    pub fn remove_opposite(&mut self, side: NeighbourDirection) {
        self.0 &= !(1 << (18 - side.0));
    }

    /// Removes the cells of `other`, whose centre is up to two `rows` down and `columns` to the right.
    pub fn without(self, other: Self, (rows, columns): (isize, isize)) -> Self {
        let shift = rows * 8 + columns;
        Self(self.0 & !if shift >= 0 { other.0 << shift } else { other.0 >> -shift })
    }

    fn directions(mut self) -> impl Iterator<Item = NeighbourDirection> {
        std::iter::from_fn(move || {
            let side = (self.0 != 0).then(|| NeighbourDirection(self.0.trailing_zeros()))?;
            self.0 &= self.0 - 1;
            Some(side)
        })
    }
}

/// One of the eight directions from a cell, as the position of its bit in [`Neighbours`].
#[derive(Clone, Copy, Debug)]
pub struct NeighbourDirection(u32);

/// The width and height of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
}

impl Grid {
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    pub fn is_allowed(self) -> bool {
        SIDES.contains(&self.width) && SIDES.contains(&self.height)
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    pub fn cells(self) -> std::ops::Range<Cell> {
        0..self.area()
    }

    pub fn cell(self, Place(row, column): Place) -> Option<Cell> {
        let inside = (1..=self.height).contains(&row) && (1..=self.width).contains(&column);
        inside.then(|| (row - 1) * self.width + column - 1)
    }

    pub fn place(self, cell: Cell) -> Place {
        Place(cell / self.width + 1, cell % self.width + 1)
    }

    /// Returns a cell's row and column, counted from 0.
    pub fn row_and_column(self, cell: Cell) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }

    /// Returns the distance between two cells, where a diagonal step counts as one.
    pub fn distance(self, from: Cell, to: Cell) -> usize {
        let (from, to) = (self.place(from), self.place(to));
        from.0.abs_diff(to.0).max(from.1.abs_diff(to.1))
    }

    /// Returns the neighbours of a cell that are on the board.
    pub fn neighbours(self, cell: Cell) -> Neighbours {
        let column = (cell as u32 % self.width as u32) as usize;
        let edges = [
            (cell < self.width, 0x00_00_07),
            (cell + self.width >= self.area(), 0x07_00_00),
            (column == 0, 0x01_01_01),
            (column + 1 == self.width, 0x04_04_04),
        ];
        Neighbours(edges.into_iter().fold(
            Neighbours::FULL,
            |neighbours, (at_edge, beyond)| if at_edge { neighbours & !beyond } else { neighbours },
        ))
    }

    /// Lists the cells of a set of neighbours, each with its direction from the centre.
    pub fn directions(self, centre: Cell, neighbours: Neighbours) -> impl Iterator<Item = (NeighbourDirection, Cell)> {
        let step =
            move |NeighbourDirection(bit)| centre + bit as usize / 8 * self.width + bit as usize % 8 - self.width - 1;
        neighbours.directions().map(move |side| (side, step(side)))
    }

    /// Lists the cells of a set of neighbours.
    pub fn within(self, centre: Cell, neighbours: Neighbours) -> impl Iterator<Item = Cell> {
        self.directions(centre, neighbours).map(|(_, cell)| cell)
    }

    pub fn around(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.within(cell, self.neighbours(cell))
    }

    /// Returns the cells up to two away, which can share a neighbour with this one, and how far down and to the right
    /// each is.
    pub fn nearby(self, cell: Cell) -> impl Iterator<Item = (Cell, (isize, isize))> {
        let reach = |at: usize, side: usize| -(at.min(2) as isize)..=(side - 1 - at).min(2) as isize;
        let (rows, columns) = (reach(cell / self.width, self.height), reach(cell % self.width, self.width));
        let steps = rows.flat_map(move |down| columns.clone().map(move |right| (down, right)));
        steps.map(move |step| (cell.wrapping_add_signed(step.0 * self.width as isize + step.1), step))
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
