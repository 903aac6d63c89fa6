//! Charts made of characters.

use std::ops::RangeInclusive;

use super::{Area, ClickTarget, Rect, Style};

/// Blocks that fill from one eighth to eight eighths of a cell.
const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The most columns of the screen that one value takes in a chart of columns.
const WIDEST_COLUMN: usize = 5;

/// Returns a horizontal bar for a share from 0 to 1 of `columns`. Any share above 0 is visible.
pub fn bar(share: f64, columns: i32) -> String {
    let filled = (share.clamp(0.0, 1.0) * f64::from(columns.max(0))).ceil();
    "█".repeat(filled as usize)
}

/// Whether a chart joins its values with a line or stands each on a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChartKind {
    Line,
    Columns,
}

/// A series of values, drawn from left to right.
///
/// A short series is stretched. In a long one, each column of the screen shows one of its values: the one
/// under the cursor, else a marked one, else the last.
#[derive(Clone, Debug)]
pub struct Chart<'a> {
    pub kind: ChartKind,
    pub values: &'a [f64],
    /// The values at the bottom and the top. Any outside them are drawn at the edge.
    pub range: RangeInclusive<f64>,
    pub style: Style,
    /// The indexes of the values that get a dot, each with the dot's style.
    pub marked: &'a [(usize, Style)],
    /// The index of the value that a vertical line passes through.
    pub cursor: Option<usize>,
    /// Makes the chart clickable: a click on the value at `index` is the item `first_item + index`.
    pub first_item: Option<usize>,
}

impl<'a> Chart<'a> {
    pub fn line(values: &'a [f64], range: RangeInclusive<f64>, style: Style) -> Self {
        Self { kind: ChartKind::Line, values, range, style, marked: &[], cursor: None, first_item: None }
    }

    pub fn columns(values: &'a [f64], range: RangeInclusive<f64>, style: Style) -> Self {
        Self { kind: ChartKind::Columns, ..Self::line(values, range, style) }
    }

    pub fn draw(&self, area: &mut Area) {
        if self.values.is_empty() || area.rect().is_empty() {
            return;
        }
        let width = match self.kind {
            ChartKind::Line => area.width() as usize,
            ChartKind::Columns => (area.width() as usize).min(WIDEST_COLUMN * self.values.len()),
        };
        let indexes: Vec<usize> = (0..width).map(|x| self.index_at(x, width)).collect();
        let (mut x, mut previous) = (0, indexes[0]);
        for stretch in indexes.chunk_by(|a, b| a == b) {
            let (index, columns) = (stretch[0], Rect::new(x, 0, stretch.len() as i32, area.height()));
            self.draw_value(&mut area.part(columns), index, previous);
            if let Some(first_item) = self.first_item {
                area.click_target(columns, ClickTarget::Item(first_item + index));
            }
            (x, previous) = (columns.right(), index);
        }
    }

    /// Returns the index of the value that column `x` shows.
    fn index_at(&self, x: usize, columns: usize) -> usize {
        let [first, next] = [x, x + 1].map(|x| x * self.values.len() / columns);
        let last = first.max(next.saturating_sub(1));
        let mut preferred = self.cursor.into_iter().chain(self.marked.iter().map(|&(index, _)| index));
        preferred.find(|index| (first..=last).contains(index)).unwrap_or(last)
    }

    /// Returns which of `steps` equal steps a value reaches, counting from 0 at the bottom.
    fn level(&self, index: usize, steps: i32) -> i32 {
        let share = (self.values[index] - self.range.start()) / (self.range.end() - self.range.start());
        // An empty range gives NaN, which the cast turns into 0.
        (share.clamp(0.0, 1.0) * f64::from(steps - 1)).round() as i32
    }

    /// Draws one value over the whole width of `area`. A line rises or falls to it in the first column.
    fn draw_value(&self, area: &mut Area, index: usize, previous: usize) {
        let steps_per_row = if self.kind == ChartKind::Line { 2 } else { 8 };
        let [level, level_before] = [index, previous].map(|index| self.level(index, steps_per_row * area.height()));
        let (middle, bottom) = ((area.width() - 1) / 2, area.height() - 1);
        if self.cursor == Some(index) {
            area.fill(Rect::new(middle, 0, 1, area.height()), '│', Style::BOLD);
        }
        for (x, row) in (0..area.width()).flat_map(|x| (0..=bottom).map(move |row| (x, row))) {
            let from = if x == 0 { level_before + (level - level_before).signum() } else { level };
            let is_lit = |step| (from.min(level)..=from.max(level)).contains(&step);
            let block = match (self.kind, is_lit(2 * row + 1), is_lit(2 * row)) {
                (ChartKind::Columns, ..) => usize::try_from(level - 8 * row).ok().map(|above| EIGHTHS[above.min(7)]),
                (ChartKind::Line, true, true) => Some('█'),
                (ChartKind::Line, true, false) => Some('▀'),
                (ChartKind::Line, false, true) => Some('▄'),
                (ChartKind::Line, false, false) => None,
            };
            if let Some(block) = block {
                area.fill(Rect::new(x, bottom - row, 1, 1), block, self.style);
            }
        }
        let mark = self.marked.iter().find(|&&(marked, _)| marked == index).map(|&(_, style)| ("●", style));
        if let Some((dot, style)) = mark.or((self.cursor == Some(index)).then_some(("◆", Style::BOLD))) {
            area.text(middle, bottom - level / steps_per_row, dot, style);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::ui::{Appearance, Canvas, Glyphs, Point, Size};

    fn drawn(chart: &Chart, size: Size, glyphs: Glyphs) -> Canvas {
        let mut canvas = Canvas::new(size, Appearance::new(glyphs, 0));
        chart.draw(&mut canvas.area());
        canvas
    }

    #[test]
    fn columns_rise_by_eighths_and_fall_back_to_ascii() {
        let chart = Chart::columns(&[0.0, 7.0, 11.0, 99.0], 0.0..=15.0, Style::PLAIN);
        assert_eq!(drawn(&chart, Size::new(4, 2), Glyphs::Unicode).text(), "  ▄█\n▁███\n");
        assert_eq!(drawn(&chart, Size::new(4, 2), Glyphs::Ascii).text(), "  =#\n_###\n");
    }

    #[test]
    fn a_line_is_unbroken_and_shows_its_cursor_and_marks() {
        let chart = Chart::line(&[0.0, 3.0, 1.0], 0.0..=3.0, Style::PLAIN);
        assert_eq!(drawn(&chart, Size::new(6, 2), Glyphs::Unicode).text(), "  █▀▄\n▄▄▀ ▀▀\n");
        let chart = Chart { cursor: Some(0), marked: &[(2, Style::BOLD)], ..chart };
        assert_eq!(drawn(&chart, Size::new(9, 2), Glyphs::Unicode).text(), " │ █▀▀▄\n▄◆▄▀  ▀●▀\n");
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(100))]

        #[test]
        fn the_cursor_can_always_be_seen_and_clicked(
            values in prop::collection::vec(any::<f64>(), 1..200), cursor in 0..200_usize, width in 1..40, top in 0..2,
        ) {
            let cursor = cursor % values.len();
            let chart = Chart::line(&values, 0.0..=f64::from(top), Style::PLAIN);
            let chart = Chart { cursor: Some(cursor), first_item: Some(5), ..chart };
            let canvas = drawn(&chart, Size::new(width, 3), Glyphs::Unicode);
            prop_assert_eq!(canvas.text().matches('◆').count(), 1);
            let targets: Vec<_> = (0..width).map(|x| canvas.click_target_at(Point { x, y: 1 })).collect();
            prop_assert!(targets.contains(&Some(ClickTarget::Item(5 + cursor))));
        }
    }
}
