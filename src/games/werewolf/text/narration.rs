//! Puts events into words. An announcement begins with a mark and a player's words begin with their seat,
//! so that nothing a player types can pass for an announcement.

use super::super::event::{BallotPurpose, Cause, Channel, Event, Step, half_votes};
use super::super::free_text::recognise;
use super::super::moves::{Act, Move, SpeechOrder, Verb};
use super::super::seats::Seats;
use super::super::view::View;
use super::speech::speech_text;
use super::{all_of, numbers, victory, who};
use crate::i18n::{list, tr};
use crate::rules::Seat;
use crate::ui::{Hue, Line, Style, clean};

/// How an announcement is drawn.
#[derive(Clone, Copy)]
pub(super) enum Tone {
    Heading(Hue),
    Death,
    Notice,
    Relief,
    Plain,
    Minor,
    /// Something that not everyone is told.
    Secret,
}

impl Tone {
    pub fn line(self, text: &str) -> Line {
        let announced = |style| Line::new("» ", Style::DIM).and(text, style);
        match self {
            Self::Heading(hue) => Line::new(format!("── {text} ──"), Style::text(hue).bold()),
            Self::Death => announced(Style::text(Hue::Red).bold()),
            Self::Notice => announced(Style::text(Hue::Yellow)),
            Self::Relief => announced(Style::text(Hue::Green)),
            Self::Plain => announced(Style::PLAIN),
            Self::Minor => announced(Style::DIM),
            Self::Secret => Line::new("◆ ", Style::text(Hue::Purple)).and(text, Style::text(Hue::Purple)),
        }
    }
}

fn speech_line(view: &View, seat: Seat, channel: Channel, text: String, style: Style) -> Line {
    let who = who(view, seat);
    let (speaker, hue) = match channel {
        Channel::Table => (tr!("{who}: ", who), if view.seat == Some(seat) { Hue::Green } else { Hue::Cyan }),
        Channel::Pack => (tr!("{who}, to the pack: ", who), Hue::Purple),
        Channel::Dead => (tr!("{who}, among the dead: ", who), Hue::Grey),
    };
    Line::new(speaker, Style::text(hue).bold()).and(text, style)
}

/// Writes a number of half votes as votes: `3.5` for seven.
fn vote_count(halves: usize) -> String {
    (halves as f64 / 2.0).to_string()
}

fn ballot(view: &View, votes: &[(Seat, Option<Seat>)], sheriff: Option<Seat>) -> String {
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
    tr!("Votes: {piles}.", piles = piles.chain(abstained).collect::<Vec<_>>().join(&tr!("; ")))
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

pub(super) fn private_news(event: &Event, view: &View) -> Option<String> {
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

fn step_opening(step: Step, view: &View) -> Option<String> {
    Some(match step {
        Step::Nomination => tr!("Who will run for sheriff?"),
        Step::Ballot(BallotPurpose::Sheriff, _) => tr!("Those who did not run now vote for a sheriff."),
        Step::Ballot(BallotPurpose::Exile, tied) if tied.is_empty() => tr!("Vote now: who is to be exiled?"),
        Step::Ballot(BallotPurpose::Exile, _) => tr!("The others vote again."),
        Step::Speech(seat, _) => tr!("Last words from {who}.", who = who(view, seat)),
        _ => return None,
    })
}

/// Returns the announcement of an event that everyone hears.
pub(super) fn public_news(event: &Event, view: &View) -> Option<(Tone, String)> {
    let who = |seat| who(view, seat);
    Some(match *event {
        Event::Nightfall { day } => (Tone::Heading(Hue::Blue), tr!("Night {day}: close your eyes", day)),
        Event::Dawn { day } => (Tone::Heading(Hue::Yellow), tr!("Day {day}: open your eyes", day)),
        Event::Began(step) => (Tone::Minor, step_opening(step, view)?),
        Event::Nominated(Seats::NONE) => (Tone::Minor, tr!("Nobody runs.")),
        Event::Nominated(seats) => (Tone::Notice, tr!("Running for sheriff: {seats}.", seats = numbers(seats))),
        Event::Withdrew(seat) => (Tone::Minor, tr!("{who} withdraws.", who = who(seat))),
        Event::Elected(Some(seat)) => (Tone::Notice, tr!("{who} is the sheriff.", who = who(seat))),
        Event::Elected(None) => (Tone::Notice, tr!("The badge is lost: there will be no sheriff.")),
        Event::NightDeaths(Seats::NONE) => (Tone::Relief, tr!("It was a quiet night: nobody died.")),
        Event::NightDeaths(dead) => (Tone::Death, tr!("Dead in the night: {dead}.", dead = all_of(view, dead))),
        Event::Silenced(seat) => (Tone::Notice, tr!("{who} is silenced today.", who = who(seat))),
        Event::Order { first, way: SpeechOrder::Up } => {
            (Tone::Minor, tr!("Speeches go upwards from seat {first}.", first))
        }
        Event::Order { first, .. } => (Tone::Minor, tr!("Speeches go downwards from seat {first}.", first)),
        Event::Ballot { ref votes, sheriff, .. } => (Tone::Plain, ballot(view, votes, sheriff)),
        Event::Tied(seats) => (Tone::Notice, tr!("A tie: {seats} speak again.", seats = numbers(seats))),
        Event::Exiled(Some(seat)) => (Tone::Death, tr!("{who} is exiled.", who = who(seat))),
        Event::Exiled(None) => (Tone::Notice, tr!("Nobody is exiled.")),
        Event::IdiotSpared(seat) => {
            (Tone::Notice, tr!("{who} is the idiot, and stays without a vote.", who = who(seat)))
        }
        Event::Shot { hunter, target } => (
            Tone::Death,
            tr!("{hunter} is the hunter, and shoots {target}.", hunter = who(hunter), target = who(target)),
        ),
        Event::Fired { shooter, target } => {
            (Tone::Death, tr!("{who} shoots {target}.", who = who(shooter), target = who(target)))
        }
        Event::CharmedDied { beauty, seat } => (
            Tone::Death,
            tr!("{who} was charmed by {beauty}, the wolf beauty, and dies too.", who = who(seat), beauty = who(beauty)),
        ),
        Event::Duelled { knight, target, wolf } => {
            let (knight, target) = (who(knight), who(target));
            (
                Tone::Death,
                if wolf {
                    tr!("{knight} is the knight, and duels {target}: a wolf, who dies.", knight, target)
                } else {
                    tr!("{knight} is the knight, and duels {target}, who is good: the knight dies.", knight, target)
                },
            )
        }
        Event::Exploded { seat, taken: None, .. } => {
            (Tone::Death, tr!("{who} is a wolf, and explodes.", who = who(seat)))
        }
        Event::Exploded { seat, taken: Some(taken), .. } => (
            Tone::Death,
            tr!("{who} is the white wolf king, and explodes, taking {taken}.", who = who(seat), taken = who(taken)),
        ),
        Event::LoverDied(seat) => (Tone::Death, tr!("{who} dies for love.", who = who(seat))),
        Event::Revealed { seat, role } => {
            (Tone::Notice, tr!("The role of {who}: {role}.", who = who(seat), role = role.name()))
        }
        Event::Badge { from, to: Some(to) } => {
            (Tone::Notice, tr!("{from} passes the badge to {to}.", from = who(from), to = who(to)))
        }
        Event::Badge { from, to: None } => (Tone::Notice, tr!("{from} destroys the badge.", from = who(from))),
        Event::Won(side) => (Tone::Heading(Hue::Purple), victory(side)),
        _ => return None,
    })
}

/// Tells a person who has just typed free text that the bots do not read it, and which statements say the same.
fn free_text_advice(event: &Event, speaker: Seat, text: &str, view: &View) -> Option<String> {
    let is_latest = view.history.last() == Some(event);
    if !is_latest || !view.has_bots() || !view.waiting.iter().any(|waiting| waiting.seat == speaker) {
        return None;
    }
    let mut statements = recognise(text, &view.names());
    if statements.is_empty() {
        return Some(tr!("(The bots will not understand this.)"));
    }
    statements.retain(|&statement| view.may_state(speaker, statement));
    let is_new = !statements.is_empty();
    let played = Move { seat: speaker, act: Act::Speak { statements, ends: false } };
    is_new.then(|| tr!("(The bots will not understand this, but they would understand: {played})", played))
}

/// Puts an event into words for the log, as this view's owner would hear it.
pub fn narrate(event: &Event, view: &View) -> Option<Line> {
    match *event {
        Event::Spoke { seat, channel, ref statements, .. } if statements.is_empty() => {
            Some(speech_line(view, seat, channel, tr!("(passes)"), Style::DIM))
        }
        Event::Spoke { seat, channel, ref statements, wording } => {
            Some(speech_line(view, seat, channel, speech_text(view, seat, statements, Some(wording)), Style::PLAIN))
        }
        Event::Said { seat, channel, ref text } => {
            let advice = free_text_advice(event, seat, text, view).map(|advice| format!(" {advice}"));
            let line = speech_line(view, seat, channel, format!("“{}”", clean(text)), Style::PLAIN);
            Some(line.and(advice.unwrap_or_default(), Style::DIM))
        }
        // A moderator enters one victim for the whole pack, and knows who the lovers are before what they are.
        Event::Chose(Move { act: Act::Target(Verb::Kill, _) | Act::Pass, .. }) if view.moderator.is_some() => None,
        Event::Linked { lovers } if lovers.iter().any(|&(seat, _)| view.role_of(seat).is_none()) => None,
        _ => {
            let (tone, text) = public_news(event, view).or_else(|| Some((Tone::Secret, private_news(event, view)?)))?;
            Some(tone.line(&text))
        }
    }
}
