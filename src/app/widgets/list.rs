//! Rows to choose from, by keys or mouse.

use crate::app::Context;
use crate::app::menu_keys::MenuKey;
use crate::app::page::Event;
use crate::ui::{Area, Button, Hue, Line, Rect, Spot, Style};

const PAGE: isize = 10;

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub left: Line,
    pub right: Line,
}

impl Row {
    pub fn new(left: impl Into<Line>, right: impl Into<String>) -> Self {
        Self { left: left.into(), right: Line::new(right, Style::DIM) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picked {
    Moved,
    /// By a key, or a click on the row that was already selected.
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

    /// Which of `rows` are seen in `height`, with the selection as near the middle as can be.
    pub fn visible(self, rows: std::ops::Range<usize>, height: i32) -> std::ops::Range<usize> {
        let height = (height.max(0) as usize).min(rows.len());
        let first = self.selected.saturating_sub(height / 2).clamp(rows.start, rows.end - height);
        first..first + height
    }

    pub fn draw(self, area: &mut Area, rows: std::ops::Range<usize>, row_at: impl Fn(usize) -> Row) {
        let (visible, columns) = (self.visible(rows.clone(), area.height()), area.width());
        for (y, index) in (0..).zip(visible.clone()) {
            let Row { left, right } = row_at(index);
            let right = right.truncated((columns - 2 - left.width().min(columns / 2) - 1).max(0));
            let left = left.truncated(columns - 2 - right.width() - i32::from(right.width() > 0));
            let whole = Rect::new(0, y, columns, 1);
            if index == self.selected {
                let style = Style::fill(Hue::Blue);
                area.fill(whole, ' ', style);
                area.text(0, y, &format!("▸ {}", left.text()), style);
                area.text_right(y, &right.text(), style);
            } else {
                let more_above = index == visible.start && index > rows.start;
                let more_below = index + 1 == visible.end && visible.end < rows.end;
                area.text(
                    0,
                    y,
                    if more_above {
                        "↑"
                    } else if more_below {
                        "↓"
                    } else {
                        ""
                    },
                    Style::DIM,
                );
                area.line(2, y, &left);
                area.line(columns - right.width(), y, &right);
            }
            area.spot(whole, Spot::Item(index));
        }
    }
}
