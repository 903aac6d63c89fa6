//! The position and the whole game in words.

use super::super::board::Board;
use super::super::event::{Cause, Event};
use super::super::moves::{Act, Move, Verb};
use super::super::role::Role;
use super::super::statement::Statement;
use super::super::view::{View, Waiting};
use super::{grave, heading, narrate, notice, number, numbers, step_name, time_of_day, victory, who};
use crate::engine::Ending;
use crate::i18n::{list, tr};
use crate::ui::{Hue, Line, Style};

pub fn summary(view: &View) -> String {
    let board = Board::title(&view.board.name).unwrap_or_default();
    tr!("{board}, {time}, {alive} alive", board, time = time_of_day(view), alive = view.alive.len())
}

/// The words of a move before its seats, and then its seats.
fn verb_and_targets(act: &Act) -> (String, String) {
    let text = act.to_string();
    let (verb, rest) = text.split_once(' ').unwrap_or((&text, ""));
    match act {
        Act::Link(..) => (verb.into(), tr!("SEAT SEAT")),
        Act::Speak { statements, .. } => match statements[..] {
            [Statement::Report { .. }] => (verb.into(), tr!("SEAT wolf|good")),
            [Statement::About(..)] => (verb.into(), tr!("SEAT")),
            _ => (verb.into(), rest.into()),
        },
        _ => (verb.into(), rest.into()),
    }
}

/// `3 vote 1|2|4, 3 pass`.
fn offers(Waiting { seat, options }: &Waiting) -> String {
    let parts: Vec<_> = options.iter().map(|option| verb_and_targets(&option.act)).collect();
    list(parts.chunk_by(|a, b| a.0 == b.0).map(|group| {
        let mut targets: Vec<&str> = group.iter().map(|it| it.1.as_str()).filter(|it| !it.is_empty()).collect();
        targets.dedup();
        format!("{seat} {} {}", group[0].0, targets.join("|")).trim_end().to_owned()
    }))
}

pub fn describe(view: &View) -> Vec<String> {
    let (time, step) = (time_of_day(view), step_name(view.phase, view.step));
    let mut lines = vec![tr!("{time}, {step}. Alive: {alive}.", time, step, alive = numbers(view.alive))];
    lines.extend(view.sheriff.map(|seat| tr!("{who} is the sheriff.", who = who(view, seat))));
    let known = view.seats().iter().filter_map(|seat| Some((seat, view.role_of(seat)?)));
    let (own, others): (Vec<_>, Vec<_>) = known.partition(|&(seat, _)| view.seat == Some(seat));
    let with_role = |(seat, role): (_, Role)| tr!("{who} ({role})", who = who(view, seat), role = role.name());
    lines.extend(own.into_iter().map(|own| tr!("You are {who}.", who = with_role(own))));
    if !others.is_empty() {
        lines.push(tr!("Known: {roles}.", roles = list(others.into_iter().map(with_role))));
    }
    lines.extend(view.waiting.iter().map(|waiting| tr!("Moves: {moves}", moves = offers(waiting))));
    lines
}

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

/// For the deeds that the moderator announces by naming a role, which `unmasked` names already.
fn deed_by_role(event: &Event, unmasked: &View) -> Option<Line> {
    let who = |seat| who(unmasked, seat);
    Some(match *event {
        Event::IdiotSpared(seat) => notice(tr!("{who} stays, without a vote.", who = who(seat))),
        Event::Shot { hunter, target } => grave(tr!("{who} shoots {target}.", who = who(hunter), target = who(target))),
        Event::CharmedDied { seat, .. } => grave(tr!("{who} dies with the wolf beauty.", who = who(seat))),
        Event::Duelled { knight, target, wolf } => {
            let loser = number(if wolf { target } else { knight });
            grave(tr!("{who} duels {target}, and {loser} dies.", who = who(knight), target = who(target), loser))
        }
        Event::Exploded { seat, taken: None, .. } => grave(tr!("{who} explodes.", who = who(seat))),
        Event::Exploded { seat, taken: Some(taken), .. } => {
            grave(tr!("{who} explodes, taking {taken}.", who = who(seat), taken = who(taken)))
        }
        _ => return None,
    })
}

/// What really happened, with each name followed by its role; then who was what.
pub fn true_story(view: &View) -> Vec<Line> {
    let mut unmasked = View { history: Vec::new(), ..view.clone() };
    for (player, role) in unmasked.players.iter_mut().zip(&view.roles) {
        player.name = role.map(|role| tr!("({role})", role = role.name())).or(player.name.take());
    }
    let deeds = if view.story.is_empty() { &view.history } else { &view.story }
        .iter()
        .filter(|event| is_part_of_the_story(event));
    let cast = view.board.kinds().map(|role| {
        let holders = view.seats().iter().filter(|&seat| view.role_of(seat) == Some(role));
        Line::new(tr!("{who}: ", who = role.name()), Style::text(role.info().hue).bold())
            .and(list(holders.map(|seat| who(view, seat))), Style::PLAIN)
    });
    let title = Line::new(tr!("The true story"), Style::BOLD.underline());
    let mut deeds: Vec<&Event> = deeds.collect();
    deeds.pop_if(|last| matches!(last, Event::Dawn { .. }));
    let tell = |event: &Event| match *event {
        Event::Nightfall { day } => Some(heading(&tr!("Night {day}", day), Hue::Blue)),
        Event::Dawn { day } => Some(heading(&tr!("Day {day}", day), Hue::Yellow)),
        _ => deed_by_role(event, &unmasked).or_else(|| narrate(event, &unmasked)),
    };
    [title].into_iter().chain(deeds.into_iter().filter_map(tell)).chain(cast).collect()
}

pub fn ending(view: &View) -> Ending {
    Ending { lines: true_story(view), ..Ending::new(view.winner.map_or_else(|| tr!("Game over"), victory)) }
}
