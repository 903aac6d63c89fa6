//! Takes a slot to play in, without losing whatever was there.

use std::fs;
use std::io;
use std::path::Path;

use jiff::ZonedDateTime;

use super::atomic::{self, backup_of};
use super::autosaver::secured_win;
use super::deals::Deal;
use super::lock::Lock;
use super::{Autosaver, SaveFile, Slot, Store, Unreadable, saves};
use crate::engine::{GameEntry, SeedSource, Session, Setup, SetupError, Waker};
use crate::files::{cause_of, fault_in};
use crate::i18n::tr;
use crate::rules::{Assistance, OptionValues};
use crate::ui::{Size, clean};

/// A real-time game that is displaced before both of these is a false start. Players restart such games again and
/// again, so only the latest false start is kept.
const FALSE_START: std::time::Duration = std::time::Duration::from_secs(60);
const FALSE_START_STEPS: usize = 1000;

/// What is to be played in a slot.
pub enum Begin {
    /// The slot's game, or a new one with these options if it has none to go on with.
    Continue(OptionValues, SeedSource),
    /// This game, in place of the slot's.
    With(Box<dyn Session>),
    /// A shelved game, which leaves the shelf.
    Unshelve(Box<dyn Session>, SaveFile),
}

/// A game to open, and the slot to play it in.
pub struct Launch {
    pub entry: &'static dyn GameEntry,
    pub slot: Slot,
    pub begin: Begin,
}

impl Launch {
    pub fn resume(entry: &'static dyn GameEntry, slot: Slot) -> Self {
        Self { entry, slot, begin: Begin::Continue(OptionValues::new(), SeedSource::Random) }
    }

    pub fn with(session: Box<dyn Session>, slot: Slot) -> Self {
        Self { entry: session.game(), slot, begin: Begin::With(session) }
    }

    pub fn daily(entry: &'static dyn GameEntry, options: OptionValues) -> Self {
        Self::daily_on(entry, options, ZonedDateTime::now().date())
    }

    pub fn daily_on(entry: &'static dyn GameEntry, options: OptionValues, day: jiff::civil::Date) -> Self {
        Self { entry, slot: Slot::daily(day, &options), begin: Begin::Continue(options, SeedSource::Daily(day)) }
    }
}

pub struct Opened {
    pub session: Box<dyn Session>,
    pub autosaver: Autosaver,
    pub resumed: bool,
    /// What the player should be told, in sentences.
    pub notices: Vec<String>,
    /// Whether the save could not be read. If `resumed`, this is its last good copy.
    pub was_unreadable: bool,
}

/// A slot that this process may write, and the game that was in it.
pub(super) struct Claim {
    pub slot: Slot,
    pub lock: Lock,
    pub found: Option<Box<dyn Session>>,
    /// Whether the slot's file holds `found`, rather than being absent.
    is_occupied: bool,
    pub notices: Vec<String>,
    was_unreadable: bool,
    /// Whether another process has the slot that was asked for.
    is_second_window: bool,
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
    /// Opens a game to be played and saved. It fails only if a new game was needed and could not be made.
    pub fn open(&self, launch: Launch, room: Option<Size>, wake: Waker) -> Result<Opened, SetupError> {
        let Launch { entry, slot, begin } = launch;
        let is_daily = matches!(slot, Slot::Daily(_));
        let mut claim = self.claim(entry, slot);
        let goes_on = |found: &mut Box<dyn Session>| found.outcome().is_none() || is_daily || !found.notes().counted;
        let (mut session, resumed) = match begin {
            Begin::Continue(options, origin) => match claim.found.take_if(goes_on) {
                Some(found) => (found, true),
                None => (entry.start(Setup::new(options, origin, &self.blobs()).in_room(room))?, false),
            },
            Begin::With(session) => (session, false),
            Begin::Unshelve(session, shelved) => {
                self.make_way(entry, &mut claim);
                let _stays_shelved_too = fs::rename(shelved.path, self.path_of(entry, &claim.slot));
                (session, true)
            }
        };
        if !resumed {
            let is_begun_daily = is_daily && claim.found.as_ref().is_some_and(|found| !found.is_untouched());
            let is_second_try = is_begun_daily || self.seen_of(entry, &Deal::of(session.as_ref())).is_some();
            session.notes_mut().help.extend(is_second_try.then_some(Assistance::Retry));
            self.make_way(entry, &mut claim);
            if let (Some(today), Slot::Daily(_)) = (session.notes().daily, &claim.slot) {
                self.clear_past_dailies(entry, &today.to_string());
            }
        }
        // The same deal is open in another window, where it could be looked at first.
        let is_doubled = matches!(claim.slot, Slot::Copy(_)) && claim.is_second_window && (resumed || is_daily);
        session.notes_mut().help.extend(is_doubled.then_some(Assistance::Retry));
        let Claim { slot, lock, notices, was_unreadable, .. } = claim;
        let autosaver = Autosaver::new(self, session.as_ref(), slot, lock, wake);
        Ok(Opened { session, autosaver, resumed, notices, was_unreadable })
    }

    /// Writes a copy of the game to a named slot. Whatever was there is shelved.
    pub fn save_as(&self, session: &dyn Session, slot: &Slot) -> Result<(), String> {
        let entry = session.game();
        let mut claim = self.claim(entry, slot.clone());
        if claim.found.as_ref().is_none_or(|found| found.notes().id != session.notes().id) {
            self.make_way(entry, &mut claim);
        }
        if claim.slot != *slot {
            return Err(tr!("That game is being played."));
        }
        let path = self.path_of(entry, slot);
        let written = session.snapshot().into_text().and_then(|text| atomic::write_with_backup(&path, text.as_bytes()));
        written.map_err(|error| fault_in(path, cause_of(&error)))
    }

    fn claim(&self, entry: &'static dyn GameEntry, slot: Slot) -> Claim {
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

    pub(super) fn claim_locked(&self, entry: &'static dyn GameEntry, slot: Slot, lock: Lock) -> Claim {
        let found = self.read_save(&self.path_of(entry, &slot), Some(entry));
        let mut claim = Claim::empty(slot, lock);
        match found {
            Ok(found) => (claim.found, claim.is_occupied) = (Some(found), true),
            Err(fault) if fault.is_absent => return self.restore_backup(entry, claim, &fault.path),
            Err(fault) => return self.rescue(entry, claim, &fault),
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

    /// Moves an unreadable save out of harm's way, and looks for its last good copy.
    fn rescue(&self, entry: &'static dyn GameEntry, mut claim: Claim, fault: &Unreadable) -> Claim {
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

    /// Renames a file to the first of a slot's names that is free, and returns where it went.
    fn move_aside(&self, entry: &dyn GameEntry, path: &Path, slot: impl Fn(&str) -> Slot) -> io::Result<String> {
        let marks = std::iter::once(String::new()).chain((2..1000).map(|number| format!("-{number}")));
        let free = marks.map(|mark| self.path_of(entry, &slot(&mark))).find(|path| !path.exists());
        let free = free.ok_or(io::ErrorKind::AlreadyExists)?;
        fs::rename(path, &free).map(|()| free.to_string_lossy().into_owned())
    }

    /// Empties the slot. An unfinished game is shelved; if it cannot be, play moves to a spare slot.
    pub(super) fn make_way(&self, entry: &dyn GameEntry, claim: &mut Claim) {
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
