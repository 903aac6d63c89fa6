//! The rows of the status pane.

use super::super::board_name;
use super::super::coach::{Odds, chance_text};
use super::super::grid::{Cell, Place};
use super::super::rules::Minesweeper;
use super::ACCENT;
use crate::engine::{ScreenState, StatusRow};
use crate::i18n::{percent, thousands, tr};
use crate::ui::{Line, Style};

/// Returns the status rows. `unsent_clicks` are the wasted clicks since the last move, which the position does not know
/// of yet.
pub fn rows(state: &ScreenState<Minesweeper>, cursor: Cell, unsent_clicks: u16, odds: Option<&Odds>) -> Vec<StatusRow> {
    let view = state.view;
    let mut rows = vec![StatusRow::line(Line::new(board_name(view), Style::text(ACCENT)))];
    if let Some(revealed) = &view.revealed {
        let rate = Some(revealed.solved as f64 / state.clock.as_secs_f64()).filter(|rate| rate.is_finite());
        rows.push(StatusRow::new("3BV", revealed.three_bv_text()));
        rows.extend(rate.map(|rate| StatusRow::new("3BV/s", format!("{rate:.2}"))));
        rows.extend(view.efficiency().map(|share| StatusRow::new(tr!("Efficiency"), percent(share))));
    } else {
        let Place(row, column) = view.grid().place(cursor);
        rows.push(StatusRow::new(tr!("Mines"), thousands(view.mines_left())));
        rows.push(StatusRow::new(tr!("To open"), thousands(view.to_open())));
        rows.push(StatusRow::new(tr!("Cell"), format!("{row},{column}")));
    }
    rows.push(match odds {
        Some(odds) => {
            let about = if odds.ln_layouts.is_some() { "" } else { "~" };
            StatusRow::new(tr!("Risk"), format!("{about}{}", chance_text(odds.chances[cursor])))
        }
        None => StatusRow::new(tr!("Clicks"), thousands(view.clicks.saturating_add(unsent_clicks.into()))),
    });
    rows.push(StatusRow::best(&state.stats));
    rows
}
