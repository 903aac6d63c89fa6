//! The countdown for a speech at a real table.

use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timer {
    /// It reaches zero at this moment.
    Running(Instant),
    /// It has been stopped with this much left.
    Paused(Duration),
    /// It has reached zero, and the bell has been rung.
    Finished,
}

impl Timer {
    /// Returns the time left, rounded up to whole seconds.
    pub fn left(self, now: Instant) -> Duration {
        let left = match self {
            Self::Running(end) => end.saturating_duration_since(now),
            Self::Paused(left) => left,
            Self::Finished => Duration::ZERO,
        };
        Duration::from_secs(left.as_nanos().div_ceil(1_000_000_000) as u64)
    }

    pub fn paused(self, now: Instant) -> Self {
        if let Self::Running(end) = self { Self::Paused(end.saturating_duration_since(now)) } else { self }
    }

    /// Pauses a running timer, or starts a paused one.
    pub fn toggled(self, now: Instant) -> Self {
        if let Self::Paused(left) = self { Self::Running(now + left) } else { self.paused(now) }
    }

    /// Returns when the time shown next changes.
    pub fn next_change(self, now: Instant) -> Option<Instant> {
        let Self::Running(end) = self else { return None };
        end.checked_sub(self.left(now).saturating_sub(Duration::from_secs(1)))
    }

    /// Returns true once, when the time has just run out.
    pub fn runs_out(&mut self, now: Instant) -> bool {
        let has_run_out = matches!(self, Self::Running(end) if *end <= now);
        if has_run_out {
            *self = Self::Finished;
        }
        has_run_out
    }
}
