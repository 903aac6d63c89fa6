//! Looks ahead through the known pieces for the best placement. It knows nothing of keys, time or words.

pub mod beam;
pub mod board;
mod features;
pub mod goal;
pub mod network;
pub mod perfect;
pub mod placements;
pub mod shape;
pub mod slot;
pub mod state;
#[cfg(test)]
mod training;
