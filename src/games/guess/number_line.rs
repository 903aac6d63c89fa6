//! The number line, which shows the numbers that are left as a bar.

use super::range::Range;
use crate::i18n::thousands;
use crate::ui::{Area, ClickTarget, Hue, Rect, Style, width};

/// The rows that the line takes: one for markers, one for the bar and one for labels.
pub const HEIGHT: i32 = 3;

/// A range of numbers, spread evenly over some columns of the screen.
#[derive(Clone, Copy)]
pub struct NumberLine {
    pub range: Range,
    pub columns: i32,
}

impl NumberLine {
    /// Returns the first and last columns that the numbers in `part` cover.
    fn extent(self, part: Range) -> (i32, i32) {
        let edge =
            |number: i64| i128::from(number - self.range.low) * i128::from(self.columns) / i128::from(self.range.len());
        (edge(part.low) as i32, edge(part.high).max(edge(part.high + 1) - 1) as i32)
    }

    fn column(self, number: i64) -> i32 {
        let (first, last) = self.extent(Range::single(number));
        first.midpoint(last)
    }

    /// Returns the number in the middle of those that a column stands for.
    pub fn number_at(self, column: i32) -> i64 {
        let before = i128::from(self.range.len()) * i128::from(2 * column + 1) / i128::from(2 * self.columns.max(1));
        self.range.high.min(self.range.low + before as i64)
    }

    /// Draws a marker above a number, if that is on the line.
    pub fn point_at(self, area: &mut Area, number: i64, marker: &str, style: Style) {
        if self.range.contains(number) {
            area.text(self.column(number), 0, marker, style);
        }
    }

    /// Draws the numbers in `part` as a thin bar on row `y`.
    pub fn draw_thin_bar(self, area: &mut Area, y: i32, part: Range, style: Style) {
        let (first, last) = self.extent(part);
        area.fill(Rect::new(first, y, last + 1 - first, 1), '━', style);
    }

    /// Draws the line, with the numbers that are `left` as a bar whose ends are labelled in `label_style`.
    /// Each column can be clicked.
    pub fn draw(self, area: &mut Area, left: Range, hue: Hue, label_style: Style) {
        let (first, last) = self.extent(left);
        area.fill(Rect::new(0, 1, self.columns, 1), '─', Style::BORDER);
        area.dots(Rect::new(first, 1, last + 1 - first, 1), Style::text(hue), |_, _| true);
        let (start, end) = self.label_bar(area, left, label_style);
        let (low, high) = (thousands(self.range.low), thousands(self.range.high));
        if width(&low) < start {
            area.text(0, 2, &low, Style::DIM);
        }
        if end < self.columns - width(&high) {
            area.text_right(2, &high, Style::DIM);
        }
        for column in 0..self.columns {
            area.click_target(Rect::new(column, 0, 1, HEIGHT), ClickTarget::Item(column as usize));
        }
    }

    /// Writes the bar's first and last numbers under its ends, or side by side if it is too short for that.
    /// Returns the columns where the label starts and ends.
    fn label_bar(self, area: &mut Area, left: Range, style: Style) -> (i32, i32) {
        let (first, last) = self.extent(left);
        let (low, high) = (thousands(left.low), thousands(left.high));
        if left.len() > 1 && last + 1 - first > width(&low) + width(&high) + 1 {
            area.text(first, 2, &low, style);
            return (first, area.text(last + 1 - width(&high), 2, &high, style));
        }
        let label = left.to_string();
        let start = ((first + last + 1 - width(&label)) / 2).min(self.columns - width(&label)).max(0);
        (start, area.text(start, 2, &label, style))
    }
}
