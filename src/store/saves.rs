//! Finding, reading and removing saves.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::atomic::backup_of;
use super::{Slot, Store};
use crate::engine::{FORMAT, GameEntry, Header, Session};
use crate::files::{cause_of, decode, fault_in, is_absent, read_file};
use crate::games;
use crate::i18n::tr;
use crate::ui::{clean, truncate};

/// Why a file is not a game. It displays as one line that names the file.
#[derive(Debug, thiserror::Error)]
#[error("{}", fault_in(path, cause))]
pub struct Unreadable {
    pub path: PathBuf,
    pub cause: String,
    pub is_absent: bool,
}

#[derive(Clone)]
pub struct SaveFile {
    pub title: &'static dyn GameEntry,
    pub slot: Slot,
    pub path: PathBuf,
    pub modified: SystemTime,
}

/// The right to write a slot, until it is dropped or the process dies.
pub(super) struct Lock {
    _held: Option<File>,
}

impl Store {
    /// Reads any save; with `expected`, only one of that game.
    pub fn read_save(&self, path: &Path, expected: Option<&dyn GameEntry>) -> Result<Box<dyn Session>, Unreadable> {
        let fault = |cause, is_absent| Unreadable { path: path.into(), cause, is_absent };
        let bytes = read_file(path).map_err(|error| fault(cause_of(&error), is_absent(&error)))?;
        self.parse_save(&decode(&bytes), expected).map_err(|cause| fault(cause, false))
    }

    pub fn parse_save(&self, text: &str, expected: Option<&dyn GameEntry>) -> Result<Box<dyn Session>, String> {
        let Header { format, game } = Header::of(text).ok_or_else(|| tr!("it is damaged, or not a save"))?;
        if format > FORMAT {
            return Err(tr!("it is from a newer version of cursesgames (format {format})", format));
        }
        let game = truncate(&clean(&game), 20);
        let title = games::find(&game).ok_or_else(|| tr!("it is a save of an unknown game, {game}", game))?;
        if expected.is_some_and(|expected| expected.info().name != title.info().name) {
            return Err(tr!("it is a save of {game}", game));
        }
        let damaged = |why: String| tr!("it is damaged ({why})", why = truncate(&clean(&why), 120));
        title.load(text, &self.shelf_to_read()).map_err(damaged)
    }

    /// One game's saves, unread, the latest first.
    pub fn saves(&self, title: &'static dyn GameEntry) -> Vec<SaveFile> {
        let describe = |entry: fs::DirEntry| {
            let slot = Slot::of_file(entry.file_name().to_str()?)?;
            Some(SaveFile { title, slot, path: entry.path(), modified: entry.metadata().ok()?.modified().ok()? })
        };
        let entries = fs::read_dir(self.saves_of(title)).into_iter().flatten().flatten();
        let mut saves: Vec<SaveFile> = entries.filter_map(describe).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.modified));
        saves
    }

    /// Every game's, those in play first and then the latest first.
    pub fn all_saves(&self) -> Vec<SaveFile> {
        let mut saves: Vec<SaveFile> = games::ALL.iter().flat_map(|&title| self.saves(title)).collect();
        saves.sort_by_key(|save| (!save.slot.is_live(), std::cmp::Reverse(save.modified)));
        saves
    }

    /// `None` if another process has it. Where no lock can be made, no save can be either.
    pub(super) fn lock(&self, title: &dyn GameEntry, slot: &Slot) -> Option<Lock> {
        // A lock file cannot safely be removed, so the daily games share one.
        let name = if let Slot::Daily(_) = slot { slot.kind().into() } else { slot.file_name() };
        let folder = self.data.join("locks");
        let path = folder.join(format!("{}-{name}.lock", title.info().name));
        let open = || File::options().append(true).read(true).create(true).open(&path);
        let held = open().or_else(|_| fs::create_dir_all(&folder).and_then(|()| open())).ok();
        match held.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Lock { _held: held }),
        }
    }

    pub fn delete(&self, save: &SaveFile) -> Result<(), String> {
        let in_use = || tr!("That game is being played.");
        let is_locked_in_use = save.slot.is_live() || matches!(save.slot, Slot::Table(_));
        let _lock = is_locked_in_use.then(|| self.lock(save.title, &save.slot).ok_or_else(in_use)).transpose()?;
        remove(&save.path).map_err(|error| fault_in(&save.path, cause_of(&error)))
    }
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    let _absent = fs::remove_file(backup_of(path));
    fs::remove_file(path)
}
