//! The menu: unfinished games first, then the games, then everything else.

mod doors;
mod game_row;

use doors::{DOORS, Door, Glimpse};
use game_row::GameRow;

use super::help::Help;
use super::menu_keys::MenuKey;
use super::new_game::NewGame;
use super::page::{Event, Nav, Page};
use super::preview::Preview;
use super::widgets::{List, Message, Picked, Row, Sheet, padded};
use super::{Context, wording};
use crate::engine::GameEntry;
use crate::games;
use crate::i18n::tr;
use crate::rules::OptionValues;
use crate::store::{Launch, Slot};
use crate::ui::{Area, Canvas, Line, Rect, Size, Style, pad, width};

enum Entry {
    Unfinished(Slot, Box<Preview>),
    Game(GameRow),
    /// With what lies behind it, once it has been selected.
    Door(&'static Door, Option<Glimpse>),
}

#[derive(Default)]
pub struct Home {
    entries: Vec<Entry>,
    /// How many entries, from the first, are unfinished games.
    unfinished: usize,
    list: List,
}

struct Layout {
    sheet: Sheet,
    unfinished: Rect,
    games: Rect,
    detail: Rect,
}

fn unfinished_games(cx: &Context) -> Vec<Entry> {
    let entry = |(slot, game)| Some(Entry::Unfinished(slot, Box::new(Preview::of_save(game, cx)?)));
    cx.store.games_in_progress().into_iter().filter_map(entry).collect()
}

/// The game's own save, if it cannot be read. Opening it sets it aside and offers its last good copy.
fn unreadable_save(cx: &Context, title: &'static dyn GameEntry) -> Option<Launch> {
    cx.store.needs_rescue(title).then(|| Launch::resume(title, Slot::Own))
}

impl Home {
    fn layout(&self, window: Size) -> Layout {
        let sheet = Sheet::new(window);
        let spare = sheet.body.height - (self.entries.len() - self.unfinished) as i32 - 4;
        let rows = (self.unfinished as i32).min(spare.max(3)).min(sheet.body.height / 3);
        let (unfinished, rest) = sheet.body.split_top(if rows > 0 { rows + 2 } else { 0 });
        let (games, detail) = Sheet::columns(rest, 32);
        Layout { sheet, unfinished, games, detail }
    }

    fn row(&self, index: usize) -> Row {
        match &self.entries[index] {
            Entry::Game(game) => game.row(),
            Entry::Door(door, _) => Row::new(format!("  {}", door.name), ""),
            Entry::Unfinished(slot, preview) => {
                let game = preview.session();
                let (info, when) = (game.title().info(), wording::when(game.notes().last_played));
                let columns = games::ALL.iter().map(|title| width(title.info().title.get())).max().unwrap_or(0) + 2;
                let left = Line::new("■ ", Style::text(info.accent)).and(pad(info.title.get(), columns), Style::BOLD);
                let right = if *slot == Slot::Own { when } else { format!("{} · {when}", slot.label()) };
                Row::new(left.and(game.summary(), Style::PLAIN), right)
            }
        }
    }

    /// The games, and then the doors, set apart if there is a row to spare.
    fn draw_fixed_rows(&self, area: &mut Area) {
        let (row, first_door) = (|index| self.row(index), self.unfinished + games::ALL.len());
        if (self.entries.len() - self.unfinished) as i32 >= area.height() {
            return self.list.draw(area, self.unfinished..self.entries.len(), row);
        }
        let doors = area.rect().split_top(games::ALL.len() as i32 + 1).1;
        self.list.draw(area, self.unfinished..first_door, row);
        self.list.draw(&mut area.part(doors), first_door..self.entries.len(), row);
    }

    fn selected_game(&self) -> Option<&'static dyn GameEntry> {
        match self.entries.get(self.list.selected)? {
            Entry::Unfinished(_, preview) => Some(preview.session().title()),
            Entry::Game(game) => Some(game.title),
            Entry::Door(..) => None,
        }
    }

    fn open(&self, cx: &Context) -> Nav {
        match &self.entries[self.list.selected] {
            Entry::Unfinished(slot, preview) => Nav::play(Launch::resume(preview.session().title(), slot.clone())),
            Entry::Game(GameRow { title, .. }) => {
                unreadable_save(cx, *title).map_or_else(|| Nav::to(NewGame::new(*title, Slot::Own, cx)), Nav::play)
            }
            Entry::Door(door, _) => (door.open)(cx),
        }
    }

    fn last_played(&self) -> Option<jiff::Timestamp> {
        let Entry::Unfinished(_, preview) = self.entries.first()? else { return None };
        Some(preview.session().notes().last_played)
    }

    /// The selection in a form that outlasts a change in the unfinished games.
    fn place_among_fixed_rows(&self) -> Option<usize> {
        self.list.selected.checked_sub(self.unfinished).filter(|_| !self.entries.is_empty())
    }
}

impl Page for Home {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let layout = self.layout(cx.size);
        let mut window = canvas.area();
        let row = |index| self.row(index);
        self.list.draw(&mut Sheet::pane(&mut window, layout.unfinished, &tr!("Continue")), 0..self.unfinished, row);
        self.draw_fixed_rows(&mut Sheet::pane(&mut window, layout.games, "cursesgames"));
        let mut detail = Sheet::pane(&mut window, layout.detail, "");
        let (whole, entry) = (detail.rect(), self.entries.get(self.list.selected));
        match entry {
            Some(Entry::Unfinished(_, preview)) => preview.draw(&mut detail, whole),
            Some(Entry::Game(game)) => game.draw(&mut detail, cx),
            Some(Entry::Door(door, glimpse)) => door.draw(&mut detail, glimpse.as_ref()),
            None => {}
        }
        let verb = match entry {
            Some(Entry::Unfinished(..)) => tr!("continue"),
            Some(Entry::Game(_)) => tr!("new game"),
            _ => tr!("open"),
        };
        let mut hints = vec![cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move")), cx.hint(&[MenuKey::Choose], verb)];
        hints.extend((self.list.selected < self.unfinished).then(|| cx.hint(&[MenuKey::RIGHT], tr!("games"))));
        hints.extend(
            self.selected_game()
                .filter(|game| game.info().daily)
                .map(|_| cx.hint(&[MenuKey::Daily], tr!("today's game"))),
        );
        hints.extend([cx.hint(&[MenuKey::Help], tr!("help")), cx.hint(&[MenuKey::Quit], tr!("quit"))]);
        layout.sheet.draw_keys(canvas, &hints);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match (self.list.input(&event, self.entries.len(), cx), cx.menu_key(&event), self.selected_game()) {
            (Some(Picked::Chosen | Picked::Clicked), ..) => self.open(cx),
            (_, Some(MenuKey::Daily), Some(game)) if game.info().daily => {
                Nav::play(Launch::daily(game, OptionValues::new()))
            }
            (_, Some(way @ (MenuKey::LEFT | MenuKey::RIGHT)), _) if self.unfinished > 0 => {
                self.list.selected = if way == MenuKey::LEFT { 0 } else { self.list.selected.max(self.unfinished) };
                Nav::Stay
            }
            (_, Some(MenuKey::Help), game) => Nav::to(Help::new(game, cx)),
            (_, Some(MenuKey::Quit), _) => Nav::Quit,
            _ => Nav::Stay,
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        let room = padded(self.layout(cx.size).detail).size();
        match self.entries.get_mut(self.list.selected) {
            Some(Entry::Unfinished(_, preview)) => preview.fit(room, cx),
            Some(Entry::Game(game)) => game.fit(room, cx),
            Some(Entry::Door(door, glimpse @ None)) => *glimpse = Some((door.glimpse)(cx)),
            _ => {}
        }
        if cx.notices.is_empty() { Nav::Stay } else { Nav::to(Message::new(&std::mem::take(&mut cx.notices))) }
    }

    fn shown(&mut self, cx: &mut Context) {
        let (place, latest) = (self.place_among_fixed_rows(), self.last_played());
        self.entries = unfinished_games(cx);
        self.unfinished = self.entries.len();
        self.entries.extend(games::ALL.iter().map(|&title| Entry::Game(GameRow::new(title, cx))));
        self.entries.extend(DOORS.iter().map(|door| Entry::Door(door, None)));
        // After leaving a game, Enter goes back to it, and does not start another.
        self.list.selected = place.filter(|_| self.last_played() <= latest).map_or(0, |place| self.unfinished + place);
    }
}
