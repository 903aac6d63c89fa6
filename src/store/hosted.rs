//! Finds the slots that hosted games are saved in and resumed from.

use std::fs;

use super::claim::Claim;
use super::{Autosaver, SaveFile, Slot, Store};
use crate::engine::{GameEntry, Session, Waker};

/// A slot that this process holds for a hosted game.
pub struct Reservation {
    store: Store,
    entry: &'static dyn GameEntry,
    claim: Claim,
}

impl Reservation {
    /// Takes what the host should be told of a save that could not be read, in sentences.
    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.claim.notices)
    }

    /// Begins to save a game in the slot.
    pub fn autosaver(mut self, session: &dyn Session, wake: Waker) -> Autosaver {
        self.store.vacate(self.entry, &mut self.claim);
        Autosaver::new(&self.store, session, self.claim.slot, self.claim.lock, wake)
    }
}

impl Store {
    fn reserve(&self, entry: &'static dyn GameEntry, slot: Slot) -> Option<Reservation> {
        let lock = self.lock(entry, &slot)?;
        Some(Reservation { store: self.clone(), entry, claim: self.claim_locked(entry, slot, lock) })
    }

    /// Takes the first slot for a hosted game that no process has and no unfinished game is in. So a new game never
    /// displaces an old one, which can still be resumed.
    pub fn reserve_hosted_slot(&self, entry: &'static dyn GameEntry) -> Reservation {
        let is_free = |it: &Reservation| it.claim.found.as_ref().is_none_or(|game| game.outcome().is_some());
        let mut number = 0;
        loop {
            number += 1;
            if let Some(reservation) = self.reserve(entry, Slot::Hosted(number)).filter(is_free) {
                return reservation;
            }
        }
    }

    /// Finds the latest hosted game that is `wanted`, is unfinished, and is not being hosted.
    pub fn unfinished_hosted_game(
        &self,
        entry: &'static dyn GameEntry,
        wanted: impl Fn(&dyn Session) -> bool,
    ) -> Option<(Box<dyn Session>, Reservation)> {
        let goes_on = |game: &dyn Session| game.outcome().is_none() && wanted(game);
        let resume = |save: SaveFile| {
            let slot = match save.slot {
                Slot::Hosted(_) => save.slot,
                // The first release shelved a hosted game when another took its slot.
                Slot::Shelved(_)
                    if self.read_save(&save.path, Some(entry)).is_ok_and(|game| goes_on(game.as_ref())) =>
                {
                    let free = self.reserve_hosted_slot(entry).claim.slot;
                    fs::rename(&save.path, self.path_of(entry, &free)).ok().map(|()| free)?
                }
                _ => return None,
            };
            let mut reservation = self.reserve(entry, slot)?;
            Some((reservation.claim.found.take_if(|game| goes_on(game.as_ref()))?, reservation))
        };
        self.saves(entry).into_iter().find_map(resume)
    }
}
