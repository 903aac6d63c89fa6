//! The player's moves beside the coach's.

use std::time::{Duration, Instant};

use super::menu_keys::MenuKey;
use super::page::{Event, Nav, Page};
use super::preview::Preview;
use super::replay::play_on;
use super::widgets::{ACCENT, List, Picked, Row, Sheet, padded};
use super::{Context, wording};
use crate::engine::{Job, JudgedMove, Review, Session};
use crate::i18n::{percent, tr};
use crate::rules::Luck;
use crate::ui::{Area, Canvas, Hue, Line, Rect, Size, Style, bar, clean};

const COSTLIEST: usize = 5;
const SUMMARY_ROWS: i32 = 4;
/// With the list's margin.
const NUMBER_COLUMNS: i32 = 7;
const VERDICT_ROWS: i32 = 4;
const PROGRESS_EVERY: Duration = Duration::from_millis(100);

pub struct ReviewPage {
    job: Option<Job<Option<Review>>>,
    review: Review,
    /// Places among the moves, the worst first.
    costliest: Vec<usize>,
    list: List,
    preview: Preview,
}

fn panes(window: Size) -> (Rect, Rect) {
    Sheet::columns(Sheet::new(window).body, (window.width * 2 / 5).clamp(38, 48))
}

impl ReviewPage {
    pub fn suits(game: &dyn Session) -> bool {
        // While a game can go on, its review would be a hint that left no mark.
        !game.title().info().real_time && game.outcome().is_some()
    }

    pub fn new(game: &dyn Session, cx: &Context) -> Result<Self, String> {
        let job = Job::spawn(&cx.wake, cx.settings().effort, game.review_task());
        let preview = Preview::new(game.branch(), cx).ok_or_else(String::new)?;
        Ok(Self { job: Some(job), review: Review::default(), costliest: Vec::new(), list: List::default(), preview })
    }

    fn selected(&self) -> Option<&JudgedMove> {
        self.review.moves.get(self.list.selected)
    }

    /// Goes round the costliest moves.
    fn leap(&mut self, by: isize) {
        let now = self.costliest.iter().position(|&index| index == self.list.selected);
        let next = now.map_or(0, |now| (now as isize + by).rem_euclid(self.costliest.len() as isize) as usize);
        self.list.selected = self.costliest.get(next).copied().unwrap_or(self.list.selected);
    }

    fn row(&self, index: usize) -> Row {
        let judged = &self.review.moves[index];
        let [played, best] = &judged.captions;
        let left = Line::new(format!("{:>3}. ", judged.number), Style::DIM).and(clean(played), Style::PLAIN);
        let luck = judged.luck.map_or("", |luck| if luck == Luck::Good { "+ " } else { "− " });
        let right = Line::new(luck, Style::text(Hue::Yellow));
        if judged.is_sound() {
            return Row { left, right: right.and("✓", Style::text(Hue::Green)) };
        }
        let style = if self.costliest.last().is_some_and(|&last| judged.cost >= self.review.moves[last].cost) {
            Style::text(Hue::Red).bold()
        } else {
            Style::text(Hue::Orange)
        };
        let left = left.and(format!(" → {}", clean(best)), Style::DIM);
        Row { left, right: right.and(percent(judged.cost), style) }
    }

    fn draw_moves(&self, area: &mut Area) {
        if let Some(job) = &self.job {
            area.text(0, 0, &tr!("The coach is thinking: {share}", share = percent(job.progress())), Style::PLAIN);
            area.text(0, 1, &bar(job.progress(), area.width()), Style::text(ACCENT));
            return;
        }
        for (y, line) in (0..).zip(wording::review_summary(&self.review, area.width())) {
            area.line(0, y, &line);
        }
        let (headings, room) = area.rect().split_top(SUMMARY_ROWS + 1);
        if !self.review.moves.is_empty() {
            let columns = Row::new(Line::new(tr!("Played → better"), Style::DIM), tr!("Cost"));
            columns.draw(&mut area.part(headings.split_left(NUMBER_COLUMNS).1), SUMMARY_ROWS);
        }
        self.list.draw(&mut area.part(room), 0..self.review.moves.len(), |index| self.row(index));
    }

    fn board_room(window: Size) -> Rect {
        Rect::of(padded(panes(window).1).size()).split_top(VERDICT_ROWS).1
    }
}

impl Page for ReviewPage {
    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        let (moves, detail) = panes(cx.size);
        let mut window = canvas.area();
        self.draw_moves(&mut Sheet::pane(&mut window, moves, &tr!("Review")));
        let mut area = Sheet::pane(&mut window, detail, self.preview.session().title().info().title.get());
        self.preview.draw(&mut area, Self::board_room(cx.size));
        let mut hints = Vec::new();
        if let Some(judged) = self.selected() {
            area.paragraph(0, &wording::verdict(judged).into());
            hints.push(cx.hint(&[MenuKey::UP, MenuKey::DOWN], tr!("move")));
            hints.extend(self.costliest.first().map(|_| cx.hint(&[MenuKey::LEFT, MenuKey::RIGHT], tr!("costliest"))));
            hints.push(cx.hint(&[MenuKey::Choose], tr!("play on from here")));
        }
        hints.push(cx.hint(&[MenuKey::Back], tr!("back")));
        Sheet::new(cx.size).draw_keys(canvas, &hints);
    }

    fn input(&mut self, event: Event, cx: &mut Context) -> Nav {
        match (self.list.input(&event, self.review.moves.len(), cx), cx.menu_key(&event)) {
            (Some(Picked::Chosen), Some(MenuKey::Choose)) => {
                let _stays = self.wake(cx);
                return play_on(self.preview.session());
            }
            (_, Some(MenuKey::LEFT)) => self.leap(-1),
            (_, Some(MenuKey::RIGHT)) => self.leap(1),
            (_, Some(MenuKey::Help)) => {
                return Nav::to(super::help::Help::new(Some(self.preview.session().game()), cx));
            }
            (_, Some(MenuKey::Back | MenuKey::Quit)) => return Nav::Back,
            _ => {}
        }
        Nav::Stay
    }

    fn wake(&mut self, cx: &mut Context) -> Nav {
        if let Some(review) = self.job.as_ref().and_then(Job::take) {
            (self.job, self.review) = (None, review.unwrap_or_default());
            self.costliest = self.review.costliest(COSTLIEST);
            self.list.selected = self.costliest.first().copied().unwrap_or(self.review.moves.len().saturating_sub(1));
        }
        if let Some(judged) = self.review.moves.get(self.list.selected)
            && judged.step != self.preview.session().progress().0
            && self.preview.playback.seek(judged.step).is_ok()
        {
            self.preview
                .playback
                .compare(&judged.played, if judged.is_sound() { &judged.played } else { &judged.best });
        }
        self.preview.fit(Self::board_room(cx.size).size(), cx);
        Nav::Stay
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        self.job.as_ref().map(|_| cx.now + PROGRESS_EVERY)
    }
}
