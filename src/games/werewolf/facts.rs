//! Lists the reasons that are true of a seat, by the public record. People and bots choose among the same ones.

use super::event::BallotPurpose;
use super::record::Record;
use super::role::Role;
use super::seats::Seats;
use super::statement::{Reason, ReasonKind, Stance};
use super::view::View;
use crate::rules::Seat;

/// Lists each reason that is true of a seat once.
pub fn facts(record: &Record, view: &View, seat: Seat) -> Vec<Reason> {
    let mut facts = Vec::new();
    let about_seer = (record.claims[seat] == Some(Role::Seer)).then(|| of_seer(record, view, seat));
    let groups = [of_claims(record, view, seat), of_votes(record, seat), of_words(record, view, seat)];
    for fact in groups.into_iter().chain(about_seer).flatten() {
        if !facts.contains(&fact) {
            facts.push(fact);
        }
    }
    facts
}

/// Returns the seats that last sided with this claimant to be the seer.
pub fn backers(record: &Record, view: &View, seer: Seat) -> Seats {
    view.seats().filter(|seat| record.backed[seat] == Some(seer))
}

/// Returns the other seats that claim a seat's special role, or have been shown to have it.
fn rivals(record: &Record, view: &View, seat: Seat, role: Role) -> Seats {
    (record.claimants(role) | view.seats().filter(|it| record.shown[it] == Some(role))).without(seat)
}

fn of_claims(record: &Record, view: &View, seat: Seat) -> Vec<Reason> {
    let named = |wolf| if wolf { ReasonKind::NamedWolf } else { ReasonKind::NamedGood };
    let mut facts: Vec<Reason> = record.checks_on(seat).map(|check| named(check.wolf).with(check.seer)).collect();
    let saves = record.remarks.iter().filter(|it| it.stance == Stance::Saved && it.seat == seat && it.by != seat);
    facts.extend(saves.map(|remark| ReasonKind::SavedBy.with(remark.by)));
    facts.extend((record.shown_good | record.shown_wolves).has(seat).then_some(ReasonKind::Proven.alone()));
    if let Some(role) = record.claims[seat].filter(|role| role.is_special()) {
        let rivals = rivals(record, view, seat, role);
        if rivals.is_empty() {
            facts.push(ReasonKind::Uncontested.alone());
        } else if rivals.len() >= view.board.count(role) {
            facts.extend(rivals.iter().map(|rival| ReasonKind::Rival.with(rival)));
        }
    }
    facts
}

fn of_seer(record: &Record, view: &View, seat: Seat) -> Vec<Reason> {
    let (rivals, is_alive) = (record.claimants(Role::Seer).without(seat), view.alive.has(seat));
    let mut facts: Vec<Reason> =
        (rivals & record.sole_victims()).iter().filter(|_| is_alive).map(|it| ReasonKind::Outlived.with(it)).collect();
    for check in record.checks_by(seat) {
        facts.extend([ReasonKind::BadCheck.with(check.seat), ReasonKind::GoodCheck.with(check.seat)]);
    }
    let has_backers = |seer| !(backers(record, view, seer) - view.seat.into_iter().collect()).is_empty();
    facts.extend(
        rivals.iter().filter(|&it| has_backers(it) && has_backers(seat)).map(|it| ReasonKind::BetterBacked.with(it)),
    );
    let nights_since = record.claim_of(seat).map_or(0, |claim| record.nights.len().saturating_sub(claim.day.into()));
    // Wolves may spare the true seer to keep their own believable, but they have no cause to once theirs is exiled.
    let has_beaten_rival = !rivals.is_empty() && !rivals.overlaps(view.alive | record.sole_victims());
    let suspicious_nights = if has_beaten_rival { 1 } else { 2 };
    // A seat that has dropped its claim may have come out earlier still.
    let is_first = record.seers.first() == Some(&seat) && record.ever_claimed_seer == rivals.with(seat);
    let timing = [
        (record.late.has(seat), ReasonKind::ClaimedLate),
        (record.sole_victims().has(seat), ReasonKind::Killed),
        (is_first && !rivals.is_empty(), ReasonKind::ClaimedFirst),
        (is_alive && nights_since >= suspicious_nights, ReasonKind::StillAlive),
    ];
    facts.extend(timing.iter().filter(|it| it.0).map(|it| it.1.alone()));
    facts
}

fn of_votes(record: &Record, seat: Seat) -> Vec<Reason> {
    let (mut facts, mut once, mut twice) = (Vec::new(), Seats::NONE, Seats::NONE);
    for ballot in &record.ballots {
        match (ballot.purpose, ballot.choice_of(seat)) {
            (_, None) | (BallotPurpose::Sheriff, Some(None)) => {}
            (BallotPurpose::Sheriff, Some(Some(target))) => facts.push(ReasonKind::SidedWith.with(target)),
            (BallotPurpose::Exile, Some(None)) => facts.push(ReasonKind::Abstained.alone()),
            (BallotPurpose::Exile, Some(Some(target))) => {
                // To have voted with most of the table says little, and with nearly all of it nothing.
                let (allies, voters) = (ballot.voters_for(target), ballot.votes.len());
                if 4 * allies.len() <= 3 * voters {
                    if once.has(target) { &mut twice } else { &mut once }.add(target);
                }
                if 2 * allies.len() <= voters {
                    facts.extend(allies.without(seat).iter().map(|it| ReasonKind::VotedWith.with(it)));
                }
            }
        }
    }
    for target in once.without(seat).iter() {
        facts.push(if twice.has(target) { ReasonKind::VotedTwice } else { ReasonKind::VotedAgainst }.with(target));
        facts.extend(record.seers.contains(&target).then_some(ReasonKind::VotedOutSeer.with(target)));
    }
    facts
}

fn of_words(record: &Record, view: &View, seat: Seat) -> Vec<Reason> {
    let mut facts = Vec::new();
    for remark in record.remarks.iter().filter(|remark| remark.by == seat) {
        facts.extend(remark.stance.is_support().then_some(ReasonKind::SidedWith.with(remark.seat)));
        facts.extend(remark.stance.is_attack().then_some(ReasonKind::Accused.with(remark.seat)));
    }
    let mut turns = record.turns.iter().filter(|turn| turn.by == seat);
    let is_quiet = turns.clone().any(|turn| !turn.is_uninformed) && turns.all(|turn| !turn.took_a_stand);
    facts.extend((is_quiet && facts.is_empty()).then_some(ReasonKind::Quiet.alone()));
    facts.extend(record.slips.iter().filter(|slip| slip.by == seat).map(|slip| slip.reason));
    facts.extend(record.answered.iter().filter(|it| it.to == seat).map(|it| ReasonKind::Answered.with(it.by)));
    let callers = record.callers(seat).filter(|by| view.alive.has(by) && Some(by) != view.seat);
    facts.extend(callers.iter().map(|by| ReasonKind::CalledBy.with(by)));
    facts
}
