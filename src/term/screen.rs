//! Draws frames with curses. Each pane is a window within one that covers the screen. A frame is first staged, which in
//! curses means `wnoutrefresh`, and then sent in one update.

use std::ops::Range;

use pancurses::{A_BOLD, A_REVERSE, A_UNDERLINE, ColorPair, Window};

use super::ffi::{clear_at_next_update, stage_caret};
use super::pairs::ColourPairs;
use super::runs::{Run, runs};
use crate::ui::{Canvas, Cell, Palette, Point, Rect, Size, Style};

/// A curses window, and its place on the screen.
struct PlacedWindow {
    window: Window,
    rect: Rect,
    is_changed: bool,
}

impl PlacedWindow {
    fn root(rect: Rect, background: ColorPair) -> Option<Self> {
        // To curses a size of 0 means the whole screen, and a failure is a null window.
        let window = (!rect.is_empty()).then(|| pancurses::newwin(rect.height, rect.width, rect.y, rect.x));
        let window = window.filter(|window| window.get_max_x() > 0)?;
        // A new window as large as the screen would otherwise erase it.
        window.clearok(false);
        window.bkgdset(background);
        window.erase();
        Some(Self { window, rect, is_changed: true })
    }

    /// Makes a window within this one. They share their cells, so they can be staged in either order.
    fn pane(&self, rect: Rect) -> Option<Self> {
        let rect = Some(rect.overlap(self.rect)).filter(|rect| !rect.is_empty())?;
        let window = self.window.derwin(rect.height, rect.width, rect.y, rect.x).ok()?;
        window.clearok(false);
        Some(Self { window, rect, is_changed: false })
    }

    fn write(&mut self, y: i32, run: &Run, pairs: &mut ColourPairs) {
        let paint = super::platform::drawable(run.paint);
        let pair = pairs.number((paint.text, paint.background));
        // With no colour pair left, reverse video keeps a tile visible.
        let reverse = paint.reverse != (pair.is_none() && paint.background.is_some());
        let attributes = [(paint.bold, A_BOLD), (paint.underline, A_UNDERLINE), (reverse, A_REVERSE)];
        self.window.attrset(attributes.iter().filter(|it| it.0).fold(0, |all, it| all | it.1));
        self.window.color_set(pair.unwrap_or(0));
        // The result is ignored, because curses reports an error for the bottom right cell although it draws it.
        self.window.mvaddstr(y - self.rect.y, run.x as i32 - self.rect.x, &run.text);
        self.is_changed = true;
    }
}

/// Sends frames to the terminal through curses, and remembers the last one so as to write only what changed.
pub struct FrameWriter {
    /// The panes from left to right, and then the root, which must be dropped after them.
    windows: Vec<PlacedWindow>,
    pairs: ColourPairs,
    /// The last frame that was sent, with the palette that it was drawn in.
    shown: Option<(Canvas, Palette)>,
    caret_shows: bool,
    can_hide_caret: bool,
}

impl FrameWriter {
    pub fn new() -> Self {
        let can_hide_caret = pancurses::curs_set(0) != pancurses::ERR;
        Self { windows: Vec::new(), pairs: ColourPairs::default(), shown: None, caret_shows: false, can_hide_caret }
    }

    /// Makes the next frame redraw everything, for when the terminal may no longer show what was sent to it.
    pub fn invalidate(&mut self) {
        self.shown = None;
        clear_at_next_update();
    }

    #[cfg(windows)]
    pub fn frame(&self) -> Option<&Canvas> {
        self.shown.as_ref().map(|(frame, _)| frame)
    }

    pub fn show(&mut self, frame: Canvas, palette: &Palette, room: Size) {
        let bounds = Rect::of(frame.size().min(room));
        if self.shown.as_ref().is_none_or(|(_, last)| last != palette) {
            (self.shown, self.pairs) = (None, ColourPairs::default());
        }
        let last = self.shown.take().filter(|(last, _)| last.size() == frame.size() && last.panes == frame.panes);
        let had_run_out = self.pairs.ran_out();
        match &last {
            Some((last, _)) => self.stage(Some(last), &frame, palette),
            None => self.stage_in_new_windows(&frame, palette, bounds),
        }
        if self.pairs.ran_out() && (!had_run_out || last.is_none()) {
            // The pairs that only earlier frames used can be defined anew.
            self.pairs = ColourPairs::default();
            self.stage_in_new_windows(&frame, palette, bounds);
        }
        // A cursor that cannot be hidden waits in a corner, where it is not taken for a piece.
        let corner = (!self.can_hide_caret).then(|| Point { x: bounds.right() - 1, y: bounds.bottom() - 1 });
        self.update(frame.caret.or(corner).filter(|&caret| bounds.contains(caret)));
        self.shown = Some((frame, last.map_or_else(|| palette.clone(), |(_, palette)| palette)));
    }

    /// Draws the frame in new windows, since curses distorts those that it resizes. It still sends only what differs.
    fn stage_in_new_windows(&mut self, frame: &Canvas, palette: &Palette, bounds: Rect) {
        // This is the first pair defined for each palette, so its number fits in a byte.
        let background = self.pairs.number((None, palette.paint(Style::PLAIN).background)).unwrap_or(0);
        self.windows.clear();
        if let Some(root) = PlacedWindow::root(bounds, ColorPair(background as u8)) {
            self.windows.extend(frame.panes.iter().filter_map(|&pane| root.pane(pane)));
            self.windows.sort_by_key(|pane| pane.rect.x);
            self.windows.push(root);
        }
        stage_caret(None);
        self.stage(None, frame, palette);
    }

    /// Writes the differences from `last` into the windows, ready for the next update.
    fn stage(&mut self, last: Option<&Canvas>, frame: &Canvas, palette: &Palette) {
        let Some((root, panes)) = self.windows.split_last_mut() else { return };
        let blank = if last.is_none() { vec![Cell::BLANK; frame.size().width as usize] } else { Vec::new() };
        for y in 0..root.rect.height {
            let (old, new) = (last.map_or(&blank[..], |last| last.row(y)), frame.row(y));
            let mut write = |placed: &mut PlacedWindow, columns: Range<i32>| {
                for run in runs(old, new, columns.start as usize..columns.end as usize, palette) {
                    placed.write(y, &run, &mut self.pairs);
                }
            };
            let mut x = 0;
            for pane in panes.iter_mut().filter(|pane| (pane.rect.y..pane.rect.bottom()).contains(&y)) {
                write(root, x..pane.rect.x);
                x = pane.rect.right();
                write(pane, pane.rect.x..x);
            }
            write(root, x..root.rect.width);
        }
        for placed in self.windows.iter_mut().filter(|placed| placed.is_changed) {
            placed.window.noutrefresh();
            placed.is_changed = false;
        }
    }

    /// Sends the staged windows to the terminal in one write, and places the cursor.
    fn update(&mut self, caret: Option<Point>) {
        stage_caret(caret);
        if self.caret_shows && caret.is_none() {
            pancurses::curs_set(0);
        }
        pancurses::doupdate();
        if !self.caret_shows && caret.is_some() {
            pancurses::curs_set(1);
        }
        self.caret_shows = caret.is_some();
    }
}
