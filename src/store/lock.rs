//! The locks that keep two processes from writing one slot.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::{Slot, Store};
use crate::engine::GameEntry;

/// The right to write a slot, until it is dropped or the process dies.
pub(super) struct Lock {
    /// `None` where no lock can be made. No save can be made there either.
    file: Option<File>,
    path: PathBuf,
}

impl Lock {
    /// Whether the lock's file has been deleted or replaced, so that it keeps nobody out any more.
    pub fn is_lost(&self) -> bool {
        // A lock file is never written, so its time tells it from a later one of the same name.
        let held = self.file.as_ref().and_then(|file| file.metadata().ok()?.modified().ok());
        held.is_none() || held != fs::metadata(&self.path).and_then(|it| it.modified()).ok()
    }
}

impl Store {
    /// Locks a slot. Returns `None` if another process has it.
    pub(super) fn lock(&self, game: &dyn GameEntry, slot: &Slot) -> Option<Lock> {
        let folder = self.data.join("locks");
        let path = folder.join(format!("{}-{}.lock", game.info().name, slot.lock_name()));
        let open = || File::options().append(true).read(true).create(true).open(&path);
        let file = open().or_else(|_| fs::create_dir_all(&folder).and_then(|()| open())).ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Lock { file, path }),
        }
    }

    /// Locks the first empty [`Slot::Copy`], for use when another process has the slot that was asked for.
    pub(super) fn lock_spare(&self, game: &dyn GameEntry) -> (Slot, Lock) {
        let mut number = 0;
        loop {
            number += 1;
            let slot = Slot::Copy(number);
            if let Some(lock) = self.lock(game, &slot).filter(|_| !self.path_of(game, &slot).exists()) {
                return (slot, lock);
            }
        }
    }
}
