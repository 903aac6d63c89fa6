//! The menu: today's daily games and the unfinished games first, then the games, then the other pages.

mod game_row;
mod page_links;
mod today_row;

use std::time::Instant;

use game_row::GameRow;
use jiff::ZonedDateTime;
use page_links::{PAGE_LINKS, PageLink, PagePreview};

use super::background_review::{BackgroundReview, IDLE_DELAY};
use super::calendar::Calendar;
use super::help::Help;
use super::menu_keys::MenuKey;
use super::new_game::NewGame;
use super::page::{Event, Interruption, Nav, Page};
use super::preview::Preview;
use super::widgets::{List, Message, Picked, Row, Sheet, padded};
use super::{Context, wording};
use crate::engine::GameEntry;
use crate::games;
use crate::i18n::tr;
use crate::rules::OptionValues;
use crate::store::{Launch, Slot, Today};
use crate::ui::{Area, Canvas, Line, Rect, Size, Style, pad, width};

/// The entry that is selected at first: the latest unfinished game, or else the first game.
const FIRST_SELECTED: usize = 1;

enum Entry {
    Today,
    Unfinished(Slot, Box<Preview>),
    Game(GameRow),
    /// A link to another page. Its preview is made when it is first selected.
    Link(&'static PageLink, Option<PagePreview>),
}

#[derive(Default)]
pub struct Home {
    entries: Vec<Entry>,
    /// The index of the first game. The entries before it are in the top pane.
    first_game: usize,
    list: List,
    today: Today,
    review: BackgroundReview,
}

struct Layout {
    sheet: Sheet,
    today: Rect,
    games: Rect,
    detail: Rect,
}

/// Returns the word that begins a row of the top pane, padded so that the rest of the rows line up.
fn row_label(label: &str) -> String {
    pad(label, width(&tr!("Dailies")).max(width(&tr!("Continue"))) + 2)
}

impl Home {
    fn layout(&self, window: Size) -> Layout {
        let sheet = Sheet::new(window);
        let spare = sheet.body.height - (self.entries.len() - self.first_game) as i32 - 4;
        let rows = (self.first_game as i32).min(spare.max(3)).min(sheet.body.height / 3);
        let (today, rest) = sheet.body.split_top(if rows > 0 { rows + 2 } else { 0 });
        let (games, detail) = Sheet::columns(rest, 32);
        Layout { sheet, today, games, detail }
    }

    fn row(&self, index: usize) -> Row {
        match &self.entries[index] {
            Entry::Today => today_row::row(&self.today, row_label(&tr!("Dailies"))),
            Entry::Game(game) => game.row(),
            Entry::Link(link, _) => Row::new(format!("  {}", link.name), ""),
            Entry::Unfinished(slot, preview) => {
                let session = preview.session();
                let (info, when) = (session.game().info(), wording::when(session.notes().last_played));
                let left = Line::new(row_label(&tr!("Continue")), Style::DIM)
                    .and("■ ", Style::text(info.accent))
                    .and(format!("{}  ", info.title), Style::BOLD)
                    .and(session.summary(), Style::PLAIN);
                Row::new(left, if *slot == Slot::Own { when } else { format!("{} · {when}", slot.label()) })
            }
        }
    }

    /// Draws the games and then the links, with a blank row between them if there is one to spare.
    fn draw_games_and_links(&self, area: &mut Area) {
        let (row, first_link) = (|index| self.row(index), self.first_game + games::ALL.len());
        if (self.entries.len() - self.first_game) as i32 >= area.height() {
            return self.list.draw(area, self.first_game..self.entries.len(), row);
        }
        let links = area.rect().split_top(games::ALL.len() as i32 + 1).1;
        self.list.draw(area, self.first_game..first_link, row);
        self.list.draw(&mut area.part(links), first_link..self.entries.len(), row);
    }

    fn selected_game(&self) -> Option<&'static dyn GameEntry> {
        match self.entries.get(self.list.selected)? {
            Entry::Unfinished(_, preview) => Some(preview.session().game()),
            Entry::Game(row) => Some(row.game),
            Entry::Today | Entry::Link(..) => None,
        }
    }

    fn open(&self, cx: &Context) -> Nav {
        match &self.entries[self.list.selected] {
            Entry::Today => Nav::to(Calendar::new()),
            Entry::Unfinished(slot, preview) => Nav::play(Launch::resume(preview.session().game(), slot.clone())),
            // Opening a damaged save sets it aside, and offers its last good copy.
            Entry::Game(row) if cx.store.needs_rescue(row.game) => Nav::play(Launch::resume(row.game, Slot::Own)),
            Entry::Game(row) => Nav::to(NewGame::new(row.game, Slot::Own, cx)),
            Entry::Link(link, _) => (link.open)(cx),
        }
    }

    /// Returns when the latest unfinished game was played.
    fn last_played(&self) -> Option<jiff::Timestamp> {
        let Entry::Unfinished(_, preview) = self.entries.get(FIRST_SELECTED)? else { return None };
        Some(preview.session().notes().last_played)
    }

    fn read_entries(&mut self, cx: &Context) {
        let in_progress = cx.store.games_in_progress();
        self.today = cx.store.today(ZonedDateTime::now().date(), &in_progress);
        let unfinished = |(slot, session)| Some(Entry::Unfinished(slot, Box::new(Preview::of_save(session, cx)?)));
        self.entries = [Entry::Today].into_iter().chain(in_progress.into_iter().filter_map(unfinished)).collect();
        self.first_game = self.entries.len();
        self.entries.extend(games::ALL.iter().map(|&game| Entry::Game(GameRow::new(game, cx))));
        self.entries.extend(PAGE_LINKS.iter().map(|link| Entry::Link(link, None)));
    }
}

impl Page for Home {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let layout = self.layout(cx.size);
        let mut window = canvas.area();
        // The top pane does not scroll while the selection is below it, so that today's row stays in view.
        let top_rows = match self.list.selected {
            selected if selected < self.first_game => self.first_game,
            _ => self.first_game.min(padded(layout.today).height as usize),
        };
        self.list
            .draw(&mut Sheet::pane(&mut window, layout.today, &tr!("Today")), 0..top_rows, |index| self.row(index));
        self.draw_games_and_links(&mut Sheet::pane(&mut window, layout.games, "cursesgames"));
        let mut detail = Sheet::pane(&mut window, layout.detail, "");
        let (whole, entry) = (detail.rect(), self.entries.get(self.list.selected));
        match entry {
            Some(Entry::Today) => today_row::draw_dailies(&self.today, &mut detail),
            Some(Entry::Unfinished(_, preview)) => preview.draw(&mut detail, whole),
            Some(Entry::Game(game)) => game.draw(&mut detail, cx),
            Some(Entry::Link(link, preview)) => link.draw(&mut detail, preview.as_ref()),
            None => {}
        }
        let verb = match entry {
            Some(Entry::Today) => tr!("calendar"),
            Some(Entry::Unfinished(..)) => tr!("continue"),
            Some(Entry::Game(_)) => tr!("new game"),
            _ => tr!("open"),
        };
        let mut hints = vec![cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move")), cx.hint(&[MenuKey::Choose], verb)];
        hints.extend((self.list.selected < self.first_game).then(|| cx.hint(&[MenuKey::RIGHT], tr!("games"))));
        let has_daily = self.selected_game().is_some_and(|game| game.info().daily);
        hints.extend(has_daily.then(|| cx.hint(&[MenuKey::Daily], tr!("today's game"))));
        hints.extend([cx.hint(&[MenuKey::Help], tr!("help")), cx.hint(&[MenuKey::Quit], tr!("quit"))]);
        layout.sheet.draw_keys(canvas, &hints);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match (self.list.input(&event, self.entries.len(), cx), cx.menu_key(&event), self.selected_game()) {
            (Some(Picked::Chosen | Picked::Clicked), ..) => return self.open(cx),
            (_, Some(MenuKey::Daily), Some(game)) if game.info().daily => {
                return Nav::play(Launch::daily(game, OptionValues::new()));
            }
            (_, Some(MenuKey::LEFT), _) => self.list.selected = FIRST_SELECTED.min(self.first_game - 1),
            (_, Some(MenuKey::RIGHT), _) => self.list.selected = self.list.selected.max(self.first_game),
            (_, Some(MenuKey::Help), game) => return Nav::to(Help::new(game, cx)),
            (_, Some(MenuKey::Quit), _) => return Nav::Quit,
            _ => {}
        }
        Nav::Stay
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        if self.review.wake(cx) {
            self.today.practice_due = cx.store.practice_due(ZonedDateTime::now().date());
        }
        let room = padded(self.layout(cx.size).detail).size();
        match self.entries.get_mut(self.list.selected) {
            Some(Entry::Unfinished(_, preview)) => preview.fit(room, cx),
            Some(Entry::Game(game)) => game.fit(room, cx),
            Some(Entry::Link(link, preview @ None)) => *preview = Some((link.preview)(cx)),
            _ => {}
        }
        if cx.notices.is_empty() { Nav::Stay } else { Nav::to(Message::new(&std::mem::take(&mut cx.notices))) }
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.review.deadline()
    }

    fn shown(&mut self, cx: &mut Context) {
        let is_on_today = matches!(self.entries.get(self.list.selected), Some(Entry::Today));
        let place_among_games = self.list.selected.checked_sub(self.first_game).filter(|_| !self.entries.is_empty());
        let latest = self.last_played();
        self.read_entries(cx);
        self.list.selected = match place_among_games {
            // After leaving a game, Enter goes back to it, and does not start another.
            _ if self.last_played() > latest => FIRST_SELECTED,
            Some(place) => self.first_game + place,
            None if is_on_today => 0,
            None => FIRST_SELECTED,
        };
        self.review.start_at(cx.now + IDLE_DELAY);
    }

    fn interrupt(&mut self, why: Interruption, _: &mut Context) {
        if why == Interruption::Hidden {
            self.review = BackgroundReview::Stopped;
        }
    }
}
