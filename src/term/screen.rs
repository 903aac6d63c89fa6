//! Drawing with curses: a window for each pane over one for the rest, and one update a frame.

use std::ops::Range;

use pancurses::{A_BOLD, A_REVERSE, A_UNDERLINE, ColorPair, Window};

use super::ffi::{distrust_screen, stage_caret};
use super::pairs::Pairs;
use super::strokes::{Run, runs};
use crate::ui::{Canvas, Cell, Palette, Point, Rect, Size};

struct Layer {
    window: Window,
    rect: Rect,
}

impl Layer {
    fn new(rect: Rect, paper: ColorPair) -> Option<Self> {
        // To curses a size of 0 means the whole screen, and a failure is a null window.
        let window =
            (rect.width > 0 && rect.height > 0).then(|| pancurses::newwin(rect.height, rect.width, rect.y, rect.x));
        let window = window.filter(|window| window.get_max_x() > 0)?;
        // A new window as large as the screen would otherwise erase it.
        window.clearok(false);
        window.bkgdset(paper);
        window.erase();
        Some(Self { window, rect })
    }

    fn write(&self, y: i32, run: &Run, pairs: &mut Pairs) {
        let paint = super::platform::drawable(run.paint);
        let pair = pairs.number((paint.text, paint.background));
        // With no pair left, a tile is still a tile.
        let reverse = paint.reverse != (pair.is_none() && paint.background.is_some());
        let attributes = [(paint.bold, A_BOLD), (paint.underline, A_UNDERLINE), (reverse, A_REVERSE)];
        self.window.attrset(attributes.iter().filter(|it| it.0).fold(0, |all, it| all | it.1));
        self.window.color_set(pair.unwrap_or(0));
        // The bottom right cell is drawn, yet reports an error.
        self.window.mvaddstr(y - self.rect.y, run.x as i32 - self.rect.x, &run.text);
    }
}

pub struct Screen {
    /// The backdrop, then the panes.
    layers: Vec<Layer>,
    pairs: Pairs,
    shown: Option<(Canvas, Palette)>,
    caret_shows: bool,
}

impl Screen {
    pub fn new() -> Self {
        Self { layers: Vec::new(), pairs: Pairs::default(), shown: None, caret_shows: false }
    }

    /// For when the terminal may no longer show what was sent to it.
    pub fn forget(&mut self) {
        self.shown = None;
        distrust_screen();
    }

    #[cfg(windows)]
    pub fn frame(&self) -> Option<&Canvas> {
        self.shown.as_ref().map(|(frame, _)| frame)
    }

    pub fn show(&mut self, frame: Canvas, palette: &Palette, room: Size) {
        let bounds = Rect::of(frame.size().min(room));
        if self.shown.as_ref().is_none_or(|(_, last)| last != palette) {
            (self.shown, self.pairs) = (None, Pairs::default());
        }
        let last = self.shown.take().filter(|(last, _)| last.size() == frame.size() && last.panes == frame.panes);
        let had_run_out = self.pairs.ran_out();
        match &last {
            Some((last, _)) => self.stage(Some(last), &frame, palette),
            None => self.stage_afresh(&frame, palette, bounds),
        }
        if self.pairs.ran_out() && (!had_run_out || last.is_none()) {
            // Pairs used by earlier frames are free to be defined anew.
            self.pairs = Pairs::default();
            self.stage_afresh(&frame, palette, bounds);
        }
        self.update(frame.caret.filter(|&caret| bounds.contains(caret)));
        self.shown = Some((frame, last.map_or_else(|| palette.clone(), |(_, palette)| palette)));
    }

    /// Windows are made anew, since curses distorts those that it resizes. It still sends only what differs.
    fn stage_afresh(&mut self, frame: &Canvas, palette: &Palette, bounds: Rect) {
        // The first pair of each palette, so its number is small.
        let paper = self.pairs.number((None, palette.paint(Cell::BLANK.style).background)).unwrap_or(0);
        let panes = frame.panes.iter().map(|pane| pane.overlap(bounds));
        self.layers =
            std::iter::once(bounds).chain(panes).filter_map(|rect| Layer::new(rect, ColorPair(paper as u8))).collect();
        stage_caret(None);
        self.stage(None, frame, palette);
    }

    fn stage(&mut self, last: Option<&Canvas>, frame: &Canvas, palette: &Palette) {
        let blank = if last.is_none() { vec![Cell::BLANK; frame.size().width as usize] } else { Vec::new() };
        let rows = (0..frame.size().height).map(|y| (y, last.map_or(&blank[..], |last| last.row(y)), frame.row(y)));
        let rows: Vec<_> = rows.filter(|(_, old, new)| old != new).collect();
        let mut backdrop_changed = false;
        for (index, layer) in self.layers.iter().enumerate() {
            let above = if index == 0 { &self.layers[1..] } else { &[] };
            let mut changed = last.is_none();
            for &(y, old, new) in rows.iter().filter(|row| (layer.rect.y..layer.rect.bottom()).contains(&row.0)) {
                for run in uncovered(layer.rect, above, y).flat_map(|columns| runs(old, new, columns, palette)) {
                    layer.write(y, &run, &mut self.pairs);
                    changed = true;
                }
            }
            // Staging the backdrop copies whole stretches of its rows, over the panes between them.
            if backdrop_changed {
                layer.window.touch();
            }
            if changed || backdrop_changed {
                layer.window.noutrefresh();
            }
            backdrop_changed |= changed && index == 0;
        }
    }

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

/// The stretches of a row of `rect` that none of the layers above it covers.
fn uncovered(rect: Rect, above: &[Layer], y: i32) -> impl Iterator<Item = Range<usize>> {
    let crossing = above.iter().map(|layer| layer.rect).filter(|cover| (cover.y..cover.bottom()).contains(&y));
    let mut covers: Vec<_> = crossing.map(|cover| (cover.x, cover.right())).collect();
    covers.sort_unstable();
    covers.push((rect.right(), rect.right()));
    let mut x = rect.x;
    let gaps = covers.into_iter().map(move |(start, end)| std::mem::replace(&mut x, end) as usize..start as usize);
    gaps.filter(|gap| !gap.is_empty())
}
