//! The rows of the status pane, and the rates that stand beside the well where there is room.

use crate::engine::{ScreenState, StatusRow};
use crate::games::tetris::falling::TICKS_A_SECOND;
use crate::games::tetris::figures::Split;
use crate::games::tetris::mode::Mode;
use crate::games::tetris::records::split_key;
use crate::games::tetris::rules::Tetris;
use crate::games::tetris::scoring::{Totals, duration_of};
use crate::games::tetris::view::View;
use crate::games::tetris::wording::rate_text;
use crate::i18n::{clock, clock_hundredths, thousands, tr};
use crate::rules::TableStats;
use crate::ui::{Hue, Line, Style};

/// Beside one well in a board pane at least this high, there is room for every key and for more figures.
pub const TALL_BOARD: i32 = 28;
/// In a board pane at least this wide, the names of the rates fit beside one well.
const WIDE_BOARD: i32 = 44;

/// Says how far a split is ahead of or behind the same split of the best sprint, if that one has it.
pub fn against_best(split: Split, stats: &TableStats) -> Option<(String, Style)> {
    let best = stats.top.first()?.report.figures.get(&split_key(split.lines))?;
    let behind = duration_of(split.ticks).as_secs_f64() - best;
    Some((format!("{behind:+.2}"), Style::text(if behind > 0.0 { Hue::Red } else { Hue::Green }).bold()))
}

fn split_row(state: &ScreenState<Tetris>) -> StatusRow {
    let Some(&split) = state.view.figures.splits.last() else { return StatusRow::new(tr!("Split"), "–") };
    let mut row =
        StatusRow::new(tr!("Split at {lines}", lines = split.lines), clock_hundredths(duration_of(split.ticks)));
    if let Some((difference, style)) = against_best(split, &state.stats) {
        row.right = Line::new(difference, style);
    }
    row
}

/// Until the end this changes in steps, so that a move redraws nothing but the piece.
fn time_row(state: &ScreenState<Tetris>) -> StatusRow {
    let View { mode, totals, .. } = state.view;
    let time = totals.time_in_steps_of(if state.outcome.is_some() { 1 } else { mode.clock_step() });
    match mode.time_limit() {
        Some(limit) => StatusRow::new(tr!("Time left"), clock(limit.saturating_sub(time))),
        None if mode.is_race() => StatusRow::new(tr!("Time"), clock_hundredths(time)),
        None => StatusRow::new(tr!("Time"), clock(time)),
    }
}

/// Returns the totals as they stood at the last lock or the last whole second, whichever was later. Nothing is counted
/// in between, so rates taken from these are exact, and yet do not change with every move.
fn totals_for_rates(state: &ScreenState<Tetris>, locked_at: u64) -> Totals {
    let totals = state.view.totals;
    let last_second = totals.ticks - totals.ticks % u64::from(TICKS_A_SECOND);
    if state.outcome.is_some() { totals } else { Totals { ticks: last_second.max(locked_at), ..totals } }
}

/// Whether the rates are drawn beside the well. That leaves the log enough rows for a hint at 80×24.
pub fn has_rates_beside_well(state: &ScreenState<Tetris>) -> bool {
    state.board.width >= WIDE_BOARD && state.view.opponent.is_none()
}

/// Lists the rates and the finesse faults. `locked_at` is the tick at which the player's last piece locked.
pub fn rates(state: &ScreenState<Tetris>, locked_at: u64) -> Vec<StatusRow> {
    let (figures, totals) = (&state.view.figures, totals_for_rates(state, locked_at));
    // Two wells leave twelve columns, so there the rates have the short names that players use.
    let [speed, attack, keys, faults] = if state.view.opponent.is_some() {
        [tr!("PPS"), tr!("APM"), tr!("KPP"), tr!("Faults")]
    } else {
        [tr!("Pieces/s"), tr!("Attack/min"), tr!("Keys/piece"), tr!("Finesse faults")]
    };
    let timed = [
        StatusRow::new(speed, rate_text(totals.pieces_a_second(), 2)),
        StatusRow::new(attack, rate_text(figures.attack_a_minute(&totals), 1)),
    ];
    let untimed = [
        StatusRow::new(keys, rate_text(figures.keys_a_piece(&totals), 2)),
        StatusRow::new(faults, thousands(figures.finesse_faults)),
    ];
    timed.into_iter().filter(|_| state.view.mode != Mode::Practice).chain(untimed).collect()
}

/// Lists the rows of the status pane. `locked_at` is as for [`rates`].
pub fn rows(state: &ScreenState<Tetris>, locked_at: u64) -> Vec<StatusRow> {
    let mut rows = rows_of_mode(state);
    if !has_rates_beside_well(state) {
        rows.extend(rates(state, locked_at));
    } else if state.board.height >= TALL_BOARD {
        let totals = state.view.totals;
        rows.extend([
            StatusRow::new(tr!("Tetris rate, %"), rate_text(totals.tetris_rate().map(|rate| 100.0 * rate), 0)),
            StatusRow::new(tr!("T-spins"), thousands(totals.t_spins)),
        ]);
    }
    rows
}

/// Lists the rows that say how the game stands.
fn rows_of_mode(state: &ScreenState<Tetris>) -> Vec<StatusRow> {
    let View { mode, level, totals, figures, goal, garbage_left, versus, .. } = state.view;
    let attack = StatusRow::new(tr!("tetris" => "Attack"), thousands(figures.attack));
    if let Some(versus) = versus {
        let round = StatusRow::new(tr!("tetris" => "Round"), format!("{}/{}", versus.round, versus.rounds));
        return vec![round, time_row(state), attack];
    }

    let level = if *mode == Mode::Practice { String::new() } else { tr!("Level {level}", level) };
    let score = StatusRow::new(tr!("Score"), thousands(totals.score));
    let out_of = |count: u64| thousands(count) + &goal.map(|goal| format!("/{}", thousands(goal))).unwrap_or_default();
    let lines = StatusRow::new(tr!("Lines"), out_of(totals.lines));
    let pieces = StatusRow::new(tr!("Pieces"), thousands(totals.pieces));
    let best = StatusRow::best(&state.stats);
    let mut rows = vec![StatusRow { left: Line::from(mode.label().get()), right: Line::new(level, Style::BOLD) }];
    rows.extend(match mode {
        Mode::Sprint => vec![lines, time_row(state), split_row(state), best],
        Mode::Cheese => {
            let dug = goal.unwrap_or_default().saturating_sub(garbage_left.unwrap_or_default());
            vec![StatusRow::new(tr!("Rows dug"), out_of(dug)), time_row(state), pieces, best]
        }
        Mode::Practice => vec![score, lines, pieces, attack],
        Mode::Versus => vec![attack, lines, time_row(state)],
        Mode::Marathon | Mode::Ultra | Mode::Endless => vec![score, best, lines, time_row(state)],
    });
    rows
}
