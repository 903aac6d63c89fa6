//! One frame, off screen: its cells, its panes and what a click lands on.

use super::{Appearance, Area, Cell, Glyphs, Key, Point, Rect, Size};
use crate::ui::char_width;

/// What clicking somewhere means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickTarget {
    /// The same as pressing this key.
    Key(Key),
    /// Whatever the screen that drew it numbers so.
    Item(usize),
}

/// What could be clicked in a frame.
#[derive(Debug, Default)]
pub struct ClickTargets(Vec<(Rect, ClickTarget)>);

impl ClickTargets {
    /// The one drawn last at this place.
    pub fn at(&self, point: Point) -> Option<ClickTarget> {
        self.0.iter().rev().find(|(rect, _)| rect.contains(point)).map(|&(_, spot)| spot)
    }
}

#[derive(Clone, Debug)]
pub struct Canvas {
    size: Size,
    pub appearance: Appearance,
    cells: Vec<Cell>,
    /// Each becomes a curses window. They do not overlap.
    pub panes: Vec<Rect>,
    pub(super) spots: Vec<(Rect, ClickTarget)>,
    /// Where the terminal's cursor shows, which is where an input method opens.
    pub caret: Option<Point>,
    /// Texts with letters that ran out of their area. Only what is scrolled or cropped leaves by the top.
    #[cfg(test)]
    pub cut_off: Vec<String>,
}

impl Canvas {
    pub fn new(size: Size, appearance: Appearance) -> Self {
        let size = Rect::of(size).size();
        let cells = vec![Cell::BLANK; (size.width * size.height) as usize];
        Self {
            size,
            appearance,
            cells,
            panes: Vec::new(),
            spots: Vec::new(),
            caret: None,
            #[cfg(test)]
            cut_off: Vec::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn area(&mut self) -> Area<'_> {
        Area::new(self)
    }

    pub fn row(&self, y: i32) -> &[Cell] {
        &self.cells[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    #[cfg(test)]
    pub fn spot_at(&self, point: Point) -> Option<ClickTarget> {
        ClickTargets(self.spots.clone()).at(point)
    }

    pub fn take_spots(&mut self) -> ClickTargets {
        ClickTargets(std::mem::take(&mut self.spots))
    }

    /// Prepares for a dialogue on top: what is under it takes no clicks, and since it crosses
    /// the panes' edges, the frame becomes one window.
    pub fn cover(&mut self) {
        self.spots.clear();
        self.panes.clear();
        self.caret = None;
    }

    /// The frame without its styles.
    #[cfg(test)]
    pub fn text(&self) -> String {
        let row = |y| self.row(y).iter().flat_map(Cell::characters).collect::<String>();
        (0..self.size.height).map(|y| row(y).trim_end().to_owned() + "\n").collect()
    }

    /// Part of a row, to be drawn over. The caller has checked that it is there.
    /// A wide character that either end splits becomes a space.
    #[inline]
    pub(super) fn overwrite(&mut self, x: i32, y: i32, columns: i32) -> &mut [Cell] {
        let row = &mut self.cells[(y * self.size.width) as usize..][..self.size.width as usize];
        let (start, end) = (x as usize, (x + columns) as usize);
        if row[start].is_right_half() {
            row[start - 1] = row[start - 1].with(' ');
        }
        if let Some(after) = row.get_mut(end).filter(|cell| cell.is_right_half()) {
            *after = after.with(' ');
        }
        &mut row[start..end]
    }

    /// Draws a character that the caller has checked fits, in the style of `like`.
    pub(super) fn put(&mut self, x: i32, y: i32, character: char, columns: i32, like: Cell) {
        let shown = self.appearance.glyphs.showable(character);
        match self.overwrite(x, y, columns) {
            [left, right] if char_width(shown) == 2 => (*left, *right) = (like.with(shown), like.right_half()),
            [left, right] => (*left, *right) = (like.with(shown), like.with(' ')),
            narrow => narrow.fill(like.with(shown)),
        }
    }

    pub(super) fn add_mark(&mut self, x: i32, y: i32, mark: char) {
        // Format characters are also of no width, and some reorder the text around them.
        if self.appearance.glyphs != Glyphs::Ascii && unicode_normalization::char::is_combining_mark(mark) {
            self.cells[(y * self.size.width + x) as usize].add_mark(mark);
        }
    }
}
