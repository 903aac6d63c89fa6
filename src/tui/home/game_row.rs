//! A game in the menu: its row, and beside it its record and a picture.

use std::cell::OnceCell;

use jiff::ZonedDateTime;

use crate::engine::GameEntry;
use crate::i18n::tr;
use crate::rules::{Outcome, TableStats};
use crate::tui::help::draw_rules;
use crate::tui::menu_keys::MenuKey;
use crate::tui::preview::Preview;
use crate::tui::widgets::Row;
use crate::tui::{Context, wording};
use crate::ui::{Area, Hue, Key, Line, Rect, Size, Style};

pub struct GameRow {
    pub game: &'static dyn GameEntry,
    total: TableStats,
    today: Option<Outcome>,
    daily_streak: usize,
    /// A board in mid-play, which is made when the row is first selected.
    picture: OnceCell<Option<Preview>>,
}

impl GameRow {
    pub fn new(game: &'static dyn GameEntry, cx: &Context) -> Self {
        let (statistics, day) = (cx.store.statistics(game), ZonedDateTime::now().date());
        let (today, daily_streak) = (statistics.dailies.get(&day).copied(), statistics.daily_streak(day));
        Self { game, total: statistics.total(), today, daily_streak, picture: OnceCell::new() }
    }

    pub fn row(&self) -> Row {
        let daily = self.today.map(|_| tr!("✓ daily")).unwrap_or_default();
        Row::new(wording::game_name(self.game.info()), daily)
    }

    fn daily_line(&self, cx: &Context) -> Line {
        let key = cx.menu_keys.key_for(MenuKey::Daily, false).map(Key::symbol).unwrap_or_default();
        let (state, hue) = self.today.map_or_else(|| (tr!("press {key} to play it", key), Hue::Cyan), wording::outcome);
        let streak = (self.daily_streak > 0).then(|| tr!(", ") + &wording::days_in_a_row(self.daily_streak));
        Line::from(tr!("Today's game: ")).and(state, Style::text(hue)).and(streak.unwrap_or_default(), Style::PLAIN)
    }

    /// Returns the rows above the picture, and the room that is left for the picture.
    fn heading(&self, room: Size, cx: &Context) -> (Vec<Line>, Rect) {
        let info = self.game.info();
        let tagline = Line::new(info.tagline.get(), Style::text(info.accent).bold());
        let record = (self.total.played > 0).then(|| wording::record(&self.total).into());
        let lines = [Some(tagline), record, info.daily.then(|| self.daily_line(cx))];
        let rows: Vec<Line> = lines.iter().flatten().flat_map(|line| line.wrap(room.width, 0)).collect();
        let rest = Rect::of(room).split_top(rows.len() as i32 + 1).1;
        (rows, rest)
    }

    /// Makes the picture and fits it to the room. Call it before drawing.
    pub fn fit(&mut self, room: Size, cx: &Context) {
        let room = self.heading(room, cx).1.size();
        self.picture.get_or_init(|| self.game.showcase().and_then(|session| Preview::new(session, cx)));
        self.picture.get_mut().into_iter().flatten().for_each(|picture| picture.fit(room, cx));
    }

    pub fn draw(&self, area: &mut Area, cx: &Context) {
        let (heading, rest) = self.heading(area.size(), cx);
        for (y, row) in (0..).zip(&heading) {
            area.line(0, y, row);
        }
        match self.picture.get() {
            Some(Some(picture)) if picture.fits() => picture.draw(area, rest),
            _ => draw_rules(area, rest.y, self.game.info()),
        }
    }
}
