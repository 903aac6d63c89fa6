//! The messages in the log pane.

use std::collections::VecDeque;

use super::{Area, Line, Size};

const MAX_LINES: usize = 2000;
const INDENT: i32 = 2;

/// The most recent messages of a game, and how far the player has scrolled back through them.
#[derive(Clone, Debug, Default)]
pub struct Log {
    lines: VecDeque<Line>,
    /// How many rows the player has scrolled back, or `None` if they have not scrolled since the newest line was added.
    scrolled: Option<usize>,
}

impl Log {
    pub fn push(&mut self, line: impl Into<Line>) {
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(line.into());
        self.scrolled = None;
    }

    /// Adds a line unless it is the newest already, so that a held key does not flood the log.
    pub fn push_once(&mut self, line: Line) {
        if self.lines.back() != Some(&line) {
            self.push(line);
        }
    }

    /// Removes a line that is no longer true.
    pub fn remove(&mut self, line: &Line) {
        self.lines.retain(|kept| kept != line);
    }

    pub fn is_scrolled(&self) -> bool {
        self.scrolled.is_some_and(|rows| rows > 0)
    }

    /// Scrolls within a pane of this size. Positive `rows` go towards older lines.
    pub fn scroll(&mut self, rows: i32, pane: Size) {
        let most = self.newest_rows(pane.width).count().saturating_sub(pane.height.max(0) as usize);
        self.scrolled = Some(self.rows_below(pane).saturating_add_signed(rows as isize).min(most));
    }

    /// Returns how many rows are below the pane. A new message that is too long for it is shown from its beginning.
    fn rows_below(&self, pane: Size) -> usize {
        let newest_height = || self.lines.back().map_or(0, |line| line.wrap(pane.width, INDENT).len());
        self.scrolled.unwrap_or_else(|| newest_height().saturating_sub(pane.height.max(0) as usize))
    }

    pub fn draw(&self, area: &mut Area) {
        let below = self.rows_below(area.rect().size());
        let rows: Vec<Line> = self.newest_rows(area.width()).skip(below).take(area.height() as usize).collect();
        for (y, row) in (0..).zip(rows.iter().rev()) {
            area.line(0, y, row);
        }
    }

    /// Whether the newest message goes on below a pane of this size, although the player has not scrolled.
    pub fn has_more(&self, pane: Size) -> bool {
        self.scrolled.is_none() && self.rows_below(pane) > 0
    }

    fn newest_rows(&self, columns: i32) -> impl Iterator<Item = Line> {
        self.lines.iter().rev().flat_map(move |line| line.wrap(columns, INDENT).into_iter().rev())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Appearance, Canvas, Glyphs};

    #[test]
    fn a_message_too_long_for_the_pane_is_shown_from_its_beginning() {
        let (mut log, pane) = (Log::default(), Size::new(7, 2));
        let shown = |log: &Log| {
            let mut canvas = Canvas::new(pane, Appearance::new(Glyphs::Unicode, 0));
            log.draw(&mut canvas.area());
            canvas.text().split_whitespace().collect::<Vec<_>>().join(" ")
        };
        log.push("alpha bravo delta");
        assert_eq!((shown(&log).as_str(), log.has_more(pane)), ("alpha bravo", true));
        log.scroll(-9, pane);
        assert!(shown(&log).ends_with("delta") && !log.has_more(pane));
    }
}
