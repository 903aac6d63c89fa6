//! Turns one player's key presses into moves: our own repeat where the terminal reports releases, and guards against
//! a hard drop that was not meant.

use std::time::{Duration, Instant};

use crate::engine::DisplaySettings;
use crate::games::tetris::falling::Gravity;
use crate::games::tetris::moves::{Input, Move};
use crate::games::tetris::view::View;

/// A repeat quicker than this goes all the way at once.
const INSTANT: Duration = Duration::from_millis(2);
/// Presses of one key that come closer together than this are a terminal's repeats, since no finger taps so fast.
const TERMINAL_REPEAT_GAP: Duration = Duration::from_millis(60);
/// The longest that a terminal usually waits before it begins to repeat.
const TERMINAL_REPEAT_DELAY: Duration = Duration::from_millis(750);

#[derive(Default)]
pub struct Controls {
    repeat: AutoRepeat,
    drop_guard: DropGuard,
    last_press: Option<(Input, Instant)>,
    locked_by_itself_at: Option<Instant>,
}

impl Controls {
    /// Returns the moves to make now for a press.
    pub fn press(&mut self, input: Input, view: &View, display: DisplaySettings, now: Instant) -> Vec<Move> {
        let is_within = |then: Instant, time| now.saturating_duration_since(then) < time;
        if input == Input::Drop && self.locked_by_itself_at.is_some_and(|at| is_within(at, display.lock_drop_guard)) {
            return Vec::new();
        }
        let played = if input == Input::Down && display.soft_drop == 0 { Input::Sonic } else { input };
        if display.key_releases {
            self.repeat.press(input, view, display, now);
            return vec![Move::Input(played)];
        }
        let before = self.last_press.replace((input, now));
        if input.can_repeat() && before.is_some_and(|(last, at)| last == input && is_within(at, TERMINAL_REPEAT_GAP)) {
            return vec![Move::Repeat(played)];
        }
        self.drop_guard.press(played, display.repeat_drop_guard, now).into_iter().map(Move::Input).collect()
    }

    pub fn release(&mut self, input: Input, display: DisplaySettings, now: Instant) {
        self.repeat.release(input, display, now);
    }

    /// Notes that a piece has locked. A drop that was waiting was meant for that piece, and so is forgotten.
    pub fn piece_locked(&mut self, by_itself: bool, now: Instant) {
        self.drop_guard.waiting_until = None;
        self.locked_by_itself_at = by_itself.then_some(now);
    }

    /// Returns the moves that have become due without a press.
    pub fn due(&mut self, view: &View, display: DisplaySettings, now: Instant) -> Vec<Move> {
        let repeats = self.repeat.held_keys().filter_map(|key| key.repeat(view, display, now));
        repeats.map(Move::Repeat).chain(self.drop_guard.due(now).map(Move::Input)).collect()
    }

    /// Returns when a move is next due. A held key that has nowhere to take the piece wakes nothing.
    pub fn next_due(&self, view: &View) -> Option<Instant> {
        let held = self.repeat.slide.iter().chain(&self.repeat.soft_drop).filter(|key| key.has_room(view));
        held.map(|key| key.due).chain(self.drop_guard.waiting_until).min()
    }
}

#[derive(Clone, Copy)]
struct HeldKey {
    input: Input,
    /// When it next repeats.
    due: Instant,
}

impl HeldKey {
    fn has_room(self, view: &View) -> bool {
        let (x, y) = match self.input {
            Input::Left => (-1, 0),
            Input::Right => (1, 0),
            _ => (0, -1),
        };
        view.field.stack().fits(view.falling.piece.shifted(x, y))
    }

    /// Returns the repeat that is due. Against a wall the key stays charged, ready for the next gap or piece.
    fn repeat(&mut self, view: &View, display: DisplaySettings, now: Instant) -> Option<Input> {
        if now < self.due || !self.has_room(view) {
            return None;
        }
        let (gap, all_the_way) = match self.input {
            Input::Left => (display.arr, Input::WallLeft),
            Input::Right => (display.arr, Input::WallRight),
            _ => (soft_drop_gap(view, display), Input::Sonic),
        };
        // Lateness is made up for, but never by more than one step.
        self.due = if now < self.due + gap { self.due } else { now } + gap;
        Some(if gap < INSTANT { all_the_way } else { self.input })
    }
}

fn soft_drop_gap(view: &View, display: DisplaySettings) -> Duration {
    Gravity::at(view.level).time_a_row().checked_div(display.soft_drop).unwrap_or_default()
}

/// Delayed auto-shift and soft drop, for a terminal that reports releases.
#[derive(Default)]
struct AutoRepeat {
    slide: Option<HeldKey>,
    /// The opposite direction, if it has been held since before the slide. It takes over when the slide is let go.
    overruled: Option<Input>,
    soft_drop: Option<HeldKey>,
}

impl AutoRepeat {
    fn press(&mut self, input: Input, view: &View, display: DisplaySettings, now: Instant) {
        match input {
            Input::Left | Input::Right => {
                let before = self.slide.replace(HeldKey { input, due: now + display.das });
                self.overruled = before.map(|key| key.input).filter(|&other| other != input);
            }
            Input::Down => self.soft_drop = Some(HeldKey { input, due: now + soft_drop_gap(view, display) }),
            _ => {}
        }
    }

    fn release(&mut self, input: Input, display: DisplaySettings, now: Instant) {
        self.soft_drop.take_if(|key| key.input == input);
        self.overruled.take_if(|other| *other == input);
        if self.slide.take_if(|key| key.input == input).is_some() {
            self.slide = self.overruled.take().map(|input| HeldKey { input, due: now + display.das });
        }
    }

    fn held_keys(&mut self) -> impl Iterator<Item = &mut HeldKey> {
        self.slide.iter_mut().chain(&mut self.soft_drop)
    }
}

/// Makes a held drop key drop one piece, on a terminal that sends its repeats as presses.
///
/// The first repeat looks just like a second tap, so a drop that closely follows another, with no
/// other key between, waits a moment to see whether a stream of them follows.
#[derive(Default)]
struct DropGuard {
    last_press: Option<Instant>,
    waiting_until: Option<Instant>,
}

impl DropGuard {
    /// Returns what to play now for a press. Drops less than `guard` apart are taken for repeats.
    fn press(&mut self, input: Input, guard: Duration, now: Instant) -> Vec<Input> {
        if input != Input::Drop || guard.is_zero() {
            let waiting = std::mem::take(self).waiting_until;
            return waiting.map(|_| Input::Drop).into_iter().chain([input]).collect();
        }
        let overdue = self.due(now);
        let gap = self.last_press.replace(now).map_or(Duration::MAX, |last| now.saturating_duration_since(last));
        self.waiting_until = (guard..TERMINAL_REPEAT_DELAY).contains(&gap).then(|| now + guard);
        overdue.into_iter().chain((gap >= TERMINAL_REPEAT_DELAY.max(guard)).then_some(Input::Drop)).collect()
    }

    fn due(&mut self, now: Instant) -> Option<Input> {
        self.waiting_until.take_if(|until| *until <= now).map(|_| Input::Drop)
    }
}
