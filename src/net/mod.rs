//! Playing over a network: a [`Host`], which has the game, and a [`Guest`] for each player.
//! docs/network.md describes the protocol.

mod address;
mod allowance;
mod guest;
mod host;
mod invitation;
mod link;
pub mod protocol;
mod wire;

pub use address::local_networks;
pub use guest::{Guest, News, Standing};
pub use host::{Host, Plan, Report};
pub use invitation::{Invitation, check_code, default_name};
