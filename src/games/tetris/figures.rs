//! The figures that say how well someone is playing, and that no rule depends on.

use serde::{Deserialize, Serialize};

use super::scoring::Totals;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Figures {
    /// The rows of garbage that the clears were worth, including those that went to cancel waiting garbage.
    pub attack: u64,
    pub finesse_faults: u64,
    /// The presses spent on the pieces that have locked.
    pub keys: u64,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<Split>,
}

/// The time at which a sprint reached a number of lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Split {
    pub lines: u64,
    pub ticks: u64,
}

impl Figures {
    pub fn attack_a_minute(&self, totals: &Totals) -> Option<f64> {
        totals.per_second(self.attack).map(|rate| 60.0 * rate)
    }

    pub fn keys_a_piece(&self, totals: &Totals) -> Option<f64> {
        (totals.pieces > 0).then(|| self.keys as f64 / totals.pieces as f64)
    }
}

/// A part of a position that is left out when two positions are compared.
///
/// A save's moves are trusted only if replaying them leads to its position. The first release's saves have no figures,
/// while replaying their moves does count them, so figures must not make the two differ.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct NotCompared<T>(pub T);

impl<T> PartialEq for NotCompared<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for NotCompared<T> {}

impl<T: Default + PartialEq> NotCompared<T> {
    pub fn is_default(&self) -> bool {
        self.0 == T::default()
    }
}
