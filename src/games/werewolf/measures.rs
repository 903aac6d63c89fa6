//! The numbers on which lessons set their goals. Each is about the one person at the table.

use super::event::{BallotPurpose, Event, Step};
use super::moves::{Act, Verb};
use super::record::Record;
use super::rules::Werewolf;
use crate::rules::{Rules, Seat, Viewer};

/// Returns the measure of this name. One that names a seat is 0 until there is such a seat.
pub fn measure(game: &Werewolf, name: &str) -> Option<f64> {
    let me = game.humans().single()?;
    let view = game.view(Viewer::Seat(me));
    let record = Record::of(&view);
    let is_wolf = |seat| game.role(seat).is_wolf();
    let number = |seat: Option<Seat>| seat.map_or(0, |seat| seat.0.into());
    let exile_ballots = record.ballots.iter().filter(|ballot| ballot.purpose == BallotPurpose::Exile);
    let votes: Vec<Option<Seat>> = exile_ballots.filter_map(|ballot| ballot.choice_of(me)).collect();
    let own_choices = || {
        view.history.iter().filter_map(|event| match event {
            Event::Chose(choice) if choice.seat == me => Some(&choice.act),
            _ => None,
        })
    };
    let poisoned = own_choices().find(|act| matches!(act, Act::Target(Verb::Poison, _))).and_then(Act::target);
    let has_spoken = record.spoke.has(me) && !matches!(view.step, Step::Speech(speaker, _) if speaker == me);
    let reports = || record.checks_by(me).map(|check| (check.seat, check.wolf));
    let heir = record.badges.iter().find(|badge| badge.0 == me).map(|badge| badge.1);
    let last_check = record.private.seen.last().map(|seen| seen.0);
    let count = match name {
        "day" => view.day.into(),
        "votes" => votes.len(),
        "voted-for" => number(votes.last().copied().flatten()),
        "votes-on-good" => votes.iter().flatten().filter(|&&seat| !is_wolf(seat)).count(),
        "abstentions" => votes.iter().filter(|vote| vote.is_none()).count(),
        "saves" => own_choices().filter(|act| **act == Act::Save).count(),
        "idle-nights" => own_choices().filter(|act| **act == Act::Pass).count(),
        "night-choices" => own_choices().count(),
        "poisoned" => number(poisoned),
        "poisoned-good" => poisoned.is_some_and(|seat| !is_wolf(seat)).into(),
        "has-spoken" => has_spoken.into(),
        "reports" => reports().count(),
        "false-reports" => reports().filter(|report| !record.private.seen.contains(report)).count(),
        "spoke-without-report" => (has_spoken && reports().next().is_none()).into(),
        "claims-own-role" => (record.claims[me] == view.role).into(),
        "spoke-without-own-role" => (has_spoken && record.claims[me] != view.role).into(),
        "badge-to-last-check" => (heir == Some(last_check)).into(),
        "badge-elsewhere" => heir.is_some_and(|heir| heir != last_check).into(),
        _ => return None,
    };
    Some(count as f64)
}
