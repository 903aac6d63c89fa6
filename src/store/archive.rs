//! Keeps finished games: the latest hundred of each game, and every one that holds a record.

use std::fs::File;
use std::io;
use std::time::{Duration, SystemTime};

use super::{SaveFile, Slot, Store, atomic, saves};
use crate::engine::GameEntry;

const KEPT: usize = 100;
/// How many past daily games are looked at each time, so that starting one takes no longer as they pile up.
const DAILIES_CHECKED: usize = 10;

impl Store {
    fn finished_saves(&self, game: &'static dyn GameEntry) -> impl Iterator<Item = SaveFile> {
        self.saves(game).into_iter().filter(|save| matches!(save.slot, Slot::Finished(_)))
    }

    /// Stores a finished game and prunes the oldest ones. A game that is undone and ends again is stored beside its
    /// first ending, which is the one that counts.
    pub(super) fn archive(&self, game: &'static dyn GameEntry, id: &str, is_first: bool, text: &str) -> io::Result<()> {
        let first = self.path_of(game, &Slot::Finished(id.into()));
        let path = if is_first && !first.exists() {
            first
        } else {
            self.path_of(game, &Slot::Finished(format!("{id}-again")))
        };
        let newest = self.finished_saves(game).next().map(|save| save.modified);
        // A hosted game holds its room's code, and the room may still be open.
        atomic::write_privately(&path, text.as_bytes())?;
        // The files' times decide which are pruned, so they must keep their order even when the clock is set back.
        if let Some(newest) = newest.filter(|&newest| newest >= SystemTime::now()) {
            let _best_effort = File::options()
                .write(true)
                .open(&path)
                .and_then(|file| file.set_modified(newest + Duration::from_secs(2)));
        }

        let statistics = self.statistics(game);
        for old in self.finished_saves(game).filter(|save| save.path != path).skip(KEPT - 1) {
            if !matches!(&old.slot, Slot::Finished(id) if statistics.holds_record(id)) {
                let _taken_by_another_process = saves::remove(&old.path);
            }
        }
        Ok(())
    }

    /// Removes the finished daily games of other days. One stays in its slot only so that it is not dealt again that
    /// day.
    pub(super) fn clear_past_dailies(&self, game: &'static dyn GameEntry, today: &str) {
        let is_past = |save: &SaveFile| matches!(&save.slot, Slot::Daily(day) if day.as_str() < today);
        for save in self.saves(game).into_iter().filter(is_past).take(DAILIES_CHECKED) {
            let is_done =
                self.read_save(&save.path, Some(game)).is_ok_and(|it| it.outcome().is_some() || it.is_untouched());
            if is_done && self.lock(game, &save.slot).is_some() {
                let _read_only = saves::remove(&save.path);
            }
        }
    }
}
