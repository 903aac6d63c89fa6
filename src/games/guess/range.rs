//! A range of whole numbers, and how many tries it takes to search one by halving.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::i18n::{thousands, tr};

/// The largest number in any game. Every reader of JSON gets numbers up to this size exactly.
pub const LARGEST: i64 = 999_999_999_999_999;

/// The whole numbers from `low` to `high`, both included. There are none if `low` is above `high`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range {
    pub low: i64,
    pub high: i64,
}

impl Range {
    pub fn single(number: i64) -> Self {
        Self { low: number, high: number }
    }

    pub fn len(self) -> u64 {
        (self.high - self.low + 1).max(0) as u64
    }

    pub fn contains(self, number: i64) -> bool {
        (self.low..=self.high).contains(&number)
    }

    pub fn middle(self) -> i64 {
        self.low + (self.high - self.low) / 2
    }

    /// Returns the numbers below `number`, and those above it.
    pub fn split(self, number: i64) -> [Self; 2] {
        [Self { high: number - 1, ..self }, Self { low: number + 1, ..self }]
    }

    /// Returns the most tries that halving can take.
    pub fn tries_needed(self) -> u32 {
        u64::BITS - self.len().leading_zeros()
    }

    /// Returns the tries that halving takes, summed over every possible answer.
    pub fn total_tries(self) -> u64 {
        let depth = self.tries_needed();
        (self.len() + 1) * u64::from(depth) + 1 - (1 << depth)
    }

    /// Returns how many of the possible answers halving finds within `tries`.
    pub fn findable(self, tries: u32) -> u64 {
        if tries >= self.tries_needed() { self.len() } else { (1 << tries) - 1 }
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = (thousands(self.low), thousands(self.high));
        f.write_str(&if self.low == self.high { low } else { tr!("{low} to {high}", low, high) })
    }
}
