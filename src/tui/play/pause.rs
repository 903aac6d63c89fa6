//! The pause menu, and the questions that lead from it.

use super::Play;
use crate::engine::{Command, Session};
use crate::i18n::tr;
use crate::store::{Launch, Slot};
use crate::tui::Context;
use crate::tui::new_game::{NewGame, another_like};
use crate::tui::page::{Event, Nav};
use crate::tui::replay::Replay;
use crate::tui::review::ReviewPage;
use crate::tui::saves::Saves;
use crate::tui::settings::SettingsPage;
use crate::tui::widgets::{Answer, Dialog, Edit, Field};
use crate::ui::{Canvas, Hue, Line, Style};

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
    Menu,
    Quit,
}

pub(super) enum Popup {
    Choices(Dialog<Choice>),
    SaveAs(Dialog<()>, Field),
}

impl Popup {
    pub fn menu(session: &dyn Session, cx: &Context) -> Self {
        let is_over = session.outcome().is_some();
        let can_review = is_over && !session.title().info().real_time;
        let entries = [
            (true, Choice::Resume, if is_over { tr!("Back to the board") } else { tr!("Resume") }, None),
            (true, Choice::New, tr!("New game"), Some(Command::New)),
            (true, Choice::Options, tr!("New game with options"), None),
            (true, Choice::Retry, tr!("Try this one again"), Some(Command::Retry)),
            (!is_over, Choice::AskToGiveUp, tr!("Give up"), None),
            (!is_over, Choice::Do(Command::Autoplay), tr!("Let the coach play"), Some(Command::Autoplay)),
            (can_review, Choice::Review, tr!("Review with the coach"), Some(Command::Review)),
            (is_over, Choice::Replay, tr!("Watch a replay"), None),
            (true, Choice::SaveAs, tr!("Save as"), None),
            (true, Choice::Load, tr!("Load"), None),
            (true, Choice::Do(Command::Help), tr!("Help"), Some(Command::Help)),
            (true, Choice::Settings, tr!("Settings"), None),
            (true, Choice::Menu, tr!("All games"), None),
            (true, Choice::Quit, tr!("Quit"), Some(Command::Quit)),
        ];
        let dialog = Dialog::new(if is_over { tr!("Menu") } else { tr!("Paused") }, &[]);
        Self::Choices(entries.into_iter().filter(|entry| entry.0).fold(
            dialog,
            |dialog, (_, choice, label, command)| {
                dialog.keyed_choice(choice, label, command.and_then(|command| cx.commands.key_for(command, false)))
            },
        ))
    }

    /// For a save that could not be read.
    pub fn rescue(notices: &[String], has_last_good: bool) -> Self {
        let dialog = Dialog::new(tr!("A save was set aside"), notices);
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

impl Play {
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
        let write = |slot: Slot| {
            if slot == self.autosaver.slot {
                Ok(slot)
            } else {
                cx.store.save_as(self.show.session(), &slot).map(|()| slot)
            }
        };
        match Slot::named(&field.text).and_then(write) {
            Ok(slot) => {
                self.popup = None;
                self.say(Line::new(tr!("Saved as {name}.", name = slot.label()), Style::text(Hue::Green)));
            }
            Err(why) => self.popup = Some(Popup::save_as(why, field)),
        }
    }

    /// Where the next game goes. A daily game keeps its slot to itself.
    fn next_slot(&self) -> Slot {
        if let Slot::Daily(_) = self.autosaver.slot { Slot::Own } else { self.autosaver.slot.clone() }
    }

    pub(super) fn choose(&mut self, choice: Choice, cx: &mut Context) -> Nav {
        self.popup = None;
        let session = self.show.session();
        match choice {
            Choice::Resume => self.pacer.iter_mut().for_each(|pacer| pacer.count_down(cx.now)),
            Choice::New => {
                return Nav::or_tell(
                    another_like(session, cx).map(|new| Nav::play(Launch::with(new, self.next_slot()))),
                );
            }
            Choice::Options => return Nav::to(NewGame::new(session.title(), self.next_slot(), cx)),
            Choice::Retry => return Nav::play(Launch::with(session.retry(), self.next_slot())),
            Choice::AskToGiveUp => {
                let dialog = Dialog::new(tr!("Give up"), &[tr!("It counts as a loss.")]);
                self.popup = Some(Popup::Choices(
                    dialog.choice(Choice::GiveUp, tr!("Give up")).choice(Choice::Resume, tr!("Play on")),
                ));
            }
            Choice::GiveUp => self.show.session_mut().give_up(),
            Choice::Review => return Nav::to(ReviewPage::new(session, cx)),
            Choice::Replay => return Nav::or_tell(Replay::new(session, cx).map(Nav::to)),
            Choice::SaveAs => {
                self.popup = Some(Popup::save_as(tr!("A name for a copy of this game:"), Field::default()));
            }
            Choice::Load => return Nav::to(Saves::new(Some(session.title()))),
            Choice::Do(command) => return self.obey(command, cx),
            Choice::Settings => return Nav::to(SettingsPage::new(cx)),
            Choice::Menu => return Nav::Back,
            Choice::Quit => return Nav::Quit,
        }
        Nav::Stay
    }
}
