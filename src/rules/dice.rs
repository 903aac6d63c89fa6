//! Random numbers that are the same on every platform and in every release.

use rand::rngs::{SysRng, Xoshiro256PlusPlus};
use rand::{Rng, SeedableRng, TryRng};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A seeded source of random numbers. Its ranges and its shuffle are our own, because `rand` changes those between
/// versions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Xoshiro256PlusPlus", into = "Xoshiro256PlusPlus")]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Makes dice that are unrelated to `Dice::new(seed)`, and to those of any other `purpose`.
    pub fn stream(seed: u64, purpose: &str) -> Self {
        Self::new(xxh3_64_with_seed(purpose.as_bytes(), seed))
    }

    /// Returns an unpredictable number, for a seed or an id. Rules must not call it, and secrets must not come from it,
    /// since it falls back to the clock.
    pub fn entropy() -> u64 {
        SysRng.try_next_u64().unwrap_or_else(|_| jiff::Timestamp::now().as_nanosecond() as u64)
    }

    /// Returns 64 random bits.
    pub fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Returns a number from 0 up to but not including `bound`, or 0 if that is 0. The bias is below `bound` / 2⁶⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.roll()) * bound as u128) >> 64) as usize
    }

    /// Returns a number from 0 up to but not including 1.
    pub fn fraction(&mut self) -> f64 {
        (self.roll() >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

impl TryFrom<Xoshiro256PlusPlus> for Dice {
    type Error = &'static str;

    fn try_from(generator: Xoshiro256PlusPlus) -> Result<Self, Self::Error> {
        // The all-zero state is the only one that a roll leaves unchanged.
        let mut rolled = generator.clone();
        rolled.next_u64();
        if rolled == generator { Err("the dice are all zero") } else { Ok(Self(generator)) }
    }
}

impl From<Dice> for Xoshiro256PlusPlus {
    fn from(dice: Dice) -> Self {
        dice.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolls_are_pinned_for_ever() {
        let mut dice = Dice::new(1);
        let mut deck = [0, 1, 2, 3, 4, 5, 6];
        dice.shuffle(&mut deck);
        let rolls = (deck, dice.below(1000), Dice::stream(1, "bots").below(1000));
        assert_eq!(rolls, ([3, 1, 6, 2, 0, 4, 5], 986, 865));
    }

    #[test]
    fn stuck_dice_are_refused() {
        assert!(ron::from_str::<Dice>("(s: (0, 0, 0, 0))").is_err());
        assert!(ron::from_str::<Dice>("(s: (0, 0, 0, 1))").is_ok());
    }
}
