//! The status pane: the state of this game, and at its end the player's record.

use crate::engine::StatusRow;
use crate::games::wordle::records::GUESSES;
use crate::games::wordle::rules::{Guess, SolverView, View};
use crate::games::wordle::text::mode_row;
use crate::i18n::{thousands, tr};
use crate::rules::{Advice, TableStats};
use crate::ui::{Hue, Line, Style, bar};

const MAX_BARS: usize = 6;
const BAR_COLUMNS: i32 = 20;

/// Makes the rows for a game in progress. `used` does not count a guess whose tiles are still turning.
pub fn in_play(view: &View, used: usize, stats: &TableStats) -> Vec<StatusRow> {
    let rows = [
        StatusRow::new(tr!("Try"), format!("{}/{}", (used + 1).min(view.tries), view.tries)),
        StatusRow::streak(stats),
    ];
    rows.into_iter().chain(mode_row(view.mode)).collect()
}

/// Makes the rows for the solver. `solution` is the coach's advice, once that is ready.
pub fn in_solver(view: &View, solver: &SolverView, solution: Option<&Advice<Guess>>) -> Vec<StatusRow> {
    let best = solution.map_or_else(|| "–".into(), |advice| view.lexicon.capitals(&advice.moves[0].word));
    let rows =
        [StatusRow::new(tr!("Words left"), thousands(solver.remaining)), StatusRow::new(tr!("Best guess"), best)];
    rows.into_iter().chain(mode_row(view.mode)).collect()
}

pub fn at_end(view: &View, stats: &TableStats) -> Vec<StatusRow> {
    let bars = distribution(view, stats, BAR_COLUMNS).filter(|_| stats.won > 0);
    [StatusRow::won(stats), StatusRow::streak(stats)].into_iter().chain(bars).collect()
}

/// Makes a bar of up to `columns` for the wins in each number of guesses, and points out this game's.
pub fn distribution(view: &View, stats: &TableStats, columns: i32) -> impl Iterator<Item = StatusRow> {
    let wins = |guesses: usize| {
        stats.tags.get(GUESSES).and_then(|tag| tag.get(&guesses.to_string())).map_or(0, |count| count.played)
    };
    let most = (1..=view.tries).map(wins).max().unwrap_or(0).max(1);
    let last = (view.rows.len() + 2).max(MAX_BARS).min(view.tries);
    (1..=last).skip(last.saturating_sub(MAX_BARS)).map(move |guesses| {
        let is_this = view.is_solved() && guesses == view.rows.len();
        let (pointer, style) = if is_this { ("▸", Style::text(Hue::Green).bold()) } else { (" ", Style::DIM) };
        let bar = bar(wins(guesses) as f64 / most as f64, columns);
        let label = format!("{pointer}{guesses:>digits$} {bar}", digits = last.to_string().len());
        StatusRow { left: Line::new(label, style), right: Line::new(thousands(wins(guesses)), style) }
    })
}
