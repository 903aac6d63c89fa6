//! The statistics: record tables on the left, and all about one on the right.

use super::Context;
use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::replay::Replay;
use super::widgets::{List, Picked, Row, Sheet, padded};
use super::wording::{self, StatisticsLine};
use crate::engine::GameEntry;
use crate::games;
use crate::i18n::{thousands, tr};
use crate::rules::{GameResult, TableStats};
use crate::store::Slot;
use crate::ui::{Button, Canvas, ClickTarget, Line, Rect, Size, Style};

/// Clicks on the right are told from those on the list by this.
const DETAIL_ITEMS: usize = 1 << 20;

struct RecordTable {
    title: &'static dyn GameEntry,
    name: String,
    stats: TableStats,
}

pub struct Statistics {
    tables: Vec<RecordTable>,
    list: List,
    /// The line selected on the right, while the keys are there.
    detail: Option<List>,
}

fn panes(window: Size) -> (Rect, Rect) {
    Sheet::columns(Sheet::new(window).body, (window.width * 2 / 5).clamp(34, 44))
}

impl Statistics {
    pub fn new(cx: &Context) -> Self {
        let tables_of = |&title: &&'static dyn GameEntry| {
            let mut tables: Vec<_> = cx.store.statistics(title).tables.into_iter().collect();
            tables.sort_by_key(|(_, stats)| std::cmp::Reverse(stats.played));
            tables.into_iter().map(move |(name, stats)| RecordTable { title, name, stats })
        };
        Self { tables: games::ALL.iter().flat_map(tables_of).collect(), list: List::default(), detail: None }
    }

    fn lines(&self, window: Size) -> Vec<StatisticsLine<'_>> {
        let table = self.tables.get(self.list.selected);
        table
            .map(|table| wording::statistics(table.title, &table.stats, padded(panes(window).1).width))
            .unwrap_or_default()
    }

    fn selected_game(&self, window: Size) -> Option<&GameResult> {
        self.lines(window).get(self.detail?.selected)?.game
    }

    fn replay(&self, cx: &Context) -> Nav {
        let Some(finish) = self.selected_game(cx.size) else { return Nav::Stay };
        let path = cx.store.path_of(self.tables[self.list.selected].title, &Slot::Finished(finish.id.clone()));
        let game = cx.store.read_save(&path, None).map_err(|why| why.to_string());
        Nav::or_tell(game.and_then(|game| Replay::new(game.as_ref(), cx)).map(Nav::to))
    }

    /// Each game's name, and below it its tables, by their places.
    fn list_rows(&self) -> Vec<(Row, Option<usize>)> {
        let mut rows = Vec::new();
        for (index, RecordTable { title, name, stats }) in self.tables.iter().enumerate() {
            if index == 0 || self.tables[index - 1].title.info().name != title.info().name {
                let info = title.info();
                rows.push((Row::new(Line::new(info.title.get(), Style::text(info.accent).bold()), ""), None));
            }
            let games = thousands(stats.played.saturating_add(stats.assisted));
            rows.push((Row::new(format!(" {}", title.label(name)), games), Some(index)));
        }
        rows
    }
}

impl Page for Statistics {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let ((list, detail), lines) = (panes(cx.size), self.lines(cx.size));
        let mut window = canvas.area();
        let mut area = Sheet::pane(&mut window, list, &tr!("Statistics"));
        let rows = self.list_rows();
        let selected = rows.iter().position(|(_, table)| *table == Some(self.list.selected)).unwrap_or(0);
        List { selected }.draw(&mut area, 0..rows.len(), |index| rows[index].0.clone());
        if self.tables.is_empty() {
            area.paragraph(0, &Line::new(tr!("Nothing yet. Finish a game, and it is counted here."), Style::DIM));
        }
        let name = self.tables.get(self.list.selected).map(|table| table.title.label(&table.name)).unwrap_or_default();
        let mut area = Sheet::pane(&mut window, detail, &name);
        for (y, index) in (0..).zip(self.detail.unwrap_or_default().visible(0..lines.len(), area.height())) {
            let line = lines[index].line.truncated(area.width());
            if self.detail.is_some_and(|detail| detail.selected == index) {
                area.text(0, y, &format!("{} ◂", line.text()), Style::PLAIN.reverse());
            } else {
                area.line(0, y, &line);
            }
            area.spot(Rect::new(0, y, area.width(), 1), ClickTarget::Item(DETAIL_ITEMS + index));
        }
        let mut hints = vec![cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move"))];
        let has_top_ten = lines.iter().any(|line| line.game.is_some());
        hints.extend((self.detail.is_none() && has_top_ten).then(|| cx.hint(&[MenuKey::RIGHT], tr!("top ten"))));
        hints.extend(self.selected_game(cx.size).map(|_| cx.hint(&[MenuKey::Choose], tr!("replay"))));
        hints.push(cx.hint(&[MenuKey::Back], tr!("back")));
        Sheet::new(cx.size).draw_keys(canvas, &hints);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        let lines = self.lines(cx.size);
        let (count, first_game) = (lines.len(), lines.iter().position(|line| line.game.is_some()));
        let key = cx.menu_key(&event);
        self.detail.take_if(|_| matches!(event, Event::Wheel(_, point) if panes(cx.size).0.contains(point)));
        match (&event, key, &mut self.detail) {
            (&Event::Click(Button::Left, item @ DETAIL_ITEMS..), ..) => {
                self.detail = Some(List { selected: item - DETAIL_ITEMS });
                return self.replay(cx);
            }
            (&Event::Click(Button::Left, row), ..) => {
                let table = self.list_rows().into_iter().skip(row).find_map(|(_, table)| table);
                (self.list.selected, self.detail) = (table.unwrap_or(self.list.selected), None);
            }
            (_, Some(MenuKey::Back | MenuKey::Quit), None) => return Nav::Back,
            (_, Some(MenuKey::Back | MenuKey::Quit | MenuKey::LEFT), _) => self.detail = None,
            (Event::Key(..) | Event::Wheel(..), _, Some(detail)) => {
                if detail.input(&event, count, cx) == Some(Picked::Chosen) || key == Some(MenuKey::Replay) {
                    return self.replay(cx);
                }
            }
            _ => {
                let enters = self.list.input(&event, self.tables.len(), cx) == Some(Picked::Chosen)
                    || key == Some(MenuKey::RIGHT);
                self.detail = (enters && count > 0).then(|| List { selected: first_game.unwrap_or(count - 1) });
            }
        }
        Nav::Stay
    }
}
