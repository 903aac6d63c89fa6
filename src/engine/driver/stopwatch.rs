//! Measures the time played.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, Default)]
pub struct Stopwatch {
    /// The moment up to which time has been counted, while the stopwatch runs.
    counted_to: Option<Instant>,
}

impl Stopwatch {
    pub fn run_if(&mut self, should_run: bool, now: Instant) {
        self.counted_to = should_run.then(|| self.counted_to.unwrap_or(now));
    }

    pub fn stop(&mut self) {
        self.counted_to = None;
    }

    /// Takes the whole milliseconds since the last lap. The rest is carried over, so the clock does not drift.
    pub fn lap(&mut self, now: Instant) -> Duration {
        let Some(counted_to) = &mut self.counted_to else { return Duration::ZERO };
        let lap = Duration::from_millis(now.saturating_duration_since(*counted_to).as_millis() as u64);
        *counted_to += lap;
        lap
    }

    /// Returns when a clock that shows `clock_ms` next changes its seconds.
    pub fn next_second(self, clock_ms: u64) -> Option<Instant> {
        Some(self.counted_to? + Duration::from_millis(1000 - clock_ms % 1000))
    }
}
