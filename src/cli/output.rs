//! Writing to standard output and standard error, and the errors that end a command.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::engine::SetupError;
use crate::files::cause_of;
use crate::i18n::tr;
use crate::store::Unreadable;
use crate::ui::clean;

/// Why a command ended early.
#[derive(Debug)]
pub enum Failure {
    /// The command line was wrong. The exit status is 2.
    Usage(String),
    /// The command could not be carried out. The exit status is 1.
    Failed(String),
    /// The reader of standard output closed it, as `head` does. This is not an error.
    ClosedPipe,
}

impl Failure {
    /// Says what went wrong, and returns the exit status.
    pub fn report(self) -> u8 {
        let (status, line) = match self {
            Self::ClosedPipe => return 0,
            Self::Failed(line) => (1, line),
            Self::Usage(line) => (2, line),
        };
        warn(line);
        status
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::Usage(line) => Self::Usage(line),
            SetupError::Failure(line) => Self::Failed(line),
        }
    }
}

impl From<Unreadable> for Failure {
    fn from(error: Unreadable) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Writes one line on standard error.
pub fn warn(line: impl Display) {
    // There is nowhere to report a failure to write an error.
    let _ = writeln!(io::stderr(), "cursesgames: {}", clean(&line.to_string()));
}

/// Writes to standard output and flushes it. Unlike `print!`, it does not panic on a closed pipe.
pub fn write(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::Failed(tr!("standard output: {cause}", cause = cause_of(&error))),
    })
}

pub fn print(line: impl Display) -> Result<(), Failure> {
    write(&format!("{line}\n"))
}

pub fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(value).map_err(|error| Failure::Failed(error.to_string()))?)
}
