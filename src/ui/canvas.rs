//! A frame that is being drawn in memory: its cells, its panes and its clickable places.

use unicode_normalization::UnicodeNormalization;

use super::{Appearance, Cell, Glyphs, Key, Point, Rect, Size, Style, char_width};

/// What a click on some place in the frame means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickTarget {
    /// The same as pressing this key.
    Key(Key),
    /// An item with this number, whose meaning is up to the screen that drew it.
    Item(usize),
}

/// The clickable places of a frame that has been drawn.
#[derive(Debug, Default)]
pub struct ClickTargets(Vec<(Rect, ClickTarget)>);

impl ClickTargets {
    /// Returns the target that was drawn last at this place.
    pub fn at(&self, point: Point) -> Option<ClickTarget> {
        self.0.iter().rev().find(|(rect, _)| rect.contains(point)).map(|&(_, target)| target)
    }
}

/// One frame of the whole screen, drawn in memory before it is sent to the terminal.
#[derive(Clone, Debug)]
pub struct Canvas {
    size: Size,
    pub appearance: Appearance,
    cells: Vec<Cell>,
    /// The bordered parts of the frame, which do not overlap. Each becomes a curses window.
    pub panes: Vec<Rect>,
    pub(super) click_targets: Vec<(Rect, ClickTarget)>,
    /// Where the terminal's cursor shows, which is where an input method opens.
    pub caret: Option<Point>,
    /// The texts whose letters did not fit in their area. Text above an area is not listed, since it was scrolled away.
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
            click_targets: Vec::new(),
            caret: None,
            #[cfg(test)]
            cut_off: Vec::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn row(&self, y: i32) -> &[Cell] {
        &self.cells[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    #[cfg(test)]
    pub fn click_target_at(&self, point: Point) -> Option<ClickTarget> {
        ClickTargets(self.click_targets.clone()).at(point)
    }

    pub fn take_click_targets(&mut self) -> ClickTargets {
        ClickTargets(std::mem::take(&mut self.click_targets))
    }

    /// Prepares for a dialogue to be drawn on top. What is under it takes no clicks, and the frame becomes one window,
    /// because the dialogue crosses the panes' edges.
    pub fn cover(&mut self) {
        self.click_targets.clear();
        self.panes.clear();
        self.caret = None;
    }

    /// Returns the frame as text, without its styles.
    #[cfg(test)]
    pub fn text(&self) -> String {
        let row = |y| self.row(y).iter().flat_map(Cell::characters).collect::<String>();
        (0..self.size.height).map(|y| row(y).trim_end().to_owned() + "\n").collect()
    }

    /// Returns part of a row, to be drawn over. The caller has checked that it is on the canvas.
    /// A wide character that either end splits becomes a space.
    fn overwrite(&mut self, x: i32, y: i32, columns: i32) -> &mut [Cell] {
        let row = &mut self.cells[(y * self.size.width) as usize..][..self.size.width as usize];
        let (start, end) = (x as usize, (x + columns) as usize);
        if row[start].is_right_half() {
            row[start - 1] = Cell::new(' ', row[start - 1].style());
        }
        if let Some(after) = row.get_mut(end).filter(|cell| cell.is_right_half()) {
            *after = Cell::new(' ', after.style());
        }
        &mut row[start..end]
    }

    /// Draws a character, or its substitute, in `columns` cells. The caller has checked that it fits.
    pub(super) fn put(&mut self, x: i32, y: i32, character: char, columns: i32, style: Style) {
        let glyphs = self.appearance.glyphs;
        let shown = glyphs.showable(character);
        let mut cell = Cell::new(shown, style);
        if glyphs == Glyphs::Unambiguous && shown != character {
            character.nfd().skip(1).for_each(|accent| cell.add_mark(accent));
        }
        match self.overwrite(x, y, columns) {
            [left, right] if char_width(shown) == 2 => (*left, *right) = (cell, Cell::right_half(style)),
            [left, right] => (*left, *right) = (cell, Cell::new(' ', style)),
            narrow => narrow.fill(cell),
        }
    }

    /// Adds a combining mark to a character that is already drawn.
    pub(super) fn add_mark(&mut self, x: i32, y: i32, mark: char) {
        // Format characters are also zero columns wide, and some reorder the text around them.
        if self.appearance.glyphs != Glyphs::Ascii && unicode_normalization::char::is_combining_mark(mark) {
            self.cells[(y * self.size.width + x) as usize].add_mark(mark);
        }
    }
}
