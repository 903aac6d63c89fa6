//! The rectangle of cells that the snake moves on.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::Direction;

/// The widths and heights that a field can have. The smallest has room for the snake behind a head in the middle.
pub const SIDES: RangeInclusive<i32> = 4..=100;

/// A row and a column, each counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell(pub u8, pub u8);

impl Cell {
    pub fn row(self) -> i32 {
        self.0.into()
    }

    pub fn column(self) -> i32 {
        self.1.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub width: u8,
    pub height: u8,
    /// Whether each edge leads to the one opposite, in place of a wall.
    pub wrap: bool,
}

impl Field {
    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn contains(self, Cell(row, column): Cell) -> bool {
        (1..=self.height).contains(&row) && (1..=self.width).contains(&column)
    }

    /// Returns a cell's place in reading order, counted from 0.
    pub fn index(self, Cell(row, column): Cell) -> usize {
        usize::from(row - 1) * usize::from(self.width) + usize::from(column - 1)
    }

    /// Lists the cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..=self.height).flat_map(move |row| (1..=self.width).map(move |column| Cell(row, column)))
    }

    /// Returns the next cell in a direction, or `None` at the edge. It knows nothing of a maze's walls.
    pub fn step(self, from: Cell, way: Direction) -> Option<Cell> {
        let (across, down) = way.step();
        let land = |place: i32, side: u8| match place {
            0 => self.wrap.then_some(side),
            _ if place > side.into() => self.wrap.then_some(1),
            _ => Some(place as u8),
        };
        Some(Cell(land(from.row() + down, self.height)?, land(from.column() + across, self.width)?))
    }

    /// Lists the cells in a straight line from a cell, without it. Where the field wraps, it goes round once.
    pub fn line_from(self, from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.step(from, way), move |&cell| self.step(cell, way)).take_while(move |&it| it != from)
    }

    pub fn middle(self) -> Cell {
        Cell(self.height / 2 + 1, self.width / 2 + 1)
    }

    /// Returns, for each cell in reading order, whether it is one of `cells`.
    pub fn mask<'a>(self, cells: impl IntoIterator<Item = &'a Cell>) -> Vec<bool> {
        let mut mask = vec![false; self.area()];
        for &cell in cells {
            mask[self.index(cell)] = true;
        }
        mask
    }

    pub fn neighbours(self, from: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |way| self.step(from, way))
    }

    /// Returns the direction from a cell to its neighbour, or `None` if they are not neighbours.
    pub fn way(self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| self.step(from, way) == Some(to))
    }

    /// Returns the number of steps between two cells if nothing is in the way.
    pub fn distance(self, from: Cell, to: Cell) -> usize {
        let along = |gap: u8, side: u8| usize::from(if self.wrap { gap.min(side - gap) } else { gap });
        along(from.0.abs_diff(to.0), self.height) + along(from.1.abs_diff(to.1), self.width)
    }
}
