//! What an observer takes for certain.

use super::super::super::record::Record;
use super::super::super::role::Role;
use super::super::super::seats::{BySeat, Seats};
use super::super::super::view::View;
use crate::rules::Seat;

/// The facts that limit an observer's guesses. A wolf reasons from pretended ones, in order to talk like a good player.
#[derive(Clone, Default)]
pub struct Knowledge {
    /// The observer's seat, if it has one. What it said and how it voted are no evidence to itself.
    pub observer: Option<Seat>,
    pub roles: BySeat<Option<Role>>,
    pub wolves: Seats,
    pub good: Seats,
    /// The seats that a witch saw attacked, each with its night.
    pub attacked: Vec<(u16, Seat)>,
    /// The seat that a witch poisoned.
    pub poisoned: Option<Seat>,
}

impl Knowledge {
    /// Collects what the moderator has shown to everyone.
    pub fn public(record: &Record) -> Self {
        Self { roles: record.shown.clone(), wolves: record.shown_wolves, good: record.shown_good, ..Self::default() }
    }

    /// Collects all that a good seat knows.
    pub fn private(view: &View, record: &Record) -> Self {
        let (attacked, poisoned) = (record.private.victims.clone(), record.private.poisoned);
        let mut knowledge = Self { observer: view.seat, attacked, poisoned, ..Self::public(record) };
        for seat in view.seats().iter() {
            if let Some(role) = view.role_of(seat) {
                knowledge.assume_role(seat, role);
            }
        }
        for &(seat, is_wolf) in &record.private.seen {
            knowledge.assume_side(seat, is_wolf);
        }
        knowledge
    }

    /// Takes a seat to have a role, unless it is already known to be on the other side.
    pub fn assume_role(&mut self, seat: Seat, role: Role) {
        self.assume_side(seat, role.is_wolf());
        if self.wolves.has(seat) == role.is_wolf() {
            self.roles[seat].get_or_insert(role);
        }
    }

    /// Takes a seat to be a wolf or good, unless its side is already known.
    pub fn assume_side(&mut self, seat: Seat, is_wolf: bool) {
        if !(self.wolves | self.good).has(seat) {
            if is_wolf { &mut self.wolves } else { &mut self.good }.add(seat);
        }
    }
}
