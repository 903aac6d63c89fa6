//! Has the coach go through the latest finished games while a page is showing, for practice and the statistics.

use std::time::{Duration, Instant};

use super::Context;
use crate::engine::Job;
use crate::rules::Effort;

/// The work waits this long, so that someone who is passing through the menu starts none.
pub const IDLE_DELAY: Duration = Duration::from_secs(2);

/// Reviews one game at a time on another thread. Dropping it cancels the work.
#[derive(Default)]
pub enum BackgroundReview {
    #[default]
    Stopped,
    StartsAt(Instant),
    /// The job returns whether it reviewed a game, or a sentence on why the review was not saved.
    Working(Job<Result<bool, String>>),
    Failed(String),
}

impl BackgroundReview {
    pub fn start_at(&mut self, time: Instant) {
        if !matches!(self, Self::Working(_)) {
            *self = Self::StartsAt(time);
        }
    }

    /// Goes on with the work. Returns whether another game has been reviewed since the last call.
    pub fn wake(&mut self, cx: &Context) -> bool {
        let has_reviewed = match self {
            Self::StartsAt(time) if *time <= cx.now => false,
            Self::Working(job) => match job.take() {
                None => return false,
                Some(Ok(true)) => true,
                Some(end) => {
                    *self = end.err().map_or(Self::Stopped, Self::Failed);
                    return false;
                }
            },
            _ => return false,
        };
        let store = cx.store.clone();
        // Practice judges a move at the normal effort, so mistakes are found at that effort too.
        *self = Self::Working(Job::spawn(&cx.wake, Effort::Normal, move |thinking| {
            let next = store.unreviewed_games(None).into_iter().next();
            next.map_or(Ok(false), |save| store.review_for_practice(&save, thinking).map(|()| true))
        }));
        has_reviewed
    }

    pub fn deadline(&self) -> Option<Instant> {
        if let Self::StartsAt(time) = self { Some(*time) } else { None }
    }

    /// Returns how far the coach is through the present game, from 0 to 1.
    pub fn progress(&self) -> Option<f64> {
        if let Self::Working(job) = self { Some(job.progress()) } else { None }
    }
}
