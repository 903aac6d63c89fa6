//! The people at a table, and their connections.

use std::time::Instant;

use super::door::{Peer, PeerId};
use super::limits::Limits;
use crate::net::allowance::Allowance;
use crate::net::protocol::{Attendee, Company, FromHost};
use crate::rules::{Person, Seat};

pub struct Member {
    pub person: Person,
    pub peer: Option<Peer>,
    /// While they are away, a bot moves for them from this time.
    pub missed_from: Instant,
    pub chat: Allowance,
}

impl Member {
    pub fn new(person: Person, limits: &Limits) -> Self {
        let chat = Allowance::new(limits.chat_at_once, limits.chat_interval);
        Self { person, peer: None, missed_from: Instant::now(), chat }
    }

    pub fn send(&self, message: &FromHost) {
        self.peer.iter().for_each(|peer| peer.send(message));
    }
}

pub fn seat_of(place: usize) -> Seat {
    Seat(place as u8 + 1)
}

/// In the order of their seats.
pub struct Members(pub Vec<Member>);

impl Members {
    pub fn in_seat(&self, seat: Seat) -> Option<&Member> {
        self.0.get(usize::from(seat.0).checked_sub(1)?)
    }

    pub fn seated(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.0.iter().enumerate().map(|(place, member)| (seat_of(place), member))
    }

    pub fn people(&self) -> Vec<Person> {
        self.0.iter().map(|member| member.person.clone()).collect()
    }

    pub fn is_deserted(&self) -> bool {
        self.0.iter().all(|member| member.peer.is_none())
    }

    pub fn place_of(&self, id: PeerId) -> Option<usize> {
        self.0.iter().position(|member| member.peer.as_ref().is_some_and(|peer| peer.id == id))
    }

    /// The place that these tokens claim. People who share a login may hold each other's, so an
    /// empty place comes first.
    pub fn claimed_by(&self, tokens: &[String]) -> Option<usize> {
        let places = tokens.iter().filter_map(|token| self.0.iter().position(|member| member.person.token == *token));
        places.min_by_key(|&place| self.0[place].peer.is_some())
    }

    pub fn tell_all(&self, message: &FromHost) {
        self.0.iter().for_each(|member| member.send(message));
    }

    pub fn call_the_roll(&self) {
        let attendee = |member: &Member| Attendee { name: member.person.name.clone(), present: member.peer.is_some() };
        let people: Vec<Attendee> = self.0.iter().map(attendee).collect();
        for (seat, member) in self.seated() {
            member.send(&FromHost::People(Company { seat, people: people.clone() }));
        }
    }
}
