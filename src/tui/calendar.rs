//! The calendar of daily games: a month on the left, and the selected day's games on the right.

use jiff::civil::{Date, date};
use jiff::{Span, ToSpan, ZonedDateTime};

use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::widgets::{List, Message, Picked, Row, Sheet};
use super::{Context, wording};
use crate::engine::GameEntry;
use crate::games;
use crate::i18n::tr;
use crate::rules::{OptionValues, Outcome, Statistics};
use crate::store::Launch;
use crate::ui::{Area, Button, Canvas, ClickTarget, Hue, Line, Rect, Style};

/// The click target of a day is this plus its number in the month. Those of the games come before it.
const DAY_ITEMS: usize = 100;
const FIRST_DAY: Date = date(2000, 1, 1);

pub struct Calendar {
    today: Date,
    day: Date,
    games: Vec<(&'static dyn GameEntry, Statistics)>,
    /// The selected game, while the keys act on the games and not on the days.
    list: Option<List>,
}

impl Calendar {
    pub fn new() -> Self {
        let today = ZonedDateTime::now().date();
        Self { today, day: today, games: Vec::new(), list: None }
    }

    fn outcome(statistics: &Statistics, day: Date) -> Option<Outcome> {
        statistics.dailies.get(&day).or(statistics.late_dailies.get(&day)).copied()
    }

    fn go_by(&mut self, span: Span) {
        self.day = self.day.saturating_add(span).max(FIRST_DAY).min(self.today);
    }

    fn draw_month(&self, area: &mut Area) {
        let first = self.day.first_of_month();
        let (columns, rows) = (area.width() / 7, ((area.height() - 3) / 6).clamp(1, 4));
        let cell = |place: i32| Rect::new(place % 7 * columns, 2 + place / 7 * rows, columns - 1, rows.min(2));
        for (place, name) in (0..).zip(tr!("Mo Tu We Th Fr Sa Su").split(' ')) {
            area.part(Rect { y: 0, ..cell(place) }).text_centred(0, name, Style::DIM);
        }
        let days = std::iter::successors(Some(first), |day| day.tomorrow().ok()).take(first.days_in_month() as usize);
        for (place, day) in (i32::from(first.weekday().to_monday_zero_offset())..).zip(days) {
            let done = self.games.iter().filter(|(_, statistics)| Self::outcome(statistics, day).is_some()).count();
            let style = match day {
                _ if day == self.day => Style::fill(Hue::Blue).bold(),
                _ if day > self.today => Style::DIM,
                _ if done > 0 => Style::soft(Hue::Green),
                _ => Style::PLAIN,
            };
            area.fill(cell(place), ' ', style);
            area.click_target(cell(place), ClickTarget::Item(DAY_ITEMS + day.day() as usize));
            let mut area = area.part(cell(place));
            area.text_centred(0, &day.day().to_string(), if day == self.today { style.underline() } else { style });
            if done > 0 {
                area.text_centred(1, &format!("✓{done}"), style);
            }
        }
    }

    fn row(&self, index: usize) -> Row {
        let (game, statistics) = &self.games[index];
        let right = Self::outcome(statistics, self.day).map(wording::outcome);
        let right = right.map(|(word, hue)| Line::new(word, Style::text(hue))).unwrap_or_default();
        Row { left: wording::game_name(game.info()), right }
    }

    fn play(&self, index: usize) -> Nav {
        let launch = |(game, _): &(&'static dyn GameEntry, _)| Launch::daily_on(*game, OptionValues::new(), self.day);
        self.games.get(index).map(launch).map_or(Nav::Stay, Nav::play)
    }
}

impl Page for Calendar {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let sheet = Sheet::new(cx.size);
        let (mut month, mut games) = Sheet::columns(sheet.body, sheet.body.width * 3 / 5);
        if games.is_empty() && self.list.is_some() {
            (month, games) = (games, month);
        }
        let mut window = canvas.area();
        let title = tr!("Daily games, {month}", month = self.day.strftime("%Y-%m"));
        self.draw_month(&mut Sheet::pane(&mut window, month, &title));
        let title = if self.day == self.today { tr!("Today") } else { self.day.to_string() };
        let mut area = Sheet::pane(&mut window, games, &title);
        self.list
            .unwrap_or(List { selected: usize::MAX })
            .draw(&mut area, 0..self.games.len(), |index| self.row(index));
        if self.day < self.today {
            let note = tr!("A past day's game is recorded, but counts in no streak.");
            area.paragraph(self.games.len() as i32 + 1, &Line::new(note, Style::DIM));
        }
        let hints = if self.list.is_some() {
            vec![
                cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move")),
                cx.hint(&[MenuKey::Choose], tr!("lesson" => "start")),
            ]
        } else {
            vec![
                cx.hint(&[MenuKey::LEFT, MenuKey::DOWN, MenuKey::UP, MenuKey::RIGHT], tr!("calendar" => "day")),
                cx.hint(&[MenuKey::Choose], tr!("games")),
                cx.hint(&[MenuKey::PageUp, MenuKey::PageDown], tr!("calendar" => "month")),
            ]
        };
        sheet.draw_keys(canvas, &cx.page_hints(hints));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match (&event, cx.menu_key(&event), &mut self.list) {
            (&Event::Click(Button::Left, item @ DAY_ITEMS..), ..) => {
                self.list = None;
                self.go_by(((item - DAY_ITEMS) as i32 - i32::from(self.day.day())).days());
            }
            (&Event::Click(Button::Left, index), ..) => return self.play(index),
            (_, Some(MenuKey::Help), _) => {
                return Nav::to(Message::new(&[
                    tr!(
                        "Choose a day, and then one of its games. The number under a day is how many of its games you have finished."
                    ),
                    tr!("A past day's game is recorded, but counts in no streak."),
                ]));
            }
            (_, Some(MenuKey::Back | MenuKey::Quit), None) => return Nav::Back,
            (_, Some(MenuKey::Back | MenuKey::Quit | MenuKey::LEFT), Some(_)) => self.list = None,
            (.., Some(list)) => {
                let (picked, index) = (list.input(&event, self.games.len(), cx), list.selected);
                if picked == Some(Picked::Chosen) {
                    return self.play(index);
                }
            }
            (_, Some(MenuKey::Choose | MenuKey::Toggle), _) => self.list = Some(List::default()),
            (&Event::Wheel(rows, _), ..) => self.go_by(rows.months()),
            (_, Some(MenuKey::LEFT), _) => self.go_by((-1).days()),
            (_, Some(MenuKey::RIGHT), _) => self.go_by(1.days()),
            (_, Some(MenuKey::UP), _) => self.go_by((-7).days()),
            (_, Some(MenuKey::DOWN), _) => self.go_by(7.days()),
            (_, Some(MenuKey::PageUp), _) => self.go_by((-1).months()),
            (_, Some(MenuKey::PageDown), _) => self.go_by(1.months()),
            (_, Some(MenuKey::First | MenuKey::Last), _) => self.day = self.today,
            _ => {}
        }
        Nav::Stay
    }

    fn shown(&mut self, cx: &mut Context) {
        let with_dailies = games::ALL.iter().filter(|game| game.info().daily);
        self.games = with_dailies.map(|&game| (game, cx.store.statistics(game))).collect();
    }
}
