//! Drawing text, boxes and pictures on a part of a canvas.

use super::{Appearance, Canvas, ClickTarget, Line, Point, Rect, Size, Style, char_width, truncate, width};

/// A rectangle of a canvas to draw in. It has its own origin, and nothing drawn through it lands outside it.
pub struct Area<'a> {
    canvas: &'a mut Canvas,
    /// The area's place on the canvas, which may reach past `clip`.
    bounds: Rect,
    /// The part of the canvas that may be changed.
    clip: Rect,
}

impl Canvas {
    /// Returns the whole canvas as an area to draw in.
    pub fn area(&mut self) -> Area<'_> {
        let bounds = Rect::of(self.size());
        Area { canvas: self, bounds, clip: bounds }
    }
}

impl Area<'_> {
    pub fn size(&self) -> Size {
        self.bounds.size()
    }

    pub fn width(&self) -> i32 {
        self.bounds.width
    }

    pub fn height(&self) -> i32 {
        self.bounds.height
    }

    /// Returns the whole area, in its own coordinates.
    pub fn rect(&self) -> Rect {
        Rect::of(self.size())
    }

    pub fn appearance(&self) -> Appearance {
        self.canvas.appearance
    }

    /// Returns a rectangle of this area as an area of its own.
    pub fn part(&mut self, rect: Rect) -> Area<'_> {
        let bounds = rect.shifted(self.bounds.x, self.bounds.y);
        Area { clip: self.clip.overlap(bounds), bounds, canvas: self.canvas }
    }

    pub fn centred(&mut self, size: Size) -> Area<'_> {
        self.part(self.rect().centre(size))
    }

    /// Draws text, and returns the column after it.
    pub fn text(&mut self, x: i32, y: i32, text: &str, style: Style) -> i32 {
        let (mut column, row) = (self.bounds.x + x, self.bounds.y + y);
        let row_shows = (self.clip.y..self.clip.bottom()).contains(&row);
        let mut last_drawn = None;
        for character in text.chars() {
            let columns = char_width(character);
            if columns == 0 {
                if let Some(base) = last_drawn {
                    self.canvas.add_mark(base, row, character);
                }
                continue;
            }
            let shows = row_shows && column >= self.clip.x && column + columns <= self.clip.right();
            last_drawn = shows.then_some(column);
            #[cfg(test)]
            if !shows
                && row >= self.clip.y
                && character.is_alphabetic()
                && self.canvas.cut_off.last().is_none_or(|last| last != text)
            {
                self.canvas.cut_off.push(text.to_owned());
            }
            if shows {
                self.canvas.put(column, row, character, columns, style);
            }
            column += columns;
        }
        column - self.bounds.x
    }

    pub fn text_centred(&mut self, y: i32, text: &str, style: Style) {
        let text = truncate(text, self.width());
        self.text((self.width() - width(&text)) / 2, y, &text, style);
    }

    pub fn text_right(&mut self, y: i32, text: &str, style: Style) {
        self.text(self.width() - width(text), y, text, style);
    }

    /// Draws styled text, and returns the column after it.
    pub fn line(&mut self, x: i32, y: i32, line: &Line) -> i32 {
        line.spans().iter().fold(x, |x, (text, style)| self.text(x, y, text, *style))
    }

    pub fn line_centred(&mut self, y: i32, line: &Line) {
        self.line(((self.width() - line.width()) / 2).max(0), y, line);
    }

    /// Wraps the line to the area's width, and returns the row after it.
    pub fn paragraph(&mut self, y: i32, line: &Line) -> i32 {
        line.wrap(self.width(), 0).iter().fold(y, |y, row| {
            self.line(0, y, row);
            y + 1
        })
    }

    /// Wraps the line and centres each row, from row `y` down. An ellipsis ends what the area cannot hold.
    pub fn paragraph_centred(&mut self, y: i32, line: &Line) {
        let (rows, last) = (line.wrap(self.width(), 0), self.height() - 1);
        let is_cut = y + rows.len() as i32 - 1 > last;
        for (y, mut row) in (y..=last).zip(rows) {
            if let Some(&(_, style)) = row.spans().last().filter(|_| is_cut && y == last) {
                row = row.and("…", style).truncated(self.width()).into_owned();
            }
            self.line_centred(y, &row);
        }
    }

    /// Covers `rect` with a character one column wide.
    pub fn fill(&mut self, rect: Rect, character: char, style: Style) {
        let shown = rect.shifted(self.bounds.x, self.bounds.y).overlap(self.clip);
        for y in shown.y..shown.bottom() {
            for x in shown.x..shown.right() {
                self.canvas.put(x, y, character, 1, style);
            }
        }
    }

    /// Covers `rect` with a picture of square dots, two to a cell, one above the other.
    pub fn dots(&mut self, rect: Rect, style: Style, is_lit: impl Fn(i32, i32) -> bool) {
        let cells = || (0..rect.height).flat_map(|y| (0..rect.width).map(move |x| (x, y)));
        // In many fonts full blocks leave seams, which show in colour, but only they line up with half ones.
        let needs_blocks =
            self.appearance().colours == 0 || cells().any(|(x, y)| is_lit(x, 2 * y) != is_lit(x, 2 * y + 1));
        let full = if needs_blocks { ("█", style) } else { (" ", style.reverse()) };
        for (x, y) in cells() {
            let (text, style) = match (is_lit(x, 2 * y), is_lit(x, 2 * y + 1)) {
                (false, false) => (" ", style),
                (true, false) => ("▀", style),
                (false, true) => ("▄", style),
                (true, true) => full,
            };
            self.text(rect.x + x, rect.y + y, text, style);
        }
    }

    pub fn outline(&mut self, rect: Rect, style: Style) {
        let (right, bottom) = (rect.right() - 1, rect.bottom() - 1);
        for y in [rect.y, bottom] {
            self.fill(Rect { y, height: 1, ..rect }, '─', style);
        }
        for x in [rect.x, right] {
            self.fill(Rect { x, width: 1, ..rect }, '│', style);
        }
        for (x, y, corner) in [(rect.x, rect.y, "┌"), (right, rect.y, "┐"), (rect.x, bottom, "└"), (right, bottom, "┘")]
        {
            self.text(x, y, corner, style);
        }
    }

    /// Draws a grid: an outline, divided by lines that are `pitch` apart.
    pub fn grid_lines(&mut self, rect: Rect, pitch: Size, style: Style) {
        let columns = (rect.x..rect.right()).step_by(pitch.width as usize);
        for x in columns.clone() {
            self.fill(Rect { x, width: 1, ..rect }, '│', style);
        }
        for y in (rect.y..rect.bottom()).step_by(pitch.height as usize) {
            self.fill(Rect { y, height: 1, ..rect }, '─', style);
            let along = |at: i32, first: i32, end: i32| usize::from(at > first) + usize::from(at == end - 1);
            let joints = [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']][along(y, rect.y, rect.bottom())];
            for x in columns.clone() {
                self.fill(Rect::new(x, y, 1, 1), joints[along(x, rect.x, rect.right())], style);
            }
        }
    }

    /// Draws a titled border, and returns what is inside it.
    pub fn framed(&mut self, rect: Rect, title: &str, title_style: Style) -> Area<'_> {
        self.outline(rect, Style::BORDER);
        if !title.is_empty() && rect.width > 4 {
            let words = [" ", &truncate(title, rect.width - 4), " "];
            words.iter().fold(rect.x + 1, |x, text| self.text(x, rect.y, text, title_style));
        }
        self.part(rect.inset(1, 1))
    }

    /// Draws a titled border as [`Area::framed`] does, and makes it a curses window of its own.
    pub fn pane(&mut self, rect: Rect, title: &str, title_style: Style) -> Area<'_> {
        self.canvas.panes.push(rect.shifted(self.bounds.x, self.bounds.y).overlap(self.clip));
        self.framed(rect, title, title_style)
    }

    /// Makes `rect` clickable.
    pub fn click_target(&mut self, rect: Rect, target: ClickTarget) {
        self.canvas.click_targets.push((rect.shifted(self.bounds.x, self.bounds.y).overlap(self.clip), target));
    }

    /// Runs `draw`, and discards any click targets and text cursor that it adds.
    pub fn unclickable(&mut self, draw: impl FnOnce(&mut Self)) {
        let (targets, caret) = (self.canvas.click_targets.len(), self.canvas.caret);
        draw(self);
        self.canvas.click_targets.truncate(targets);
        self.canvas.caret = caret;
    }

    /// Shows the terminal's cursor, where text is being typed.
    pub fn caret(&mut self, x: i32, y: i32) {
        let point = Point { x: self.bounds.x + x, y: self.bounds.y + y };
        self.canvas.caret = self.clip.contains(point).then_some(point);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Glyphs;
    use proptest::prelude::*;

    fn canvas(glyphs: Glyphs) -> Canvas {
        Canvas::new(Size::new(8, 1), Appearance::new(glyphs, 0))
    }

    #[test]
    fn controls_never_reach_a_cell_and_ascii_has_substitutes() {
        let mut canvas = canvas(Glyphs::Ascii);
        canvas.area().text(0, 0, "\x1b\0é─狼x", Style::PLAIN);
        assert_eq!(canvas.text(), "??e-? x\n");
    }

    #[test]
    fn ambiguous_characters_are_replaced_by_ones_of_certain_width() {
        let mut canvas = canvas(Glyphs::Unambiguous);
        canvas.area().text(0, 0, "┌“ā狼♠é", Style::PLAIN);
        assert_eq!(canvas.text(), "+\"a\u{304}狼*e\u{301}\n");
    }

    #[test]
    fn a_centred_paragraph_shows_that_it_was_cut() {
        for (text, shown) in [("ab cd", " ab cd\n"), ("abc defgh", "  abc…\n"), ("abcd efg hi", "abcd ef…\n")] {
            let mut canvas = canvas(Glyphs::Unicode);
            canvas.area().paragraph_centred(0, &text.into());
            assert_eq!(canvas.text(), shown);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(200))]

        #[test]
        fn rows_keep_their_width_whatever_overlaps(
            texts in prop::collection::vec((-3..10, "[a狼\u{301}\u{202e}]{0,5}"), 0..8),
        ) {
            let mut canvas = canvas(Glyphs::Unicode);
            for (x, text) in texts {
                canvas.area().text(x, 0, &text, Style::PLAIN);
            }
            let row: String = canvas.row(0).iter().flat_map(crate::ui::Cell::characters).collect();
            prop_assert_eq!(width(&row), 8);
            prop_assert!(!row.contains('\u{202e}'), "a direction override was drawn");
        }
    }
}
