//! The keys for hints and autoplay, and what the coach says in the log.

use std::time::Duration;

use super::PlayPage;
use crate::engine::{AnyScreen, Command, Hint, RawInput, Request, Speed};
use crate::i18n::tr;
use crate::tui::Context;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::Event;
use crate::ui::{Hue, Key, KeyPhase, Line, Style};

/// A second press of the hint key cancels the thinking only after this. A quicker one is the habit of confirming.
const CANCEL_AFTER: Duration = Duration::from_secs(1);
/// The most moves besides the best that the log has room to explain.
const MOST_ALTERNATIVES: usize = 3;

fn labelled(label: String, text: String) -> Line {
    Line::new(label, Style::text(Hue::Cyan).bold()).and(text, Style::PLAIN)
}

impl PlayPage {
    /// Answers the hint key: the first press gives a nudge, and the next gives the move.
    pub(super) fn ask_for_hint(&mut self, cx: &Context) {
        if let Some(hint) = self.screen().and_then(AnyScreen::nudged_hint) {
            self.show_hint(&hint);
        } else if !self.status(cx).is_hint_pending {
            self.hint_asked = Some(cx.now);
            self.request(Request::Hint, cx);
        } else if self.hint_asked.is_some_and(|asked| cx.now >= asked + CANCEL_AFTER) {
            self.request(Request::StopCoach, cx);
        }
    }

    pub(super) fn receive_hint(&mut self, hint: Result<Hint, String>, cx: &Context) {
        match (hint, &mut self.game.screen) {
            (Ok(hint), Some(screen)) if !hint.nudge.is_empty() => {
                screen.show_nudge(&hint);
                let key = cx.commands.key_for(Command::Hint, true).map(Key::symbol).unwrap_or_default();
                let more = format!(" {}", tr!("{key} gives the move.", key));
                self.say(labelled(tr!("Nudge: "), hint.nudge).and(more, Style::DIM));
            }
            (Ok(hint), _) => self.show_hint(&hint),
            (Err(why), _) => self.say(Line::new(why, Style::DIM)),
        }
    }

    /// Shows the move. The other moves are logged first, so that the hint itself is the newest line.
    fn show_hint(&mut self, hint: &Hint) {
        let Some(screen) = &mut self.game.screen else { return };
        let others = hint.other_choices(|moves| if let [only] = moves { screen.caption(only) } else { String::new() });
        for line in others.into_iter().take(MOST_ALTERNATIVES).rev() {
            screen.log_mut().push(Line::new(line, Style::DIM));
        }
        let words = screen.show_hint(hint);
        screen.log_mut().push_once(labelled(tr!("Hint: "), words));
    }

    pub(super) fn start_autoplay(&mut self, cx: &Context) {
        self.game.input(RawInput::Interrupted);
        self.request(Request::Autoplay(Speed::default()), cx);
    }

    /// Returns whether autoplay took the event. Any key but those for speed hands the game back.
    pub(super) fn steer_autoplay(&mut self, event: &Event, cx: &Context) -> bool {
        let Some(mut speed) = self.status(cx).autoplay else { return false };
        match (event, cx.menu_key(event)) {
            (_, Some(key @ (MenuKey::More | MenuKey::Less))) => {
                speed.change(if key == MenuKey::More { 1 } else { -1 });
                self.request(Request::Autoplay(speed), cx);
            }
            (Event::Key(_, KeyPhase::Press) | Event::Click(..), _) => {
                self.request(Request::StopCoach, cx);
                self.request(Request::Resume, cx);
            }
            _ => {}
        }
        true
    }
}
