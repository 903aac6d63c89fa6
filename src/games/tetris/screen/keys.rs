//! Held keys: our own repeat where the terminal reports releases, and a guard on its repeat where not.

use std::time::{Duration, Instant};

use crate::engine::DisplaySettings;
use crate::games::tetris::falling::Gravity;
use crate::games::tetris::moves::Input;
use crate::games::tetris::view::View;

/// A held soft drop is this many times as fast as gravity.
const SOFT_DROP_FACTOR: u32 = 20;
/// A repeat quicker than this goes all the way at once.
const INSTANT: Duration = Duration::from_millis(2);
/// A terminal repeats a held key at least this often, and no finger taps so fast.
const REPEAT_GAP: Duration = Duration::from_millis(100);
/// The longest that a terminal usually waits before it begins to repeat.
const REPEAT_DELAY: Duration = Duration::from_millis(750);

#[derive(Clone, Copy)]
struct Held {
    input: Input,
    due: Instant,
}

impl Held {
    fn room(self, view: &View) -> usize {
        let step = match self.input {
            Input::Left => (-1, 0),
            Input::Right => (1, 0),
            _ => (0, -1),
        };
        view.field.stack().room(view.falling.piece, step) as usize
    }

    /// The repeats that are due. Against a wall it stays charged, ready for the next gap or piece.
    fn repeats(&mut self, view: &View, display: DisplaySettings, now: Instant) -> impl Iterator<Item = Input> + use<> {
        let gap = if self.input == Input::Down { soft_drop_gap(view) } else { display.arr };
        let room = if now < self.due { 0 } else { self.room(view) };
        if room > 0 {
            // Lateness is made up for, but never by more than one step.
            self.due = if now < self.due + gap { self.due } else { now } + gap;
        }
        std::iter::repeat_n(self.input, if gap < INSTANT { room } else { room.min(1) })
    }
}

fn soft_drop_gap(view: &View) -> Duration {
    Gravity::at(view.level).time_a_row() / SOFT_DROP_FACTOR
}

/// Delayed auto-shift and soft drop, for a terminal that reports releases.
#[derive(Default)]
pub struct AutoRepeat {
    slide: Option<Held>,
    /// The other way, held since before the slide. It takes over when the slide is let go.
    overruled: Option<Input>,
    soft_drop: Option<Held>,
}

impl AutoRepeat {
    pub fn press(&mut self, input: Input, view: &View, display: DisplaySettings, now: Instant) {
        match input {
            Input::Left | Input::Right => {
                let before = self.slide.replace(Held { input, due: now + display.das });
                self.overruled = before.map(|held| held.input).filter(|&other| other != input);
            }
            Input::Down => self.soft_drop = Some(Held { input, due: now + soft_drop_gap(view) }),
            _ => {}
        }
    }

    pub fn release(&mut self, input: Input, display: DisplaySettings, now: Instant) {
        self.soft_drop.take_if(|held| held.input == input);
        self.overruled.take_if(|other| *other == input);
        if self.slide.take_if(|held| held.input == input).is_some() {
            self.slide = self.overruled.take().map(|input| Held { input, due: now + display.das });
        }
    }

    pub fn due(&mut self, view: &View, display: DisplaySettings, now: Instant) -> Vec<Input> {
        self.slide.iter_mut().chain(&mut self.soft_drop).flat_map(|held| held.repeats(view, display, now)).collect()
    }

    /// A key that has nowhere to take the piece wakes nothing.
    pub fn next_due(&self, view: &View) -> Option<Instant> {
        self.slide.iter().chain(&self.soft_drop).filter(|held| held.room(view) > 0).map(|held| held.due).min()
    }
}

/// Makes a held drop key drop one piece, on a terminal that sends its repeats as presses.
///
/// The first repeat looks just like a second tap, so a drop that closely follows another, with no
/// other key between, waits a moment to see whether a stream of them follows.
#[derive(Default)]
pub struct DropGuard {
    last_press: Option<Instant>,
    waiting_until: Option<Instant>,
}

impl DropGuard {
    /// What to play for this key, now.
    pub fn press(&mut self, input: Input, now: Instant) -> Vec<Input> {
        if input != Input::Drop {
            let waiting = std::mem::take(self).waiting_until;
            return waiting.map(|_| Input::Drop).into_iter().chain([input]).collect();
        }
        let overdue = self.due(now);
        let gap = self.last_press.replace(now).map_or(Duration::MAX, |last| now.saturating_duration_since(last));
        self.waiting_until = (REPEAT_GAP..REPEAT_DELAY).contains(&gap).then(|| now + REPEAT_GAP);
        overdue.into_iter().chain((gap >= REPEAT_DELAY).then_some(Input::Drop)).collect()
    }

    pub fn due(&mut self, now: Instant) -> Option<Input> {
        self.waiting_until.take_if(|until| *until <= now).map(|_| Input::Drop)
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.waiting_until
    }

    /// The piece that a waiting drop was meant for has locked by itself.
    pub fn cancel(&mut self) {
        self.waiting_until = None;
    }
}
