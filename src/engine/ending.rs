//! The words and figures that a game gives the program to show: its status rows, and its ending.

use std::ops::RangeInclusive;

use crate::i18n::{percent, thousands, tr};
use crate::rules::TableStats;
use crate::ui::{Hue, Line, Style, bar};

/// How a game ended, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// A few words for the banner, such as `Cleared`, `The word was CRANE`.
    pub headline: String,
    /// The figures that this game's players care about, for the results card. It has room for about six.
    pub figures: Vec<StatusRow>,
    /// A chart of the player's record, which the card shows if it has room.
    pub chart: Option<TagChart>,
    /// Further sentences, such as the meaning of the word. The card shows them, and so does line mode.
    pub lines: Vec<Line>,
    /// A result to share. It is printed when the program ends, and the share key copies it.
    pub share: Option<String>,
}

impl Ending {
    pub fn new(headline: String) -> Self {
        Self { headline, ..Self::default() }
    }
}

/// A bar chart of how many games had each number as the value of one tag in their reports.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TagChart {
    pub title: String,
    pub tag: &'static str,
    pub values: RangeInclusive<usize>,
    /// This game's value, which is pointed out.
    pub marked: Option<usize>,
}

impl TagChart {
    /// Makes a row for each value, with a bar of up to `columns`.
    pub fn bars(&self, stats: &TableStats, columns: i32) -> Vec<StatusRow> {
        let games = |value: usize| {
            stats.tags.get(self.tag).and_then(|tag| tag.get(&value.to_string())).map_or(0, |count| count.played)
        };
        let most = self.values.clone().map(games).max().unwrap_or(0).max(1);
        let digits = self.values.end().to_string().len();
        let row = |value: usize| {
            let is_marked = self.marked == Some(value);
            let (pointer, style) = if is_marked { ("▸", Style::text(Hue::Green).bold()) } else { (" ", Style::DIM) };
            let label = format!("{pointer}{value:>digits$} {}", bar(games(value) as f64 / most as f64, columns));
            StatusRow { left: Line::new(label, style), right: Line::new(thousands(games(value)), style) }
        };
        self.values.clone().map(row).collect()
    }

    /// Makes the whole chart for a card of this width, under the streak and the share of games won.
    pub fn rows(&self, stats: &TableStats, width: i32) -> Vec<StatusRow> {
        const LABEL_COLUMNS: i32 = 10;
        let title = StatusRow { left: Line::new(&self.title, Style::DIM), ..StatusRow::won(stats) };
        [vec![StatusRow::streak(stats), title], self.bars(stats, width - LABEL_COLUMNS)].concat()
    }
}

/// A row of the status pane: one text at its left edge and one at its right.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StatusRow {
    pub left: Line,
    pub right: Line,
}

impl StatusRow {
    pub fn new(label: impl Into<String>, value: impl Into<String>) -> Self {
        Self { left: Line::new(label, Style::DIM), right: Line::new(value, Style::BOLD) }
    }

    pub fn line(line: impl Into<Line>) -> Self {
        Self { left: line.into(), right: Line::default() }
    }

    /// Makes the row for the record on this kind of board.
    pub fn best(stats: &TableStats) -> Self {
        Self::new(tr!("Best"), stats.best().map_or_else(|| "–".into(), |rank| rank.to_string()))
    }

    pub fn won(stats: &TableStats) -> Self {
        let (share, played) = (percent(stats.won as f64 / stats.played.max(1) as f64), thousands(stats.played));
        Self::new(tr!("Won"), if stats.played == 0 { "–".into() } else { tr!("{share} of {played}", share, played) })
    }

    /// Makes the row for the wins in a row, with the most ever if that is more.
    pub fn streak(stats: &TableStats) -> Self {
        let (streak, best) = (thousands(stats.streak), thousands(stats.best_streak));
        let is_best = stats.streak >= stats.best_streak;
        Self::new(tr!("Win streak"), if is_best { streak } else { tr!("{streak}, best {best}", streak, best) })
    }
}
