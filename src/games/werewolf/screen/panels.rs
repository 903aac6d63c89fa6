//! The status pane's rows, and the menu in the keyboard pane.

use super::super::board::Goal;
use super::super::record::{Plan, Record};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::view::{Phase, View};
use super::super::words::{number, numbers, step_name, time_of_day, who};
use super::prompt::Entry;
use crate::engine::StatusRow;
use crate::i18n::{list, tr};
use crate::rules::Seat;
use crate::ui::{Area, ClickTarget, Hue, Line, Rect, Style};

/// Clicks on a menu's entries are numbered from here, after those on the seats.
pub const FIRST_ENTRY: usize = 32;

fn secrets(view: &View, record: &Record, role: Role) -> Vec<StatusRow> {
    let private = &record.private;
    let found = |wolf| private.seen.iter().filter(|seen| seen.1 == wolf).map(|seen| seen.0).collect();
    let pack = view.seats().filter(|seat| view.role_of(seat).is_some_and(Role::is_wolf));
    let potion =
        |used: Option<Seat>| used.map_or_else(|| tr!("ready"), |seat| tr!("used on {seat}", seat = number(seat)));
    let seats = |label, seats: Seats| (label, list(seats.iter()));
    let mut rows = match role {
        Role::Seer => vec![seats(tr!("Wolves found"), found(true)), seats(tr!("Found good"), found(false))],
        Role::Witch => vec![(tr!("Antidote"), potion(private.saved)), (tr!("Poison"), potion(private.poisoned))],
        _ if role.is_wolf() => {
            let bluffer = if let Some(Plan::Bluff(seat)) = private.plan { number(seat) } else { String::new() };
            vec![seats(tr!("Pack"), pack), (tr!("To claim seer"), bluffer)]
        }
        _ => Vec::new(),
    };
    rows.push((tr!("Lovers"), numbers(private.lovers)));
    rows.into_iter().filter(|row| !row.1.is_empty()).map(|(label, value)| StatusRow::new(label, value)).collect()
}

/// `3W 3V S Wi H`.
fn composition(view: &View) -> Line {
    view.board.kinds().fold(Line::default(), |line, role| {
        let count = Some(view.board.count(role)).filter(|&count| count > 1).map(|count| count.to_string());
        line.and(format!("{}{} ", count.unwrap_or_default(), role.info().symbol), Style::text(role.info().hue))
    })
}

pub fn status(view: &View, phase: Phase, record: &Record) -> Vec<StatusRow> {
    let mut rows = vec![StatusRow::new(time_of_day(view), step_name(phase, view.step))];
    if let Some((seat, role)) = view.own_seat().zip(view.role) {
        let dagger = if view.alive.has(seat) { "" } else { "†" };
        let left = Line::new(format!("{dagger}{}", who(view, seat)), Style::text(Hue::Green));
        rows.push(StatusRow { left, right: Line::new(role.name(), Style::text(role.info().hue).bold()) });
        rows.extend(secrets(view, record, role));
    }
    let goal = match view.board.goal {
        Goal::Side => tr!("Wolves: kill one side"),
        Goal::All => tr!("Wolves: kill everyone"),
        Goal::Parity => tr!("Wolves: reach parity"),
    };
    rows.extend([
        StatusRow::new(tr!("Alive"), format!("{}/{}", view.alive.len(), view.players.len())),
        StatusRow::line(composition(view)),
        StatusRow::line(Line::new(goal, Style::DIM)),
    ]);
    rows
}

/// Numbered entries, scrolled so that the selected one shows. Returns the rows that it used.
pub fn draw_entries(area: &mut Area, entries: &[Entry], selected: usize) -> i32 {
    let mut rows: Vec<(usize, bool, Line)> = Vec::new();
    for (index, (label, _)) in entries.iter().enumerate() {
        let style = if index == selected { Style::fill(Hue::Purple).bold() } else { Style::PLAIN };
        let wrapped = Line::new(label, style).wrap(area.width() - 2, 0);
        rows.extend(wrapped.into_iter().enumerate().map(|(row, line)| (index, row == 0, line)));
    }
    let height = area.height().max(0) as usize;
    let end = rows.iter().rposition(|row| row.0 == selected).map_or(0, |last| (last + 2).min(rows.len()));
    let top = end.saturating_sub(height).min(rows.iter().position(|row| row.0 == selected).unwrap_or(0));
    for (y, (index, is_first, line)) in (0..).zip(rows.iter().skip(top).take(height)) {
        if *is_first && *index < 9 {
            area.text(0, y, &(index + 1).to_string(), Style::text(Hue::Purple).bold());
        }
        area.line(2, y, line);
        area.spot(Rect::new(0, y, area.width(), 1), ClickTarget::Item(FIRST_ENTRY + index));
    }
    if top > 0 {
        area.text_right(0, "▴", Style::DIM);
    }
    if top + height < rows.len() {
        area.text_right(area.height() - 1, "▾", Style::DIM);
    }
    rows.len().min(height) as i32
}

/// The end of the text that is being typed. Returns the rows that it used.
pub fn draw_draft(area: &mut Area, draft: &str) -> i32 {
    let rows = Line::from(draft).wrap(area.width() - 1, 0);
    let shown = &rows[rows.len().saturating_sub(area.height().max(0) as usize)..];
    for (y, row) in (0..).zip(shown) {
        let end = area.line(0, y, row);
        area.caret(end, y);
    }
    shown.len() as i32
}
