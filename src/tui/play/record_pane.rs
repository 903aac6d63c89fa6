//! The pane that a tall window has below the log: the player's record, or the rules until they have one.

use crate::engine::GameEntry;
use crate::i18n::tr;
use crate::rules::TableStats;
use crate::tui::help::draw_rules;
use crate::tui::wording;
use crate::ui::{Area, Rect, Style};

/// A log that is lower than this keeps all its room.
const LOWEST_SHARED_LOG: i32 = 24;

/// Divides the log's pane between the log and the record. Returns `None` if the log needs all of it.
pub fn split_log(log: Rect) -> Option<(Rect, Rect)> {
    (log.height >= LOWEST_SHARED_LOG).then(|| log.split_top(log.height.div_euclid(2) + 1))
}

pub fn draw(window: &mut Area, pane: Rect, game: &dyn GameEntry, stats: &TableStats) {
    let title = if stats.played == 0 { tr!("How to play") } else { tr!("Your record") };
    window.pane(pane, &title, Style::DIM);
    let mut area = window.part(pane.inset(2, 1));
    if stats.played == 0 {
        return draw_rules(&mut area, 0, game.info());
    }
    for (y, line) in (0..).zip(wording::brief_statistics(game, stats, area.size())) {
        area.line(0, y, &line.truncated(area.width()));
    }
}
