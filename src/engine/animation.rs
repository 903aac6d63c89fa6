//! A few frames that follow a move.

use std::time::{Duration, Instant};

/// A short animation of something. The frame that shows depends on the time alone, so a slow terminal skips frames and
/// is never behind.
pub struct Animation<Subject> {
    subject: Subject,
    began: Instant,
    frames: u32,
    frame_time: Duration,
}

impl<Subject> Animation<Subject> {
    pub fn new(subject: Subject, began: Instant, frames: u32, frame_time: Duration) -> Self {
        Self { subject, began, frames, frame_time }
    }

    /// Returns what is animated and the number of its frame, from 0, or `None` once the animation is over.
    pub fn at(&self, now: Instant) -> Option<(&Subject, u32)> {
        let frame = now.saturating_duration_since(self.began).as_nanos() / self.frame_time.as_nanos();
        (frame < self.frames.into()).then_some((&self.subject, frame as u32))
    }

    /// Returns when the next frame is due, or the picture that follows the last.
    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        self.at(now).map(|(_, frame)| self.began + self.frame_time * (frame + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_waking_shows_the_next_frame_until_the_last_is_wiped() {
        let (began, frame_time) = (Instant::now(), Duration::from_millis(34));
        let animation = Animation::new((), began, 3, frame_time);
        let wakings: Vec<Instant> = std::iter::successors(Some(began), |&now| animation.next_wake(now)).collect();
        let frames: Vec<_> = wakings.iter().map(|&now| animation.at(now).map(|((), frame)| frame)).collect();
        assert_eq!((frames, wakings[3]), (vec![Some(0), Some(1), Some(2), None], began + 3 * frame_time));
    }
}
