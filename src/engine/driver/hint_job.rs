//! A hint that the coach is thinking about.

use std::time::{Duration, Instant};

use crate::engine::tasks::Task;
use crate::engine::{Hint, Job, Waker};
use crate::i18n::tr;
use crate::rules::Thinking;

/// Thinking that takes longer than this shows its progress, and updates it at this interval.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

/// How a driver treats time.
#[derive(Clone)]
pub enum Timing {
    /// For a screen. Ticks follow the clock, and coaches and bots think on threads that call the waker when done.
    Live(Waker),
    /// For line mode. Ticks pass only as moves, and thinking is done before a request returns.
    Stepped,
}

/// The coach at work. Dropping it cancels the work.
pub struct HintJob {
    job: Job<Option<Hint>>,
    began: Instant,
}

impl HintJob {
    pub fn start(task: Task<Hint>, thinking: Thinking, timing: &Timing, now: Instant) -> Self {
        let job = match timing {
            Timing::Live(waker) => Job::spawn_with(waker, thinking, task),
            Timing::Stepped => Job::finished(task(&thinking)),
        };
        Self { job, began: now }
    }

    /// Returns the answer once it is ready. The error is a sentence that says that there is no advice.
    pub fn take(&self) -> Option<Result<Hint, String>> {
        Some(self.job.take()?.ok_or_else(Self::no_advice))
    }

    pub fn no_advice() -> String {
        tr!("The coach has no advice just now.")
    }

    /// Returns the progress from 0 to 1, once the player has waited long enough to want it.
    pub fn progress(&self, now: Instant) -> Option<f64> {
        (now >= self.began + PROGRESS_INTERVAL).then(|| self.job.progress())
    }

    /// Returns when the progress should be shown again.
    pub fn deadline(now: Instant) -> Instant {
        now + PROGRESS_INTERVAL
    }
}
