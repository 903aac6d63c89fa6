//! Tells how a game ended, and what really happened in it.

use super::super::event::{BallotPurpose, Cause, Event};
use super::super::moves::{Act, Move, Verb};
use super::super::record::{Death, Record};
use super::super::role::Role;
use super::super::view::View;
use super::narration::{Tone, narrate};
use super::{number, victory, who};
use crate::engine::{Ending, StatusRow};
use crate::i18n::{list, tr};
use crate::rules::Seat;
use crate::ui::{Hue, Line, Style};

fn is_part_of_the_story(event: &Event) -> bool {
    !matches!(
        event,
        Event::Dealt { .. }
            | Event::Spoke { .. }
            | Event::Said { .. }
            | Event::Began(_)
            | Event::Nominated(_)
            | Event::Withdrew(_)
            | Event::Order { .. }
            | Event::Ballot { .. }
            | Event::Tied(_)
            | Event::Revealed { .. }
            | Event::NightDeaths(_)
            | Event::Silenced(_)
            | Event::Won(_)
            | Event::DiedAtNight { cause: Cause::Poison, .. }
            | Event::Chose(Move { act: Act::Pass | Act::Link(..) | Act::Target(Verb::Kill, _), .. })
    )
}

/// Tells an event whose usual announcement names a role, which the names in `unmasked` already show.
fn without_role(event: &Event, unmasked: &View) -> Option<(Tone, String)> {
    let who = |seat| who(unmasked, seat);
    Some(match *event {
        Event::IdiotSpared(seat) => (Tone::Notice, tr!("{who} stays, without a vote.", who = who(seat))),
        Event::Shot { hunter, target } => {
            (Tone::Death, tr!("{who} shoots {target}.", who = who(hunter), target = who(target)))
        }
        Event::CharmedDied { seat, .. } => (Tone::Death, tr!("{who} dies with the wolf beauty.", who = who(seat))),
        Event::Duelled { knight, target, wolf } => {
            let loser = number(if wolf { target } else { knight });
            (
                Tone::Death,
                tr!("{who} duels {target}, and {loser} dies.", who = who(knight), target = who(target), loser),
            )
        }
        Event::Exploded { seat, taken: None, .. } => (Tone::Death, tr!("{who} explodes.", who = who(seat))),
        Event::Exploded { seat, taken: Some(taken), .. } => {
            (Tone::Death, tr!("{who} explodes, taking {taken}.", who = who(seat), taken = who(taken)))
        }
        _ => return None,
    })
}

/// Lists who had each role.
fn roles_by_kind(view: &View) -> impl Iterator<Item = Line> {
    view.board.kinds().filter_map(|role| {
        let holders = view.seats().filter(|seat| view.role_of(seat) == Some(role));
        let label = Line::new(tr!("{who}: ", who = role.name()), Style::text(role.info().hue).bold());
        (!holders.is_empty()).then(|| label.and(list(holders.iter().map(|seat| who(view, seat))), Style::PLAIN))
    })
}

/// Says who had which role, and then what really happened, with each seat followed by its role.
pub fn true_story(view: &View) -> Vec<Line> {
    let mut unmasked = View { history: Vec::new(), ..view.clone() };
    for (player, role) in unmasked.players.iter_mut().zip(&view.roles) {
        player.name = role.map(|role| tr!("({role})", role = role.short_name())).or(player.name.take());
    }
    let all_events = if view.story.is_empty() { &view.history } else { &view.story };
    let mut events: Vec<&Event> = all_events.iter().filter(|event| is_part_of_the_story(event)).collect();
    events.pop_if(|last| matches!(last, Event::Dawn { .. }));
    let tell = |event: &Event| match *event {
        Event::Nightfall { day } => Some(Tone::Heading(Hue::Blue).line(&tr!("Night {day}", day))),
        Event::Dawn { day } => Some(Tone::Heading(Hue::Yellow).line(&tr!("Day {day}", day))),
        _ => without_role(event, &unmasked).map(|(tone, text)| tone.line(&text)).or_else(|| narrate(event, &unmasked)),
    };
    let title = Line::new(tr!("The true story"), Style::BOLD.underline());
    roles_by_kind(view).chain([title]).chain(events.into_iter().filter_map(tell)).collect()
}

/// Whether the roles are all shown, as they are not when a lesson ends in the middle of a game.
fn knows_every_role(view: &View) -> bool {
    view.roles.iter().all(Option::is_some)
}

/// Gives a player's own figures: their role, how long they lasted, and how well they voted.
fn own_figures(view: &View, seat: Seat, role: Role) -> Vec<StatusRow> {
    let record = Record::of(view);
    let fate = match record.deaths[seat] {
        None => tr!("werewolf" => "Survived"),
        Some((day, Death::Night)) => tr!("Died on night {day}", day),
        Some((day, Death::Exile)) => tr!("Exiled on day {day}", day),
        Some((day, Death::Other)) => tr!("Died on day {day}", day),
    };
    let exile_ballots = || record.ballots.iter().filter(|ballot| ballot.purpose == BallotPurpose::Exile);
    let votes: Vec<Seat> = exile_ballots().filter_map(|ballot| ballot.choice_of(seat)?).collect();
    let on_wolves = votes.iter().filter(|&&target| view.role_of(target).is_some_and(Role::is_wolf)).count();
    let against: usize = exile_ballots().map(|ballot| ballot.voters_for(seat).len()).sum();
    let accuracy = (!role.is_wolf() && !votes.is_empty() && knows_every_role(view))
        .then(|| StatusRow::new(tr!("Your votes on wolves"), format!("{on_wolves}/{}", votes.len())));
    let rows = [
        StatusRow::new(tr!("Your role"), role.name()),
        StatusRow::new(tr!("Your fate"), fate),
        StatusRow::new(tr!("Votes against you"), against.to_string()),
    ];
    rows.into_iter().chain(accuracy).collect()
}

pub fn ending(view: &View) -> Ending {
    let own = view.own_seat().or(view.humans().single()).and_then(|seat| Some((seat, view.role_of(seat)?)));
    let mut figures = own.map(|(seat, role)| own_figures(view, seat, role)).unwrap_or_default();
    let wolves_left = view.alive.filter(|seat| view.role_of(seat).is_some_and(Role::is_wolf)).len();
    figures.push(StatusRow::new(tr!("Days"), view.day.to_string()));
    if knows_every_role(view) {
        figures.push(StatusRow::new(tr!("Wolves left"), format!("{wolves_left}/{}", view.board.wolves())));
    }
    Ending { figures, lines: true_story(view), ..Ending::new(view.winner.map_or_else(|| tr!("Game over"), victory)) }
}
