//! What network play keeps: a host's games, and a player's claims to seats.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::opening::Claim;
use super::{Autosaver, SaveFile, Slot, Store, atomic};
use crate::engine::{GameEntry, Session, Waker};
use crate::files::{cause_of, fault_in, read_file};
use crate::rules::Fingerprint;

const TOKENS_KEPT_FOR: Duration = Duration::from_secs(90 * 24 * 3600);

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
        self.store.make_way(self.entry, &mut self.claim);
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
    pub fn reserve_table(&self, entry: &'static dyn GameEntry) -> Reservation {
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
    pub fn unfinished_table(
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
                    let free = self.reserve_table(entry).claim.slot;
                    fs::rename(&save.path, self.path_of(entry, &free)).ok().map(|()| free)?
                }
                _ => return None,
            };
            let mut reservation = self.reserve(entry, slot)?;
            Some((reservation.claim.found.take_if(|game| goes_on(game.as_ref()))?, reservation))
        };
        self.saves(entry).into_iter().find_map(resume)
    }

    fn tokens_folder(&self) -> PathBuf {
        self.data.join("seats")
    }

    fn tokens_file(&self, key: &str) -> PathBuf {
        self.tokens_folder().join(Fingerprint::of(key.as_bytes()).as_str())
    }

    /// Returns the tokens that hosts have given for `key`, the newest first.
    pub fn seat_tokens(&self, key: &str) -> Vec<String> {
        let bytes = read_file(&self.tokens_file(key)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).lines().rev().map(str::to_owned).collect()
    }

    /// Stores a token. The error is a line that names the file.
    pub fn keep_seat_token(&self, key: &str, token: &str) -> Result<(), String> {
        let (folder, path) = (self.tokens_folder(), self.tokens_file(key));
        let append = || -> io::Result<()> {
            atomic::create_private(&path)?;
            File::options().append(true).open(&path)?.write_all(format!("{token}\n").as_bytes())
        };
        append().map_err(|error| fault_in(&path, cause_of(&error)))?;
        for file in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let age = file.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
            if age.is_some_and(|age| age > TOKENS_KEPT_FOR) {
                let _harmless_if_it_stays = fs::remove_file(file.path());
            }
        }
        Ok(())
    }
}
