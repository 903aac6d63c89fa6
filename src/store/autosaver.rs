//! Saves a game as it is played, on a thread of its own, so that the disk never delays a key.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::saves::{self, Lock};
use super::{Slot, Store, atomic};
use crate::engine::{GameEntry, Session, Snapshot, Waker};
use crate::files::{cause_of, fault_in};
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
    trouble: Option<String>,
}

#[derive(Default)]
struct Shared {
    tray: Mutex<Pending>,
    bell: Condvar,
}

impl Shared {
    fn tray(&self) -> MutexGuard<'_, Pending> {
        self.tray.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It holds the slot's lock, and finishes its writing when dropped.
pub struct Autosaver {
    pub slot: Slot,
    path: PathBuf,
    desk: Arc<Shared>,
    /// Until the first save, so that no thread is started before the first frame.
    idle: Option<Writer>,
    thread: Option<JoinHandle<()>>,
    was_over: bool,
    _lock: Lock,
}

impl Autosaver {
    /// `wake` is called when [`Autosaver::trouble`] changes.
    pub(super) fn new(store: &Store, session: &dyn Session, slot: Slot, lock: Lock, wake: Waker) -> Self {
        let (title, desk) = (session.title(), Arc::default());
        let path = store.path_of(title, &slot);
        let writer = Writer {
            store: store.clone(),
            title,
            path: path.clone(),
            is_hosted: matches!(slot, Slot::Table(_)),
            desk: Arc::clone(&desk),
            wake,
            unwritten: Vec::new(),
        };
        let was_over = session.outcome().is_some() && session.notes().counted;
        Self { slot, path, desk, idle: Some(writer), thread: None, was_over, _lock: lock }
    }

    /// Hands the game over to be saved. If it has just ended for the first time, returns its result.
    pub fn keep(&mut self, session: &mut dyn Session) -> Option<GameResult> {
        session.notes_mut().last_played = Timestamp::now();
        let (finish, is_over) = (session.take_finish(), session.outcome().is_some());
        let just_ended = !std::mem::replace(&mut self.was_over, is_over) && is_over;
        let ended = just_ended.then(|| Ended {
            id: session.notes().id.clone(),
            finish: finish.clone(),
            game: session.snapshot(),
        });
        let snapshot = session.snapshot();
        let mut tray = self.desk.tray();
        tray.latest = Some(snapshot);
        tray.endings.extend(ended);
        if let Some(writer) = self.idle.take() {
            let spawned = thread::Builder::new().spawn(move || writer.run());
            self.thread = spawned.map_err(|error| tray.trouble = Some(cause_of(&error))).ok();
        }
        drop(tray);
        self.desk.bell.notify_one();
        finish
    }

    /// Why the game is not being saved, in a line that names the file.
    pub fn trouble(&self) -> Option<String> {
        self.desk.tray().trouble.clone()
    }

    /// Saves a last time and waits for it. A finished game, now archived, leaves an unnamed slot.
    pub fn close(mut self, session: &mut dyn Session) -> Result<(), String> {
        self.keep(session);
        self.stop();
        self.trouble().map_or(Ok(()), Err)?;
        if self.was_over && matches!(self.slot, Slot::Own | Slot::Copy(_) | Slot::Table(_)) {
            let _harmless_if_it_stays = saves::remove(&self.path);
        }
        Ok(())
    }

    fn stop(&mut self) {
        self.desk.tray().stop = true;
        self.desk.bell.notify_one();
        let _reported_by_the_panic_hook = self.thread.take().map(JoinHandle::join);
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
    desk: Arc<Shared>,
    wake: Waker,
    /// Kept until they are written, since a full disk may clear.
    unwritten: Vec<Ended<String>>,
}

impl Writer {
    fn run(mut self) {
        let desk = Arc::clone(&self.desk);
        let mut rested = Instant::now();
        loop {
            let has_nothing = |tray: &mut Pending| tray.latest.is_none() && !tray.stop;
            let mut tray = desk.bell.wait_while(desk.tray(), has_nothing).unwrap_or_else(PoisonError::into_inner);
            if let Some(rest) = rested.checked_duration_since(Instant::now()) {
                (tray, _) =
                    desk.bell.wait_timeout_while(tray, rest, |tray| !tray.stop).unwrap_or_else(PoisonError::into_inner);
            }
            let Some(latest) = tray.latest.take() else { return };
            let endings = std::mem::take(&mut tray.endings);
            drop(tray);

            // Results first: a save that says it has been counted must have been.
            let trouble = self.write_endings(endings).and(self.write_save(latest)).err();
            let mut tray = desk.tray();
            if tray.trouble != trouble {
                log::warn!("saving: {}", trouble.as_deref().unwrap_or("working again"));
                tray.trouble = trouble;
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
