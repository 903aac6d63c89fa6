//! Sets of seats and tables by seat. A number from a damaged save or a peer cannot make them panic.

use std::ops::{BitAnd, BitOr, Index, IndexMut, Sub};

use serde::{Deserialize, Serialize};

use crate::rules::Seat;

pub const MOST_SEATS: usize = 18;
/// The moderator as a player: it knows what is public, and ends each secret step with `0 proceed`.
pub const USHER: Seat = Seat(0);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Seat>", into = "Vec<Seat>")]
pub struct Seats(u32);

impl Seats {
    pub const NONE: Self = Self(0);
    /// Those of the largest table.
    pub const ALL: Self = Self(((1 << MOST_SEATS) - 1) << 1);

    pub fn first(count: usize) -> Self {
        Self(((1 << count.min(MOST_SEATS)) - 1) << 1)
    }

    /// Empty for a seat that no table has.
    pub fn only(seat: Seat) -> Self {
        Self(if slot(seat) == 0 { 0 } else { 1 << seat.0 })
    }

    pub fn has(self, seat: Seat) -> bool {
        self.meets(Self::only(seat))
    }

    pub fn meets(self, other: Self) -> bool {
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

    /// The member, if there is exactly one.
    pub fn sole(self) -> Option<Seat> {
        self.lowest().filter(|_| self.len() == 1)
    }

    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || self.lowest().inspect(|_| self.0 &= self.0 - 1))
    }

    pub fn those(self, keep: impl Fn(Seat) -> bool) -> Self {
        self.iter().filter(|&seat| keep(seat)).collect()
    }

    /// Round the table upwards, beginning with the first member above `seat`.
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

/// Seats that no table has share slot 0.
fn slot(seat: Seat) -> usize {
    if usize::from(seat.0) <= MOST_SEATS { seat.0.into() } else { 0 }
}

/// The entry for a seat in a list that begins with seat 1.
pub fn at<T>(list: &[T], seat: Seat) -> Option<&T> {
    list.get(usize::from(seat.0).checked_sub(1)?)
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BySeat<T>([T; MOST_SEATS + 1]);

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
