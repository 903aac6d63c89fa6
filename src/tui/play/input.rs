//! Decides which keys are the program's, and which are the game's.

use std::time::Duration;

use super::PlayPage;
use super::pause::{Choice, Popup};
use crate::engine::{AnyScreen, Command, Pacer, RawInput, Request, Typing};
use crate::i18n::tr;
use crate::rules::Assistance;
use crate::tui::Context;
use crate::tui::context::Effect;
use crate::tui::help::Help;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::{Event, Nav};
use crate::ui::{Code, Hue, Key, KeyPhase, Line, Style};

/// For this long after a game ends, the key that ended it may still be held.
const ENDING_GUARD: Duration = Duration::from_millis(400);

impl PlayPage {
    pub(super) fn take_input(&mut self, event: Event, cx: &mut Context) -> Nav {
        let scrolled = self.game.screen.as_mut().is_some_and(|it| self.panes.scroll_log(it.as_mut(), &event, cx));
        // The card may lie where the log is.
        self.is_card_dismissed |= scrolled;
        if scrolled || self.steer_autoplay(&event, cx) {
            return Nav::Stay;
        }
        if let Event::Key(key, phase @ (KeyPhase::Press | KeyPhase::Repeat)) = event {
            return self.take_key(key, phase, cx);
        }
        self.give_to_game(event, cx)
    }

    fn give_to_game(&mut self, event: Event, cx: &Context) -> Nav {
        if self.is_visible() && (self.status(cx).pacer.is_none_or(Pacer::is_running) || self.is_over()) {
            self.game.input(event.into());
        }
        Nav::Stay
    }

    fn typing(&self) -> Typing {
        self.screen().map_or(Typing::FreeText, AnyScreen::typing)
    }

    fn take_key(&mut self, key: Key, phase: KeyPhase, cx: &mut Context) -> Nav {
        // Shift alone is only ever a game's key. It is not "any key", and does not cancel a question.
        if key.code == Code::Shift {
            return self.give_to_game(Event::Key(key, phase), cx);
        }
        if self.is_stray_letter(key, cx) {
            return Nav::Stay;
        }
        let is_confirmed = self.awaits_confirmation.take().is_some_and(|(awaited, warning)| {
            self.game.screen.iter_mut().for_each(|screen| screen.log_mut().remove(&warning));
            awaited == key.folded()
        });
        let status = self.status(cx);
        if let Some(command) = cx.command_for(key, self.typing()) {
            let is_help = match command {
                Command::Undo => status.can_undo,
                Command::Hint => !self.is_over() && !status.is_hint_pending,
                Command::Autoplay => !self.is_over(),
                _ => false,
            };
            let goes_ahead = phase == KeyPhase::Press && (!is_help || is_confirmed || !self.must_confirm(key, cx));
            return if goes_ahead { self.obey(command, cx) } else { Nav::Stay };
        }
        if !self.is_visible() {
            return Nav::Stay;
        }
        let is_finished_room = self.game.driver.room().is_some_and(|room| room.is_finished && !self.is_over());
        if (self.is_over() || is_finished_room) && cx.menu_keys.action(key) == Some(MenuKey::Choose) {
            let is_ready = is_finished_room || self.end_shown.is_some_and(|at| cx.now >= at + ENDING_GUARD);
            return if is_ready { self.choose(Choice::New, cx) } else { Nav::Stay };
        }
        if self.screen().is_some_and(|screen| screen.is_help(key)) && !self.is_over() {
            if !status.allows_hints {
                self.say(Line::new(tr!("There is no help in a match against friends."), Style::DIM));
                return Nav::Stay;
            }
            if !is_confirmed && self.must_confirm(key, cx) {
                return Nav::Stay;
            }
            self.request(Request::NoteAssistance(Assistance::Hint), cx);
        }
        let is_unbound = self.typing() == Typing::No && self.screen().is_some_and(|screen| !screen.is_bound(key));
        if let Some(advice) = key.layout_advice().filter(|_| is_unbound) {
            self.say(Line::new(advice, Style::DIM));
        }
        if self.is_over() || self.start_ticking(key, phase, cx) {
            self.game.input(RawInput::Key(key, phase));
        }
        Nav::Stay
    }

    /// Someone spelling out a word may go on past the letter that ended the game, and does not mean a command.
    fn is_stray_letter(&mut self, key: Key, cx: &Context) -> bool {
        let is_letter = key.typed().is_some_and(char::is_alphabetic);
        if is_letter && self.is_over() {
            return self.typed_at.is_some_and(|at| cx.now < at + ENDING_GUARD);
        }
        self.typed_at = (is_letter && self.typing() == Typing::Letters).then_some(cx.now);
        false
    }

    /// Sets a waiting real-time game going. Returns whether the key is then the game's to act on.
    fn start_ticking(&mut self, key: Key, phase: KeyPhase, cx: &Context) -> bool {
        let is_running = |page: &Self| page.status(cx).pacer.is_none_or(Pacer::is_running);
        if is_running(self) {
            return true;
        }
        if phase == KeyPhase::Press {
            self.request(Request::Resume, cx);
        }
        // Told to press a key, people press one of these, and do not mean a move by it.
        is_running(self) && !matches!(key.code, Code::Char(' ') | Code::Enter)
    }

    /// Asks for a second press, so that a brushed key cannot spoil a record. Returns whether it did.
    fn must_confirm(&mut self, key: Key, cx: &Context) -> bool {
        let has_something_to_lose = cx.settings().confirm_help && self.status(cx).can_lose_record;
        if has_something_to_lose {
            let warning = tr!("Press {key} again: the game will then count as assisted.", key = key.folded().symbol());
            let warning = Line::new(warning, Style::text(Hue::Yellow));
            self.say(warning.clone());
            self.awaits_confirmation = Some((key.folded(), warning));
        }
        has_something_to_lose
    }

    /// Returns what the share key copies: the result if there is one, and the command that deals the same game.
    pub(super) fn text_to_copy(&self) -> Option<String> {
        let command = match self.card() {
            Some(card) => card.command().cloned(),
            None => self.game.driver.session()?.command_for_a_friend(),
        };
        let parts: Vec<String> = self.shared_text().into_iter().chain(command).collect();
        (!parts.is_empty()).then(|| parts.join("\n"))
    }

    /// Closes the results card if it is hiding the board. Returns whether it was.
    fn dismiss_card(&mut self) -> bool {
        let covers_board = self.card().zip(self.panes.panes).is_some_and(|(card, panes)| card.covers_board(panes));
        covers_board && !std::mem::replace(&mut self.is_card_dismissed, true)
    }

    pub(super) fn obey(&mut self, command: Command, cx: &mut Context) -> Nav {
        let (status, has_session) = (self.status(cx), self.game.driver.session().is_some());
        // Other people are waiting in a network game, so leaving that takes a second key, as a running game does.
        let can_quit_at_once = self.is_over() || (status.can_pause && !status.pacer.is_some_and(Pacer::is_under_way));
        match command {
            Command::Undo => self.request(Request::Undo, cx),
            Command::Redo => self.request(Request::Redo, cx),
            Command::Hint if !self.is_over() => self.ask_for_hint(cx),
            Command::Autoplay if has_session => self.start_autoplay(cx),
            Command::New if self.slot.is_some() => return self.choose(Choice::New, cx),
            Command::Retry if has_session => return self.choose(Choice::Retry, cx),
            Command::Review if self.can_review() => return self.choose(Choice::Review, cx),
            Command::Review if self.is_over() && has_session => return self.choose(Choice::Replay, cx),
            Command::Share => {
                if let Some(text) = self.text_to_copy() {
                    cx.effects.push(Effect::Copy(text));
                    self.has_just_copied = true;
                }
            }
            Command::Help => return Nav::to(Help::new(self.entry, cx)),
            Command::Quit if can_quit_at_once => return Nav::Quit,
            Command::Menu if status.is_hint_pending => self.request(Request::StopCoach, cx),
            Command::Menu if self.dismiss_card() || self.game.screen.as_mut().is_some_and(|screen| screen.escape()) => {
            }
            Command::Menu | Command::Quit => self.open_menu(cx),
            // These do not apply now, or were dealt with before the key came here.
            _ => {}
        }
        Nav::Stay
    }

    pub fn open_menu(&mut self, cx: &mut Context) {
        self.pause(cx);
        self.popup = Some(Popup::Choices(self.menu(cx)));
    }
}
