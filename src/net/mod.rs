//! Playing over a network. A [`Host`] has the games, and each player has a [`RemoteDriver`].
//! docs/network.md describes the protocol.

mod address;
mod connection;
mod encryption;
mod host;
mod invitation;
mod line_reader;
mod names;
mod outbox;
pub mod protocol;
mod rate_limit;
mod remote_driver;
mod room_view;
#[cfg(test)]
mod tests;

pub use address::Network;
pub use connection::JoinRequest;
pub use host::{Host, HostNews, Plan};
pub use invitation::{Invitation, check_code};
pub use names::default_name;
pub use remote_driver::RemoteDriver;
#[cfg(any(fuzzing, all(test, unix)))]
pub use {encryption::fuzz_handshake, room_view::RoomView};
