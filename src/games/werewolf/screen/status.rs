//! The rows of the status pane.

use super::super::board::Goal;
use super::super::record::{Plan, Record};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::text::{number, numbers, step_name, time_of_day, who};
use super::super::view::{Phase, View};
use crate::engine::StatusRow;
use crate::i18n::{list, tr};
use crate::rules::Seat;
use crate::ui::{Hue, Line, Style};

/// Lists what only this role knows.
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
    rows.push((tr!("Charmed"), private.charmed.map(number).unwrap_or_default()));
    rows.push((tr!("Last dreamer"), private.dreamed.map(number).unwrap_or_default()));
    rows.push((tr!("Lovers"), numbers(private.lovers)));
    rows.into_iter().filter(|row| !row.1.is_empty()).map(|(label, value)| StatusRow::new(label, value)).collect()
}

/// Abbreviates the board's roles: `3W 3V S Wi H`.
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
    if view.moderator.is_some() {
        rows.extend(secrets(view, record, Role::Witch).into_iter().filter(|_| view.board.has(Role::Witch)));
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
