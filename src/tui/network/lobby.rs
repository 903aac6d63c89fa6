//! A room between games: the join line, who is here and their wins, what is to be played, and chat.

use crate::engine::{Connection, GameEntry, RoomStatus};
use crate::i18n::{tr, trn};
use crate::net::protocol::LONGEST_CHAT;
use crate::net::{Host, Invitation};
use crate::tui::context::Effect;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::Event;
use crate::tui::widgets::{ACCENT, Answer, Dialog, Edit, Field, List, Picked, Row, Sheet, padded};
use crate::tui::{Context, standings};
use crate::ui::{Area, Canvas, Hue, Key, Line, Log, Rect, Size, Style, truncate};

const LEFT_COLUMNS: i32 = 37;
const PERSON_COLUMNS: i32 = 17;
const HEADER_ROWS: i32 = 5;
const OWN_NAME_COLUMNS: i32 = 7;
const LEAST_CHAT_ROWS: i32 = 5;

/// What the host can do in the lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HostRow {
    Copy,
    Network,
    Start,
    ChangeGame,
    Remove,
}

/// The harmless one is first, since Enter on an empty chat line chooses it.
const HOST_ROWS: [HostRow; 5] = [HostRow::Copy, HostRow::Network, HostRow::Start, HostRow::ChangeGame, HostRow::Remove];

/// What the lobby leaves to the page that holds it.
pub enum LobbyAction {
    Chat(String),
    ChangeGame,
}

#[derive(Default)]
pub struct Lobby {
    field: Field,
    /// The selection among the host's rows.
    list: List,
    /// The question of whom to remove. Each choice is an index among the players and then the spectators.
    removing: Option<Dialog<usize>>,
}

struct Layout {
    header: Rect,
    host_rows: Rect,
    people: Rect,
    description: Rect,
    chat: Rect,
}

impl Layout {
    fn new(window: Size, room: &RoomStatus, is_host: bool) -> Self {
        let (header, rest) = Sheet::new(window).body.split_top(HEADER_ROWS);
        let (left, right) = Sheet::columns(rest, LEFT_COLUMNS);
        let (host_rows, people) = left.split_top(if is_host { HOST_ROWS.len() as i32 + 2 } else { 0 });
        let rows = if room.has_begun {
            standings::height(room)
        } else {
            next_game(room).iter().map(|line| line.wrap(padded(right).width, 0).len() as i32).sum()
        };
        let least_chat = if room.has_begun { 0 } else { LEAST_CHAT_ROWS };
        let (description, chat) = right.split_top((rows + 2).min(right.height - least_chat).max(0));
        let (description, chat) = if chat.height < 3 { (right, Rect::default()) } else { (description, chat) };
        Self { header, host_rows, people, description, chat }
    }

    /// Returns the places of the log and of the line being typed.
    fn chat_parts(&self) -> (Rect, Rect) {
        padded(self.chat).split_top(padded(self.chat).height - 1)
    }
}

/// Describes the game that is to be played, after the result of the last one.
fn next_game(room: &RoomStatus) -> Vec<Line> {
    let last = room.is_finished.then(|| Line::new(standings::headline(room), Style::text(Hue::Yellow).bold()));
    let places = standings::rows(room).into_iter().filter(|_| room.is_finished && room.is_race);
    let places = places.map(|row| row.left.and(format!("  {}", row.right.text()), Style::DIM));
    let gap = room.is_finished.then(Line::default);
    last.into_iter().chain(places).chain(gap).chain(room.description.iter().cloned()).collect()
}

fn draw_header(area: &mut Area, room: &RoomStatus, host: Option<&Host>, join_line: &Invitation) {
    let note = match (&room.connection, host.map(Host::open_address)) {
        (Connection::Connecting, _) => tr!("Connecting…"),
        (Connection::Reconnecting, _) => tr!("Reconnecting…"),
        (Connection::Ended(why), _) => why.clone(),
        _ if !room.is_encrypted => tr!("The host has an old release, so this connection is not encrypted."),
        (_, None) if room.own_place.is_none() => tr!("You are watching, and see only what is public."),
        (_, None) => tr!("If you drop out, the same command gets your seat back."),
        (_, Some(None)) => {
            tr!("Pass this line on. It works on this machine only, unless you open the table to your network.")
        }
        (_, Some(Some(_))) => tr!("Pass this line on. It works for anyone on your network."),
    };
    let y = area.paragraph(0, &Line::new(join_line.to_string(), Style::text(Hue::Yellow).bold()));
    area.paragraph(y, &note.into());
}

fn seat_line(place: usize, room: &RoomStatus, is_narrow: bool) -> Line {
    let number = Line::new(format!("{:>2} ", place + 1), Style::DIM);
    let Some(player) = room.players.get(place) else { return number.and(tr!("bot"), Style::DIM) };
    let line = if Some(place) == room.own_place {
        let name = if is_narrow { truncate(&player.name, OWN_NAME_COLUMNS) } else { player.name.clone() };
        number.and(tr!("{name} (you)", name), Style::text(Hue::Green).bold())
    } else {
        number.and(&player.name, Style::BOLD)
    };
    match (player.is_encrypted || !room.is_encrypted, player.wins) {
        (false, _) if is_narrow => line.and("!", Style::text(Hue::Red).bold()),
        (false, _) => line.and(format!(" {}", tr!("unencrypted")), Style::text(Hue::Red)),
        (true, 0) => line,
        (true, wins) if is_narrow => line.and(format!(" ★{wins}"), Style::text(Hue::Yellow)),
        (true, wins) => line.and(format!("  {}", trn!(wins, "{count} win", "{count} wins")), Style::text(Hue::Yellow)),
    }
}

/// Lists the people and then the bots. The bots are summed up in a line if that is the only way to fit one column.
fn draw_people(area: &mut Area, room: &RoomStatus) {
    let (people, rows) = (room.players.len(), area.height().max(1));
    let bots = room.seats_with_bots.min(room.seats).saturating_sub(people);
    let listed = if people + bots + room.spectators.len() <= rows as usize { people + bots } else { people };
    let more_bots = (listed < people + bots).then(|| trn!(bots, "and {count} bot", "and {count} bots"));
    let spectators = room.spectators.iter().map(|name| tr!("{name}, watching", name));
    let others: Vec<Line> =
        more_bots.into_iter().chain(spectators).map(|text| Line::new(format!("   {text}"), Style::DIM)).collect();
    let is_narrow = listed + others.len() > rows as usize;
    for (index, line) in (0..).zip((0..listed).map(|place| seat_line(place, room, is_narrow)).chain(others)) {
        area.line(index / rows * PERSON_COLUMNS, index % rows, &line);
    }
}

fn host_row(row: HostRow, host: &Host, room: &RoomStatus) -> Row {
    match row {
        HostRow::Copy => Row::new(tr!("Copy the join line"), ""),
        HostRow::Network => {
            let place = host.open_address().map_or_else(|| tr!("this machine"), |ip| ip.to_string());
            Row::new(tr!("Open to"), format!("‹ {place} ›"))
        }
        HostRow::Start if room.is_finished => Row::new(Line::new(tr!("Start the next game"), Style::BOLD), ""),
        HostRow::Start => Row::new(Line::new(tr!("Start the game"), Style::BOLD), ""),
        HostRow::ChangeGame => Row::new(tr!("Change the game"), ""),
        HostRow::Remove => Row::new(tr!("Remove someone"), ""),
    }
}

/// Goes round this machine's networks, and then back to none.
fn next_network(host: &mut Host) -> Result<(), String> {
    let addresses = host.plan.network.own_addresses();
    if !host.can_choose_address() {
        return Err(tr!("The address was set by --listen."));
    }
    if addresses.is_empty() && host.open_address().is_none() {
        return Err(tr!("This machine is on no network."));
    }
    let next = addresses.iter().position(|&ip| Some(ip) == host.open_address()).map_or(0, |place| place + 1);
    host.choose_address(addresses.get(next).copied())
}

fn removal_dialog(room: &RoomStatus) -> Result<Dialog<usize>, String> {
    let names = room.players.iter().map(|player| &player.name).chain(&room.spectators);
    let mut others = names.enumerate().filter(|&(index, _)| Some(index) != room.own_place).peekable();
    others.peek().ok_or_else(|| tr!("Nobody else is here."))?;
    Ok(others.fold(Dialog::new(tr!("Remove someone"), &[]), |dialog, (index, name)| dialog.choice(index, name.clone())))
}

impl Lobby {
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        room: &RoomStatus,
        host: Option<&Host>,
        (game, join_line, messages): (Option<&dyn GameEntry>, &Invitation, &Log),
        cx: &Context,
    ) {
        let layout = Layout::new(cx.size, room, host.is_some());
        let mut window = canvas.area();
        let title = match game.map(|game| game.info().title) {
            Some(game) if room.has_begun => tr!("{game} · being played", game),
            Some(game) => tr!("{game} · lobby", game),
            None => tr!("Lobby"),
        };
        draw_header(&mut Sheet::pane(&mut window, layout.header, &title), room, host, join_line);
        if let Some(host) = host {
            let row = |index: usize| host_row(HOST_ROWS[index], host, room);
            self.list.draw(&mut Sheet::pane(&mut window, layout.host_rows, &tr!("Host")), 0..HOST_ROWS.len(), row);
        }
        draw_people(&mut Sheet::pane(&mut window, layout.people, &tr!("Seats")), room);
        if room.has_begun {
            standings::draw(&mut Sheet::pane(&mut window, layout.description, &tr!("Players")), room);
        } else {
            let mut area = Sheet::pane(&mut window, layout.description, &tr!("Game"));
            next_game(room).iter().fold(0, |y, line| area.paragraph(y, line));
        }
        Sheet::pane(&mut window, layout.chat, &tr!("Chat"));
        let (log, field) = layout.chat_parts();
        messages.draw(&mut window.part(log));
        window.part(field).text(0, 0, ">", Style::text(ACCENT).bold());
        self.field.draw(&mut window.part(field.split_left(2).1));

        let chooses = host.is_some() && self.field.text.is_empty();
        let enter = cx.hint(&[MenuKey::Choose], if chooses { tr!("choose") } else { tr!("send chat") });
        let steer = host.map(|_| cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move")));
        let hints: Vec<_> = steer.into_iter().chain([enter, cx.hint(&[MenuKey::Back], tr!("menu"))]).collect();
        Sheet::new(cx.size).draw_keys(canvas, &hints);
        self.removing.iter().for_each(|dialog| dialog.draw(canvas));
    }

    pub fn has_dialog(&self) -> bool {
        self.removing.is_some()
    }

    /// Whatever can be typed is chat, so only the other keys steer.
    pub fn input(
        &mut self,
        event: &Event,
        room: &RoomStatus,
        host: Option<&mut Host>,
        messages: &mut Log,
        cx: &mut Context,
    ) -> Option<LobbyAction> {
        if let Some(answer) = self.removing.as_mut().map(|dialog| dialog.input(event, cx)) {
            self.removing.take_if(|_| !matches!(answer, Answer::Pending));
            if let (Answer::Chose(index), Some(host)) = (answer, host) {
                host.remove(index);
            }
            return None;
        }
        let log = Layout::new(cx.size, room, host.is_some()).chat_parts().0.size();
        let key = cx.menu_key(event).filter(|_| event.pressed().and_then(Key::typed).is_none());
        let is_done = self.field.input(event) == Edit::Done;
        self.field.text = self.field.text.chars().take(LONGEST_CHAT).collect();
        let mut outcome = Ok(None);
        match (event, key, host) {
            _ if is_done && !self.field.text.trim().is_empty() => {
                self.list.selected = 0;
                return Some(LobbyAction::Chat(std::mem::take(&mut self.field.text)));
            }
            (&Event::Wheel(rows, _), ..) => messages.scroll(-rows, log),
            (_, Some(MenuKey::PageUp), _) => messages.scroll(log.height, log),
            (_, Some(MenuKey::PageDown), _) => messages.scroll(-log.height, log),
            (_, Some(MenuKey::LEFT | MenuKey::RIGHT), Some(host))
                if HOST_ROWS[self.list.selected] == HostRow::Network =>
            {
                outcome = next_network(host).map(|()| None);
            }
            (Event::Click(..), _, Some(host)) | (_, Some(_), Some(host)) => {
                if let Some(Picked::Chosen | Picked::Clicked) = self.list.input(event, HOST_ROWS.len(), cx) {
                    outcome = self.act(room, host, messages, cx);
                }
            }
            _ => {}
        }
        outcome.unwrap_or_else(|why| {
            messages.push_once(Line::new(why, Style::text(Hue::Red)));
            None
        })
    }

    fn act(
        &mut self,
        room: &RoomStatus,
        host: &mut Host,
        messages: &mut Log,
        cx: &mut Context,
    ) -> Result<Option<LobbyAction>, String> {
        match HOST_ROWS[self.list.selected] {
            HostRow::Copy => {
                cx.effects.push(Effect::Copy(host.invitation().to_string()));
                messages.push_once(Line::new(tr!("Copied, if your terminal allows it."), Style::DIM));
            }
            HostRow::Network => next_network(host)?,
            _ if room.has_begun => return Err(tr!("Others are still playing.")),
            HostRow::Start => host.start(),
            HostRow::ChangeGame => return Ok(Some(LobbyAction::ChangeGame)),
            HostRow::Remove => self.removing = Some(removal_dialog(room)?),
        }
        Ok(None)
    }
}
