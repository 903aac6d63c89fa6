//! Keeping finished games: the latest hundred of each game, and every record holder.

use std::io;

use super::{Slot, Store, atomic, saves};
use crate::engine::GameEntry;

const KEPT: usize = 100;

impl Store {
    /// A game that is undone and ends again is kept beside its first ending, which is the one that counts.
    pub(super) fn archive(
        &self,
        title: &'static dyn GameEntry,
        id: &str,
        is_first: bool,
        text: &str,
    ) -> io::Result<()> {
        let first = self.path_of(title, &Slot::Finished(id.into()));
        let again = || self.path_of(title, &Slot::Finished(format!("{id}-again")));
        atomic::write(&if is_first && !first.exists() { first } else { again() }, text.as_bytes())?;

        let statistics = self.statistics(title);
        let finished = self.saves(title).into_iter().filter(|save| matches!(save.slot, Slot::Finished(_)));
        for old in finished.skip(KEPT) {
            if !matches!(&old.slot, Slot::Finished(id) if statistics.holds_record(id)) {
                let _taken_by_another_process = saves::remove(&old.path);
            }
        }
        Ok(())
    }

    /// A finished daily game stays in its slot only so that it is not dealt again that day.
    pub(super) fn clear_past_dailies(&self, title: &'static dyn GameEntry, today: &str) {
        for save in self.saves(title) {
            let is_past = matches!(&save.slot, Slot::Daily(day) if !day.starts_with(today));
            let is_done =
                || self.read_save(&save.path, Some(title)).is_ok_and(|it| it.outcome().is_some() || it.is_untouched());
            if is_past && is_done() {
                let _read_only = saves::remove(&save.path);
            }
        }
    }
}
