//! The pause menu, and the questions that lead from it.

use super::PlayPage;
use super::results_card::wrap_command;
use crate::engine::{Command, Pacer, Request, Session};
use crate::i18n::tr;
use crate::store::{Launch, Slot};
use crate::tui::Context;
use crate::tui::new_game::NewGame;
use crate::tui::page::{Event, Nav};
use crate::tui::replay::Replay;
use crate::tui::review::ReviewPage;
use crate::tui::saves::Saves;
use crate::tui::settings::SettingsPage;
use crate::tui::widgets::{Answer, Dialog, Edit, Field};
use crate::ui::{Canvas, Hue, Line, Style};

/// The width at which the command for a friend is broken in the menu.
const COMMAND_COLUMNS: i32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Resume,
    New,
    Options,
    Retry,
    AskToGiveUp,
    GiveUp,
    Review,
    Replay,
    SaveAs,
    Load,
    Do(Command),
    Settings,
    Leave,
    Quit,
}

pub(super) enum Popup {
    Choices(Dialog<Choice>),
    SaveAs(Dialog<()>, Field),
}

impl Popup {
    /// Tells the player that their save could not be read.
    pub fn rescue(notices: &[String], has_last_good: bool) -> Self {
        let dialog = Dialog::new(tr!("The save could not be opened"), notices);
        Self::Choices(if has_last_good {
            dialog.choice(Choice::Resume, tr!("Continue the last good copy")).choice(Choice::New, tr!("New game"))
        } else {
            dialog.choice(Choice::Resume, tr!("New game"))
        })
    }

    fn save_as(prompt: String, field: Field) -> Self {
        Self::SaveAs(Dialog::new(tr!("Save as"), &[prompt]), field)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Choices(dialog) => dialog.draw(canvas),
            Self::SaveAs(dialog, field) => dialog.draw_with(canvas, 1, |area| field.draw(area)),
        }
    }
}

impl PlayPage {
    pub fn has_popup(&self) -> bool {
        self.popup.is_some()
    }

    pub fn draw_popup(&self, canvas: &mut Canvas) {
        self.popup.iter().for_each(|popup| popup.draw(canvas));
    }

    /// Says why the game cannot go on, and offers to leave.
    pub fn announce_disconnection(&mut self, why: String) {
        self.say(Line::new(&why, Style::text(Hue::Red)));
        let dialog = Dialog::new(String::new(), &[why]).choice(Choice::Leave, tr!("Leave the table"));
        self.popup = Some(Popup::Choices(dialog.choice(Choice::Resume, tr!("Back to the board"))));
    }

    pub(super) fn can_review(&self) -> bool {
        self.game.driver.session().is_some_and(ReviewPage::suits)
    }

    pub(super) fn menu(&self, cx: &Context) -> Dialog<Choice> {
        let (status, is_over, session) = (self.status(cx), self.is_over(), self.game.driver.session());
        let (has_session, has_slot) = (session.is_some(), self.slot.is_some());
        let is_paused = status.can_pause && !is_over;
        let leave = match (has_slot, has_session) {
            (true, _) => tr!("All games"),
            (false, true) => tr!("Leave"),
            (false, false) => tr!("Leave the table"),
        };
        let entries = [
            (true, Choice::Resume, if is_paused { tr!("Resume") } else { tr!("Back to the board") }, None),
            (has_slot, Choice::New, tr!("New game"), Some(Command::New)),
            (has_slot, Choice::Options, tr!("New game with options"), None),
            (has_session, Choice::Retry, tr!("Try this one again"), Some(Command::Retry)),
            (status.can_give_up, Choice::AskToGiveUp, tr!("Give up"), None),
            (
                has_session && !is_over,
                Choice::Do(Command::Autoplay),
                tr!("Let the coach play"),
                Some(Command::Autoplay),
            ),
            (self.can_review(), Choice::Review, tr!("Review with the coach"), Some(Command::Review)),
            (has_session && is_over, Choice::Replay, tr!("Watch a replay"), None),
            (self.text_to_copy().is_some(), Choice::Do(Command::Share), tr!("Copy for a friend"), Some(Command::Share)),
            (has_slot, Choice::SaveAs, tr!("Save as"), None),
            (has_slot, Choice::Load, tr!("Load"), None),
            (true, Choice::Do(Command::Help), tr!("Help"), Some(Command::Help)),
            (true, Choice::Settings, tr!("Settings"), None),
            (true, Choice::Leave, leave, None),
            (true, Choice::Quit, tr!("Quit"), Some(Command::Quit)),
        ];
        let command = session.and_then(Session::command_for_a_friend);
        let command =
            command.filter(|command| wrap_command(command, COMMAND_COLUMNS.min(cx.size.width - 6)).len() == 1);
        let notes: Vec<String> = self.menu_notes.iter().cloned().chain(command).collect();
        let dialog = Dialog::new(if is_paused { tr!("Paused") } else { tr!("Menu") }, &notes);
        entries.into_iter().filter(|entry| entry.0).fold(dialog, |dialog, (_, choice, label, command)| {
            dialog.keyed_choice(choice, label, command.and_then(|command| cx.commands.key_for(command, false)))
        })
    }

    pub(super) fn answer_popup(&mut self, event: &Event, cx: &mut Context) -> Nav {
        match &mut self.popup {
            Some(Popup::Choices(dialog)) => match dialog.input(event, cx) {
                Answer::Pending => Nav::Stay,
                Answer::Dismissed => self.choose(Choice::Resume, cx),
                Answer::Chose(choice) => self.choose(choice, cx),
            },
            Some(Popup::SaveAs(_, field)) => {
                match (field.input(event), field.clone()) {
                    (Edit::Typing, _) => {}
                    (Edit::Cancelled, _) => self.popup = None,
                    (Edit::Done, field) => self.save_as(field, cx),
                }
                Nav::Stay
            }
            None => Nav::Stay,
        }
    }

    fn save_as(&mut self, field: Field, cx: &Context) {
        let write = |slot: Slot| match self.game.driver.session() {
            Some(session) if self.slot.as_ref() != Some(&slot) => cx.store.save_as(session, &slot).map(|()| slot),
            _ => Ok(slot),
        };
        match Slot::named(&field.text).and_then(write) {
            Ok(slot) => {
                self.popup = None;
                self.say(Line::new(tr!("Saved as {name}.", name = slot.label()), Style::text(Hue::Green)));
            }
            Err(why) => self.popup = Some(Popup::save_as(why, field)),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice, cx: &mut Context) -> Nav {
        self.popup = None;
        match choice {
            Choice::Resume if self.status(cx).pacer == Some(Pacer::Held) => self.request(Request::Resume, cx),
            Choice::Resume => {}
            Choice::New if self.slot.is_none() => self.is_done = true,
            Choice::AskToGiveUp => {
                let dialog = Dialog::new(tr!("Give up"), &[tr!("The game ends here, and counts as it stands.")]);
                let dialog = dialog.choice(Choice::GiveUp, tr!("Give up")).choice(Choice::Resume, tr!("Play on"));
                self.popup = Some(Popup::Choices(dialog));
            }
            Choice::GiveUp => self.request(Request::GiveUp, cx),
            Choice::SaveAs => {
                self.popup = Some(Popup::save_as(tr!("A name for a copy of this game:"), Field::default()));
            }
            Choice::Load => return Nav::to(Saves::new(self.entry)),
            Choice::Do(command) => return self.obey(command, cx),
            Choice::Settings => return Nav::to(SettingsPage::new(cx)),
            Choice::Leave => return Nav::Back,
            Choice::Quit => return Nav::Quit,
            Choice::New | Choice::Options | Choice::Retry | Choice::Review | Choice::Replay => {
                return self.go_on_from_session(choice, cx);
            }
        }
        Nav::Stay
    }

    /// Follows one of the choices that lead from this game to another page.
    fn go_on_from_session(&mut self, choice: Choice, cx: &mut Context) -> Nav {
        let Some(session) = self.game.driver.session() else { return Nav::Stay };
        // A daily game keeps its slot to itself.
        let slot = self.slot.clone().filter(|slot| !matches!(slot, Slot::Daily(_))).unwrap_or(Slot::Own);
        match choice {
            Choice::New => {
                let another = session.another(&cx.store.blobs(), Some(cx.room()));
                Nav::or_tell(another.map(|new| Nav::play(Launch::with(new, slot))))
            }
            Choice::Options => Nav::to(NewGame::new(session.game(), slot, cx)),
            Choice::Retry if self.slot.is_none() => {
                *self = Self::unsaved(session.retry(), cx);
                Nav::Stay
            }
            Choice::Retry => Nav::play(Launch::with(session.retry(), slot)),
            Choice::Review => Nav::or_tell(ReviewPage::new(session, cx).map(Nav::to)),
            _ => Nav::or_tell(Replay::new(session, cx).map(Nav::to)),
        }
    }
}
