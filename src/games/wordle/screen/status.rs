//! The status pane: the game in hand, and at its end the player's record.

use crate::engine::StatusRow;
use crate::games::wordle::marks::Mode;
use crate::games::wordle::rules::View;
use crate::games::wordle::telling::GUESSES;
use crate::i18n::{thousands, tr};
use crate::rules::TableStats;
use crate::ui::{Hue, Line, Style, bar};

const BARS_MOST: usize = 6;
const BAR_COLUMNS: i32 = 20;

/// `used` leaves out a guess that is still being revealed.
pub fn in_play(view: &View, used: usize, stats: &TableStats) -> Vec<StatusRow> {
    let mode = match view.mode {
        Mode::Normal => None,
        Mode::Hard => Some(tr!("hard")),
        Mode::Strict => Some(tr!("strict")),
    };
    let rows = [
        StatusRow::new(tr!("Try"), format!("{}/{}", (used + 1).min(view.tries), view.tries)),
        StatusRow::streak(stats),
    ];
    rows.into_iter().chain(mode.map(|mode| StatusRow::new(tr!("Mode"), mode))).collect()
}

pub fn at_end(view: &View, stats: &TableStats) -> Vec<StatusRow> {
    let bars = distribution(view, stats).filter(|_| stats.won > 0);
    [StatusRow::won(stats), StatusRow::streak(stats)].into_iter().chain(bars).collect()
}

/// A bar for the wins in each number of guesses, with this game's pointed out.
fn distribution(view: &View, stats: &TableStats) -> impl Iterator<Item = StatusRow> {
    let wins = |guesses: usize| {
        stats.tags.get(GUESSES).and_then(|tag| tag.get(&guesses.to_string())).map_or(0, |count| count.played)
    };
    let most = (1..=view.tries).map(wins).max().unwrap_or(0).max(1);
    let last = (view.rows.len() + 2).max(BARS_MOST).min(view.tries);
    (1..=last).skip(last.saturating_sub(BARS_MOST)).map(move |guesses| {
        let is_this = view.is_solved() && guesses == view.rows.len();
        let (pointer, style) = if is_this { ("▸", Style::text(Hue::Green).bold()) } else { (" ", Style::DIM) };
        let bar = bar(wins(guesses) as f64 / most as f64, BAR_COLUMNS);
        let label = format!("{pointer}{guesses:>digits$} {bar}", digits = last.to_string().len());
        StatusRow { left: Line::new(label, style), right: Line::new(thousands(wins(guesses)), style) }
    })
}
