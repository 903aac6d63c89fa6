//! What reaches the thread that runs a room, from the sockets and from the host's own screen.

use super::peer::{Peer, PeerId};
use super::plan::NextGame;
use crate::net::protocol::{FromClient, Hello, MalformedLine, Reason};

/// A message to the room's thread.
pub enum RoomEvent {
    /// Someone asks to be let in.
    Joining(Newcomer),
    /// A client has sent a line.
    Line(PeerId, Result<FromClient, MalformedLine>),
    /// A connection has ended, with the limit that it broke if that was why.
    Gone(PeerId, Option<Reason>),
    Start,
    ChangeGame(Box<NextGame>),
    /// Removes the person at this index among the players and then the spectators.
    Remove(usize),
    /// The host now listens on these addresses.
    Listening(Vec<String>),
    Close,
}

/// A client that has finished its handshake, and has not been let in or refused yet.
pub struct Newcomer {
    pub peer: Peer,
    pub hello: Hello,
    pub knows_code: bool,
}

/// A sentence for whoever is hosting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HostNews {
    Event(String),
    Trouble(String),
}
