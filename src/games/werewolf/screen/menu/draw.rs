//! Draws a menu in the keyboard pane.

use super::{Entry, unnumbered};
use crate::ui::{Area, ClickTarget, Hue, Line, Rect, Style};

/// Clicks on a menu's entries are numbered from here, after those on the seats.
pub const FIRST_ENTRY: usize = 32;

/// Draws numbered entries, scrolled so that the selected one shows. Returns the rows that it used.
pub fn draw_entries(area: &mut Area, entries: &[Entry], selected: usize) -> i32 {
    let mut rows: Vec<(usize, bool, Line)> = Vec::new();
    for (index, Entry { label, .. }) in entries.iter().enumerate() {
        let style = if index == selected { Style::fill(Hue::Purple).bold() } else { Style::PLAIN };
        let wrapped = Line::new(label, style).wrap(area.width() - 2, 0);
        rows.extend(wrapped.into_iter().enumerate().map(|(row, line)| (index, row == 0, line)));
    }
    let height = area.height().max(0) as usize;
    let end = rows.iter().rposition(|row| row.0 == selected).map_or(0, |last| (last + 2).min(rows.len()));
    let top = end.saturating_sub(height).min(rows.iter().position(|row| row.0 == selected).unwrap_or(0));
    for (y, (index, is_first, line)) in (0..).zip(rows.iter().skip(top).take(height)) {
        let number = (index + 1).saturating_sub(unnumbered(entries));
        if *is_first && (1..=9).contains(&number) {
            area.text(0, y, &number.to_string(), Style::text(Hue::Purple).bold());
        }
        area.line(2, y, line);
        area.click_target(Rect::new(0, y, area.width(), 1), ClickTarget::Item(FIRST_ENTRY + index));
    }
    if top > 0 {
        area.text_right(0, "▴", Style::DIM);
    }
    if top + height < rows.len() {
        area.text_right(area.height() - 1, "▾", Style::DIM);
    }
    rows.len().min(height) as i32
}

/// Draws the end of the text that is being typed. Returns the rows that it used.
pub fn draw_typed(area: &mut Area, typed: &str) -> i32 {
    let rows = Line::from(typed).wrap(area.width() - 1, 0);
    let shown = &rows[rows.len().saturating_sub(area.height().max(0) as usize)..];
    for (y, row) in (0..).zip(shown) {
        let end = area.line(0, y, row);
        area.caret(end, y);
    }
    shown.len() as i32
}
