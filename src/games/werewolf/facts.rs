//! The reasons that are true of a seat, by the public record. People and bots choose among the same.

use super::event::Contest;
use super::record::{Poll, Record};
use super::role::Role;
use super::seats::Seats;
use super::statement::{Ground, Reason, Stance};
use super::view::View;
use crate::rules::Seat;

/// From this day on it is strange that the wolves have let a seer live.
const LONG_LIVED: u16 = 3;

fn of_claims(record: &Record, view: &View, seat: Seat) -> Vec<Reason> {
    let named = |wolf| if wolf { Ground::NamedWolf } else { Ground::NamedGood };
    let mut facts: Vec<Reason> = record.checks_on(seat).map(|check| named(check.wolf).with(check.seer)).collect();
    let saves = record.remarks.iter().filter(|it| it.stance == Stance::Saved && it.seat == seat && it.by != seat);
    facts.extend(saves.map(|remark| Ground::SavedBy.with(remark.by)));
    facts.extend((record.shown_good | record.shown_wolves).has(seat).then_some(Ground::Proven.alone()));
    let Some(role) = record.claims[seat].filter(|role| role.is_special()) else { return facts };
    let rivals = (record.claimants(role) | view.seats().filter(|it| record.shown[it] == Some(role))).without(seat);
    facts.extend(rivals.iter().map(|rival| Ground::Rival.with(rival)));
    facts.extend(rivals.is_empty().then_some(Ground::Uncontested.alone()));
    if role == Role::Seer {
        let living = view.alive.has(seat);
        facts.extend((rivals & record.sole_victims()).iter().filter(|_| living).map(|it| Ground::Outlived.with(it)));
        facts.extend(
            record.checks_by(seat).flat_map(|it| [Ground::BadCheck, Ground::GoodCheck].map(|g| g.with(it.seat))),
        );
        facts.extend(rivals.iter().map(|rival| Ground::Company.with(rival)));
        let timing = [
            (record.late.has(seat), Ground::Late),
            (record.sole_victims().has(seat), Ground::Killed),
            (!rivals.is_empty() && record.seers.first() == Some(&seat), Ground::First),
            (living && view.day >= LONG_LIVED && !record.late.has(seat), Ground::Spared),
        ];
        facts.extend(timing.iter().filter(|it| it.0).map(|it| it.1.alone()));
    }
    facts
}

/// What a seat's vote to exile `target` showed, beyond whom it was against.
fn of_one_vote(record: &Record, poll: &Poll, seat: Seat, target: Seat) -> Vec<Reason> {
    // The first day's calls are overtaken by the seers' claims, and a tie narrows the choice.
    let was_free = poll.day > 1 && record.polls.iter().filter(|it| it.day == poll.day).count() == 1;
    let broken_call = record.call(seat, poll.day).filter(|&called| was_free && called != target);
    let fellows: Seats = poll.votes.iter().filter(|vote| vote.1 == Some(target)).map(|vote| vote.0).collect();
    // To have voted with most of the table says nothing.
    let fellows = fellows.without(seat).iter().filter(|_| 2 * fellows.len() <= poll.votes.len());
    broken_call
        .map(|it| Ground::Wavered.with(it))
        .into_iter()
        .chain(fellows.map(|it| Ground::VotedWith.with(it)))
        .collect()
}

fn of_votes(record: &Record, seat: Seat) -> Vec<Reason> {
    let (mut facts, mut once, mut twice) = (Vec::new(), Seats::NONE, Seats::NONE);
    for poll in &record.polls {
        match (poll.contest, poll.choice_of(seat)) {
            (_, None) | (Contest::Sheriff, Some(None)) => {}
            (Contest::Sheriff, Some(Some(target))) => facts.push(Ground::SidedWith.with(target)),
            (Contest::Exile, Some(None)) => facts.push(Ground::Abstained.alone()),
            (Contest::Exile, Some(Some(target))) => {
                if once.has(target) { &mut twice } else { &mut once }.add(target);
                facts.extend(of_one_vote(record, poll, seat, target));
            }
        }
    }
    for target in once.without(seat).iter() {
        facts.push(if twice.has(target) { Ground::VotedTwice } else { Ground::VotedAgainst }.with(target));
        facts.extend(record.seers.contains(&target).then_some(Ground::VotedOutSeer.with(target)));
    }
    facts
}

fn of_words(record: &Record, seat: Seat) -> Vec<Reason> {
    let stands = record.remarks.iter().filter(|remark| remark.by == seat).filter_map(|remark| match remark.stance {
        Stance::Back | Stance::Trust => Some(Ground::SidedWith.with(remark.seat)),
        Stance::Suspect | Stance::Call => Some(Ground::Accused.with(remark.seat)),
        _ => None,
    });
    let facts: Vec<Reason> = stands.collect();
    let is_quiet = facts.is_empty() && record.spoke.has(seat) && record.claims[seat].is_none();
    if is_quiet { vec![Ground::Quiet.alone()] } else { facts }
}

pub fn facts(record: &Record, view: &View, seat: Seat) -> Vec<Reason> {
    let callers = view.alive.filter(|by| Some(by) != view.seat && record.call(by, view.day) == Some(seat));
    let calls = callers.iter().map(|by| Ground::Seconded.with(by)).collect();
    let mut facts = Vec::new();
    for fact in [of_claims(record, view, seat), of_votes(record, seat), of_words(record, seat), calls].concat() {
        if !facts.contains(&fact) {
            facts.push(fact);
        }
    }
    facts
}
