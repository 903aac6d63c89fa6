//! A set of seats, and an array indexed by seat. A seat number from a damaged save or a peer cannot make them panic.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use crate::rules::Seat;

pub const MAX_SEATS: usize = 18;
/// The program's own seat. It knows only what is public, and ends each secret step with `0 proceed`.
pub const NARRATOR: Seat = Seat(0);

/// A set of seats, stored as one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Seat>", into = "Vec<Seat>")]
pub struct Seats(u32);

impl Seats {
    pub const NONE: Self = Self(0);
    /// Every seat of the largest table.
    pub const ALL: Self = Self(((1 << MAX_SEATS) - 1) << 1);

    /// Returns seats 1 to `count`.
    pub fn first(count: usize) -> Self {
        Self(((1 << count.min(MAX_SEATS)) - 1) << 1)
    }

    /// Returns the set of one seat, or the empty set for a number that no table has.
    pub fn only(seat: Seat) -> Self {
        Self(if slot(seat) == 0 { 0 } else { 1 << seat.0 })
    }

    pub fn has(self, seat: Seat) -> bool {
        self.overlaps(Self::only(seat))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn with(self, seat: Seat) -> Self {
        self | Self::only(seat)
    }

    pub fn without(self, seat: Seat) -> Self {
        self - Self::only(seat)
    }

    pub fn add(&mut self, seat: Seat) {
        *self = self.with(seat);
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn lowest(self) -> Option<Seat> {
        (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    /// Returns the only member, if there is exactly one.
    pub fn single(self) -> Option<Seat> {
        self.lowest().filter(|_| self.len() == 1)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || self.lowest().inspect(|_| self.0 &= self.0 - 1))
    }

    pub fn filter(self, keep: impl Fn(Seat) -> bool) -> Self {
        self.iter().filter(|&seat| keep(seat)).collect()
    }

    /// Lists the members in order round the table, beginning with the first one above `seat`.
    pub fn after(self, seat: Seat) -> Vec<Seat> {
        self.iter().filter(|&it| it > seat).chain(self.iter().filter(|&it| it <= seat)).collect()
    }
}

impl BitOr for Seats {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Seats {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Seats {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

impl From<Vec<Seat>> for Seats {
    fn from(seats: Vec<Seat>) -> Self {
        seats.into_iter().collect()
    }
}

impl From<Seats> for Vec<Seat> {
    fn from(seats: Seats) -> Self {
        seats.iter().collect()
    }
}

/// Returns a seat's index. All the numbers that no table has share index 0.
fn slot(seat: Seat) -> usize {
    if usize::from(seat.0) <= MAX_SEATS { seat.0.into() } else { 0 }
}

/// Returns the entry for a seat in a list that begins with seat 1.
pub fn at<T>(list: &[T], seat: Seat) -> Option<&T> {
    list.get(usize::from(seat.0).checked_sub(1)?)
}

/// One value for each seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BySeat<T>([T; MAX_SEATS + 1]);

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[slot(seat)]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[slot(seat)]
    }
}
