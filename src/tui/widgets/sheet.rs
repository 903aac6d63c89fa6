//! The frame of every screen but a game's: panes above, keys along the bottom.

use crate::ui::{Area, Canvas, Hue, KeyHint, Rect, Size, Style, draw_key_hints};

pub const ACCENT: Hue = Hue::Blue;
const LARGEST: Size = Size::new(124, 44);
const KEYS_HEIGHT: i32 = 3;
/// A window lower than this has no row to spare for the keys.
const LEAST_WITH_KEYS: i32 = 10;
/// A window narrower than this shows a list without the pane beside it.
const LEAST_WITH_DETAIL: i32 = 56;

/// Returns what is inside a pane's border and margins.
pub fn padded(pane: Rect) -> Rect {
    pane.inset(2, 1)
}

/// The layout of a page: the room for its panes, and the pane of keys below that.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub body: Rect,
    keys: Rect,
}

impl Sheet {
    pub fn new(window: Size) -> Self {
        let frame = Rect::of(window).centre(LARGEST);
        let (body, keys) = frame.split_top(frame.height - if frame.height < LEAST_WITH_KEYS { 0 } else { KEYS_HEIGHT });
        Self { body, keys }
    }

    /// Narrows the sheet to about `width`, and returns the column beside it, which is as tall as its panes and keys.
    pub fn split_left(self, width: i32) -> (Self, Rect) {
        let (body, beside) = Self::columns(self.body, width);
        let keys = Rect { width: body.width, ..self.keys };
        (Self { body, keys }, Rect { height: beside.height + keys.height, ..beside })
    }

    /// Splits off a list's pane of about `list_width`, and one for details if there is room.
    pub fn columns(room: Rect, list_width: i32) -> (Rect, Rect) {
        room.split_left(if room.width < LEAST_WITH_DETAIL { room.width } else { list_width.min(room.width - 20) })
    }

    /// Draws a pane, and returns the area inside its margins.
    pub fn pane<'a>(window: &'a mut Area, pane: Rect, title: &str) -> Area<'a> {
        if !pane.is_empty() {
            window.pane(pane, title, Style::text(ACCENT).bold());
        }
        window.part(padded(pane))
    }

    pub fn draw_keys(self, canvas: &mut Canvas, hints: &[KeyHint]) {
        draw_key_hints(&mut Self::pane(&mut canvas.area(), self.keys, ""), hints, ACCENT);
    }
}
