//! Everything that a new game is made from.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use jiff::civil::Date;

use super::option::{FileOption, GameOptions, OptionKind, OptionPlace, OptionSpec};
use crate::files::{cause_of, excerpt, fault_in, read_file, transcode};
use crate::i18n::{msg, tr};
use crate::rules::{BlobStore, Dice, Fingerprint, OptionValues};
use crate::ui::Size;

/// Random seeds are below this, so that they are short enough to read out to a friend.
const RANDOM_SEEDS: u64 = 1_000_000_000;

/// Where the seed came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeedSource {
    Random,
    Seed(u64),
    /// The seed is the date's digits, so that `--seed 20260131` is that day's game too.
    Daily(Date),
}

/// Why a game could not be started, as one translated line.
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
    /// The name under which a copy is kept in the blob store.
    pub fingerprint: Fingerprint,
}

impl OptionFile {
    pub fn fault(&self, cause: impl std::fmt::Display) -> SetupError {
        SetupError::Failure(fault_in(&self.path, cause))
    }
}

/// The seed, the options and the files that a new game is dealt from.
#[derive(Clone)]
pub struct Setup<'a> {
    /// The seed to deal by. A game may replace a random seed with another, to avoid a repeat.
    pub seed: u64,
    pub origin: SeedSource,
    pub blobs: &'a dyn BlobStore,
    /// The room for a board in the player's window, if there is a window.
    pub room: Option<Size>,
    /// Whether the game is for `bench`, in which the coach plays and nobody watches.
    pub bench: bool,
    /// The last game's stored copies of its files, for when a file has gone or was a pipe.
    pub kept: BTreeMap<String, Fingerprint>,
    pub(super) options: OptionValues,
    pub(super) files: BTreeMap<String, OptionFile>,
    declared: Vec<OptionSpec>,
}

impl<'a> Setup<'a> {
    pub fn new(options: OptionValues, origin: SeedSource, blobs: &'a dyn BlobStore) -> Self {
        let seed = match origin {
            SeedSource::Random => Dice::entropy() % RANDOM_SEEDS,
            SeedSource::Seed(seed) => seed,
            SeedSource::Daily(day) => {
                u64::from(day.year().unsigned_abs()) * 10_000 + day.month() as u64 * 100 + day.day() as u64
            }
        };
        let (kept, files) = Default::default();
        Self { seed, origin, blobs, room: None, bench: false, kept, options, files, declared: Vec::new() }
    }

    pub fn in_room(self, room: impl Into<Option<Size>>) -> Self {
        Self { room: room.into(), ..self }
    }

    /// Checks the options against the game's declarations, so that it need not.
    pub(super) fn declare(&mut self, declared: Vec<OptionSpec>) -> Result<(), SetupError> {
        for (name, value) in &mut self.options {
            let unknown = || tr!("there is no option --{name}", name = excerpt(name));
            let option = declared.iter().find(|option| option.name == name).ok_or_else(unknown);
            *value = option.and_then(|option| option.check(value)).map_err(SetupError::Usage)?;
        }
        self.declared = declared;
        Ok(())
    }

    /// Removes and returns the values of the options that must never be stored.
    pub(super) fn take_unsaved(&mut self) -> OptionValues {
        let unsaved = self.declared.iter().filter(|option| option.is_unsaved);
        unsaved.filter_map(|option| self.options.remove_entry(option.name)).collect()
    }

    pub(super) fn is_by_hand(&self) -> bool {
        self.declared.iter().any(|option| option.by_hand && self.given(option.name))
    }

    /// Returns the game's options, each with the value given or else its default.
    pub fn options<Options: GameOptions>(&self) -> Options {
        Options::from_values(&self.options)
    }

    pub fn dice(&self) -> Dice {
        Dice::new(self.seed)
    }

    /// Whether a flag is on, or any option was given rather than left to its default.
    pub fn given(&self, name: &str) -> bool {
        self.options.contains_key(name)
    }

    /// Records what a vague value came to, so that the command for a friend gives the same game.
    pub fn settle(&mut self, name: &str, value: impl std::fmt::Display) {
        self.options.insert(name.to_owned(), value.to_string());
    }

    /// Reads the file that an option names, once. If the game starts, a copy is kept beside the saves.
    pub fn read_file(&mut self, FileOption { name, path }: &FileOption) -> Result<OptionFile, SetupError> {
        if let Some(file) = self.files.get(*name) {
            return Ok(file.clone());
        }
        let copy = self.kept.get(*name).filter(|_| !Path::new(path).is_file());
        let bytes = if let Some(bytes) = copy.and_then(|copy| self.blobs.get(copy.as_str())) {
            bytes
        } else {
            let failure = |cause| SetupError::Failure(fault_in(path, cause));
            let bytes = read_file(Path::new(path)).map_err(|error| failure(cause_of(&error)))?;
            match self.options.get(ENCODING_OPTION) {
                Some(encoding) => transcode(&bytes, encoding).map_err(SetupError::Usage)?,
                None => bytes,
            }
        };
        Ok(self.provide_file(name, path, bytes))
    }

    /// Supplies the contents of an option's file, so that nothing is read from disk for it.
    pub fn provide_file(&mut self, option: &str, path: &str, bytes: Vec<u8>) -> OptionFile {
        let file = OptionFile { path: path.to_owned(), fingerprint: Fingerprint::of(&bytes), bytes: bytes.into() };
        self.options.insert(option.to_owned(), path.to_owned());
        self.files.insert(option.to_owned(), file.clone());
        file
    }
}

/// Reads the value `WxH` of the option `name`. Both numbers must be in `sides`.
pub fn parse_size(name: &str, text: &str, sides: RangeInclusive<i32>) -> Result<Size, SetupError> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| sides.contains(side));
    let size = text.split_once(['x', 'X', '×', '*']).and_then(|(w, h)| Some(Size::new(side(w)?, side(h)?)));
    size.ok_or_else(|| {
        let (least, most, given) = (sides.start(), sides.end(), excerpt(text));
        let why =
            tr!("--{name} is WIDTHxHEIGHT, each from {least} to {most}, not \"{given}\"", name, least, most, given);
        SetupError::Usage(why)
    })
}

/// The option that every game has, for a file whose encoding would be guessed wrongly.
pub const ENCODING_OPTION: &str = "encoding";

pub fn encoding_option() -> OptionSpec {
    let help = msg!("The encoding of a text file, such as gbk or windows-1251, in place of the one detected");
    OptionSpec::new(ENCODING_OPTION, OptionKind::Text, msg!("Encoding"), help)
        .value_name("NAME")
        .place(OptionPlace::CommandLine)
}
