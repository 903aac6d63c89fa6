//! How far a long command has come, on standard error if that is a terminal.

use std::io::{IsTerminal, Write, stderr};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::i18n::{clock, percent, thousands, tr};
use crate::ui::pad;

const EVERY: Duration = Duration::from_millis(100);
/// The line is padded to this, so that it covers the last one without an escape code.
const COLUMNS: i32 = 60;

/// It is wiped when dropped.
pub struct ProgressBar {
    began: Instant,
    last_shown: Mutex<Instant>,
}

fn replace_line(line: &str) {
    if stderr().is_terminal() {
        let _nowhere_to_say_so = write!(stderr(), "\r{}\r", pad(line, COLUMNS));
    }
}

fn line(done: usize, of: usize, taken: Duration) -> String {
    let share = done.max(1) as f64 / of.max(1) as f64;
    let left = clock(taken.div_f64(share).saturating_sub(taken));
    tr!(
        "{done} of {of} ({share}), about {left} left",
        done = thousands(done),
        of = thousands(of),
        share = percent(share),
        left
    )
}

impl ProgressBar {
    pub fn new() -> Self {
        Self { began: Instant::now(), last_shown: Mutex::new(Instant::now()) }
    }

    pub fn show(&self, done: usize, of: usize) {
        if let Some(mut last_shown) = self.last_shown.try_lock().ok().filter(|at| at.elapsed() >= EVERY) {
            *last_shown = Instant::now();
            replace_line(&line(done, of, self.began.elapsed()));
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        replace_line("");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_the_pace_so_far() {
        assert_eq!(line(500, 2000, Duration::from_secs(30)), "500 of 2,000 (25%), about 1:30 left");
    }
}
