//! The long texts that take over the board pane: the transcript, the glossary and the true story.

use super::super::event::Event;
use super::super::moves::Move;
use super::super::text::narrate;
use super::super::view::View;
use crate::rules::Seat;
use crate::ui::{Area, Line, Style};

/// Whether an event belongs in the transcript of one seat: it is that seat's doing or fate, or a heading.
fn concerns(event: &Event, wanted: Seat) -> bool {
    match *event {
        Event::Nightfall { .. } | Event::Dawn { .. } => true,
        Event::Spoke { seat, .. }
        | Event::Said { seat, .. }
        | Event::Dealt { seat, .. }
        | Event::Chose(Move { seat, .. })
        | Event::Checked { seat, .. }
        | Event::Revealed { seat, .. }
        | Event::Victim(Some(seat))
        | Event::Withdrew(seat)
        | Event::Elected(Some(seat))
        | Event::Silenced(seat)
        | Event::Exiled(Some(seat))
        | Event::IdiotSpared(seat)
        | Event::LoverDied(seat) => seat == wanted,
        Event::Shot { hunter: one, target: other }
        | Event::Fired { shooter: one, target: other }
        | Event::Duelled { knight: one, target: other, .. }
        | Event::CharmedDied { beauty: one, seat: other } => [one, other].contains(&wanted),
        Event::Exploded { seat: one, taken: other, .. } | Event::Badge { from: one, to: other } => {
            one == wanted || other == Some(wanted)
        }
        Event::Nominated(seats) | Event::NightDeaths(seats) | Event::Tied(seats) => seats.has(wanted),
        Event::Ballot { ref votes, .. } => votes.iter().any(|vote| vote.0 == wanted || vote.1 == Some(wanted)),
        _ => false,
    }
}

/// Lists all that the viewer has heard, or only what concerns one seat.
pub fn transcript(view: &View, only: Option<Seat>) -> Vec<Line> {
    let events = view.history.iter().filter(|event| only.is_none_or(|seat| concerns(event, seat)));
    events.filter_map(|event| narrate(event, view)).collect()
}

/// Wraps lines to fit a pane of this width, beside its scroll bar.
pub fn wrapped(lines: &[Line], pane_width: i32) -> Vec<Line> {
    lines.iter().flat_map(|line| line.wrap(pane_width - 3, 2)).collect()
}

/// Returns the furthest that these rows can be scrolled in a pane of this height.
pub fn max_scroll(rows: &[Line], height: i32) -> usize {
    rows.len().saturating_sub(height.max(0) as usize)
}

/// Draws wrapped rows from `scroll` down, with a scroll bar if they do not all fit.
pub fn draw(area: &mut Area, rows: &[Line], scroll: usize) {
    let (height, most) = (area.height(), max_scroll(rows, area.height()));
    let scroll = scroll.min(most);
    for (y, row) in (0..height).zip(rows.iter().skip(scroll)) {
        area.line(1, y, row);
    }
    if let Some(thumb) = (scroll * (height - 1).max(0) as usize).checked_div(most) {
        for y in 0..height {
            let (symbol, style) = match y {
                0 if scroll > 0 => ("▴", Style::DIM),
                _ if y == height - 1 && scroll < most => ("▾", Style::DIM),
                _ if y == thumb as i32 => ("█", Style::DIM),
                _ => ("│", Style::BORDER),
            };
            area.text_right(y, symbol, style);
        }
    }
}
