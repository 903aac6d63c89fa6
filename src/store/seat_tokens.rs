//! Keeps the tokens with which a player reclaims their seat in a hosted game, even after quitting.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use super::{Store, atomic};
use crate::files::{cause_of, fault_in, read_file};
use crate::rules::Fingerprint;

const TOKENS_KEPT_FOR: Duration = Duration::from_secs(90 * 24 * 3600);

impl Store {
    fn tokens_folder(&self) -> PathBuf {
        self.data.join("seats")
    }

    fn tokens_file(&self, key: &str) -> PathBuf {
        self.tokens_folder().join(Fingerprint::of(key.as_bytes()).as_str())
    }

    /// Returns the tokens that hosts have given for `key`, the newest first.
    pub fn seat_tokens(&self, key: &str) -> Vec<String> {
        let bytes = read_file(&self.tokens_file(key)).unwrap_or_default();
        String::from_utf8_lossy(&bytes).lines().rev().map(str::to_owned).collect()
    }

    /// Stores a token. The error is a line that names the file.
    pub fn keep_seat_token(&self, key: &str, token: &str) -> Result<(), String> {
        let (folder, path) = (self.tokens_folder(), self.tokens_file(key));
        let append = || -> io::Result<()> {
            atomic::create_private(&path)?;
            File::options().append(true).open(&path)?.write_all(format!("{token}\n").as_bytes())
        };
        append().map_err(|error| fault_in(&path, cause_of(&error)))?;
        for file in fs::read_dir(&folder).into_iter().flatten().flatten() {
            let age = file.metadata().and_then(|it| it.modified()).ok().and_then(|time| time.elapsed().ok());
            if age.is_some_and(|age| age > TOKENS_KEPT_FOR) {
                let _harmless_if_it_stays = fs::remove_file(file.path());
            }
        }
        Ok(())
    }
}
