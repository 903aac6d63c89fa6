//! The words and figures that a game gives the program to show: its status rows, and its ending.

use crate::i18n::{percent, thousands, tr};
use crate::rules::TableStats;
use crate::ui::{Line, Style};

/// How a game ended, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ending {
    /// A few words for the banner, such as `Cleared`, `The word was CRANE`.
    pub headline: String,
    /// The figures that this game's players care about, for the results card. It has room for about six.
    pub figures: Vec<StatusRow>,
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
