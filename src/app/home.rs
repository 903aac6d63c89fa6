//! The menu: unfinished games first, then the games, then everything else.

use jiff::ZonedDateTime;

use super::help::{Help, draw_rules};
use super::menu_keys::MenuKey;
use super::network::Foyer;
use super::new_game::NewGame;
use super::page::{Event, Nav, Page};
use super::preview::Preview;
use super::saves::Saves;
use super::settings::SettingsPage;
use super::stats::Statistics;
use super::widgets::{List, Message, Picked, Row, Sheet, padded};
use super::{Context, wording};
use crate::games;
use crate::games::kit::{Session, Title};
use crate::play::{Options, Outcome};
use crate::store::{Launch, Slot};
use crate::text::{Msg, msg, pad, tr, trn, width};
use crate::ui::{Area, Canvas, Hue, Line, Rect, Size, Style};

/// A row that leads to a screen of its own.
struct Door {
    name: Msg,
    about: Msg,
    open: fn(&Context) -> Nav,
}

const DOORS: &[Door] = &[
    Door {
        name: msg!("Werewolf by network"),
        about: msg!(
            "Host a table or join one. Each friend plays from their own terminal, with bots in the empty seats."
        ),
        open: |cx| Nav::to(Foyer::new(cx)),
    },
    Door {
        name: msg!("Saves"),
        about: msg!("Every saved and finished game: continue it, watch it again, or review it with the coach."),
        open: |_| Nav::to(Saves::new(None)),
    },
    Door {
        name: msg!("Statistics"),
        about: msg!("Wins, streaks and records for each game and kind of board."),
        open: |cx| Nav::to(Statistics::new(cx)),
    },
    Door {
        name: msg!("Settings"),
        about: msg!("Theme, language, keys and more."),
        open: |cx| Nav::to(SettingsPage::new(cx)),
    },
];

struct GameRow {
    title: &'static dyn Title,
    played: u64,
    won: u64,
    today: Option<Outcome>,
    daily_streak: usize,
}

enum Entry {
    Unfinished(Slot, Box<Preview>),
    Game(GameRow),
    Door(&'static Door),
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
    let live = cx.store.all_saves().into_iter().filter(|save| save.slot.is_live());
    let read = live.filter_map(|save| Some((cx.store.read_save(&save.path, Some(save.title)).ok()?, save.slot)));
    // Someone who has only listened to the bots so far has a game to come back to as well.
    let has_begun = |game: &dyn Session| !game.is_untouched() || game.progress().0 > 1;
    let mut games: Vec<_> = read.filter(|(game, _)| game.outcome().is_none() && has_begun(game.as_ref())).collect();
    games.sort_by_key(|(game, _)| std::cmp::Reverse(game.notes().last_played));
    games.into_iter().map(|(game, slot)| Entry::Unfinished(slot, Box::new(Preview::new(game, cx)))).collect()
}

/// The game's own save, if it cannot be read. Opening it sets it aside and offers its last good copy.
fn unreadable_save(cx: &Context, title: &'static dyn Title) -> Option<Launch> {
    let fault = cx.store.read_save(&cx.store.path_of(title, &Slot::Own), Some(title)).err()?;
    (!fault.is_absent).then(|| Launch::resume(title, Slot::Own))
}

impl GameRow {
    fn new(title: &'static dyn Title, cx: &Context) -> Self {
        let (tally, today) = (cx.store.tally(title), ZonedDateTime::now().date());
        let (played, won) = tally.tables.values().fold((0, 0), |sum, table| (sum.0 + table.played, sum.1 + table.won));
        Self { title, played, won, today: tally.dailies.get(&today).copied(), daily_streak: tally.daily_streak(today) }
    }

    fn row(&self) -> Row {
        let about = self.title.about();
        let streak = if self.daily_streak > 1 { format!(" {}", self.daily_streak) } else { String::new() };
        let daily = self.today.map(|_| tr!("✓ daily{streak}", streak)).unwrap_or_default();
        Row::new(Line::new("■ ", Style::text(about.accent)).and(about.title.get(), Style::PLAIN), daily)
    }

    fn draw(&self, area: &mut Area, cx: &Context) {
        let about = self.title.about();
        let mut facts = Vec::new();
        if self.played > 0 {
            let standing = crate::play::Standing { played: self.played, won: self.won, ..Default::default() };
            facts.push(Line::from(wording::record(&standing)));
        }
        if about.daily {
            let key = cx.menu_keys.key_for(MenuKey::Daily, false).map(crate::ui::Key::symbol).unwrap_or_default();
            let (state, hue) =
                self.today.map_or_else(|| (tr!("press {key} to play it", key), Hue::Cyan), wording::outcome);
            let streak = (self.daily_streak > 0)
                .then(|| trn!(self.daily_streak, "; {count} day in a row", "; {count} days in a row"));
            facts.push(
                Line::from(tr!("Today's game: "))
                    .and(state, Style::text(hue))
                    .and(streak.unwrap_or_default(), Style::PLAIN),
            );
        }
        let mut y = area.paragraph(0, &Line::new(about.pitch.get(), Style::text(about.accent).bold())) + 1;
        y = facts.iter().fold(y, |y, fact| area.paragraph(y, fact)) + i32::from(!facts.is_empty());
        draw_rules(area, y, about);
    }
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
            Entry::Door(door) => Row::new(format!("  {}", door.name), ""),
            Entry::Unfinished(slot, preview) => {
                let game = preview.show.session();
                let (about, when) = (game.title().about(), wording::when(game.notes().last_played));
                let columns = games::ALL.iter().map(|title| width(title.about().title.get())).max().unwrap_or(0) + 2;
                let left = Line::new("■ ", Style::text(about.accent)).and(pad(about.title.get(), columns), Style::BOLD);
                let right = if *slot == Slot::Own { when } else { format!("{} · {when}", slot.label()) };
                Row::new(left.and(game.summary(), Style::PLAIN), right)
            }
        }
    }

    fn selected_game(&self) -> Option<&'static dyn Title> {
        match self.entries.get(self.list.selected)? {
            Entry::Unfinished(_, preview) => Some(preview.show.session().title()),
            Entry::Game(game) => Some(game.title),
            Entry::Door(_) => None,
        }
    }

    fn open(&self, cx: &Context) -> Nav {
        match &self.entries[self.list.selected] {
            Entry::Unfinished(slot, preview) => Nav::play(Launch::resume(preview.show.session().title(), slot.clone())),
            Entry::Game(GameRow { title, .. }) => {
                unreadable_save(cx, *title).map_or_else(|| Nav::to(NewGame::new(*title, Slot::Own, cx)), Nav::play)
            }
            Entry::Door(door) => (door.open)(cx),
        }
    }

    fn last_played(&self) -> Option<jiff::Timestamp> {
        let Entry::Unfinished(_, preview) = self.entries.first()? else { return None };
        Some(preview.show.session().notes().last_played)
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
        self.list.draw(
            &mut Sheet::pane(&mut window, layout.games, "cursesgames"),
            self.unfinished..self.entries.len(),
            row,
        );
        let mut detail = Sheet::pane(&mut window, layout.detail, "");
        let (whole, entry) = (detail.rect(), self.entries.get(self.list.selected));
        match entry {
            Some(Entry::Unfinished(_, preview)) => preview.draw(&mut detail, whole),
            Some(Entry::Game(game)) => game.draw(&mut detail, cx),
            Some(Entry::Door(door)) => drop(detail.paragraph(0, &door.about.get().into())),
            None => {}
        }
        let verb = match entry {
            Some(Entry::Unfinished(..)) => tr!("continue"),
            Some(Entry::Game(_)) => tr!("new game"),
            _ => tr!("open"),
        };
        let mut hints = vec![cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move")), cx.hint(&[MenuKey::Choose], verb)];
        hints.extend(
            self.selected_game()
                .filter(|game| game.about().daily)
                .map(|_| cx.hint(&[MenuKey::Daily], tr!("today's game"))),
        );
        hints.extend([cx.hint(&[MenuKey::Help], tr!("help")), cx.hint(&[MenuKey::Quit], tr!("quit"))]);
        layout.sheet.draw_keys(canvas, &hints);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match (self.list.input(&event, self.entries.len(), cx), cx.menu_key(&event), self.selected_game()) {
            (Some(Picked::Chosen | Picked::Clicked), ..) => self.open(cx),
            (_, Some(MenuKey::Daily), Some(game)) if game.about().daily => {
                Nav::play(Launch::daily(game, Options::new()))
            }
            (_, Some(MenuKey::Help), game) => Nav::to(Help::new(game, cx)),
            (_, Some(MenuKey::Quit), _) => Nav::Quit,
            _ => Nav::Stay,
        }
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        let room = padded(self.layout(cx.size).detail).size();
        if let Some(Entry::Unfinished(_, preview)) = self.entries.get_mut(self.list.selected) {
            preview.fit(room, cx);
        }
        if cx.notices.is_empty() { Nav::Stay } else { Nav::to(Message::new(&std::mem::take(&mut cx.notices))) }
    }

    fn shown(&mut self, cx: &mut Context) {
        let (place, latest) = (self.place_among_fixed_rows(), self.last_played());
        self.entries = unfinished_games(cx);
        self.unfinished = self.entries.len();
        self.entries.extend(games::ALL.iter().map(|&title| Entry::Game(GameRow::new(title, cx))));
        self.entries.extend(DOORS.iter().map(Entry::Door));
        // After leaving a game, Enter goes back to it, and does not start another.
        self.list.selected = place.filter(|_| self.last_played() <= latest).map_or(0, |place| self.unfinished + place);
    }
}
