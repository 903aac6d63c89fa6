//! A limit on how often something may be done.

use std::time::{Duration, Instant};

/// Allows a number of actions at once, and after that one in each interval.
pub struct RateLimit {
    interval: Duration,
    burst: u32,
    /// When the whole burst will be available again, if nothing more is taken.
    refilled_at: Instant,
}

impl RateLimit {
    pub fn new(burst: u32, interval: Duration) -> Self {
        Self { interval, burst, refilled_at: Instant::now() }
    }

    /// Counts one action, if it is allowed now.
    pub fn take(&mut self, now: Instant) -> bool {
        let refilled_at = self.refilled_at.max(now) + self.interval;
        let is_allowed = refilled_at - now <= self.interval * self.burst;
        if is_allowed {
            self.refilled_at = refilled_at;
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_spent_and_earned_back_but_never_saved_up() {
        let (mut limit, start) = (RateLimit::new(3, Duration::from_secs(1)), Instant::now());
        let mut taken_at = |second| (0..9).filter(|_| limit.take(start + Duration::from_secs(second))).count();
        assert_eq!([taken_at(0), taken_at(1), taken_at(100)], [3, 1, 3]);
    }
}
