//! A run of whole numbers, and what it takes to search one.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::i18n::{thousands, tr};

/// No number is larger than this, so that every reader of JSON gets it exactly.
pub const LARGEST: i64 = 999_999_999_999_999;

/// Both ends are included. It is empty if they have crossed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    pub low: i64,
    pub high: i64,
}

impl Span {
    pub fn len(self) -> u64 {
        (self.high - self.low + 1).max(0) as u64
    }

    pub fn contains(self, number: i64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    pub fn middle(self) -> i64 {
        self.low + (self.high - self.low) / 2
    }

    /// What lies below a number, and what above.
    pub fn split(self, number: i64) -> [Self; 2] {
        [Self { high: number - 1, ..self }, Self { low: number + 1, ..self }]
    }

    /// The most tries that halving takes.
    pub fn tries_needed(self) -> u32 {
        u64::BITS - self.len().leading_zeros()
    }

    /// The tries that halving takes, summed over every answer.
    pub fn total_tries(self) -> u64 {
        let depth = self.tries_needed();
        (self.len() + 1) * u64::from(depth) + 1 - (1 << depth)
    }

    /// How many of the answers can be found in so many tries.
    pub fn findable(self, tries: u32) -> u64 {
        if tries >= self.tries_needed() { self.len() } else { (1 << tries) - 1 }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = (thousands(self.low), thousands(self.high));
        f.write_str(&if self.low == self.high { low } else { tr!("{low} to {high}", low, high) })
    }
}
