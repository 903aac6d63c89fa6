//! The number line.

use super::span::Span;
use crate::i18n::thousands;
use crate::ui::{Area, ClickTarget, Hue, Rect, Style, width};

/// A pointer above it, the line, and numbers below.
pub const HEIGHT: i32 = 3;

/// A range laid along some columns.
#[derive(Clone, Copy)]
pub struct NumberLine {
    pub range: Span,
    pub columns: i32,
}

impl NumberLine {
    /// The first and last columns that some numbers cover.
    fn extent(self, span: Span) -> (i32, i32) {
        let edge =
            |number: i64| i128::from(number - self.range.low) * i128::from(self.columns) / i128::from(self.range.len());
        (edge(span.low) as i32, edge(span.high).max(edge(span.high + 1) - 1) as i32)
    }

    fn column(self, number: i64) -> i32 {
        let (first, last) = self.extent(Span { low: number, high: number });
        first.midpoint(last)
    }

    pub fn number_at(self, column: i32) -> i64 {
        let before = i128::from(self.range.len()) * i128::from(2 * column + 1) / i128::from(2 * self.columns.max(1));
        self.range.high.min(self.range.low + before as i64)
    }

    /// Shows what is `left` as a bar, and makes each column a spot of its own number.
    pub fn draw(self, area: &mut Area, left: Span, pointer: Option<(i64, Style)>, hue: Hue) {
        let (first, last) = self.extent(left);
        area.fill(Rect::new(0, 1, self.columns, 1), '─', Style::BORDER);
        area.dots(Rect::new(first, 1, last + 1 - first, 1), Style::text(hue), |_, _| true);
        if let Some((number, style)) = pointer.filter(|&(number, _)| self.range.contains(number)) {
            area.text(self.column(number), 0, "▼", style);
        }
        let (start, end) = self.label_bar(area, left, Style::text(hue).bold());
        let (low, high) = (thousands(self.range.low), thousands(self.range.high));
        if width(&low) < start {
            area.text(0, 2, &low, Style::DIM);
        }
        if end < self.columns - width(&high) {
            area.text_right(2, &high, Style::DIM);
        }
        for column in 0..self.columns {
            area.spot(Rect::new(column, 0, 1, HEIGHT), ClickTarget::Item(column as usize));
        }
    }

    /// Under the bar's ends if both numbers fit there, else together. Returns the columns used.
    fn label_bar(self, area: &mut Area, left: Span, style: Style) -> (i32, i32) {
        let (first, last) = self.extent(left);
        let (low, high) = (thousands(left.low), thousands(left.high));
        let spare = last + 1 - first - width(&low) - width(&high);
        let label =
            if left.len() > 1 && spare > 1 { low + &" ".repeat(spare as usize) + &high } else { left.to_string() };
        let start = ((first + last + 1 - width(&label)) / 2).min(self.columns - width(&label)).max(0);
        (start, area.text(start, 2, &label, style))
    }
}
