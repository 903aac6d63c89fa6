//! The program's log, which goes to a file of limited size and never to the screen.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use log::LevelFilter;
use simplelog::{ConfigBuilder, WriteLogger};

use super::Store;

/// The size at which the log is renamed, replacing the one that was renamed before.
const MAX_LOG_BYTES: u64 = 256 << 10;

/// Writes to the log. The file is opened for each line, so that a quiet run creates nothing and several runs can share
/// it.
struct BoundedLog(PathBuf);

impl Write for BoundedLog {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if fs::metadata(&self.0).is_ok_and(|file| file.len() >= MAX_LOG_BYTES) {
            fs::rename(&self.0, self.0.with_extension("log.old"))?;
        }
        self.0.parent().map(fs::create_dir_all).transpose()?;
        File::options().append(true).create(true).open(&self.0)?.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Store {
    pub fn start_log(&self, level: LevelFilter) {
        let file = io::LineWriter::new(BoundedLog(self.data.join("cursesgames.log")));
        let _already_started = WriteLogger::init(level, ConfigBuilder::new().set_time_format_rfc3339().build(), file);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_log_never_outgrows_two_files() {
        let folder = tempfile::tempdir().unwrap();
        let mut log = BoundedLog(folder.path().join("a.log"));
        for _ in 0..20 {
            log.write_all(&vec![b'x'; 64 << 10]).unwrap();
        }
        let sizes = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().metadata().unwrap().len());
        assert_eq!(sizes.sum::<u64>(), 2 * MAX_LOG_BYTES);
    }
}
