//! Hints and autoplay.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::{BUSY_LIMIT, Pacer, Play};
use crate::engine::RawInput;
use crate::rules::Assistance;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::Event;
use crate::tui::speed::Speed;
use crate::tui::{Context, wording};
use crate::ui::KeyPhase;

/// Thinking that takes longer than this shows its progress, at this interval.
pub(super) const PATIENCE: Duration = Duration::from_millis(100);
const SECOND_THOUGHTS: Duration = Duration::from_secs(1);
/// Between the coach's key presses in a real-time game, at the natural speed.
const KEY_PRESS: Duration = Duration::from_millis(40);

enum Planned {
    Move(String),
    Ticks(u32),
}

pub(super) struct Autoplay {
    pub speed: Speed,
    plan: VecDeque<Planned>,
    /// When the last move was due, or the plan ran out.
    last: Instant,
}

impl Play {
    pub(super) fn ask_for_hint(&mut self, cx: &Context) {
        if let Some(asked) = self.asked {
            // A quick second press is the habit of confirming, not a change of mind.
            if cx.now >= asked + SECOND_THOUGHTS {
                self.stop_coach();
            }
        } else if !self.is_over() && !self.show.session().is_bots_turn() {
            self.asked = Some(cx.now);
            self.show.think(cx.settings().effort);
        }
    }

    pub(super) fn start_autoplay(&mut self, cx: &mut Context) {
        if !self.is_over() {
            self.stop_coach();
            self.show.face_mut().touch(RawInput::Interrupted);
            self.pacer = self.pacer.map(|_| Pacer::Held);
            self.autoplay = Some(Autoplay { speed: Speed::default(), plan: VecDeque::new(), last: cx.now });
            self.note_help(Assistance::Autoplay, cx);
        }
    }

    pub(super) fn stop_coach(&mut self) {
        (self.asked, self.autoplay) = (None, None);
        self.show.stop_thinking();
    }

    /// Returns whether autoplay took the event. Any key but those for speed hands the game back.
    pub(super) fn steer_autoplay(&mut self, event: &Event, cx: &Context) -> bool {
        let Some(autoplay) = &mut self.autoplay else { return false };
        match (event, cx.menu_key(event)) {
            (_, Some(MenuKey::More)) => autoplay.speed.change(1),
            (_, Some(MenuKey::Less)) => autoplay.speed.change(-1),
            (Event::Key(_, KeyPhase::Press) | Event::Click(..), _) => {
                self.stop_coach();
                self.pacer.iter_mut().for_each(|pacer| pacer.count_down(cx.now));
            }
            _ => {}
        }
        true
    }

    pub(super) fn attend_to_coach(&mut self, cx: &mut Context) {
        match self.show.take_hint(self.autoplay.is_none()) {
            Some(Some(hint)) if self.autoplay.is_some() => {
                let plan =
                    |text: String| self.show.session().ticks_in(&text).map_or(Planned::Move(text), Planned::Ticks);
                let plan = hint.moves.into_iter().map(plan).collect();
                self.autoplay = self.autoplay.take().map(|autoplay| Autoplay { plan, ..autoplay });
            }
            Some(Some(hint)) => {
                self.note_help(Assistance::Hint, cx);
                self.say(wording::hint(Some(hint.why)));
            }
            Some(None) => {
                self.stop_coach();
                self.say(wording::hint(None));
            }
            None => {}
        }
        self.asked.take_if(|_| self.show.thinking().is_none());
        let began = Instant::now();
        while self.next_planned().is_some_and(|due| due <= cx.now) && began.elapsed() < BUSY_LIMIT {
            self.play_planned(cx);
        }
        let has_run_out = self.autoplay.as_ref().is_some_and(|autoplay| autoplay.plan.is_empty());
        if has_run_out && self.show.thinking().is_none() && !self.is_over() && !self.show.session().is_bots_turn() {
            self.show.think(cx.settings().effort);
        }
    }

    /// The ticks to pass next, of `count`: no more than lead to something happening.
    fn stretch(&self, count: u32) -> Option<(u32, Duration)> {
        let pace = self.show.session().pace()?;
        Some((count.min(pace.due_in), pace.tick * count.min(pace.due_in)))
    }

    fn next_planned(&self) -> Option<Instant> {
        let autoplay = self.autoplay.as_ref().filter(|_| self.is_live())?;
        let wait = match *autoplay.plan.front()? {
            Planned::Ticks(count) => autoplay.speed.scale(self.stretch(count)?.1),
            // A turn queued for the next step takes no time of its own.
            Planned::Move(_) if matches!(autoplay.plan.get(1), Some(Planned::Ticks(_))) => Duration::ZERO,
            Planned::Move(_) if self.info.real_time => autoplay.speed.scale(KEY_PRESS),
            Planned::Move(_) => autoplay.speed.turn(),
        };
        Some(autoplay.last + wait)
    }

    fn play_planned(&mut self, cx: &mut Context) {
        let (Some(due), Some(mut autoplay)) = (self.next_planned(), self.autoplay.take()) else { return };
        // A little lateness is made up, so that fast speeds are not held to one move a frame.
        autoplay.last = due.max(cx.now.checked_sub(BUSY_LIMIT).unwrap_or(cx.now));
        match autoplay.plan.pop_front() {
            Some(Planned::Ticks(count)) => {
                let ticks = self.stretch(count).map_or(count, |(ticks, _)| ticks);
                self.show.session_mut().pass_ticks(ticks);
                if ticks < count {
                    autoplay.plan.push_front(Planned::Ticks(count - ticks));
                }
            }
            Some(Planned::Move(text)) if self.show.session_mut().play(&text).is_err() => autoplay.plan.clear(),
            _ => {}
        }
        self.last_move = cx.now;
        self.autoplay = Some(autoplay).filter(|_| !self.is_over());
        self.serve(cx);
    }

    pub(super) fn coach_deadline(&self, cx: &Context) -> Option<Instant> {
        self.next_planned().or(self.asked.map(|_| cx.now + PATIENCE))
    }
}
