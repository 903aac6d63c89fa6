//! The people in a room, and their connections.

use std::time::Instant;

use super::limits::Limits;
use super::peer::{Peer, PeerId};
use crate::net::protocol::{Attendee, FromHost, People};
use crate::net::rate_limit::RateLimit;
use crate::rules::{Person, Seat};

/// A player or a spectator in a room.
pub struct Member {
    pub person: Person,
    /// Their connection, or `None` while they are away.
    pub peer: Option<Peer>,
    /// While they are away, the game stops waiting for them at this time.
    pub waited_for_until: Instant,
    pub chat: RateLimit,
    /// Whether they came to watch, rather than being left without a seat.
    pub is_spectator: bool,
}

impl Member {
    pub fn new(person: Person, limits: &Limits) -> Self {
        let chat = RateLimit::new(limits.chat_at_once, limits.chat_interval);
        Self { person, peer: None, waited_for_until: Instant::now(), chat, is_spectator: false }
    }

    pub fn send(&self, message: &FromHost) {
        if let Some(peer) = &self.peer {
            peer.send(message);
        }
    }

    /// Whether they are connected by protocol version 1.
    pub fn is_unencrypted(&self) -> bool {
        self.peer.as_ref().is_some_and(|peer| !peer.is_encrypted)
    }
}

/// Names one member by their index among the players or among the spectators.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemberId {
    Player(usize),
    Spectator(usize),
}

impl MemberId {
    /// Returns their seat, which is 0 for a spectator.
    pub fn seat(self) -> Seat {
        if let Self::Player(index) = self { Seat(index as u8 + 1) } else { Seat(0) }
    }
}

/// Everyone who is in a room.
#[derive(Default)]
pub struct Members {
    /// The players, in the order of their seats.
    pub players: Vec<Member>,
    pub spectators: Vec<Member>,
}

impl std::ops::Index<MemberId> for Members {
    type Output = Member;

    fn index(&self, who: MemberId) -> &Member {
        match who {
            MemberId::Player(index) => &self.players[index],
            MemberId::Spectator(index) => &self.spectators[index],
        }
    }
}

impl std::ops::IndexMut<MemberId> for Members {
    fn index_mut(&mut self, who: MemberId) -> &mut Member {
        match who {
            MemberId::Player(index) => &mut self.players[index],
            MemberId::Spectator(index) => &mut self.spectators[index],
        }
    }
}

impl Members {
    /// Lists the players and then the spectators.
    pub fn all(&self) -> impl Iterator<Item = (MemberId, &Member)> {
        let players = self.players.iter().enumerate().map(|(index, member)| (MemberId::Player(index), member));
        players.chain(self.spectators.iter().enumerate().map(|(index, member)| (MemberId::Spectator(index), member)))
    }

    pub fn in_seat(&self, seat: Seat) -> Option<&Member> {
        self.players.get(usize::from(seat.0).checked_sub(1)?)
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.players.iter().enumerate().map(|(index, member)| (MemberId::Player(index).seat(), member))
    }

    pub fn people(&self) -> Vec<Person> {
        self.players.iter().map(|member| member.person.clone()).collect()
    }

    /// Whether no player is connected.
    pub fn is_deserted(&self) -> bool {
        self.players.iter().all(|member| member.peer.is_none())
    }

    pub fn find(&self, id: PeerId) -> Option<MemberId> {
        self.all().find(|(_, member)| member.peer.as_ref().is_some_and(|peer| peer.id == id)).map(|(who, _)| who)
    }

    pub fn remove(&mut self, who: MemberId) -> Member {
        match who {
            MemberId::Player(index) => self.players.remove(index),
            MemberId::Spectator(index) => self.spectators.remove(index),
        }
    }

    /// Returns the index of the player whose seat these tokens claim. People who share a login may hold each other's
    /// tokens, so an empty seat comes first.
    pub fn claimed_by(&self, tokens: &[String]) -> Option<usize> {
        let claimed = tokens.iter().filter_map(|token| self.players.iter().position(|it| it.person.token == *token));
        claimed.min_by_key(|&index| self.players[index].peer.is_some())
    }

    pub fn broadcast(&self, message: &FromHost) {
        self.all().for_each(|(_, member)| member.send(message));
    }

    /// Sends each member the list of who is in the room.
    pub fn send_people(&self) {
        let spectators: Vec<String> = self.spectators.iter().map(|member| member.person.name.clone()).collect();
        for (who, receiver) in self.all() {
            let attendee = |member: &Member| Attendee {
                name: member.person.name.clone(),
                present: member.peer.is_some(),
                unencrypted: member.is_unencrypted() && !receiver.is_unencrypted(),
                wins: member.person.wins.try_into().ok(),
            };
            let people = self.players.iter().map(attendee).collect();
            receiver.send(&FromHost::People(People {
                seat: who.seat(),
                players: people,
                spectators: spectators.clone(),
            }));
        }
    }
}
