//! A list of rows to choose from, by keys or with the mouse.

use crate::tui::Context;
use crate::tui::menu_keys::MenuKey;
use crate::tui::page::Event;
use crate::ui::{Area, Button, ClickTarget, Hue, Line, Rect, Style};

const PAGE: isize = 10;
/// The columns at the left for the pointer, and for the arrows that say that there is more.
const MARGIN: i32 = 2;

/// One row of a list, with a text at each edge.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub left: Line,
    pub right: Line,
}

impl Row {
    pub fn new(left: impl Into<Line>, right: impl Into<String>) -> Self {
        Self { left: left.into(), right: Line::new(right, Style::DIM) }
    }

    /// Draws both texts. Where they do not fit, the left one keeps at least half the width.
    pub fn draw(&self, area: &mut Area, y: i32) {
        let columns = area.width();
        let right = self.right.truncated((columns - self.left.width().min(columns / 2 + 1) - 1).max(0));
        area.line(0, y, &self.left.truncated(columns - right.width() - i32::from(right.width() > 0)));
        area.line(columns - right.width(), y, &right);
    }
}

/// What an input did to a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked {
    Moved,
    /// The row was chosen, by a key or by a click when it was already selected.
    Chosen,
    /// A click moved the selection.
    Clicked,
}

/// The selection among `0..count`. Rows are made only when seen, so there may be very many.
#[derive(Clone, Copy, Debug, Default)]
pub struct List {
    pub selected: usize,
}

impl List {
    pub fn input(&mut self, event: &Event, count: usize, cx: &Context) -> Option<Picked> {
        let last = count.checked_sub(1)?;
        let by = |rows: isize| self.selected.saturating_add_signed(rows).min(last);
        self.selected = match (event, cx.menu_key(event)) {
            (&Event::Click(Button::Left, row), _) if row < count => {
                let was_selected = std::mem::replace(&mut self.selected, row) == row;
                return Some(if was_selected { Picked::Chosen } else { Picked::Clicked });
            }
            (&Event::Wheel(rows, _), _) => by(rows as isize),
            (_, Some(MenuKey::Choose | MenuKey::Toggle)) => return Some(Picked::Chosen),
            (_, Some(MenuKey::UP)) => self.selected.checked_sub(1).unwrap_or(last),
            (_, Some(MenuKey::DOWN)) => (self.selected + 1) % count,
            (_, Some(MenuKey::PageUp)) => by(-PAGE),
            (_, Some(MenuKey::PageDown)) => by(PAGE),
            (_, Some(MenuKey::First)) => 0,
            (_, Some(MenuKey::Last)) => last,
            _ => return None,
        };
        Some(Picked::Moved)
    }

    /// Returns which of `rows` are seen in `height`, with the selection as near the middle as can be.
    pub fn visible(self, rows: std::ops::Range<usize>, height: i32) -> std::ops::Range<usize> {
        let height = (height.max(0) as usize).min(rows.len());
        let first = self.selected.saturating_sub(height / 2).clamp(rows.start, rows.end - height);
        first..first + height
    }

    pub fn draw(self, area: &mut Area, rows: std::ops::Range<usize>, row_at: impl Fn(usize) -> Row) {
        let (visible, columns) = (self.visible(rows.clone(), area.height()), area.width());
        for (y, index) in (0..).zip(visible.clone()) {
            let row = row_at(index);
            let whole = Rect::new(0, y, columns, 1);
            let (margin, rest) = whole.split_left(MARGIN);
            if index == self.selected {
                let style = Style::fill(Hue::Blue);
                let highlighted = |line: &Line| Line::new(line.text(), style);
                area.fill(whole, ' ', style);
                area.text(margin.x, y, "▸", style);
                Row { left: highlighted(&row.left), right: highlighted(&row.right) }.draw(&mut area.part(rest), 0);
            } else {
                if index == visible.start && index > rows.start {
                    area.text(margin.x, y, "↑", Style::DIM);
                } else if index + 1 == visible.end && visible.end < rows.end {
                    area.text(margin.x, y, "↓", Style::DIM);
                }
                row.draw(&mut area.part(rest), 0);
            }
            area.click_target(whole, ClickTarget::Item(index));
        }
    }
}
