//! What a player has learnt in each game: the lessons passed, the games reviewed, and the positions to practise.
//!
//! Each game has one small file, `learning/GAME.json`. None of it touches the records.

mod practice;
#[cfg(test)]
mod tests;
mod today;

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
pub use today::{Daily, Today};

use super::{Store, atomic, check_format};
use crate::engine::{FORMAT, GameEntry, Lesson, LessonTracker, Session, SetupError};
use crate::files::{cause_of, decode, fault_in, read_file};
use crate::i18n::{tr, translate};

/// A player's progress in one game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Learning {
    format: u32,
    /// The names of the lessons that have been passed.
    #[serde(default)]
    pub passed: BTreeSet<String>,
    /// The finished games that the coach has been through, the oldest first.
    #[serde(default)]
    pub reviewed: Vec<ReviewedGame>,
    #[serde(default)]
    positions: Vec<PracticePosition>,
}

/// What the coach found in one finished game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedGame {
    pub id: String,
    pub ended: Timestamp,
    /// The record table that the game belongs to.
    pub table: String,
    pub assisted: bool,
    /// How many moves were judged, and how many of them were mistakes.
    pub moves: usize,
    pub mistakes: usize,
}

/// A position in which the player made a mistake.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct PracticePosition {
    /// The id of the game that it is from, and the number of steps before the mistake.
    id: String,
    step: usize,
    /// What the mistake gave away.
    cost: f64,
    due: Date,
    /// How many times in a row it has been passed since it was last missed. `None` until it is first missed.
    passes: Option<usize>,
}

impl Learning {
    /// Counts the positions that are due for practice on this day.
    pub fn count_due(&self, day: Date) -> usize {
        self.positions.iter().filter(|position| position.due <= day).count()
    }

    /// Returns the first day on which a position is due.
    pub fn next_due(&self) -> Option<Date> {
        self.positions.iter().map(|position| position.due).min()
    }
}

fn read<T: serde::de::DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_str(&decode(&read_file(path).ok()?)).ok()
}

/// The field that every format of the file has.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

/// Records in the store that one lesson has been passed.
struct LessonProgress {
    store: Store,
    game: &'static dyn GameEntry,
    name: String,
    /// The sentence that offers the lesson after this one.
    next: Option<String>,
}

impl LessonTracker for LessonProgress {
    fn record(&self, is_passed: bool, _: bool) -> Vec<String> {
        if !is_passed {
            return Vec::new();
        }
        let saved = self.store.change_learning(self.game, |learning| learning.passed.insert(self.name.clone()));
        self.next.iter().cloned().chain(saved.err()).collect()
    }
}

impl Store {
    fn learning_folder(&self) -> PathBuf {
        self.data.join("learning")
    }

    fn learning_file(&self, game: &dyn GameEntry) -> PathBuf {
        self.learning_folder().join(format!("{}.json", game.info().name))
    }

    /// Reads a player's progress in a game. If the file is damaged, its backup is read.
    pub fn learning(&self, game: &dyn GameEntry) -> Learning {
        let path = self.learning_file(game);
        read(&path).or_else(|| read(&atomic::backup_of(&path))).unwrap_or_default()
    }

    /// Changes the stored progress, while no other process can. The error is a sentence on why it was not saved.
    fn change_learning<T>(&self, game: &dyn GameEntry, change: impl FnOnce(&mut Learning) -> T) -> Result<T, String> {
        let path = self.learning_file(game);
        let attempt = || {
            fs::create_dir_all(self.learning_folder())?;
            let lock = File::options().append(true).read(true).create(true).open(path.with_extension("lock"))?;
            let _unsupported_here = lock.lock();
            if let Some(Header { format }) = read(&path) {
                check_format(format).map_err(io::Error::other)?;
            }
            let mut learning = Learning { format: FORMAT, ..self.learning(game) };
            if path.is_file() && read::<Learning>(&path).is_none() {
                // A damaged file is kept, and must not replace the good backup.
                fs::rename(&path, path.with_extension("damaged"))?;
            }
            let answer = change(&mut learning);
            atomic::write_with_backup(&path, &serde_json::to_vec_pretty(&learning)?).map(|()| answer)
        };
        attempt().map_err(|error| tr!("Your progress was not saved: {why}", why = fault_in(&path, cause_of(&error))))
    }

    /// Starts a lesson, which is remembered once it is passed. With `gives_command`, its ending has the command line
    /// that starts the next lesson.
    pub fn start_lesson(
        &self,
        game: &'static dyn GameEntry,
        lesson: &Lesson,
        gives_command: bool,
    ) -> Result<Box<dyn Session>, SetupError> {
        let next = game.lessons().into_iter().skip_while(|it| it.name != lesson.name).nth(1).map(|next| {
            let (title, command) =
                (translate(&next.title), format!("cursesgames learn {} {}", game.info().name, next.name));
            if gives_command {
                tr!("Next lesson: {title}. To play it: {command} --plain", title, command)
            } else {
                tr!("Next lesson: {title}.", title)
            }
        });
        let mut session = game.start_lesson(lesson)?;
        session.track(Arc::new(LessonProgress { store: self.clone(), game, name: lesson.name.clone(), next }));
        Ok(session)
    }
}
