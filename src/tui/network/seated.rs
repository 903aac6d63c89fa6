//! A seat at a hosted table: its lobby, and then the game's own screen.

use std::time::{Duration, Instant};

use super::lobby::Lobby;
use crate::engine::{Command, Face, RawInput, ScreenContext, StatusRow, Typing};
use crate::games::HOSTED;
use crate::i18n::{clock, list, tr};
use crate::net::{Guest, Host, Invitation, News, Report, Standing};
use crate::tui::Context;
use crate::tui::help::Help;
use crate::tui::page::{Event, Nav, Page};
use crate::tui::settings::SettingsPage;
use crate::tui::table::{Banner, Dressing, Table};
use crate::tui::widgets::{Answer, Dialog};
use crate::tui::wording;
use crate::ui::{Canvas, Hue, KeyHint, KeyPhase, Line, Style};

/// With no more than this left, the clock is red.
const HURRY_SECONDS: u64 = 10;

pub enum Visit {
    Host(Host),
    /// With the player's name.
    Guest(Invitation, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Choice {
    Stay,
    Help,
    Settings,
    Leave,
    Quit,
}

pub struct Seated {
    guest: Guest,
    host: Option<Host>,
    invitation: Invitation,
    /// The command line asked for this table, so a refusal ends the program.
    is_errand: bool,
    lobby: Lobby,
    table: Table,
    popup: Option<Dialog<Choice>>,
    /// The player has been told that the game or the connection has ended.
    announced: bool,
}

impl Seated {
    pub fn new(visit: Visit, is_errand: bool, cx: &Context) -> Self {
        let (invitation, name, host) = match visit {
            Visit::Host(host) => (host.own_invitation(), host.name.clone().unwrap_or_default(), Some(host)),
            Visit::Guest(invitation, name) => (invitation, name, None),
        };
        let context =
            ScreenContext { now: cx.now, display: cx.display(), wake: cx.wake.clone(), ..ScreenContext::default() };
        Self {
            guest: Guest::join(invitation.clone(), &name, true, cx.store.clone(), context),
            host,
            invitation,
            is_errand,
            lobby: Lobby::default(),
            table: Table::new(HOSTED.title().info()),
            popup: None,
            announced: false,
        }
    }

    fn face(&self) -> Option<&dyn Face> {
        self.guest.game.as_ref().map(|game| game.face())
    }

    fn face_mut(&mut self) -> Option<&mut dyn Face> {
        Some(self.guest.game.as_mut()?.face_mut())
    }

    fn say(&mut self, line: Line) {
        match self.face_mut() {
            Some(face) => face.log_mut().push(line),
            None => self.lobby.log.push(line),
        }
    }

    fn refused(&mut self, why: String) {
        match self.face_mut() {
            Some(face) => face.refused(why),
            None => self.lobby.log.push_once(Line::new(why, Style::DIM)),
        }
    }

    fn hear_news(&mut self, cx: &mut Context) {
        while let Some(news) = self.guest.news() {
            match news {
                News::Said(line) => self.say(line),
                News::Answer(Err(why)) => self.refused(why),
                News::Game => self.shown(cx),
                News::Company | News::Answer(Ok(())) => {}
            }
        }
        for report in self.host.iter().flat_map(|host| host.reports.try_iter()) {
            // The rest of the news comes to the host as it does to every guest.
            if let Report::Trouble(why) = report {
                cx.notices.push(why);
            }
        }
        for notice in std::mem::take(&mut cx.notices) {
            self.say(Line::new(notice, Style::text(Hue::Red)));
        }
        if let Some(hint) = self.guest.game.as_mut().and_then(|game| game.take_hint()) {
            self.say(wording::hint(hint.map(|hint| hint.why)));
        }
    }

    /// Does what the game's screen asks.
    fn serve(&mut self, cx: &mut Context) {
        for request in self.face_mut().map(Face::take_requests).unwrap_or_default() {
            if let Some(Err(why)) = cx.grant(request).map(|text| self.guest.play(&text)) {
                self.refused(why);
            }
        }
    }

    fn announce_ending(&mut self) {
        let Standing::Ended(why) = self.guest.standing.clone() else { return };
        if std::mem::replace(&mut self.announced, true) {
            return;
        }
        if let Some(ending) = self.face().and_then(Face::ending) {
            ending.lines.into_iter().for_each(|line| self.say(line));
        } else {
            // No move can be made any more, so none is asked for.
            self.face_mut().into_iter().for_each(|face| face.context_mut().watching = true);
            self.say(Line::new(&why, Style::text(Hue::Red)));
            let dialog = Dialog::new(String::new(), &[why]).choice(Choice::Leave, tr!("Leave the table"));
            self.popup = Some(dialog.choice(Choice::Stay, tr!("Back to the board")));
        }
    }

    fn menu(&self, cx: &Context) -> Dialog<Choice> {
        let line = self.host.as_ref().map_or_else(|| self.invitation.clone(), Host::invitation).to_string();
        let words = match (self.host.is_some(), self.guest.game.is_some()) {
            _ if self.announced => Vec::new(),
            (true, true) => {
                vec![tr!("If you leave, the table closes. The game is saved, and you can resume hosting."), line]
            }
            (true, false) => vec![tr!("If you leave, the table closes.")],
            (false, true) => {
                vec![tr!("The game goes on. If you leave, a bot holds your seat until you join again:"), line]
            }
            (false, false) => Vec::new(),
        };
        let key = |command| cx.commands.key_for(command, false);
        Dialog::new(tr!("Menu"), &words)
            .choice(Choice::Stay, tr!("Back to the table"))
            .keyed_choice(Choice::Help, tr!("Help"), key(Command::Help))
            .choice(Choice::Settings, tr!("Settings"))
            .choice(Choice::Leave, tr!("Leave the table"))
            .keyed_choice(Choice::Quit, tr!("Quit"), key(Command::Quit))
    }

    fn choose(&mut self, choice: Choice, cx: &Context) -> Nav {
        self.popup = None;
        match choice {
            Choice::Stay => Nav::Stay,
            Choice::Help => Nav::to(Help::new(Some(HOSTED.title()), cx)),
            Choice::Settings => Nav::to(SettingsPage::new(cx)),
            Choice::Leave => Nav::Back,
            Choice::Quit => Nav::Quit,
        }
    }

    fn obey(&mut self, command: Command, cx: &Context) -> Nav {
        match command {
            Command::Help => return self.choose(Choice::Help, cx),
            Command::Quit if self.announced => return Nav::Quit,
            Command::Menu if self.face_mut().is_some_and(Face::escape) => {}
            // Other people are waiting, so leaving takes a second key.
            Command::Menu | Command::Quit => self.popup = Some(self.menu(cx)),
            Command::Hint if !self.announced => {
                self.guest.game.iter_mut().for_each(|game| game.think(cx.settings().effort));
            }
            _ => {}
        }
        Nav::Stay
    }

    fn take_input(&mut self, event: Event, cx: &mut Context) -> Nav {
        if let Some(game) = &mut self.guest.game
            && self.table.scroll_log(game.face_mut(), &event, cx)
        {
            return Nav::Stay;
        }
        let typing = self.face().map_or(Typing::FreeText, Face::typing);
        match (event.pressed().and_then(|key| cx.command_for(key, typing)), &mut self.guest.game) {
            (Some(command @ (Command::Menu | Command::Help)), None) | (Some(command), Some(_)) => {
                return if matches!(event, Event::Key(_, KeyPhase::Press)) {
                    self.obey(command, cx)
                } else {
                    Nav::Stay
                };
            }
            (_, None) => self.lobby.input(&event, &mut self.guest, self.host.as_mut(), cx),
            (None, Some(game)) if self.table.panes.is_some() => game.face_mut().touch(RawInput::from(event)),
            (None, Some(_)) => {}
        }
        Nav::Stay
    }

    fn status_rows(&self) -> Vec<StatusRow> {
        let away = (1..).zip(&self.guest.company.people).filter(|(_, person)| !person.present).map(|(seat, _)| seat);
        let away = Some(list::<usize>(away)).filter(|seats| !seats.is_empty() && !self.announced);
        away.map(|seats| StatusRow::new(tr!("Away"), seats)).into_iter().collect()
    }

    fn banner(&self) -> Option<Banner> {
        let red = |text| Some(Banner { text, hue: Hue::Red });
        match (self.guest.outcome().zip(self.face()?.ending()), &self.guest.standing) {
            (Some((outcome, ending)), _) => Some(Banner::of_ending(ending.headline, outcome)),
            (_, Standing::Reconnecting) => red(tr!("Reconnecting…")),
            (_, Standing::Ended(_)) => red(tr!("Not connected")),
            _ => None,
        }
    }

    fn dressing(&self, face: &dyn Face, cx: &Context) -> Dressing {
        let offered = |command| match command {
            Command::Hint => !self.announced,
            Command::Quit => self.announced,
            _ => matches!(command, Command::Help | Command::Menu),
        };
        let hints: Vec<KeyHint> = cx.commands.hints(face.typing() != Typing::No, offered);
        Dressing { subtitle: None, status: self.status_rows(), hints, is_at_controls: true, banner: self.banner() }
    }

    /// On the board's top border, which is there however small the window.
    fn draw_clock(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some((left, panes)) = self.guest.seconds_left(cx.now).zip(self.table.panes) {
            let text = tr!(" {time} left ", time = clock(Duration::from_secs(left)));
            let style = if left <= HURRY_SECONDS { Style::fill(Hue::Red) } else { Style::PLAIN };
            canvas.area().part(panes.board.inset(2, 0)).text_right(0, &text, style.bold());
        }
    }
}

impl Page for Seated {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        if let Some(face) = self.face() {
            self.table.draw(canvas, face, self.dressing(face, cx));
            self.draw_clock(canvas, cx);
        } else {
            self.lobby.draw(canvas, &self.guest, self.host.as_ref(), &self.invitation, cx);
        }
        self.popup.iter().for_each(|popup| popup.draw(canvas));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        let nav = match self.popup.as_mut().map(|popup| popup.input(&event, cx)) {
            None => self.take_input(event, cx),
            Some(Answer::Pending) => Nav::Stay,
            Some(Answer::Dismissed) => self.choose(Choice::Stay, cx),
            Some(Answer::Chose(choice)) => self.choose(choice, cx),
        };
        self.serve(cx);
        nav
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        self.hear_news(cx);
        if let (Standing::Ended(why), None) = (&self.guest.standing, &self.guest.welcome) {
            if self.is_errand {
                cx.farewell.trouble = Some(why.clone());
                return Nav::Quit;
            }
            cx.notices.push(why.clone());
            return Nav::Back;
        }
        self.announce_ending();
        let extra_rows = self.status_rows().len();
        if let Some(game) = &mut self.guest.game {
            self.table.arrange(game.face_mut(), extra_rows, cx);
            game.face_mut().wake();
        }
        self.serve(cx);
        Nav::Stay
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let clock = self.guest.seconds_left(cx.now).zip(self.guest.deadline);
        let next_second = clock.and_then(|(left, end)| end.checked_sub(Duration::from_secs(left - 1)));
        next_second.into_iter().chain(self.face().and_then(Face::next_wake)).min()
    }

    fn shown(&mut self, cx: &mut Context) {
        if let Some(face) = self.face_mut() {
            face.rebind(cx.settings().keys.get(HOSTED.title().info().name));
        }
    }

    fn close(mut self: Box<Self>, cx: &mut Context) {
        if let Some(Err(trouble)) = self.host.as_mut().map(Host::close) {
            cx.notices.push(trouble.clone());
            cx.farewell.trouble = Some(trouble);
        }
    }
}
