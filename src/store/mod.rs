//! Everything on disk: saves, results, settings and the log.

mod archive;
mod atomic;
mod autosaver;
mod blobs;
mod commented;
mod deals;
mod export;
mod learning;
mod lock;
mod logfile;
mod opening;
mod results;
mod saves;
mod settings;
mod slot;
mod tables;
#[cfg(test)]
mod tests;
mod writer;

use std::path::{Path, PathBuf};

pub use autosaver::Autosaver;
pub use export::export_save;
pub use learning::{Daily, ReviewedGame, Today};
pub use opening::{Begin, Launch, Opened};
pub use saves::{SaveFile, Unreadable};
pub use settings::{Preferences, Settings};
pub use slot::Slot;
pub use tables::Reservation;

use crate::engine::GameEntry;
use crate::i18n::tr;

/// The folders in which everything is kept. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub struct Store {
    data: PathBuf,
    config: PathBuf,
}

impl Store {
    /// Keeps everything in `folder` if one is given, or else where the platform keeps such things.
    pub fn locate(folder: Option<&Path>) -> Result<Self, String> {
        if let Some(folder) = folder {
            return Ok(Self { data: folder.into(), config: folder.into() });
        }
        let places = directories::ProjectDirs::from("", "", "cursesgames")
            .ok_or_else(|| tr!("there is no home directory to keep games in: name a folder with --data-dir"))?;
        Ok(Self { data: places.data_dir().into(), config: places.config_dir().into() })
    }

    fn saves_of(&self, entry: &dyn GameEntry) -> PathBuf {
        self.data.join("saves").join(entry.info().name)
    }

    pub fn path_of(&self, entry: &dyn GameEntry, slot: &Slot) -> PathBuf {
        self.saves_of(entry).join(slot.file_name())
    }
}
