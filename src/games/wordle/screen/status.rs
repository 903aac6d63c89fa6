//! The status pane: the state of this game, and at its end the player's record.

use crate::engine::StatusRow;
use crate::games::wordle::rules::{Guess, SolverView, View};
use crate::games::wordle::text::{chart_of_wins, mode_row};
use crate::i18n::{thousands, tr};
use crate::rules::{Advice, TableStats};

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
    let bars = chart_of_wins(view).bars(stats, BAR_COLUMNS).into_iter().filter(|_| stats.won > 0);
    [StatusRow::won(stats), StatusRow::streak(stats)].into_iter().chain(bars).collect()
}
