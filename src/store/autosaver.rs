//! Saves a game as it is played, on a thread of its own, so that the disk never delays a key.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::saves::{self, Lock};
use super::{Slot, Store, atomic};
use crate::engine::{GameEntry, Recorded, Saver, Session, Snapshot, Waker};
use crate::files::{cause_of, fault_in};
use crate::i18n::tr;
use crate::rules::GameResult;

/// The least time between writes. With a write or two, it is what a kill can lose.
const REST: Duration = Duration::from_millis(50);

struct Ended<Game> {
    id: String,
    /// `None` for a game that has ended before.
    finish: Option<GameResult>,
    game: Game,
}

#[derive(Default)]
struct Pending {
    /// Only the newest is worth writing.
    latest: Option<Snapshot>,
    endings: Vec<Ended<Snapshot>>,
    stop: bool,
    failure: Option<String>,
}

#[derive(Default)]
struct Shared {
    pending: Mutex<Pending>,
    changed: Condvar,
}

impl Shared {
    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Saves one game in the background as it is played. It holds the slot's lock, and dropping it waits for the last
/// write.
pub struct Autosaver {
    pub slot: Slot,
    store: Store,
    path: PathBuf,
    shared: Arc<Shared>,
    thread: Option<JoinHandle<()>>,
    was_over: bool,
    /// The failure that the player was last told of.
    reported_failure: Option<String>,
    _lock: Lock,
}

impl Autosaver {
    /// `wake` is called when writing starts to fail, and when it works again.
    pub(super) fn new(store: &Store, session: &dyn Session, slot: Slot, lock: Lock, wake: Waker) -> Self {
        let (title, shared) = (session.game(), Arc::<Shared>::default());
        let path = store.path_of(title, &slot);
        let writer = Writer {
            store: store.clone(),
            title,
            path: path.clone(),
            is_hosted: matches!(slot, Slot::Table(_)),
            shared: Arc::clone(&shared),
            wake,
            unwritten: Vec::new(),
        };
        let spawned = thread::Builder::new().spawn(move || writer.run());
        let thread = spawned.map_err(|error| shared.pending().failure = Some(cause_of(&error))).ok();
        let was_over = session.outcome().is_some() && session.notes().counted;
        Self { slot, store: store.clone(), path, shared, thread, was_over, reported_failure: None, _lock: lock }
    }

    fn failure(&self) -> Option<String> {
        self.shared.pending().failure.clone()
    }

    fn stop(&mut self) {
        self.shared.pending().stop = true;
        self.shared.changed.notify_one();
        let _reported_by_the_panic_hook = self.thread.take().map(JoinHandle::join);
    }

    /// Returns the record that a result leads to. Call it before the result is written, or it would count twice.
    fn add_to_statistics(&self, session: &dyn Session, result: GameResult) -> Recorded {
        let mut statistics = self.store.statistics(session.game());
        statistics.add(result.clone());
        Recorded { stats: statistics.tables.remove(&result.report.table).unwrap_or_default(), result }
    }
}

impl Saver for Autosaver {
    fn save(&mut self, session: &mut dyn Session) -> Option<Recorded> {
        session.notes_mut().last_played = Timestamp::now();
        let (result, is_over) = (session.take_result(), session.outcome().is_some());
        let recorded = result.clone().map(|result| self.add_to_statistics(session, result));
        let just_ended = !std::mem::replace(&mut self.was_over, is_over) && is_over;
        if just_ended {
            session.remember(&self.store.blobs());
        }
        let ended = just_ended.then(|| Ended { id: session.notes().id.clone(), finish: result, game: session.snapshot() });
        let snapshot = session.snapshot();
        let mut pending = self.shared.pending();
        pending.latest = Some(snapshot);
        pending.endings.extend(ended);
        drop(pending);
        self.shared.changed.notify_one();
        recorded
    }

    fn is_failing(&self) -> bool {
        self.failure().is_some()
    }

    fn take_new_failure(&mut self) -> Option<String> {
        let failure = self.failure();
        let is_new = std::mem::replace(&mut self.reported_failure, failure.clone()) != failure;
        failure.filter(|_| is_new).map(|why| tr!("The game is not being saved: {why}", why))
    }

    /// A finished game has been archived by then, so it leaves a slot that the player did not name.
    fn close(&mut self, session: &mut dyn Session) -> Result<(), String> {
        self.save(session);
        self.stop();
        self.failure().map_or(Ok(()), |why| Err(tr!("The game was not saved: {why}", why)))?;
        if self.was_over && matches!(self.slot, Slot::Own | Slot::Copy(_) | Slot::Table(_)) {
            let _harmless_if_it_stays = saves::remove(&self.path);
        }
        Ok(())
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.stop();
    }
}

struct Writer {
    store: Store,
    title: &'static dyn GameEntry,
    path: PathBuf,
    is_hosted: bool,
    shared: Arc<Shared>,
    wake: Waker,
    /// Kept until they are written, since a full disk may clear.
    unwritten: Vec<Ended<String>>,
}

impl Writer {
    fn run(mut self) {
        let shared = Arc::clone(&self.shared);
        let mut rested = Instant::now();
        loop {
            let has_nothing = |pending: &mut Pending| pending.latest.is_none() && !pending.stop;
            let mut pending = shared.changed.wait_while(shared.pending(), has_nothing).unwrap_or_else(PoisonError::into_inner);
            if let Some(rest) = rested.checked_duration_since(Instant::now()) {
                (pending, _) =
                    shared.changed.wait_timeout_while(pending, rest, |pending| !pending.stop).unwrap_or_else(PoisonError::into_inner);
            }
            let Some(latest) = pending.latest.take() else { return };
            let endings = std::mem::take(&mut pending.endings);
            drop(pending);

            // Results first: a save that says it has been counted must have been.
            let failure = self.write_endings(endings).and(self.write_save(latest)).err();
            let mut pending = shared.pending();
            if pending.failure != failure {
                log::warn!("saving: {}", failure.as_deref().unwrap_or("working again"));
                pending.failure = failure;
                self.wake.call();
            }
            rested = Instant::now() + REST;
        }
    }

    fn write_save(&self, snapshot: Snapshot) -> Result<(), String> {
        let write = if self.is_hosted { atomic::write_privately_with_backup } else { atomic::write_with_backup };
        let written = snapshot.into_text().and_then(|text| write(&self.path, text.as_bytes()));
        written.map_err(|error| self.fault(&error))
    }

    fn write_endings(&mut self, endings: Vec<Ended<Snapshot>>) -> Result<(), String> {
        for Ended { id, finish, game } in endings {
            let game = game.into_text().map_err(|error| self.fault(&error))?;
            self.unwritten.push(Ended { id, finish, game });
        }
        while let Some(Ended { id, finish, game }) = self.unwritten.first() {
            let recorded = finish.iter().try_for_each(|finish| self.store.record(self.title, finish));
            recorded.map_err(|error| fault_in(self.store.results_of(self.title), cause_of(&error)))?;
            // A hosted game has no result, but it has no undo either, so it ends only once.
            let is_first = finish.is_some() || self.is_hosted;
            self.store.archive(self.title, id, is_first, game).map_err(|error| self.fault(&error))?;
            self.unwritten.remove(0);
        }
        Ok(())
    }

    fn fault(&self, error: &io::Error) -> String {
        fault_in(&self.path, cause_of(error))
    }
}
