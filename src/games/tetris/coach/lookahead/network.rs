//! A small neural network that predicts how much attack a position will lead to.

use std::sync::LazyLock;

use super::features::{FEATURE_COUNT, Features};

pub const UNITS: usize = 32;
/// A weight is stored as a 16-bit number, in this many parts of a line of attack.
pub const WEIGHT_SCALE: f32 = 2048.0;

/// The network that `training.rs` made.
pub static TRAINED: LazyLock<Network> = LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));

/// One hidden layer. Each fact about a position adds its weights to the units, and a unit below zero counts as zero.
/// The first half of the units raise the value, and the second half lower it.
#[derive(Clone)]
pub struct Network {
    pub weights: Vec<[f32; UNITS]>,
}

impl Network {
    /// Reads each feature's weights in turn, as little-endian numbers. Any that are missing are zero.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = vec![[0.0; UNITS]; FEATURE_COUNT];
        for (weight, &pair) in weights.as_flattened_mut().iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) / WEIGHT_SCALE;
        }
        Self { weights }
    }

    pub fn units(&self, features: &Features) -> [f32; UNITS] {
        let mut units = [0.0; UNITS];
        for &number in features.numbers() {
            for (unit, weight) in units.iter_mut().zip(&self.weights[usize::from(number)]) {
                *unit += weight;
            }
        }
        units
    }

    /// Returns how many more lines the position is expected to send than an average one.
    pub fn value(&self, features: &Features) -> f32 {
        features.estimate + output(&self.units(features))
    }
}

pub fn output(units: &[f32; UNITS]) -> f32 {
    let positive = |unit: f32| if unit > 0.0 { unit } else { 0.0 };
    let mut sums = [0.0; 4];
    for unit in 0..UNITS / 2 {
        sums[unit % 4] += positive(units[unit]) - positive(units[unit + UNITS / 2]);
    }
    sums.into_iter().sum()
}
