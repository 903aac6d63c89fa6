//! The panel beside the grid in a large window: the words that are left, or else the player's record.

use crate::engine::ScreenState;
use crate::games::wordle::remaining::Remaining;
use crate::games::wordle::rules::{View, Wordle};
use crate::games::wordle::text::chart_of_wins;
use crate::i18n::{thousands, tr, trn};
use crate::ui::{Area, Hue, Line, Style, width};

/// The narrowest and the widest that the panel can be.
pub const MIN_COLUMNS: i32 = 20;
pub const MAX_COLUMNS: i32 = 34;
/// More words than the panel can show.
const MAX_WORDS: usize = 300;

/// How each guess narrowed the words down, ready to be shown.
#[derive(Default)]
pub struct Narrowing {
    /// A line for each guess: `CRANE: 2,088 → 87`.
    steps: Vec<Line>,
    /// The number of words left, and the first of them in capitals. Once the game is over, these are from before its
    /// last guess.
    count: usize,
    words: Vec<String>,
}

impl Narrowing {
    pub fn of(view: &View) -> Self {
        let remaining = Remaining::of(&view.lexicon, &view.rows);
        // A client of a network game may not have the list, and a friend's word may be in none.
        if remaining.now().is_empty() {
            return Self::default();
        }
        let step = |(index, word): (usize, &str)| {
            let [before, after] = [index, index + 1].map(|rows| thousands(remaining.after(rows).len()));
            Line::new(view.lexicon.capitals(word), Style::BOLD)
                .and(tr!(": {before} → {after} words", before, after), Style::PLAIN)
        };
        let unsolved = view.rows.iter().filter(|row| !row.is_solved());
        let words = remaining.after(view.rows.len() - usize::from(view.is_solved()));
        Self {
            steps: unsolved.map(|row| row.word.as_str()).enumerate().map(step).collect(),
            count: words.len(),
            words: words.iter().take(MAX_WORDS).map(|word| view.lexicon.capitals(word)).collect(),
        }
    }

    pub fn draw(&self, area: &mut Area, view: &View) {
        let y = self.steps.iter().fold(0, |y, step| area.paragraph(y, step));
        let Some(word_width) = self.words.iter().map(|word| width(word) + 2).max() else { return };
        let heading = if view.is_solved() {
            trn!(self.count, "{count} word was left", "{count} words were left")
        } else {
            trn!(self.count, "{count} word is left", "{count} words are left")
        };
        let top = area.paragraph(y + i32::from(y > 0), &Line::new(heading, Style::text(Hue::Green).bold()));
        let columns = ((area.width() + 2) / word_width).max(1);
        let room = (columns * (area.height() - top)).max(0) as usize;
        // If some words do not fit, the last row says how many.
        let shown = if self.count <= room.min(MAX_WORDS) {
            self.count
        } else {
            room.saturating_sub(columns as usize).min(MAX_WORDS)
        };
        for (index, word) in (0..).zip(&self.words[..shown]) {
            area.text(index % columns * word_width, top + index / columns, word, Style::PLAIN);
        }
        if shown < self.count {
            let more = tr!("and {count} more", count = thousands(self.count - shown));
            area.text(0, top + shown.div_ceil(columns as usize) as i32, &more, Style::DIM);
        }
    }
}

/// Draws what is shown while the words that are left would be unasked help: a chart of the player's wins.
pub fn draw_record(area: &mut Area, state: &ScreenState<Wordle>) {
    // The bar for this game is not pointed out while its tiles are still turning.
    let chart = chart_of_wins(&View { rows: Vec::new(), ..state.view.clone() });
    let mut y = area.paragraph(0, &Line::new(&chart.title, Style::BOLD)) + 1;
    for row in chart.bars(&state.stats, area.width() - 9) {
        area.line(0, y, &row.left);
        area.line(area.width() - row.right.width(), y, &row.right);
        y += 1;
    }
    if !state.is_remote {
        area.paragraph(y + 1, &Line::new(tr!("Ask for a hint to see here the words that are left."), Style::DIM));
    }
}
