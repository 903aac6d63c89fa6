//! Reads and writes everything that the program keeps on disk: saves, results, settings and the log.

mod archive;
mod atomic;
mod autosaver;
mod blobs;
mod claim;
mod deals;
mod export;
mod hosted;
mod learning;
mod lock;
mod logfile;
mod opening;
mod results;
mod saves;
mod seat_tokens;
mod settings;
mod settings_comments;
mod slot;
#[cfg(test)]
mod tests;
mod themes;
mod writer;

use std::path::{Path, PathBuf};

pub use autosaver::Autosaver;
pub use export::export_save;
pub use hosted::Reservation;
pub use learning::{Daily, ReviewedGame, Today};
pub use opening::{Begin, Launch, Opened};
pub use saves::{SaveFile, Unreadable};
pub use settings::{Preferences, Settings};
pub use slot::Slot;

use crate::engine::{FORMAT, GameEntry};
use crate::i18n::tr;

/// Refuses a file that a later release wrote, since this one could misread it or write over what it does not know.
fn check_format(format: u32) -> Result<(), String> {
    if format > FORMAT {
        return Err(tr!("it is from a newer version of cursesgames (format {format})", format));
    }
    Ok(())
}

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

    fn saves_folder(&self, entry: &dyn GameEntry) -> PathBuf {
        self.data.join("saves").join(entry.info().name)
    }

    pub fn path_of(&self, entry: &dyn GameEntry, slot: &Slot) -> PathBuf {
        self.saves_folder(entry).join(slot.file_name())
    }
}
