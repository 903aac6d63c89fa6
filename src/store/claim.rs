//! Takes over a slot without losing whatever was in it: an unfinished game is shelved, and a damaged save is set aside.

use std::fs;
use std::io;
use std::path::Path;

use jiff::ZonedDateTime;

use super::atomic::backup_of;
use super::autosaver::secured_win;
use super::lock::Lock;
use super::{Slot, Store, Unreadable, saves};
use crate::engine::{GameEntry, Session};
use crate::i18n::tr;
use crate::ui::clean;

/// A real-time game that is replaced before it has lasted this long, and before it has [`FALSE_START_STEPS`], is a
/// false start. Players restart such games again and again, so only the latest false start is kept.
const FALSE_START: std::time::Duration = std::time::Duration::from_secs(60);
const FALSE_START_STEPS: usize = 1000;

/// A slot that this process may write, and the game that was in it.
pub(super) struct Claim {
    pub slot: Slot,
    pub lock: Lock,
    pub found: Option<Box<dyn Session>>,
    /// Whether the slot's file holds `found`, rather than being absent.
    is_occupied: bool,
    pub notices: Vec<String>,
    pub was_unreadable: bool,
    /// Whether another process has the slot that was asked for.
    pub is_second_window: bool,
}

impl Claim {
    fn empty(slot: Slot, lock: Lock) -> Self {
        Self {
            slot,
            lock,
            found: None,
            is_occupied: false,
            notices: Vec::new(),
            was_unreadable: false,
            is_second_window: false,
        }
    }
}

impl Store {
    /// Locks a slot and reads its game. If another process has the slot, it takes a spare one and a copy of the game.
    pub(super) fn claim(&self, entry: &'static dyn GameEntry, slot: Slot) -> Claim {
        let Some(lock) = self.lock(entry, &slot) else {
            let mut claim = self.claim_spare(entry);
            claim.found = self.read_save(&self.path_of(entry, &slot), Some(entry)).ok();
            // Both may be played to an end, and each is then a result of its own.
            claim.found.iter_mut().for_each(|found| found.notes_mut().renew_id());
            claim.notices.push(tr!("This game is open in another window, so you are playing on a copy."));
            return Claim { is_second_window: true, ..claim };
        };
        self.claim_locked(entry, slot, lock)
    }

    /// Reads the game in a slot that is already locked, and recovers what it can if the save is missing or unreadable.
    pub(super) fn claim_locked(&self, entry: &'static dyn GameEntry, slot: Slot, lock: Lock) -> Claim {
        let found = self.read_save(&self.path_of(entry, &slot), Some(entry));
        let mut claim = Claim::empty(slot, lock);
        match found {
            Ok(found) => (claim.found, claim.is_occupied) = (Some(found), true),
            Err(fault) if fault.is_absent => return self.restore_backup(entry, claim, &fault.path),
            Err(fault) => return self.recover_unreadable(entry, claim, &fault),
        }
        claim
    }

    fn claim_spare(&self, entry: &dyn GameEntry) -> Claim {
        let (slot, lock) = self.lock_spare(entry);
        Claim::empty(slot, lock)
    }

    /// Goes on from the backup of a save that has gone missing, if it has a good one.
    fn restore_backup(&self, entry: &dyn GameEntry, claim: Claim, path: &Path) -> Claim {
        let Ok(last_good) = self.read_save(&backup_of(path), Some(entry)) else { return claim };
        let notices = vec![tr!("The save was missing, but its backup was found.")];
        let is_occupied = fs::copy(backup_of(path), path).is_ok();
        Claim { found: Some(last_good), is_occupied, notices, was_unreadable: true, ..claim }
    }

    /// Renames an unreadable save so that nothing overwrites it, and looks for its last good copy.
    fn recover_unreadable(&self, entry: &'static dyn GameEntry, mut claim: Claim, fault: &Unreadable) -> Claim {
        let stamp = ZonedDateTime::now().strftime("%Y%m%d-%H%M%S").to_string();
        let backup = backup_of(&fault.path);
        let last_good = self.read_save(&backup, Some(entry)).ok();
        let moved = self.move_aside(entry, &fault.path, |mark| Slot::SetAside(format!("{stamp}{mark}")));
        if moved.is_err() {
            claim = self.claim_spare(entry);
        } else if last_good.is_none() {
            let _absent = self.move_aside(entry, &backup, |mark| Slot::SetAside(format!("{stamp}-backup{mark}")));
        }
        let (cause, path) = (&fault.cause, clean(&moved.unwrap_or_else(|_| fault.path.to_string_lossy().into_owned())));
        let notice = tr!("The save could not be read: {cause}. It is kept as {path}", cause, path);
        log::warn!("{notice}");
        let is_occupied = last_good.is_some() && fs::copy(&backup, self.path_of(entry, &claim.slot)).is_ok();
        Claim { found: last_good, is_occupied, notices: vec![notice], was_unreadable: true, ..claim }
    }

    /// Renames a file to the first free name that `slot` makes from the suffixes "", "-2", "-3" and so on. Returns the
    /// new path.
    fn move_aside(&self, entry: &dyn GameEntry, path: &Path, slot: impl Fn(&str) -> Slot) -> io::Result<String> {
        let marks = std::iter::once(String::new()).chain((2..1000).map(|number| format!("-{number}")));
        let free = marks.map(|mark| self.path_of(entry, &slot(&mark))).find(|path| !path.exists());
        let free = free.ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(path, &free).map(|()| free.to_string_lossy().into_owned())
    }

    /// Empties the slot. An unfinished game is shelved; if it cannot be, play moves to a spare slot.
    pub(super) fn vacate(&self, entry: &dyn GameEntry, claim: &mut Claim) {
        let Some(old) = claim.found.take().filter(|_| claim.is_occupied) else { return };
        let path = self.path_of(entry, &claim.slot);
        let is_worth_keeping = !old.is_untouched() && (old.outcome().is_none() || !old.notes().counted);
        if is_worth_keeping {
            let _noted_when_it_is_next_played = secured_win(old.as_ref()).map(|win| self.record(entry, &win));
            let is_false_start =
                old.pace().is_some() && old.notes().clock() < FALSE_START && old.progress().1 < FALSE_START_STEPS;
            let shelved = if is_false_start {
                fs::rename(&path, self.path_of(entry, &Slot::Shelved("restarted".into())))
            } else {
                self.move_aside(entry, &path, |mark| Slot::Shelved(format!("{}{mark}", old.notes().id))).map(drop)
            };
            if shelved.is_err() {
                let Claim { slot, lock, .. } = self.claim_spare(entry);
                (claim.slot, claim.lock) = (slot, lock);
                return;
            }
            claim.notices.push(tr!("The unfinished game is kept among the saves."));
        }
        let _already_gone = saves::remove(&path);
    }
}
