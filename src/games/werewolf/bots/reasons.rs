//! Chooses, among the things that are true of a seat, the one that weighs most with a bot.

use super::super::facts::{backers, facts};
use super::super::role::Role;
use super::super::statement::{Reason, ReasonKind, Stance};
use super::bot::Bot;
use crate::rules::Seat;

/// A seat seems good if its chance of being a wolf is below this.
pub const SEEMS_GOOD: f64 = 0.2;
/// A seat is a likely wolf, or a likely seer, if its chance of being one is above this.
const LIKELY: f64 = 0.6;
/// A reason keeps this share of its weight each time that the table hears it in a day.
const FRESHNESS: f64 = 0.55;
/// A reason with less weight than this is not worth giving.
const MIN_WEIGHT: f64 = 0.5;

impl Bot<'_> {
    /// Says whether `seer` reported truly on a seat whose side is settled by something other than a seer's word.
    /// Returns `None` if it is not settled.
    fn was_check_right(&self, seer: Seat, seat: Seat) -> Option<bool> {
        let record = &self.record;
        let is_wolf = record.shown_wolves.has(seat);
        let is_good = seat == self.me
            || record.shown_good.has(seat)
            || record.sole_victims().has(seat) && self.belief().wolf[seat] < SEEMS_GOOD;
        (is_wolf || is_good).then(|| record.reported(seer, is_wolf).has(seat))
    }

    /// Gives how much a fact counts against a seat, or `None` if it does not.
    fn weight_against(&self, seat: Seat, Reason { kind, other }: Reason) -> Option<f64> {
        let (other, belief) = (other.unwrap_or(seat), self.belief());
        let (wolf, seer) = (belief.wolf[other], belief.seer[other]);
        // It does not hold a seat against another while it has that seat down the other way itself.
        let seems_good = wolf < SEEMS_GOOD && !self.record.attacked[self.me].has(other);
        let seems_wolf = wolf > LIKELY && !self.record.supported[self.me].has(other);
        let is_believed = other == self.me
            || self.record.backed[self.me] == Some(other)
            || seer > 0.5 && !self.record.attacked[self.me].has(other);
        let (holds, weight) = match kind {
            ReasonKind::Proven => (self.record.shown_wolves.has(seat), 14.0),
            ReasonKind::ChangedCheck | ReasonKind::ImpossibleReport => (true, 13.0),
            ReasonKind::ChangedClaim => (true, 12.0),
            ReasonKind::Rival if other == self.me => (true, 11.5),
            ReasonKind::BadCheck => (self.was_check_right(seat, other) == Some(false), 11.0),
            ReasonKind::NamedWolf => (is_believed, 10.0),
            ReasonKind::Outlived => (true, 9.0),
            ReasonKind::TurnedOn => (true, 8.0),
            ReasonKind::Dodged => (true, if other == self.me { 9.0 } else { 5.0 }),
            ReasonKind::Rival => {
                (is_believed || wolf < belief.wolf[seat] && !self.record.attacked[self.me].has(other), 6.5)
            }
            ReasonKind::VotedTwice => (seems_good, 6.0 + seer),
            ReasonKind::VotedOutSeer => (is_believed && other != self.me, 6.0),
            ReasonKind::SidedWith => (seems_wolf, 5.5),
            ReasonKind::Quiet => (true, 4.5),
            ReasonKind::VotedAgainst => (seems_good && (!is_believed || other == self.me), 4.0),
            ReasonKind::ClaimedLate => (true, 4.0),
            ReasonKind::VotedWith => (seems_wolf, 3.5),
            ReasonKind::BrokeCall => (self.record.said(seat, Stance::Switched).next().is_none(), 3.0),
            ReasonKind::NamedGood => (seems_wolf, 2.8),
            ReasonKind::StillAlive => (true, 2.6),
            ReasonKind::Accused => (seems_good, 2.5 + seer),
            ReasonKind::Abstained => (true, 2.0),
            // A seer needs nobody's word for its own check.
            ReasonKind::CalledBy if self.record.reported(self.me, true).has(seat) => return None,
            ReasonKind::CalledBy => (wolf < 0.45 && !self.record.attacked[self.me].has(other), 1.8 + seer - wolf),
            _ => return None,
        };
        holds.then_some(weight)
    }

    /// Gives how much a fact counts in a seat's favour, or `None` if it does not.
    fn weight_for(&self, seat: Seat, Reason { kind, other }: Reason) -> Option<f64> {
        let (other, belief) = (other.unwrap_or(seat), self.belief());
        let (wolf, is_believed) = (belief.wolf[other], belief.seer[other] > LIKELY);
        let seems_wolf = wolf > LIKELY && !self.record.supported[self.me].has(other);
        // A seer is bound to attack its rival, so that earns it no credit.
        let is_seer = self.record.seers.contains(&seat);
        let (holds, weight) = match kind {
            ReasonKind::Proven => (self.record.shown_good.has(seat), 12.0),
            ReasonKind::NamedGood => (is_believed, 10.0),
            ReasonKind::Killed => (true, 9.5),
            ReasonKind::SavedBy => (wolf < 0.5, 9.0),
            ReasonKind::GoodCheck => (self.was_check_right(seat, other) == Some(true), 8.0),
            ReasonKind::Uncontested => (true, 7.0),
            ReasonKind::BetterBacked => {
                (self.is_hard() && self.standing_of_backers(seat) > self.standing_of_backers(other) + 0.15, 4.5)
            }
            ReasonKind::Answered => (!is_seer, if other == self.me { 5.0 } else { 1.0 }),
            ReasonKind::VotedTwice | ReasonKind::VotedAgainst => (seems_wolf && !is_seer, 4.0),
            ReasonKind::NamedWolf => (seems_wolf && !is_seer, 3.8),
            ReasonKind::ClaimedFirst => (true, 3.5),
            ReasonKind::SidedWith => (is_believed, 3.0),
            ReasonKind::Accused => (seems_wolf && !is_seer, 2.5),
            _ => return None,
        };
        holds.then_some(weight)
    }

    /// Gives the average chance that a claimant's other supporters are good.
    fn standing_of_backers(&self, seer: Seat) -> f64 {
        let backers = backers(&self.record, self.view, seer).without(self.me);
        backers.iter().map(|seat| 1.0 - self.belief().wolf[seat]).sum::<f64>() / backers.len().max(1) as f64
    }

    fn weightiest(&self, seat: Seat, weight: impl Fn(Reason) -> Option<f64>) -> Option<Reason> {
        let times_heard =
            |fact| self.record.said_today().filter(|it| (it.seat, it.reason) == (seat, Some(fact))).count();
        let weigh = |fact| Some((fact, weight(fact)? * FRESHNESS.powi(times_heard(fact) as i32)));
        let weighed = facts(&self.record, self.view, seat).into_iter().filter_map(weigh);
        weighed.filter(|it| it.1 > MIN_WEIGHT).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(fact, _)| fact)
    }

    /// Returns the weightiest fact against a seat that is not also true of `rather_than`.
    pub fn fact_against_rather_than(&self, seat: Seat, rather_than: Seat) -> Option<Reason> {
        let shared = facts(&self.record, self.view, rather_than);
        let is_telling =
            |fact: Reason| fact.kind == ReasonKind::Rival && fact.other != Some(self.me) || !shared.contains(&fact);
        self.weightiest(seat, |fact| self.weight_against(seat, fact).filter(|_| is_telling(fact)))
    }

    /// Returns the weightiest fact against a seat. It does not hold against another what it did itself.
    pub fn fact_against(&self, seat: Seat) -> Option<Reason> {
        self.fact_against_rather_than(seat, self.me)
    }

    /// Returns a fact against a seat if there is one, and otherwise owns up to having none.
    pub fn reason_against(&self, seat: Seat) -> Reason {
        self.fact_against(seat).unwrap_or_else(|| {
            let cleared = self.view.alive.filter(|it| self.belief().wolf[it] < SEEMS_GOOD);
            let is_narrowed = self.view.day > 1 && 2 * cleared.len() >= self.view.alive.len() && !cleared.has(seat);
            if is_narrowed { ReasonKind::Elimination } else { ReasonKind::Hunch }.alone()
        })
    }

    pub fn fact_for(&self, seat: Seat) -> Option<Reason> {
        self.weightiest(seat, |reason| self.weight_for(seat, reason))
    }

    /// Says why the pack should attack this seat.
    pub fn reason_to_kill(&self, seat: Seat) -> Reason {
        let kind = if self.pack.has(seat) {
            ReasonKind::Bait
        } else if self.record.claims[seat].is_some_and(Role::is_special) {
            ReasonKind::Declared
        } else if self.view.day == 1 || !self.is_hard() {
            ReasonKind::Hunch
        } else if self.public_belief().wolf[seat] < SEEMS_GOOD {
            ReasonKind::Trusted
        } else if self.hunts_powers() {
            ReasonKind::Special
        } else {
            ReasonKind::Plain
        };
        kind.alone()
    }
}
