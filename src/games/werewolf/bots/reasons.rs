//! Of the things that are true of a seat, the one that weighs most with this mind.

use super::super::facts::facts;
use super::super::role::Role;
use super::super::statement::{Ground, Reason};
use super::mind::Mind;
use crate::rules::Seat;

/// Below the first a seat seems good, and above the second it is a likely wolf.
const SEEMS_GOOD: f64 = 0.2;
const LIKELY_WOLF: f64 = 0.62;
/// What is left of a reason's weight once the table has heard it.
const WORN: f64 = 0.55;
const WORN_OUT: f64 = 0.5;

impl Mind<'_> {
    /// Whether a seat's side is settled by something other than a seer's word.
    fn is_settled(&self, seat: Seat) -> bool {
        let record = &self.record;
        seat == self.me || (record.shown_good | record.shown_wolves | record.sole_victims()).has(seat)
    }

    fn reported_truly(&self, seer: Seat, seat: Seat) -> bool {
        self.record.checks_by(seer).any(|check| check.seat == seat && check.wolf == (self.belief.wolf[seat] > 0.5))
    }

    /// How much a fact counts against a seat; `None` if it does not.
    fn weight_against(&self, seat: Seat, Reason { ground, other }: Reason) -> Option<f64> {
        let other = other.unwrap_or(seat);
        let (wolf, seer) = (self.belief.wolf[other], self.belief.seer[other]);
        let (holds, weight) = match ground {
            Ground::Proven => (self.record.shown_wolves.has(seat), 12.0),
            Ground::BadCheck => (self.is_settled(other) && !self.reported_truly(seat, other), 11.0),
            Ground::NamedWolf => (seer > 0.5, 10.0),
            Ground::Outlived => (true, 9.0),
            Ground::Rival => (
                other == self.me || wolf + self.hunch(other) < self.belief.wolf[seat] + self.hunch(seat),
                if other == self.me { 11.5 } else { 6.5 },
            ),
            Ground::VotedTwice => (wolf < SEEMS_GOOD, 6.0 + seer),
            Ground::VotedOutSeer => (seer > LIKELY_WOLF && other != self.me, 6.0),
            Ground::VotedAgainst => (wolf < SEEMS_GOOD && (seer <= LIKELY_WOLF || other == self.me), 4.0),
            Ground::CalledBy => (wolf < 0.45, 1.8 + seer - wolf),
            Ground::SidedWith => (wolf > LIKELY_WOLF, 5.5),
            Ground::ClaimedLate => (true, 4.0),
            Ground::VotedWith => (wolf > LIKELY_WOLF, 3.5),
            Ground::Accused => (wolf < SEEMS_GOOD, 2.5 + seer),
            Ground::NamedGood => (wolf > LIKELY_WOLF, 2.8),
            Ground::StillAlive => (true, 2.6),
            Ground::BrokeCall => (true, 1.6),
            Ground::Abstained => (true, 2.0),
            Ground::Quiet => (true, 1.5),
            _ => return None,
        };
        holds.then_some(weight)
    }

    fn weight_for(&self, seat: Seat, Reason { ground, other }: Reason) -> Option<f64> {
        let other = other.unwrap_or(seat);
        let (wolf, seer) = (self.belief.wolf[other], self.belief.seer[other]);
        let (holds, weight) = match ground {
            Ground::Proven => (self.record.shown_good.has(seat), 12.0),
            Ground::NamedGood => (seer > 0.5, 10.0),
            Ground::SavedBy => (wolf < 0.5, 9.0),
            Ground::GoodCheck => (self.is_settled(other) && self.reported_truly(seat, other), 8.0),
            Ground::Killed => (true, 9.5),
            Ground::Uncontested => (true, 7.0),
            Ground::Company => (self.is_hard && self.company(seat) > self.company(other) + 0.5, 4.5),
            Ground::VotedTwice => (wolf > LIKELY_WOLF, 4.2),
            Ground::VotedAgainst => (wolf > LIKELY_WOLF, 4.0),
            Ground::NamedWolf => (wolf > LIKELY_WOLF && !self.record.seers.contains(&seat), 3.8),
            Ground::ClaimedFirst => (true, 3.5),
            Ground::SidedWith => (seer > LIKELY_WOLF, 3.0),
            Ground::Accused => (wolf > LIKELY_WOLF && !self.record.seers.contains(&seat), 2.5),
            _ => return None,
        };
        holds.then_some(weight)
    }

    /// How good a claimant's supporters look, all told.
    fn company(&self, seer: Seat) -> f64 {
        let backs = |by| facts(&self.record, self.view, by).contains(&Ground::SidedWith.with(seer));
        self.view
            .seats()
            .without(self.me)
            .iter()
            .filter(|&by| backs(by))
            .map(|by| 1.0 - 2.0 * self.belief.wolf[by])
            .sum()
    }

    /// A fact loses weight each time that the table hears it in a day.
    fn weightiest(&self, seat: Seat, weight: impl Fn(Reason) -> Option<f64>) -> Option<Reason> {
        let today = self.record.remarks.iter().filter(|it| it.day == self.view.day && it.seat == seat);
        let freshness = |fact| WORN.powi(today.clone().filter(|it| it.reason == Some(fact)).count() as i32);
        let facts = facts(&self.record, self.view, seat).into_iter();
        let weighed = facts.filter_map(|fact| Some((fact, weight(fact)? * freshness(fact))));
        weighed.filter(|it| it.1 > WORN_OUT).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(fact, _)| fact)
    }

    /// It does not hold against another what it did itself.
    pub fn fact_against(&self, seat: Seat) -> Option<Reason> {
        let own = facts(&self.record, self.view, self.me);
        let is_fair =
            |fact: &Reason| fact.ground == Ground::Quiet || fact.ground == Ground::Rival || !own.contains(fact);
        self.weightiest(seat, |fact| self.weight_against(seat, fact).filter(|_| is_fair(&fact)))
    }

    /// A fact if there is one; otherwise it owns up to having none.
    pub fn reason_against(&self, seat: Seat) -> Reason {
        let cleared = self.view.alive.filter(|it| self.belief.wolf[it] < SEEMS_GOOD);
        let is_narrowed = self.view.day > 1 && 2 * cleared.len() >= self.view.alive.len() && !cleared.has(seat);
        self.fact_against(seat).unwrap_or(if is_narrowed { Ground::Elimination } else { Ground::Hunch }.alone())
    }

    pub fn fact_for(&self, seat: Seat) -> Option<Reason> {
        self.weightiest(seat, |reason| self.weight_for(seat, reason))
    }

    /// Why the pack should kill this seat.
    pub fn reason_to_kill(&self, seat: Seat) -> Reason {
        let has_claimed = self.record.claims[seat].is_some_and(Role::is_special);
        match () {
            () if self.pack.has(seat) => Ground::Bait,
            () if has_claimed => Ground::Declared,
            () if self.view.day == 1 || !self.is_hard => Ground::Hunch,
            () if self.table.wolf[seat] < SEEMS_GOOD => Ground::Trusted,
            () if self.hunts_powers() => Ground::Special,
            () => Ground::Plain,
        }
        .alone()
    }
}
