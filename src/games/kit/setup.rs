//! Everything that a new game is made from.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;

use super::Opt;
use crate::play::{Dice, Fingerprint, Options, Shelf};
use crate::text::{cause_of, clean, fault_in, read_file, tr};
use crate::ui::Size;

/// Chosen seeds stay short enough to read out to a friend.
const RANDOM_SEEDS: u64 = 1_000_000_000;

/// Where the seed came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Random,
    Seed(u64),
    /// The seed is the date's digits, so that `--seed 20260131` is that day's game too.
    Daily(Date),
}

/// Each holds one translated line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The options are wrong.
    #[error("{0}")]
    Usage(String),
    /// The options are right, but a file is not, or the game cannot be made.
    #[error("{0}")]
    Failure(String),
}

/// A file that an option named.
#[derive(Clone, Debug)]
pub struct OptionFile {
    pub path: String,
    pub bytes: Arc<[u8]>,
    /// Its name on the shelf, where a copy is kept.
    pub fingerprint: Fingerprint,
}

impl OptionFile {
    pub fn fault(&self, cause: impl std::fmt::Display) -> SetupError {
        SetupError::Failure(fault_in(&self.path, cause))
    }
}

#[derive(Clone)]
pub struct Setup<'a> {
    /// A game may replace a random seed with another, to avoid a repeat.
    pub seed: u64,
    pub origin: Origin,
    pub shelf: &'a dyn Shelf,
    /// The room for a board in the player's window, if there is a window.
    pub room: Option<Size>,
    /// The coach is to play, and nobody to watch.
    pub bench: bool,
    /// The last game's copies, for when a file has gone or was a pipe.
    pub kept: BTreeMap<String, Fingerprint>,
    pub(super) options: Options,
    pub(super) files: BTreeMap<String, OptionFile>,
    declared: Vec<Opt>,
}

impl<'a> Setup<'a> {
    pub fn new(options: Options, origin: Origin, shelf: &'a dyn Shelf) -> Self {
        let seed = match origin {
            Origin::Random => Dice::entropy() % RANDOM_SEEDS,
            Origin::Seed(seed) => seed,
            Origin::Daily(day) => {
                u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64
            }
        };
        let (kept, files) = Default::default();
        Self { seed, origin, shelf, room: None, bench: false, kept, options, files, declared: Vec::new() }
    }

    pub fn in_room(self, room: impl Into<Option<Size>>) -> Self {
        Self { room: room.into(), ..self }
    }

    /// Checks the options against the game's declarations, so that it need not.
    pub(super) fn declare(&mut self, declared: Vec<Opt>) -> Result<(), SetupError> {
        for (name, value) in &mut self.options {
            let unknown = || tr!("there is no option --{name}", name = clean(name));
            let option = declared.iter().find(|option| option.name == name).ok_or_else(unknown);
            *value = option.and_then(|option| option.check(value)).map_err(SetupError::Usage)?;
        }
        self.declared = declared;
        Ok(())
    }

    pub(super) fn is_by_hand(&self) -> bool {
        self.declared.iter().any(|option| option.by_hand && self.given(option.name))
    }

    pub fn dice(&self) -> Dice {
        Dice::new(self.seed)
    }

    /// Whether a flag is on, or any option was given rather than left to its default.
    pub fn given(&self, name: &str) -> bool {
        self.options.contains_key(name)
    }

    /// The option's value, or else its default.
    pub fn text(&self, name: &str) -> Option<&str> {
        let default = || self.declared.iter().find(|option| option.name == name)?.default.as_deref();
        self.options.get(name).map(String::as_str).or_else(default)
    }

    pub fn number<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    /// Reads `WxH`, with both in `sides`.
    pub fn size(&self, name: &str, sides: RangeInclusive<i32>) -> Result<Option<Size>, SetupError> {
        let Some(text) = self.text(name) else { return Ok(None) };
        let side = |text: &str| text.trim().parse().ok().filter(|side| sides.contains(side));
        let size = text.split_once(['x', 'X', '×', '*']).and_then(|(w, h)| Some(Size::new(side(w)?, side(h)?)));
        size.map(Some).ok_or_else(|| {
            let (least, most, given) = (sides.start(), sides.end(), clean(text));
            let why =
                tr!("--{name} is WIDTHxHEIGHT, each from {least} to {most}, not \"{given}\"", name, least, most, given);
            SetupError::Usage(why)
        })
    }

    /// Records what a vague value came to, so that the command for a friend gives the same game.
    pub fn settle(&mut self, name: &str, value: impl std::fmt::Display) {
        self.options.insert(name.to_owned(), value.to_string());
    }

    /// Reads the file that an option names, once. If the game starts, a copy goes on the shelf.
    pub fn file(&mut self, name: &str) -> Result<Option<OptionFile>, SetupError> {
        let Some(path) = self.text(name).map(str::to_owned) else { return Ok(None) };
        if !self.files.contains_key(name) {
            let copy = self.kept.get(name).filter(|_| !Path::new(&path).is_file());
            let bytes = match copy.and_then(|copy| self.shelf.get(copy.as_str())) {
                Some(bytes) => bytes,
                None => read_file(Path::new(&path))
                    .map_err(|error| SetupError::Failure(fault_in(&path, cause_of(&error))))?,
            };
            let fingerprint = Fingerprint::of(&bytes);
            self.files.insert(name.to_owned(), OptionFile { path, bytes: bytes.into(), fingerprint });
        }
        Ok(self.files.get(name).cloned())
    }
}
