//! Events in words. A line from the moderator begins with a mark, and a player's with their seat,
//! so that nothing a player types can pass for the moderator's.

mod boards;
mod captions;
mod speech;
mod story;

pub use boards::{billing, board_note};
pub use captions::{caption, describe_act};
pub use speech::{as_sentence, reason_clause, speech_text};
pub use story::{describe, ending, summary, true_story};

use super::event::{Cause, Channel, Contest, Event, SpeechKind, Step, half_votes};
use super::moves::{Act, Move, SpeechOrder, Verb};
use super::role::Side;
use super::seats::Seats;
use super::view::{Phase, View};
use crate::i18n::{list, tr};
use crate::rules::Seat;
use crate::ui::{Hue, Line, Style, clean};

/// A seat as people call it: `4`, `4号`.
pub fn number(seat: Seat) -> String {
    tr!("{seat}", seat)
}

pub fn numbers(seats: Seats) -> String {
    list(seats.iter().map(number))
}

/// A seat with its name: `4 Ada`.
pub fn who(view: &View, seat: Seat) -> String {
    tr!("{seat} {name}", seat, name = view.name(seat))
}

fn all_of(view: &View, seats: Seats) -> String {
    list(seats.iter().map(|seat| who(view, seat)))
}

pub fn time_of_day(view: &View) -> String {
    if view.phase == Phase::Night { tr!("Night {day}", day = view.day) } else { tr!("Day {day}", day = view.day) }
}

pub fn step_name(phase: Phase, step: Step) -> String {
    match (phase, step) {
        (Phase::Night, _) => tr!("Eyes closed"),
        (Phase::Election, _) => tr!("Election"),
        (Phase::Speeches, Step::Speech(_, SpeechKind::Tie(_))) => tr!("Tie-break"),
        (Phase::Speeches, _) => tr!("Speeches"),
        (Phase::Vote, _) => tr!("Vote"),
        (Phase::Death, Step::Speech(..)) => tr!("Last words"),
        (Phase::Death, _) => tr!("Farewells"),
        (Phase::Over, _) => tr!("Game over"),
    }
}

pub fn victory(side: Side) -> String {
    match side {
        Side::Village => tr!("The village wins"),
        Side::Wolves => tr!("The wolves win"),
        Side::Lovers => tr!("The lovers win"),
    }
}

fn told(text: String, style: Style) -> Line {
    Line::new("» ", Style::DIM).and(text, style)
}

fn grave(text: String) -> Line {
    told(text, Style::text(Hue::Red).bold())
}

fn notice(text: String) -> Line {
    told(text, Style::text(Hue::Yellow))
}

fn aside(text: String) -> Line {
    told(text, Style::DIM)
}

fn secret(text: String) -> Line {
    let style = Style::text(Hue::Purple);
    Line::new("◆ ", style).and(text, style)
}

fn spoken(view: &View, seat: Seat, channel: Channel, text: String, style: Style) -> Line {
    let who = who(view, seat);
    let (speaker, hue) = match channel {
        Channel::Table => (tr!("{who}: ", who), if view.seat == Some(seat) { Hue::Green } else { Hue::Cyan }),
        Channel::Pack => (tr!("{who}, to the pack: ", who), Hue::Purple),
        Channel::Dead => (tr!("{who}, among the dead: ", who), Hue::Grey),
    };
    Line::new(speaker, Style::text(hue).bold()).and(text, style)
}

/// `3.5` for seven half votes.
pub fn vote_count(halves: usize) -> String {
    (halves as f64 / 2.0).to_string()
}

fn ballot(view: &View, votes: &[(Seat, Option<Seat>)], sheriff: Option<Seat>) -> Line {
    let voters = |choice| {
        let star = |voter| if sheriff == Some(voter) { "★" } else { "" };
        let those = votes.iter().filter(|vote| vote.1 == choice);
        list(those.map(|&(voter, _)| format!("{voter}{}", star(voter))))
    };
    let mut targets: Vec<Seat> = votes.iter().filter_map(|vote| vote.1).collect::<Seats>().into();
    targets.sort_by_key(|&target| std::cmp::Reverse(half_votes(votes, sheriff, target)));
    let piles = targets.into_iter().map(|seat| {
        let count = vote_count(half_votes(votes, sheriff, seat));
        tr!("{who} gets {count} (from {voters})", who = who(view, seat), count, voters = voters(Some(seat)))
    });
    let abstained = Some(voters(None)).filter(|it| !it.is_empty()).map(|voters| tr!("abstaining: {voters}", voters));
    told(tr!("Votes: {piles}.", piles = piles.chain(abstained).collect::<Vec<_>>().join(&tr!("; "))), Style::PLAIN)
}

fn night_choice(view: &View, Move { seat, act }: &Move) -> Option<String> {
    let (actor, target) = (who(view, *seat), act.target().map(|target| who(view, target)).unwrap_or_default());
    Some(match *act {
        Act::Target(Verb::Kill, _) => tr!("{actor} points at {target}.", actor, target),
        Act::Target(Verb::Guard, _) => tr!("{actor} guards {target}.", actor, target),
        Act::Target(Verb::Poison, _) => tr!("{actor} poisons {target}.", actor, target),
        Act::Target(Verb::Silence, _) => tr!("{actor} silences {target}.", actor, target),
        Act::Target(Verb::Charm, _) => tr!("{actor} charms {target}.", actor, target),
        Act::Target(Verb::Dream, _) => tr!("{actor} sends {target} dreaming.", actor, target),
        Act::Save => tr!("{actor} uses the antidote.", actor),
        Act::Link(one, other) => tr!("{actor} links {both}.", actor, both = all_of(view, Seats::only(one).with(other))),
        Act::Pass => tr!("{actor} does nothing tonight.", actor),
        _ => return None,
    })
}

fn private_news(event: &Event, view: &View) -> Option<String> {
    let who = |seat| who(view, seat);
    Some(match *event {
        Event::Dealt { seat, role } if view.seat == Some(seat) => {
            tr!("You are {who}: {role}. {power}", who = who(seat), role = role.name(), power = role.info().power)
        }
        Event::Dealt { seat, role } if view.own_seat().is_some() => {
            tr!("In your pack: {who} ({role}).", who = who(seat), role = role.name())
        }
        Event::Dealt { seat, role } | Event::Checked { seat, role: Some(role), .. } => {
            tr!("The role of {who}: {role}.", who = who(seat), role = role.name())
        }
        Event::Chose(ref choice) => night_choice(view, choice)?,
        Event::Linked { lovers } => {
            let [one, other] = lovers.map(|(seat, role)| tr!("{who} ({role})", who = who(seat), role = role.name()));
            if lovers[0].1.is_wolf() == lovers[1].1.is_wolf() {
                tr!("{one} and {other} are lovers, and die together.", one, other)
            } else {
                tr!("{one} and {other} are lovers: with Cupid, they must outlive everyone else.", one, other)
            }
        }
        Event::Victim(Some(seat)) => tr!("The wolves attack {who}.", who = who(seat)),
        Event::Victim(None) => tr!("The wolves attack nobody."),
        Event::Checked { seat, wolf: true, .. } => tr!("The check shows that {who} is a wolf.", who = who(seat)),
        Event::Checked { seat, .. } => tr!("The check shows that {who} is good.", who = who(seat)),
        Event::DiedAtNight { seat, cause: Cause::Poison } => tr!("{who} dies of poison.", who = who(seat)),
        Event::DiedAtNight { seat, cause: Cause::Love } => tr!("{who} dies for love.", who = who(seat)),
        Event::DiedAtNight { seat, cause: Cause::Dream } => tr!("{who} dies in the dream.", who = who(seat)),
        Event::DiedAtNight { seat, cause: Cause::Charm } => tr!("{who} dies with the wolf beauty.", who = who(seat)),
        Event::DiedAtNight { seat, .. } => tr!("{who} is killed by the wolves.", who = who(seat)),
        _ => return None,
    })
}

fn opening(step: Step, view: &View) -> Option<String> {
    Some(match step {
        Step::Nomination => tr!("Who will run for sheriff?"),
        Step::Ballot(Contest::Sheriff, _) => tr!("Those who did not run now vote for a sheriff."),
        Step::Ballot(Contest::Exile, tied) if tied.is_empty() => tr!("Vote now: who is to be exiled?"),
        Step::Ballot(Contest::Exile, _) => tr!("The others vote again."),
        Step::Speech(seat, _) => tr!("Last words from {who}.", who = who(view, seat)),
        _ => return None,
    })
}

fn heading(text: &str, hue: Hue) -> Line {
    Line::new(format!("── {text} ──"), Style::text(hue).bold())
}

fn public_news(event: &Event, view: &View) -> Option<Line> {
    let who = |seat| who(view, seat);
    Some(match *event {
        Event::Nightfall { day } => heading(&tr!("Night {day}: close your eyes", day), Hue::Blue),
        Event::Dawn { day } => heading(&tr!("Day {day}: open your eyes", day), Hue::Yellow),
        Event::Began(step) => aside(opening(step, view)?),
        Event::Nominated(Seats::NONE) => aside(tr!("Nobody runs.")),
        Event::Nominated(seats) => notice(tr!("Running for sheriff: {seats}.", seats = numbers(seats))),
        Event::Withdrew(seat) => aside(tr!("{who} withdraws.", who = who(seat))),
        Event::Elected(Some(seat)) => notice(tr!("{who} is the sheriff.", who = who(seat))),
        Event::Elected(None) => notice(tr!("The badge is lost: there will be no sheriff.")),
        Event::NightDeaths(Seats::NONE) => told(tr!("It was a quiet night: nobody died."), Style::text(Hue::Green)),
        Event::NightDeaths(dead) => grave(tr!("Dead in the night: {dead}.", dead = all_of(view, dead))),
        Event::Silenced(seat) => notice(tr!("{who} is silenced today.", who = who(seat))),
        Event::Order { first, way: SpeechOrder::Up } => aside(tr!("Speeches go upwards from seat {first}.", first)),
        Event::Order { first, .. } => aside(tr!("Speeches go downwards from seat {first}.", first)),
        Event::Ballot { ref votes, sheriff, .. } => ballot(view, votes, sheriff),
        Event::Tied(seats) => notice(tr!("A tie: {seats} speak again.", seats = numbers(seats))),
        Event::Exiled(Some(seat)) => grave(tr!("{who} is exiled.", who = who(seat))),
        Event::Exiled(None) => notice(tr!("Nobody is exiled.")),
        Event::IdiotSpared(seat) => notice(tr!("{who} is the idiot, and stays without a vote.", who = who(seat))),
        Event::Shot { hunter, target } => {
            grave(tr!("{hunter} is the hunter, and shoots {target}.", hunter = who(hunter), target = who(target)))
        }
        Event::Fired { shooter, target } => {
            grave(tr!("{who} shoots {target}.", who = who(shooter), target = who(target)))
        }
        Event::CharmedDied { beauty, seat } => grave(tr!(
            "{who} was charmed by {beauty}, the wolf beauty, and dies too.",
            who = who(seat),
            beauty = who(beauty)
        )),
        Event::Duelled { knight, target, wolf } => {
            let (knight, target) = (who(knight), who(target));
            grave(if wolf {
                tr!("{knight} is the knight, and duels {target}: a wolf, who dies.", knight, target)
            } else {
                tr!("{knight} is the knight, and duels {target}, who is good: the knight dies.", knight, target)
            })
        }
        Event::Exploded { seat, taken: None, .. } => grave(tr!("{who} is a wolf, and explodes.", who = who(seat))),
        Event::Exploded { seat, taken: Some(taken), .. } => grave(tr!(
            "{who} is the white wolf king, and explodes, taking {taken}.",
            who = who(seat),
            taken = who(taken)
        )),
        Event::LoverDied(seat) => grave(tr!("{who} dies for love.", who = who(seat))),
        Event::Revealed { seat, role } => {
            notice(tr!("The role of {who}: {role}.", who = who(seat), role = role.name()))
        }
        Event::Badge { from, to: Some(to) } => {
            notice(tr!("{from} passes the badge to {to}.", from = who(from), to = who(to)))
        }
        Event::Badge { from, to: None } => notice(tr!("{from} destroys the badge.", from = who(from))),
        Event::Won(side) => heading(&victory(side), Hue::Purple),
        _ => return None,
    })
}

pub fn narrate(event: &Event, view: &View) -> Option<Line> {
    match *event {
        Event::Spoke { seat, channel, ref statements, .. } if statements.is_empty() => {
            Some(spoken(view, seat, channel, tr!("(passes)"), Style::DIM))
        }
        Event::Spoke { seat, channel, ref statements, wording } => {
            Some(spoken(view, seat, channel, speech_text(view, seat, statements, Some(wording)), Style::PLAIN))
        }
        Event::Said { seat, channel, ref text } => {
            Some(spoken(view, seat, channel, format!("“{}”", clean(text)), Style::PLAIN))
        }
        _ => public_news(event, view).or_else(|| private_news(event, view).map(secret)),
    }
}
