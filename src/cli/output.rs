//! Printing, and failing.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::engine::SetupError;
use crate::files::cause_of;
use crate::i18n::tr;
use crate::store::Unreadable;
use crate::ui::clean;

#[derive(Debug)]
pub enum Failure {
    Usage(String),
    Failed(String),
    /// Whoever was reading has read enough, as `head` does.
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

/// One line on standard error.
pub fn warn(line: impl Display) {
    let _nowhere_to_say_so = writeln!(io::stderr(), "cursesgames: {}", clean(&line.to_string()));
}

/// Writes and flushes. Unlike `print!`, it does not panic on a closed pipe.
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
