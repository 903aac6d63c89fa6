//! The thread that writes one game's saves and results.

use std::io;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::deals::{DealId, Seen};
use super::lock::Lock;
use super::{Slot, Store, atomic, saves};
use crate::engine::{GameEntry, Snapshot, Waker};
use crate::files::{cause_of, fault_in};
use crate::rules::GameResult;

/// The least time between writes. A killed process loses at most this much play, plus the time of a write or two.
const WRITE_INTERVAL: Duration = Duration::from_millis(50);

/// A game at its ending, to be kept among the finished games.
pub(super) struct Ended<Game> {
    pub id: String,
    /// Whether this is the ending that counted. A game that is undone can end again.
    pub is_first: bool,
    pub game: Game,
}

/// What could not be written, with a line that names the file and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Failure {
    Save(String),
    /// The game is saved, and its result is waiting beside it.
    Result(String),
}

/// What is waiting to be written, and what came of the last write.
#[derive(Default)]
pub(super) struct Pending {
    /// The newest copy of the game. It replaces any older one that has not been written yet.
    pub latest: Option<Snapshot>,
    pub results: Vec<GameResult>,
    pub endings: Vec<Ended<Snapshot>>,
    pub seen: Option<(DealId, Seen)>,
    pub stop: bool,
    /// Whether the game is over and archived, so that its save is removed at the end unless the player named the slot.
    pub empties_slot: bool,
    pub failure: Option<Failure>,
}

/// The state that the autosaver and its thread share.
#[derive(Default)]
pub(super) struct Shared {
    pending: Mutex<Pending>,
    pub changed: Condvar,
}

impl Shared {
    pub fn pending(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The state of the writing thread.
pub(super) struct Writer {
    store: Store,
    game: &'static dyn GameEntry,
    slot: Slot,
    lock: Lock,
    is_hosted: bool,
    shared: Arc<Shared>,
    wake: Waker,
    /// The results and the finished games are kept here until they are written, since a full disk may get space again.
    results: Vec<GameResult>,
    endings: Vec<Ended<String>>,
    /// Whether one of this game's results is waiting on disk to be recorded.
    has_unrecorded: bool,
}

impl Writer {
    pub fn new(
        store: Store,
        game: &'static dyn GameEntry,
        (slot, lock): (Slot, Lock),
        shared: Arc<Shared>,
        wake: Waker,
    ) -> Self {
        let is_hosted = matches!(slot, Slot::Hosted(_));
        Self {
            store,
            game,
            slot,
            lock,
            is_hosted,
            shared,
            wake,
            results: Vec::new(),
            endings: Vec::new(),
            has_unrecorded: false,
        }
    }

    pub fn run(mut self) {
        self.store.remove_abandoned_temporaries(self.game);
        let shared = Arc::clone(&self.shared);
        let mut next_write = Instant::now();
        loop {
            let has_nothing = |pending: &mut Pending| pending.latest.is_none() && !pending.stop;
            let mut pending =
                shared.changed.wait_while(shared.pending(), has_nothing).unwrap_or_else(PoisonError::into_inner);
            if let Some(wait) = next_write.checked_duration_since(Instant::now()) {
                let waited = shared.changed.wait_timeout_while(pending, wait, |pending| !pending.stop);
                (pending, _) = waited.unwrap_or_else(PoisonError::into_inner);
            }
            let Some(latest) = pending.latest.take() else {
                if pending.empties_slot && !matches!(pending.failure, Some(Failure::Save(_))) {
                    self.empty_slot();
                }
                return;
            };
            self.results.append(&mut pending.results);
            let (endings, seen) = (std::mem::take(&mut pending.endings), pending.seen.take());
            drop(pending);

            let failure = self.write(latest, endings, seen).err();
            let mut pending = shared.pending();
            if pending.failure != failure {
                log::warn!("saving: {failure:?}");
                pending.failure = failure;
                self.wake.call();
            }
            next_write = Instant::now() + WRITE_INTERVAL;
        }
    }

    fn write(
        &mut self,
        latest: Snapshot,
        endings: Vec<Ended<Snapshot>>,
        seen: Option<(DealId, Seen)>,
    ) -> Result<(), Failure> {
        self.renew_lock();
        for Ended { id, is_first, game } in endings {
            self.endings.push(Ended {
                id,
                is_first,
                game: game.into_text().map_err(|error| self.save_failure(&error))?,
            });
        }
        let _only_guards_the_records = seen.map(|(deal, seen)| self.store.note_seen(self.game, &deal, seen));
        // Results are written first, so that a save is never marked as counted before its result is on the disk.
        let unrecorded = self.write_results().map_err(|error| self.save_failure(&error))?;
        while let Some(Ended { id, is_first, game }) = self.endings.first() {
            // A hosted game has no result to show that this is its first ending, but it has no undo either, so it ends
            // only once.
            let is_first = *is_first || self.is_hosted;
            self.store.archive(self.game, id, is_first, game).map_err(|error| self.save_failure(&error))?;
            self.endings.remove(0);
        }
        let write = if self.is_hosted { atomic::write_privately_with_backup } else { atomic::write_with_backup };
        let written =
            latest.into_text().and_then(|text| write(&self.store.path_of(self.game, &self.slot), text.as_bytes()));
        written.map_err(|error| self.save_failure(&error))?;
        unrecorded.map_or(Ok(()), |error| {
            Err(Failure::Result(fault_in(self.store.results_file(self.game), cause_of(&error))))
        })
    }

    /// Records the results, or else keeps them for later. Returns why they are not recorded, if they are only kept.
    fn write_results(&mut self) -> io::Result<Option<io::Error>> {
        while let Some(result) = self.results.first() {
            if self.store.record(self.game, result).is_err() {
                self.store.record_later(self.game, result)?;
                self.has_unrecorded = true;
            }
            self.results.remove(0);
        }
        let waiting = if self.has_unrecorded { self.store.retry_unrecorded(self.game) } else { Vec::new() };
        self.has_unrecorded = !waiting.is_empty();
        Ok(waiting.into_iter().next().map(|(_, error)| error))
    }

    /// Locks the slot again if its lock was deleted with the data folder. If another process has taken the slot
    /// meanwhile, the game moves to a spare one, so that neither is written over.
    fn renew_lock(&mut self) {
        if self.lock.is_lost() {
            let own = self.store.lock(self.game, &self.slot).map(|lock| (self.slot.clone(), lock));
            (self.slot, self.lock) = own.unwrap_or_else(|| self.store.lock_spare(self.game));
        }
    }

    fn empty_slot(&self) {
        if matches!(self.slot, Slot::Own | Slot::Copy(_) | Slot::Hosted(_)) {
            let _harmless_if_it_stays = saves::remove(&self.store.path_of(self.game, &self.slot));
        }
    }

    fn save_failure(&self, error: &io::Error) -> Failure {
        Failure::Save(fault_in(self.store.path_of(self.game, &self.slot), cause_of(error)))
    }
}
