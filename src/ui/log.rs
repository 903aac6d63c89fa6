//! The messages in the log pane.

use std::collections::VecDeque;

use super::{Area, Line};

const MAX_LINES: usize = 2000;
const INDENT: i32 = 2;

/// The most recent messages of a game, and how far the player has scrolled back through them.
#[derive(Clone, Debug, Default)]
pub struct Log {
    lines: VecDeque<Line>,
    /// Rows scrolled back from the newest.
    scrolled: usize,
}

impl Log {
    pub fn push(&mut self, line: impl Into<Line>) {
        if self.lines.len() == MAX_LINES {
            self.lines.pop_front();
        }
        self.lines.push_back(line.into());
        self.scrolled = 0;
    }

    /// Adds a line unless it is the newest already, so that a held key does not flood the log.
    pub fn push_once(&mut self, line: Line) {
        if self.lines.back() != Some(&line) {
            self.push(line);
        }
    }

    /// Removes a line that is no longer true.
    pub fn take_back(&mut self, line: &Line) {
        self.lines.retain(|kept| kept != line);
    }

    pub fn is_scrolled(&self) -> bool {
        self.scrolled > 0
    }

    /// Scrolls within a pane of this size. Positive `rows` go towards older lines.
    pub fn scroll(&mut self, rows: i32, pane: super::Size) {
        let most = self.newest_rows(pane.width).count().saturating_sub(pane.height.max(0) as usize);
        self.scrolled = self.scrolled.saturating_add_signed(rows as isize).min(most);
    }

    pub fn draw(&self, area: &mut Area) {
        let rows: Vec<Line> = self.newest_rows(area.width()).skip(self.scrolled).take(area.height() as usize).collect();
        for (y, row) in (0..).zip(rows.iter().rev()) {
            area.line(0, y, row);
        }
    }

    fn newest_rows(&self, columns: i32) -> impl Iterator<Item = Line> {
        self.lines.iter().rev().flat_map(move |line| line.wrap(columns, INDENT).into_iter().rev())
    }
}
