//! Plays the coach's moves at a pace that a person can follow.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::Speed;
use crate::engine::Session;

/// The time between the coach's key presses in a real-time game, at the natural speed.
const KEY_PRESS: Duration = Duration::from_millis(40);
/// Lateness up to this is made up, so that fast speeds are not held to one move a frame.
const CATCH_UP: Duration = Duration::from_millis(30);

enum Planned {
    Move(String),
    Ticks(u32),
}

pub(super) struct Autoplay {
    pub speed: Speed,
    plan: VecDeque<Planned>,
    /// When the last move was due.
    last: Instant,
    /// Whether the last move was refused.
    was_refused: bool,
}

/// Returns as many of `count` ticks as pass before something happens, and the time that they take.
fn ticks_until_event(session: &dyn Session, count: u32) -> Option<(u32, Duration)> {
    let pace = session.pace()?;
    Some((count.min(pace.due_in), pace.tick * count.min(pace.due_in)))
}

impl Autoplay {
    pub fn new(speed: Speed, now: Instant) -> Self {
        Self { speed, plan: VecDeque::new(), last: now, was_refused: false }
    }

    pub fn needs_plan(&self) -> bool {
        self.plan.is_empty()
    }

    pub fn set_plan(&mut self, moves: Vec<String>, session: &dyn Session) {
        let planned = |text: String| session.ticks_in(&text).map_or(Planned::Move(text), Planned::Ticks);
        self.plan = moves.into_iter().map(planned).collect();
    }

    /// Returns when the next move of the plan is due.
    pub fn due(&self, session: &dyn Session) -> Option<Instant> {
        let wait = match *self.plan.front()? {
            Planned::Ticks(count) => self.speed.scale(ticks_until_event(session, count).unwrap_or_default().1),
            // A turn queued for the next step takes no time of its own.
            Planned::Move(_) if matches!(self.plan.get(1), Some(Planned::Ticks(_))) => Duration::ZERO,
            Planned::Move(_) if session.game().info().real_time => self.speed.scale(KEY_PRESS),
            Planned::Move(_) => self.speed.turn(),
        };
        Some(self.last + wait)
    }

    /// Makes the next move of the plan, if it is due. Returns whether it was.
    ///
    /// A refused move drops the plan, which may be out of date. If the new plan is refused too, the coach cannot play
    /// this position, and the error says why.
    pub fn play_if_due(&mut self, session: &mut dyn Session, now: Instant) -> Result<bool, String> {
        let Some(due) = self.due(session).filter(|&due| due <= now) else { return Ok(false) };
        self.last = due.max(now.checked_sub(CATCH_UP).unwrap_or(now));
        match self.plan.pop_front() {
            Some(Planned::Ticks(count)) => {
                let ticks = ticks_until_event(session, count).map_or(count, |(ticks, _)| ticks);
                session.pass_ticks(ticks);
                self.was_refused = false;
                if ticks < count {
                    self.plan.push_front(Planned::Ticks(count - ticks));
                }
            }
            Some(Planned::Move(text)) => match session.play(&text) {
                Ok(()) => self.was_refused = false,
                Err(why) if self.was_refused => return Err(why),
                Err(_) => (self.plan, self.was_refused) = (VecDeque::new(), true),
            },
            None => {}
        }
        Ok(true)
    }
}
