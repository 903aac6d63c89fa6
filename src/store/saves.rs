//! Finding, reading and removing saves.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::atomic::backup_of;
use super::{Slot, Store, check_format};
use crate::engine::{GameEntry, Header, Session};
use crate::files::{cause_of, decode, fault_in, is_absent, read_file};
use crate::games;
use crate::i18n::tr;
use crate::ui::{clean, truncate};

/// How many of the newest saves, and as many daily games, are offered to be continued.
const MOST_IN_PROGRESS: usize = 16;

/// Why a file is not a game. It displays as one line that names the file.
#[derive(Debug, thiserror::Error)]
#[error("{}", fault_in(path, cause))]
pub struct Unreadable {
    pub path: PathBuf,
    pub cause: String,
    pub is_absent: bool,
}

/// A save that has been found on disk, and not yet read.
#[derive(Clone)]
pub struct SaveFile {
    pub entry: &'static dyn GameEntry,
    pub slot: Slot,
    pub path: PathBuf,
    pub modified: SystemTime,
}

impl Store {
    /// Reads a save. With `expected`, a save of any other game is refused.
    pub fn read_save(&self, path: &Path, expected: Option<&dyn GameEntry>) -> Result<Box<dyn Session>, Unreadable> {
        let fault = |cause, is_absent| Unreadable { path: path.into(), cause, is_absent };
        let bytes = read_file(path).map_err(|error| fault(cause_of(&error), is_absent(&error)))?;
        self.parse_save(&decode(&bytes), expected).map_err(|cause| fault(cause, false))
    }

    pub fn parse_save(&self, text: &str, expected: Option<&dyn GameEntry>) -> Result<Box<dyn Session>, String> {
        let Header { format, game } = Header::of(text).ok_or_else(|| tr!("it is damaged, or not a save"))?;
        check_format(format)?;
        let game = truncate(&clean(&game), 20);
        let entry = games::find(&game).ok_or_else(|| tr!("it is a save of an unknown game, {game}", game))?;
        if expected.is_some_and(|expected| expected.info().name != entry.info().name) {
            return Err(tr!("it is a save of {game}", game));
        }
        let damaged = |why: String| tr!("it is damaged ({why})", why = truncate(&clean(&why), 120));
        entry.load(text, &self.read_only_blobs()).map_err(damaged)
    }

    /// Lists one game's saves without reading them, the latest first.
    pub fn saves(&self, entry: &'static dyn GameEntry) -> Vec<SaveFile> {
        let describe = |file: fs::DirEntry| {
            let slot = Slot::of_file(file.file_name().to_str()?)?;
            Some(SaveFile { entry, slot, path: file.path(), modified: file.metadata().ok()?.modified().ok()? })
        };
        let files = fs::read_dir(self.saves_folder(entry)).into_iter().flatten().flatten();
        let mut saves: Vec<SaveFile> = files.filter_map(describe).collect();
        saves.sort_by_key(|save| std::cmp::Reverse(save.modified));
        saves
    }

    /// Lists every game's saves: those in play, and then the others, each the latest first.
    pub fn all_saves(&self) -> Vec<SaveFile> {
        let mut saves: Vec<SaveFile> = games::ALL.iter().flat_map(|&entry| self.saves(entry)).collect();
        saves.sort_by_key(|save| (!save.slot.is_live(), std::cmp::Reverse(save.modified)));
        saves
    }

    /// Reads the games that can be continued at this keyboard, the latest first. Only the newest few files are read, so
    /// the time that it takes does not grow with what is stored.
    pub fn games_in_progress(&self) -> Vec<(Slot, Box<dyn Session>)> {
        let live = self.all_saves().into_iter().filter(|save| save.slot.is_live());
        let (dailies, others): (Vec<_>, Vec<_>) = live.partition(|save| matches!(save.slot, Slot::Daily(_)));
        let newest = others.into_iter().take(MOST_IN_PROGRESS).chain(dailies.into_iter().take(MOST_IN_PROGRESS));
        let read = newest.filter_map(|save| Some((save.slot, self.read_save(&save.path, Some(save.entry)).ok()?)));
        let mut games: Vec<_> = read.filter(|(_, game)| game.outcome().is_none() && !game.is_untouched()).collect();
        games.sort_by_key(|(_, game)| std::cmp::Reverse(game.notes().last_played));
        games
    }

    /// Whether a game's own save is damaged or missing while it has a backup. Opening the slot then tells the player.
    pub fn needs_rescue(&self, game: &dyn GameEntry) -> bool {
        let path = self.path_of(game, &Slot::Own);
        self.read_save(&path, Some(game)).is_err_and(|fault| !fault.is_absent || backup_of(&path).exists())
    }

    /// Returns an error line if a folder of saves exists but cannot be read, so that it is not taken for an empty one.
    pub fn unreadable_folder(&self) -> Option<String> {
        let folders = games::ALL.iter().map(|&game| self.saves_folder(game));
        std::iter::once(self.data.join("saves")).chain(folders).find_map(|folder| {
            let error = fs::read_dir(&folder).err().filter(|error| error.kind() != io::ErrorKind::NotFound)?;
            Some(fault_in(folder, cause_of(&error)))
        })
    }

    /// Removes the half-written files that a killed process has left among this game's saves and the shared files.
    pub(super) fn remove_abandoned_temporaries(&self, game: &dyn GameEntry) {
        let shared = ["results", "shelf", "learning"].map(|name| self.data.join(name));
        let own = [self.saves_folder(game), self.data.join("learning").join(game.info().name), self.config.clone()];
        for folder in shared.into_iter().chain(own) {
            super::atomic::remove_abandoned_temporaries(&folder);
        }
    }

    pub fn delete(&self, save: &SaveFile) -> Result<(), String> {
        let in_use = || tr!("That game is being played.");
        let is_locked_in_use = save.slot.is_live() || matches!(save.slot, Slot::Hosted(_));
        let _lock = is_locked_in_use.then(|| self.lock(save.entry, &save.slot).ok_or_else(in_use)).transpose()?;
        remove(&save.path).map_err(|error| fault_in(&save.path, cause_of(&error)))
    }
}

/// Writes a game to a file, with one of the functions of [`atomic`](super::atomic). The error is a line that names the
/// file.
pub(super) fn write(
    session: &dyn Session,
    path: &Path,
    write_file: fn(&Path, &[u8]) -> io::Result<()>,
) -> Result<(), String> {
    let written = session.snapshot().into_text().and_then(|text| write_file(path, text.as_bytes()));
    written.map_err(|error| fault_in(path, cause_of(&error)))
}

/// Removes a save and its backup.
pub(super) fn remove(path: &Path) -> io::Result<()> {
    let _absent = fs::remove_file(backup_of(path));
    fs::remove_file(path)
}
