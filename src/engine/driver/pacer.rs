//! Turns the wall clock into whole ticks for a real-time game.

use std::time::{Duration, Instant};

use crate::rules::Pace;

const BEAT: Duration = Duration::from_millis(500);
const BEATS: u32 = 3;
/// Lateness up to this is made up. After a longer stall the game goes on from where it was, so that nobody dies of one.
const STALL: Duration = Duration::from_millis(120);

/// Whether a real-time game is running, and up to when its ticks have been counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacer {
    /// The game is new, and waits for its first key.
    Ready,
    /// The game is paused.
    Held,
    Countdown {
        ends: Instant,
    },
    /// Ticks are counted from here, not from each waking, so that they do not drift.
    Running {
        last_tick: Instant,
    },
}

impl Pacer {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Running { .. })
    }

    pub fn is_under_way(self) -> bool {
        !matches!(self, Self::Ready | Self::Held)
    }

    pub fn hold(&mut self) {
        if *self != Self::Ready {
            *self = Self::Held;
        }
    }

    pub fn counting_down(now: Instant) -> Self {
        Self::Countdown { ends: now + BEAT * BEATS }
    }

    /// Starts a new game at once, and a paused one after a countdown.
    pub fn resume(&mut self, now: Instant) {
        match self {
            Self::Ready => *self = Self::Running { last_tick: now },
            Self::Held => *self = Self::counting_down(now),
            Self::Countdown { .. } | Self::Running { .. } => {}
        }
    }

    /// Returns the number that a countdown shows.
    pub fn beats_left(self, now: Instant) -> Option<u32> {
        let Self::Countdown { ends } = self else { return None };
        Some((ends.saturating_duration_since(now).as_micros().div_ceil(BEAT.as_micros()) as u32).max(1))
    }

    /// Takes the ticks that have passed, up to the next at which something happens, since the pace may change there.
    /// Call it until it gives `None`.
    pub fn take_ticks(&mut self, pace: Pace, now: Instant) -> Option<u32> {
        if matches!(*self, Self::Countdown { ends } if ends <= now) {
            *self = Self::Running { last_tick: now };
        }
        let Self::Running { last_tick } = self else { return None };
        let due = *last_tick + pace.tick * pace.due_in;
        if now > due + STALL {
            *last_tick = now;
            return None;
        }
        let passed = now.saturating_duration_since(*last_tick).as_nanos() / pace.tick.as_nanos().max(1);
        let ticks = passed.min(pace.due_in.into()) as u32;
        *last_tick += pace.tick * ticks;
        (ticks > 0).then_some(ticks)
    }

    pub fn deadline(self, pace: Pace, now: Instant) -> Option<Instant> {
        match self {
            Self::Ready | Self::Held => None,
            Self::Countdown { ends } => ends.checked_sub(BEAT * (self.beats_left(now)? - 1)),
            Self::Running { last_tick } => Some(last_tick + pace.tick * pace.due_in),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PACE: Pace = Pace { tick: Duration::from_nanos(16_666_667), due_in: 7 };

    fn drain(pacer: &mut Pacer, now: Instant) -> u32 {
        std::iter::from_fn(|| pacer.take_ticks(PACE, now)).sum()
    }

    #[test]
    fn late_wakings_cause_no_drift_over_ten_minutes() {
        let start = Instant::now();
        let (mut pacer, mut now, mut ticks) = (Pacer::Running { last_tick: start }, start, 0);
        while now < start + Duration::from_secs(600) {
            now = pacer.deadline(PACE, now).unwrap() + Duration::from_millis(u64::from(ticks % 40));
            ticks += drain(&mut pacer, now);
        }
        assert_eq!(u128::from(ticks), (now - start).as_nanos() / PACE.tick.as_nanos());
    }

    #[test]
    fn a_stall_passes_no_time() {
        let start = Instant::now();
        let mut pacer = Pacer::Running { last_tick: start };
        assert_eq!(drain(&mut pacer, start + Duration::from_secs(5)), 0);
        assert!(pacer.is_running());
    }

    #[test]
    fn a_pause_sleeps_and_ends_with_a_countdown() {
        let (mut now, mut pacer, mut shown) = (Instant::now(), Pacer::Held, Vec::new());
        assert_eq!(pacer.deadline(PACE, now), None);
        pacer.resume(now);
        while let Some(beats) = pacer.beats_left(now) {
            shown.push(beats);
            now = pacer.deadline(PACE, now).unwrap();
            assert_eq!(drain(&mut pacer, now), 0);
        }
        assert_eq!(shown, [3, 2, 1]);
    }
}
