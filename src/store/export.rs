//! Writes a save to a path that the player names.

use std::fs;
use std::path::Path;

use super::{atomic, saves};
use crate::engine::{Header, Session};
use crate::files::{decode, fault_in, read_file};
use crate::i18n::tr;

/// Writes a copy of a game. A file that is there already is replaced only if it is empty or a save, or if `is_forced`.
/// The error is a line that names the file.
pub fn export_save(session: &dyn Session, path: &Path, is_forced: bool) -> Result<(), String> {
    let is_a_save = || read_file(path).is_ok_and(|bytes| Header::of(&decode(&bytes)).is_some());
    match fs::metadata(path) {
        // Opening a pipe would wait for a reader.
        Ok(file) if !file.is_file() => return Err(fault_in(path, tr!("it is not a regular file"))),
        Ok(file) if file.len() > 0 && !is_forced && !is_a_save() => {
            return Err(fault_in(path, tr!("it is not a save, so it was left alone. /save! replaces it")));
        }
        _ => {}
    }
    saves::write(session, path, atomic::write_named_file)
}
