//! Which keys are the program's, and which the game's.

use std::time::Duration;

use super::pause::{Choice, Popup};
use super::{Pacer, Play};
use crate::engine::{Command, RawInput, Typing};
use crate::i18n::tr;
use crate::rules;
use crate::tui::Context;
use crate::tui::help::Help;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::{Event, Nav};
use crate::ui::{Code, Hue, Key, KeyPhase, Line, Style};

/// The key that ended the game may still be held.
const ENDING_GUARD: Duration = Duration::from_millis(400);

impl Play {
    pub(super) fn take_input(&mut self, event: Event, cx: &mut Context) -> Nav {
        if self.table.scroll_log(self.show.face_mut(), &event, cx) || self.steer_autoplay(&event, cx) {
            return Nav::Stay;
        }
        if let Event::Key(key, stroke @ (KeyPhase::Press | KeyPhase::Repeat)) = event {
            return self.take_key(key, stroke, cx);
        }
        if self.is_live() && (self.pacer.is_none_or(Pacer::is_running) || self.is_over()) {
            self.show.face_mut().touch(event.into());
        }
        Nav::Stay
    }

    fn take_key(&mut self, key: Key, stroke: KeyPhase, cx: &mut Context) -> Nav {
        if self.is_stray_letter(key, cx) {
            return Nav::Stay;
        }
        let is_confirmed = self.armed.take().is_some_and(|(armed, warning)| {
            self.show.face_mut().log_mut().take_back(&warning);
            armed == key.folded()
        });
        if let Some(command) = cx.command_for(key, self.show.face().typing()) {
            let is_help = match command {
                Command::Undo => self.show.session().can_undo(),
                Command::Hint => !self.is_over() && self.asked.is_none(),
                Command::Autoplay => !self.is_over(),
                _ => false,
            };
            let goes_ahead = stroke == KeyPhase::Press && (!is_help || is_confirmed || !self.must_confirm(key, cx));
            return if goes_ahead { self.obey(command, cx) } else { Nav::Stay };
        }
        if !self.is_live() {
            return Nav::Stay;
        }
        if self.is_over() && cx.menu_keys.action(key) == Some(MenuKey::Choose) {
            let is_ready = self.announced.is_some_and(|at| cx.now >= at + ENDING_GUARD);
            return if is_ready { self.choose(Choice::New, cx) } else { Nav::Stay };
        }
        if self.show.face().is_help(key) && !self.is_over() {
            if !is_confirmed && self.must_confirm(key, cx) {
                return Nav::Stay;
            }
            self.note_help(rules::Assistance::Hint, cx);
        }
        if self.is_over() || self.start_pacer(key, stroke, cx) {
            self.show.face_mut().touch(RawInput::Key(key, stroke));
        }
        Nav::Stay
    }

    /// Someone spelling out a word may go on past the letter that ended the game, and does not mean a command.
    fn is_stray_letter(&mut self, key: Key, cx: &Context) -> bool {
        let is_letter = key.typed().is_some_and(char::is_alphabetic);
        if is_letter && self.is_over() {
            return self.typed_at.is_some_and(|at| cx.now < at + ENDING_GUARD);
        }
        self.typed_at = (is_letter && self.show.face().typing() == Typing::Letters).then_some(cx.now);
        false
    }

    /// Sets a waiting real-time game going. Returns whether the key is then the game's to act on.
    fn start_pacer(&mut self, key: Key, stroke: KeyPhase, cx: &Context) -> bool {
        let Some(pacer) = self.pacer.as_mut().filter(|pacer| !pacer.is_running()) else { return true };
        match (*pacer, stroke) {
            (_, KeyPhase::Repeat | KeyPhase::Release) => return false,
            (Pacer::Held, _) => pacer.count_down(cx.now),
            _ => *pacer = Pacer::Running { last_tick: cx.now },
        }
        // Told to press a key, people press one of these, and do not mean a move by it.
        pacer.is_running() && !matches!(key.code, Code::Char(' ') | Code::Enter)
    }

    /// So that a brushed key cannot spoil a record, asks for a second press.
    fn must_confirm(&mut self, key: Key, cx: &Context) -> bool {
        let notes = self.show.session().notes();
        let has_something_to_lose = cx.settings().confirm_help && !notes.is_assisted() && !notes.counted;
        if has_something_to_lose {
            let warning = tr!("Press {key} again: the game will then count as assisted.", key = key.folded().symbol());
            let warning = Line::new(warning, Style::text(Hue::Yellow));
            self.say(warning.clone());
            self.armed = Some((key.folded(), warning));
        }
        has_something_to_lose
    }

    pub(super) fn note_help(&mut self, help: rules::Assistance, cx: &Context) {
        if self.show.session_mut().notes_mut().help.insert(help) {
            self.keep(cx);
        }
    }

    pub(super) fn obey(&mut self, command: Command, cx: &mut Context) -> Nav {
        match command {
            Command::Undo | Command::Redo => {
                let session = self.show.session_mut();
                if let Err(why) = if command == Command::Undo { session.undo() } else { session.redo() } {
                    self.say(Line::new(why, Style::DIM));
                }
            }
            Command::Hint => self.ask_for_hint(cx),
            Command::Autoplay => self.start_autoplay(cx),
            Command::New => return self.choose(Choice::New, cx),
            Command::Retry => return self.choose(Choice::Retry, cx),
            Command::Review if self.is_over() && !self.info.real_time => return self.choose(Choice::Review, cx),
            Command::Review if self.is_over() => return self.choose(Choice::Replay, cx),
            Command::Help => return Nav::to(Help::new(Some(self.show.session().title()), cx)),
            Command::Quit if self.is_over() || !self.pacer.is_some_and(Pacer::is_under_way) => return Nav::Quit,
            Command::Menu if self.asked.is_some() => self.stop_coach(),
            Command::Menu if self.show.face_mut().escape() => {}
            Command::Menu | Command::Quit => {
                self.pause(cx);
                self.popup = Some(Popup::menu(self.show.session(), cx));
            }
            // Too early, or done before the key came here.
            Command::Review
            | Command::LogBack
            | Command::LogForward
            | Command::Redraw
            | Command::Suspend
            | Command::Interrupt => {}
        }
        Nav::Stay
    }
}
