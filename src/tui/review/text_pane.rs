//! Draws what the coach has to say: the summary, the moves that mattered most, one move's verdict, and the whole game.

use crate::engine::{JudgedMove, MistakeSize, Review};
use crate::i18n::{join_sentences, tr, translate};
use crate::rules::Luck;
use crate::tui::widgets::{List, Row};
use crate::tui::wording;
use crate::ui::{Area, Chart, Hue, Line, Rect, Style, clean, width};

/// The click target of the first key move. Those before it are the indexes of all the moves.
pub const FIRST_KEY_MOVE_ITEM: usize = 1 << 30;
/// The rows that are kept for a verdict where there is room, so that what is below it does not jump about.
const VERDICT_ROWS: i32 = 6;
/// The columns of a row that go to the mark of selection, and to the gap before the grade.
const ROW_MARGINS: i32 = 3;
const TALLEST_CHART: i32 = 9;

pub struct TextPane<'a> {
    pub review: &'a Review,
    pub list: List,
    /// The key that starts a lesson, as it is shown.
    pub lesson_key: String,
}

fn style_of(judged: &JudgedMove) -> Style {
    match (judged.mistake(), judged.luck) {
        (Some(MistakeSize::Big), _) => Style::text(Hue::Red).bold(),
        (Some(MistakeSize::Medium), _) => Style::text(Hue::Orange),
        (Some(MistakeSize::Small), _) => Style::text(Hue::Yellow),
        (None, Some(Luck::Bad)) => Style::text(Hue::Purple),
        (None, _) => Style::text(Hue::Green),
    }
}

fn draw_lines(area: &mut Area, room: Rect, lines: &[Line]) {
    for (y, line) in (room.y..room.bottom()).zip(lines) {
        area.line(0, y, line);
    }
}

/// Draws a heading on the first row of `room`, and returns the rest.
fn below_heading<'a>(area: &'a mut Area, room: Rect, heading: String) -> Area<'a> {
    draw_lines(area, room, &[Line::new(heading, Style::DIM).truncated(room.width).into_owned()]);
    area.part(room.split_top(1).1)
}

impl TextPane<'_> {
    fn row(&self, index: usize, columns: i32) -> Row {
        let judged = &self.review.moves[index];
        let mut left = Line::new(format!("{:>3}. ", judged.number), Style::DIM);
        if let Some([played, best]) = &judged.captions {
            left = left.and(clean(played), Style::PLAIN);
            if judged.mistake().is_some() {
                left = left.and(format!(" → {}", clean(best)), Style::DIM);
            }
        }
        let is_plain = judged.mistake().is_none() && judged.luck.is_none();
        let grade = if is_plain { "✓".into() } else { wording::grade(judged) };
        // The moves matter more than the grade, which the verdict gives too.
        let fits = left.width() + width(&grade) + ROW_MARGINS <= columns;
        Row { left, right: Line::new(if fits || is_plain { grade } else { "●".into() }, style_of(judged)) }
    }

    fn verdict(&self, columns: i32) -> Vec<Line> {
        let Some(judged) = self.review.moves.get(self.list.selected) else { return Vec::new() };
        let lesson = self.review.lesson_for(judged).map(|lesson| {
            let text = tr!("Lesson: {title} (press {key})", title = translate(&lesson.title), key = self.lesson_key);
            Line::new(text, Style::text(Hue::Cyan))
        });
        [wording::verdict(judged).into()].iter().chain(&lesson).flat_map(|line: &Line| line.wrap(columns, 0)).collect()
    }

    fn draw_key_moves(&self, area: &mut Area, key_moves: &[usize]) {
        let place = key_moves.iter().position(|&index| index == self.list.selected);
        let list = List { selected: place.map_or(0, |place| FIRST_KEY_MOVE_ITEM + place) };
        let items = FIRST_KEY_MOVE_ITEM..FIRST_KEY_MOVE_ITEM + key_moves.len();
        let columns = area.width();
        list.draw(area, items, |item| self.row(key_moves[item - FIRST_KEY_MOVE_ITEM], columns));
    }

    fn draw_chart(&self, area: &mut Area) {
        let moves = &self.review.moves;
        // The square root lets a small mistake be seen beside a big one.
        let heights: Vec<f64> = moves.iter().map(|judged| judged.cost.sqrt()).collect();
        let to_mark = self.review.costliest(moves.len()).into_iter().chain(self.review.unlucky_ending());
        let marked: Vec<(usize, Style)> = to_mark.map(|index| (index, style_of(&moves[index]))).collect();
        let chart = Chart::columns(&heights, 0.0..=1.0, Style::DIM);
        Chart { marked: &marked, cursor: Some(self.list.selected), first_item: Some(0), ..chart }.draw(area);
    }

    pub fn draw(&self, area: &mut Area) {
        let (columns, count, key_moves) = (area.width(), self.review.moves.len(), self.review.key_moves());
        let mut sentences = wording::review_summary(self.review).into_iter();
        let summary = Line::new(sentences.next().unwrap_or_default(), Style::BOLD).wrap(columns, 0);
        let counts = Line::from(join_sentences(sentences)).wrap(columns, 0);
        let verdict = self.verdict(columns);

        // Rows are given out in order of importance, and each part gets all that it needs or nothing.
        let verdict_rows = (verdict.len() as i32).max(VERDICT_ROWS.min(area.height() / 3)).min(area.height());
        let mut spare = area.height() - verdict_rows;
        let mut take = |rows: i32| {
            let rows = if rows <= spare { rows } else { 0 };
            spare -= rows;
            rows
        };
        let summary_rows = take(summary.len() as i32);
        let chart_rows = take(if count > 0 { 1 + (area.height() / 5).clamp(1, TALLEST_CHART) } else { 0 });
        let key_rows = take(if key_moves.is_empty() { 0 } else { 1 + key_moves.len() as i32 });
        let count_rows = take(counts.len() as i32);
        let gap = take(3) / 3;

        let (top, rest) = area.rect().split_top(summary_rows + count_rows + gap);
        draw_lines(area, top.split_top(summary_rows).0, &summary);
        draw_lines(area, top.split_top(summary_rows).1.split_top(count_rows).0, &counts);
        let (room, rest) = rest.split_top(key_rows + gap * i32::from(key_rows > 0));
        self.draw_key_moves(
            &mut below_heading(area, room.split_top(key_rows).0, tr!("What mattered most")),
            &key_moves,
        );
        let (room, rest) = rest.split_top(verdict_rows + gap);
        draw_lines(area, room, &verdict);
        let (room, chart) = rest.split_top(rest.height - chart_rows);
        if room.height >= 4 && count > 0 {
            let room = room.split_top(room.height - gap).0;
            self.list
                .draw(&mut below_heading(area, room, tr!("Every move")), 0..count, |index| self.row(index, columns));
        }
        self.draw_chart(&mut below_heading(area, chart, tr!("Mistakes, from first move to last")));
    }
}
