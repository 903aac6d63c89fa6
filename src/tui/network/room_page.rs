//! A room on a host: its lobby between games, and the ordinary play page during them.

use std::time::Instant;

use super::host_form::{HostForm, HostFormEvent};
use super::lobby::{Lobby, LobbyAction};
use crate::engine::{Command, Connection, Request, RoomStatus, Timing, Typing};
use crate::i18n::tr;
use crate::net::{Host, HostNews, Invitation, JoinRequest, RemoteDriver};
use crate::tui::Context;
use crate::tui::help::Help;
use crate::tui::page::{Event, Interruption, Nav, Page};
use crate::tui::play::PlayPage;
use crate::ui::Canvas;

/// How the player comes to be in a room.
pub enum Visit {
    Host(Box<Host>),
    Guest { invitation: Invitation, name: String, is_spectator: bool },
}

pub struct RoomPage {
    play: PlayPage,
    host: Option<Box<Host>>,
    invitation: Invitation,
    /// Whether the command line asked for this room, so that a refusal ends the program.
    is_from_command_line: bool,
    lobby: Lobby,
    /// The form in which the host is choosing the next game.
    game_form: Option<HostForm>,
    has_told_disconnection: bool,
}

impl RoomPage {
    pub fn new(visit: Visit, is_from_command_line: bool, cx: &Context) -> Self {
        let (invitation, name, is_spectator, host) = match visit {
            Visit::Host(host) => (host.own_invitation(), host.name.clone().unwrap_or_default(), false, Some(host)),
            Visit::Guest { invitation, name, is_spectator } => (invitation, name, is_spectator, None),
        };
        let join_request =
            JoinRequest { invitation: invitation.clone(), name, is_person: true, is_spectator, network: cx.network };
        let timing = Timing::Live(cx.wake.clone());
        let driver = RemoteDriver::join(join_request, cx.store.clone(), cx.wake.clone(), timing, cx.settings().effort);
        Self {
            play: PlayPage::new(Box::new(driver), cx),
            host,
            invitation,
            is_from_command_line,
            lobby: Lobby::default(),
            game_form: None,
            has_told_disconnection: false,
        }
    }

    fn room(&self) -> RoomStatus {
        self.play.game.driver.room().cloned().unwrap_or_default()
    }

    fn is_in_lobby(&self) -> bool {
        self.play.screen().is_none() || self.play.is_done
    }

    fn join_line(&self) -> Invitation {
        self.host.as_ref().map_or_else(|| self.invitation.clone(), |host| host.invitation())
    }

    /// Says in the menu what leaving would do.
    fn menu_notes(&self, room: &RoomStatus) -> Vec<String> {
        let line = self.join_line().to_string();
        match (self.host.is_some(), room.has_begun && !self.play.is_over()) {
            _ if matches!(room.connection, Connection::Ended(_)) => Vec::new(),
            (true, true) => {
                vec![tr!("If you leave, the table closes. The game is saved, and you can resume hosting."), line]
            }
            (true, false) => vec![tr!("If you leave, the table closes.")],
            (false, true) if room.own_place.is_some() => {
                vec![tr!("The game goes on. If you leave, this gets your seat back:"), line]
            }
            (false, _) => Vec::new(),
        }
    }

    fn lobby_input(&mut self, event: &Event, cx: &mut Context) -> Nav {
        match event.pressed().and_then(|key| cx.command_for(key, Typing::FreeText)) {
            Some(Command::Menu) if !self.lobby.has_dialog() => self.play.open_menu(cx),
            Some(Command::Help) => return Nav::to(Help::new(self.play.game.driver.game(), cx)),
            _ => match self.lobby.input(event, &self.room(), self.host.as_deref_mut(), &mut self.play.messages, cx) {
                Some(LobbyAction::Chat(text)) => self.play.request(Request::Chat(text), cx),
                Some(LobbyAction::ChangeGame) => {
                    self.game_form =
                        self.host.as_ref().map(|host| HostForm::new(host.plan.game, tr!("Play this next"), cx));
                }
                None => {}
            },
        }
        Nav::Stay
    }

    fn game_form_input(&mut self, event: &Event, cx: &mut Context) -> Nav {
        let Some((form, host)) = self.game_form.as_mut().zip(self.host.as_mut()) else { return Nav::Stay };
        match form.input(event, cx) {
            HostFormEvent::Chosen(game, options) => match host.change_game(game, options, &cx.store) {
                Ok(()) => self.game_form = None,
                Err(why) => form.report_error(why.to_string()),
            },
            HostFormEvent::Go(Nav::Back) => self.game_form = None,
            HostFormEvent::Go(nav) => return nav,
        }
        Nav::Stay
    }
}

impl Page for RoomPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some(form) = &self.game_form {
            form.draw(canvas, cx);
        } else if self.is_in_lobby() {
            let shown = (self.play.game.driver.game(), &self.join_line(), &self.play.messages);
            self.lobby.draw(canvas, &self.room(), self.host.as_deref(), shown, cx);
            self.play.draw_popup(canvas);
        } else {
            self.play.draw(canvas, cx);
        }
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        if self.game_form.is_some() {
            self.game_form_input(&event, cx)
        } else if self.is_in_lobby() && !self.play.has_popup() {
            self.lobby_input(&event, cx)
        } else {
            self.play.input(event, cx)
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        for news in self.host.iter().flat_map(|host| host.news.try_iter()) {
            // The rest of the news comes to the host as it does to every guest.
            if let HostNews::Trouble(why) = news {
                cx.notices.push(why);
            }
        }
        let nav = self.play.wake(cx);
        let room = self.room();
        self.play.menu_notes = self.menu_notes(&room);
        self.game_form.take_if(|_| room.has_begun);
        match (room.connection, self.play.game.driver.game()) {
            (Connection::Ended(why), None) if self.is_from_command_line => {
                cx.exit_messages.failure = Some(why);
                return Nav::Quit;
            }
            (Connection::Ended(why), None) => {
                cx.notices.push(why);
                return Nav::Back;
            }
            (Connection::Ended(why), Some(_))
                if !std::mem::replace(&mut self.has_told_disconnection, true)
                    && !self.play.is_over()
                    && !room.is_finished =>
            {
                self.play.announce_disconnection(why);
            }
            _ => {}
        }
        nav
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.play.deadline(cx)
    }

    fn shown(&mut self, cx: &mut Context) {
        self.play.shown(cx);
    }

    fn interrupt(&mut self, why: Interruption, cx: &mut Context) {
        self.play.interrupt(why, cx);
    }

    fn close(mut self: Box<Self>, cx: &mut Context) {
        let host = self.host.take();
        Box::new(self.play).close(cx);
        if let Some(Err(why)) = host.map(|mut host| host.close()) {
            cx.report_unsaved(why);
        }
    }

    fn wants_key_releases(&self) -> bool {
        !self.is_in_lobby() && self.play.wants_key_releases()
    }
}
