//! Opens a game in a slot, so that it can be played and saved.

use std::fs;

use jiff::ZonedDateTime;

use super::claim::Claim;
use super::deals::DealId;
use super::{Autosaver, SaveFile, Slot, Store, atomic, saves};
use crate::engine::{GameEntry, SeedSource, Session, Setup, SetupError, Waker};
use crate::i18n::tr;
use crate::rules::{Assistance, OptionValues};
use crate::ui::Size;

/// What is to be played in a slot.
pub enum Begin {
    /// The slot's game is resumed. If it has none, a new one is started with these options.
    Continue(OptionValues, SeedSource),
    /// This game replaces the slot's.
    With(Box<dyn Session>),
    /// This shelved game is moved back into the slot. See [`Slot::Shelved`].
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

/// A game that is ready to be played, with the autosaver that holds its slot.
pub struct Opened {
    pub session: Box<dyn Session>,
    pub autosaver: Autosaver,
    pub resumed: bool,
    /// What the player should be told, in sentences.
    pub notices: Vec<String>,
    /// Whether the save could not be read. If `resumed`, this is its last good copy.
    pub was_unreadable: bool,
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
                self.vacate(entry, &mut claim);
                let _stays_shelved_too = fs::rename(shelved.path, self.path_of(entry, &claim.slot));
                (session, true)
            }
        };
        if !resumed {
            let is_begun_daily = is_daily && claim.found.as_ref().is_some_and(|found| !found.is_untouched());
            let is_second_try = is_begun_daily || self.seen_of(entry, &DealId::of(session.as_ref())).is_some();
            session.notes_mut().help.extend(is_second_try.then_some(Assistance::Retry));
            self.vacate(entry, &mut claim);
            if let (Some(today), Slot::Daily(_)) = (session.notes().daily, &claim.slot) {
                self.clear_past_dailies(entry, &today.to_string());
            }
        }
        // The same deal is open in another window, where it could be looked at first.
        let is_open_twice = matches!(claim.slot, Slot::Copy(_)) && claim.is_second_window && (resumed || is_daily);
        session.notes_mut().help.extend(is_open_twice.then_some(Assistance::Retry));
        let Claim { slot, lock, notices, was_unreadable, .. } = claim;
        let autosaver = Autosaver::new(self, session.as_ref(), slot, lock, wake);
        Ok(Opened { session, autosaver, resumed, notices, was_unreadable })
    }

    /// Writes a copy of the game to a named slot. Whatever was there is shelved.
    pub fn save_as(&self, session: &dyn Session, slot: &Slot) -> Result<(), String> {
        let entry = session.game();
        let mut claim = self.claim(entry, slot.clone());
        if claim.found.as_ref().is_none_or(|found| found.notes().id != session.notes().id) {
            self.vacate(entry, &mut claim);
        }
        if claim.slot != *slot {
            return Err(tr!("That game is being played."));
        }
        saves::write(session, &self.path_of(entry, slot), atomic::write_with_backup)
    }
}
