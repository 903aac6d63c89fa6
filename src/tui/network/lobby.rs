//! Waiting for the game: the join line, who is here, what is to be played, and chat.

use crate::games::HOSTED;
use crate::i18n::tr;
use crate::net::protocol::LONGEST_CHAT;
use crate::net::{Guest, Host, Invitation, Standing, local_networks};
use crate::tui::Context;
use crate::tui::context::Effect;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::Event;
use crate::tui::widgets::{ACCENT, Edit, Field, List, Picked, Row, Sheet, padded};
use crate::ui::{Area, Canvas, Hue, Key, Line, Log, Rect, Size, Style, truncate};

const LEFT_COLUMNS: i32 = 37;
const PERSON_COLUMNS: i32 = 17;
const HEADER_ROWS: i32 = 5;
const OWN_NAME_COLUMNS: i32 = 7;
const LEAST_CHAT_ROWS: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Copy,
    Network,
    Start,
}

/// The harmless one is first, since Enter on an empty chat line chooses it.
const ACTIONS: [Action; 3] = [Action::Copy, Action::Network, Action::Start];

#[derive(Default)]
pub struct Lobby {
    pub log: Log,
    field: Field,
    /// Among the host's actions.
    list: List,
}

struct Layout {
    header: Rect,
    actions: Rect,
    people: Rect,
    billing: Rect,
    chat: Rect,
}

impl Layout {
    fn new(window: Size, guest: &Guest, is_host: bool) -> Self {
        let (header, rest) = Sheet::new(window).body.split_top(HEADER_ROWS);
        let (left, right) = Sheet::columns(rest, LEFT_COLUMNS);
        let (actions, people) = left.split_top(if is_host { ACTIONS.len() as i32 + 2 } else { 0 });
        let rows: usize = guest.billing.iter().map(|line| line.wrap(padded(right).width, 0).len()).sum();
        let (billing, chat) = right.split_top((rows as i32 + 2).min(right.height - LEAST_CHAT_ROWS).max(0));
        Self { header, actions, people, billing, chat }
    }

    /// The log, and the line being typed.
    fn chat_parts(&self) -> (Rect, Rect) {
        padded(self.chat).split_top(padded(self.chat).height - 1)
    }
}

fn draw_header(area: &mut Area, guest: &Guest, host: Option<&Host>, invitation: &Invitation) {
    let line = host.map_or_else(|| invitation.to_string(), |host| host.invitation().to_string());
    let note = match (&guest.standing, host.map(Host::network)) {
        (Standing::Connecting, _) => tr!("Connecting…"),
        (Standing::Reconnecting, _) => tr!("Reconnecting…"),
        (Standing::Ended(why), _) => why.clone(),
        (_, None) => tr!("If you drop out, the same command gets your seat back."),
        (_, Some(None)) => {
            tr!("Pass this line on. It works on this machine only, unless you open the table to your network.")
        }
        (_, Some(Some(_))) => tr!("Pass this line on. It works on your network, where traffic is not encrypted."),
    };
    let y = area.paragraph(0, &Line::new(line, Style::text(Hue::Yellow).bold()));
    area.paragraph(y, &note.into());
}

fn draw_people(area: &mut Area, guest: &Guest) {
    let (seats, rows) = (guest.welcome.as_ref().map_or(0, |welcome| welcome.seats), area.height().max(1));
    for place in 0..seats.min((rows * (area.width() / PERSON_COLUMNS + 1)) as usize) {
        let is_own = place + 1 == usize::from(guest.company.seat.0);
        let (name, style) = match guest.company.people.get(place) {
            Some(person) if is_own => {
                (tr!("{name} (you)", name = truncate(&person.name, OWN_NAME_COLUMNS)), Style::text(Hue::Green).bold())
            }
            Some(person) => (person.name.clone(), Style::BOLD),
            None => (tr!("bot"), Style::DIM),
        };
        let line = Line::new(format!("{:>2} ", place + 1), Style::DIM).and(name, style);
        area.line(place as i32 / rows * PERSON_COLUMNS, place as i32 % rows, &line);
    }
}

fn action_row(action: Action, host: &Host) -> Row {
    match action {
        Action::Copy => Row::new(tr!("Copy the join line"), ""),
        Action::Network => {
            let place = host.network().map_or_else(|| tr!("this machine"), |ip| ip.to_string());
            Row::new(tr!("Open to"), format!("‹ {place} ›"))
        }
        Action::Start => Row::new(Line::new(tr!("Start the game"), Style::BOLD), ""),
    }
}

/// Goes round this machine's networks, and then back to none.
fn next_network(host: &mut Host) -> Result<(), String> {
    let networks = local_networks();
    if !host.can_choose_network() {
        return Err(tr!("The address was set by --listen."));
    }
    if networks.is_empty() && host.network().is_none() {
        return Err(tr!("This machine is on no network."));
    }
    let next = networks.iter().position(|&ip| Some(ip) == host.network()).map_or(0, |place| place + 1);
    host.choose_network(networks.get(next).copied())
}

impl Lobby {
    pub fn draw(&self, canvas: &mut Canvas, guest: &Guest, host: Option<&Host>, invitation: &Invitation, cx: &Context) {
        let layout = Layout::new(cx.size, guest, host.is_some());
        let mut window = canvas.area();
        let title = tr!("{game} · lobby", game = HOSTED.title().info().title);
        draw_header(&mut Sheet::pane(&mut window, layout.header, &title), guest, host, invitation);
        if let Some(host) = host {
            let row = |index: usize| action_row(ACTIONS[index], host);
            self.list.draw(&mut Sheet::pane(&mut window, layout.actions, &tr!("Host")), 0..ACTIONS.len(), row);
        }
        draw_people(&mut Sheet::pane(&mut window, layout.people, &tr!("Seats")), guest);
        let mut area = Sheet::pane(&mut window, layout.billing, &tr!("Board"));
        guest.billing.iter().fold(0, |y, line| area.paragraph(y, line));
        Sheet::pane(&mut window, layout.chat, &tr!("Chat"));
        let (log, field) = layout.chat_parts();
        self.log.draw(&mut window.part(log));
        window.part(field).text(0, 0, ">", Style::text(ACCENT).bold());
        self.field.draw(&mut window.part(field.split_left(2).1));

        let chooses = host.is_some() && self.field.text.is_empty();
        let enter = cx.hint(&[MenuKey::Choose], if chooses { tr!("choose") } else { tr!("send chat") });
        let steer = host.map(|_| cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move")));
        let hints: Vec<_> = steer.into_iter().chain([enter, cx.hint(&[MenuKey::Back], tr!("menu"))]).collect();
        Sheet::new(cx.size).draw_keys(canvas, &hints);
    }

    /// Whatever can be typed is chat, so only the other keys steer.
    pub fn input(&mut self, event: &Event, guest: &mut Guest, host: Option<&mut Host>, cx: &mut Context) {
        let log = Layout::new(cx.size, guest, host.is_some()).chat_parts().0.size();
        let key = cx.menu_key(event).filter(|_| event.pressed().and_then(Key::typed).is_none());
        let is_done = self.field.input(event) == Edit::Done;
        self.field.text = self.field.text.chars().take(LONGEST_CHAT).collect();
        let done = match (event, key, host) {
            _ if is_done && !self.field.text.trim().is_empty() => {
                self.list.selected = 0;
                guest.chat(&self.field.text).map(|()| self.field.text.clear())
            }
            (&Event::Wheel(rows, _), ..) => return self.log.scroll(-rows, log),
            (_, Some(MenuKey::PageUp), _) => return self.log.scroll(log.height, log),
            (_, Some(MenuKey::PageDown), _) => return self.log.scroll(-log.height, log),
            (_, Some(MenuKey::LEFT | MenuKey::RIGHT), Some(host)) if ACTIONS[self.list.selected] == Action::Network => {
                next_network(host)
            }
            (Event::Click(..), _, Some(host)) | (_, Some(_), Some(host)) => {
                match self.list.input(event, ACTIONS.len(), cx) {
                    Some(Picked::Chosen | Picked::Clicked) => self.act(host, cx),
                    _ => Ok(()),
                }
            }
            _ => Ok(()),
        };
        if let Err(why) = done {
            self.log.push_once(Line::new(why, Style::text(Hue::Red)));
        }
    }

    fn act(&mut self, host: &mut Host, cx: &mut Context) -> Result<(), String> {
        match ACTIONS[self.list.selected] {
            Action::Copy => {
                cx.effects.push(Effect::Copy(host.invitation().to_string()));
                self.log.push_once(Line::new(tr!("Copied, if your terminal allows it."), Style::DIM));
            }
            Action::Network => next_network(host)?,
            Action::Start => host.start(),
        }
        Ok(())
    }
}
