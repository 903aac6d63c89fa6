//! The statistics: the record tables on the left, and one table's figures and trends on the right.

mod trend_chart;

use std::time::Instant;

use super::Context;
use super::background_review::{BackgroundReview, IDLE_DELAY};
use super::menu_keys::MenuKey;
use super::page::{Event, Interruption, Nav, Page};
use super::replay::Replay;
use super::widgets::{List, Message, Picked, Row, Sheet, padded};
use super::wording::{self, StatisticsLine, Trend};
use crate::engine::GameEntry;
use crate::games;
use crate::i18n::{thousands, tr};
use crate::rules::{GameResult, TableStats};
use crate::store::Slot;
use crate::ui::{Button, Canvas, ClickTarget, Line, Rect, Size, Style};

/// The click target of the first line on the right. Those of the list come before it.
const DETAIL_ITEMS: usize = 1 << 20;
/// A window whose pages are lower than this shows no charts.
const LEAST_WITH_CHARTS: i32 = 18;

struct RecordTable {
    game: &'static dyn GameEntry,
    name: String,
    stats: TableStats,
    /// These need every result to be read, so they are worked out when the table is first selected.
    trends: Option<Vec<Trend>>,
}

pub struct StatisticsPage {
    tables: Vec<RecordTable>,
    list: List,
    /// The selected line on the right, while the keys act on that side.
    detail: Option<List>,
    review: BackgroundReview,
}

/// The place of each pane. The one for the charts is empty if there are none, or there is no room.
struct Layout {
    list: Rect,
    detail: Rect,
    charts: Rect,
}

fn help() -> Message {
    Message::new(&[
        tr!(
            "Each kind of board has a record of its own. Assisted games are counted apart, and left out of the averages and the charts."
        ),
        tr!(
            "The charts show your games from the first to the latest. The rate of mistakes comes from the coach, which goes through your latest games while this page or the menu is open."
        ),
    ])
}

impl StatisticsPage {
    pub fn new(cx: &Context) -> Self {
        let tables_of = |&game: &&'static dyn GameEntry| {
            let mut tables: Vec<_> = cx.store.statistics(game).tables.into_iter().collect();
            tables.sort_by_key(|(_, stats)| std::cmp::Reverse(stats.played));
            tables.into_iter().map(move |(name, stats)| RecordTable { game, name, stats, trends: None })
        };
        let tables = games::ALL.iter().flat_map(tables_of).collect();
        Self { tables, list: List::default(), detail: None, review: BackgroundReview::default() }
    }

    fn table(&self) -> Option<&RecordTable> {
        self.tables.get(self.list.selected)
    }

    fn trends(&self) -> &[Trend] {
        self.table().and_then(|table| table.trends.as_deref()).unwrap_or_default()
    }

    fn layout(&self, window: Size) -> Layout {
        let body = Sheet::new(window).body;
        let has_charts = !self.trends().is_empty() && body.height >= LEAST_WITH_CHARTS;
        let (top, charts) = body.split_top(body.height - if has_charts { body.height * 3 / 8 } else { 0 });
        let (list, detail) = Sheet::columns(top, 34);
        Layout { list, detail, charts }
    }

    fn lines(&self, window: Size) -> Vec<StatisticsLine<'_>> {
        let columns = Some(padded(self.layout(window).detail).width.max(1));
        self.table()
            .map(|table| wording::statistics(table.game, &table.stats, self.trends(), columns))
            .unwrap_or_default()
    }

    fn selected_result(&self, window: Size) -> Option<&GameResult> {
        self.lines(window).get(self.detail?.selected)?.result
    }

    fn replay(&self, cx: &Context) -> Nav {
        let Some((table, result)) = self.table().zip(self.selected_result(cx.size)) else { return Nav::Stay };
        let path = cx.store.path_of(table.game, &Slot::Finished(result.id.clone()));
        let session = cx.store.read_save(&path, None).map_err(|why| why.to_string());
        Nav::or_tell(session.and_then(|session| Replay::new(session.as_ref(), cx)).map(Nav::to))
    }

    /// Returns a row for each game's name, and below it one for each of its tables, with that table's index.
    fn list_rows(&self) -> Vec<(Row, Option<usize>)> {
        let mut rows = Vec::new();
        for (index, RecordTable { game, name, stats, .. }) in self.tables.iter().enumerate() {
            if index == 0 || self.tables[index - 1].game.info().name != game.info().name {
                let info = game.info();
                rows.push((Row::new(Line::new(info.title.get(), Style::text(info.accent).bold()), ""), None));
            }
            let games = thousands(stats.played.saturating_add(stats.assisted));
            rows.push((Row::new(format!(" {}", game.label(name)), games), Some(index)));
        }
        rows
    }
}

impl Page for StatisticsPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (Layout { list, detail, charts }, lines) = (self.layout(cx.size), self.lines(cx.size));
        let mut window = canvas.area();
        let mut area = Sheet::pane(&mut window, list, &tr!("Statistics"));
        let rows = self.list_rows();
        let selected = rows.iter().position(|(_, table)| *table == Some(self.list.selected)).unwrap_or(0);
        List { selected }.draw(&mut area, 0..rows.len(), |index| rows[index].0.clone());
        if self.tables.is_empty() {
            area.paragraph(0, &Line::new(tr!("Nothing yet. Finish a game, and it is counted here."), Style::DIM));
        }
        if let Some(table) = self.table().filter(|_| !charts.is_empty()) {
            let style = Style::text(table.game.info().accent);
            trend_chart::draw(&mut Sheet::pane(&mut window, charts, &tr!("Trend")), self.trends(), style);
        }
        let name = self.table().map(|table| table.game.label(&table.name)).unwrap_or_default();
        let mut area = Sheet::pane(&mut window, detail, &name);
        for (y, index) in (0..).zip(self.detail.unwrap_or_default().visible(0..lines.len(), area.height())) {
            let line = lines[index].line.truncated(area.width());
            if self.detail.is_some_and(|detail| detail.selected == index) {
                area.text(0, y, &format!("{} ◂", line.text()), Style::PLAIN.reverse());
            } else {
                area.line(0, y, &line);
            }
            area.click_target(Rect::new(0, y, area.width(), 1), ClickTarget::Item(DETAIL_ITEMS + index));
        }
        let mut hints = vec![cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move"))];
        let has_top_ten = lines.iter().any(|line| line.result.is_some());
        hints.extend((self.detail.is_none() && has_top_ten).then(|| cx.hint(&[MenuKey::RIGHT], tr!("top ten"))));
        hints.extend(self.selected_result(cx.size).map(|_| cx.hint(&[MenuKey::Choose], tr!("replay"))));
        Sheet::new(cx.size).draw_keys(canvas, &cx.page_hints(hints));
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        let lines = self.lines(cx.size);
        let (count, first_game) = (lines.len(), lines.iter().position(|line| line.result.is_some()));
        let (key, list) = (cx.menu_key(&event), self.layout(cx.size).list);
        self.detail.take_if(|_| matches!(event, Event::Wheel(_, point) if list.contains(point)));
        match (&event, key, &mut self.detail) {
            (&Event::Click(Button::Left, item @ DETAIL_ITEMS..), ..) => {
                self.detail = Some(List { selected: item - DETAIL_ITEMS });
                return self.replay(cx);
            }
            (&Event::Click(Button::Left, row), ..) => {
                let table = self.list_rows().into_iter().skip(row).find_map(|(_, table)| table);
                (self.list.selected, self.detail) = (table.unwrap_or(self.list.selected), None);
            }
            (_, Some(MenuKey::Help), _) => return Nav::to(help()),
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

    fn wake(&mut self, cx: &mut Context) -> Nav {
        if self.review.wake(cx) {
            self.tables.iter_mut().for_each(|table| table.trends = None);
        }
        if let Some(RecordTable { game, name, trends: trends @ None, .. }) = self.tables.get_mut(self.list.selected) {
            *trends = Some(Trend::of_table(name, &cx.store.results(*game, None), &cx.store.learning(*game).reviewed));
        }
        Nav::Stay
    }

    fn deadline(&self, _: &Context) -> Option<Instant> {
        self.review.deadline()
    }

    fn shown(&mut self, cx: &mut Context) {
        self.review.start_at(cx.now + IDLE_DELAY);
    }

    fn interrupt(&mut self, why: Interruption, _: &mut Context) {
        if why == Interruption::Hidden {
            self.review = BackgroundReview::Stopped;
        }
    }
}
