//! Values each target and each power, on a scale where 1 is the difference between hitting a wolf and a friend.

use super::super::event::{BallotPurpose, Step};
use super::super::moves::{Act, Verb};
use super::super::players::Personality;
use super::super::role::Role;
use super::super::seats::Seats;
use super::NEVER;
use super::bot::{Bot, Skill, best};
use super::strategy::Tactic;
use crate::rules::Seat;

/// The dreamweaver kills a seat, by choosing it again, only if it is at least this likely to be a wolf.
pub const DREAM_TO_KILL: f64 = 0.55;

impl Bot<'_> {
    /// Values a choice of a target, the use of the antidote, or passing instead.
    pub fn value(&self, act: &Act) -> f64 {
        match *act {
            Act::Target(verb, seat) => self.value_of_target(verb, seat),
            Act::Save => self.value_of_saving(),
            _ => self.value_of_passing(),
        }
    }

    /// Lists the open choices that [`Self::value`] knows, with their values, the best first.
    pub fn ranked_acts(&self) -> Vec<(Act, f64)> {
        let open = self.view.options().filter(|act| matches!(act, Act::Target(..) | Act::Save | Act::Pass));
        let mut ranked: Vec<(Act, f64)> = open.map(|act| (act.clone(), self.value(act))).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    pub fn best_act(&self) -> Act {
        self.ranked_acts().into_iter().next().map_or(Act::Pass, |(act, _)| act)
    }

    pub fn best_target(&self, verb: Verb, seats: Seats) -> Option<Seat> {
        best(seats, |seat| self.value_of_target(verb, seat))
    }

    pub fn value_of_target(&self, verb: Verb, seat: Seat) -> f64 {
        match verb {
            Verb::Vote if matches!(self.view.step, Step::Ballot(BallotPurpose::Sheriff, _)) => {
                self.value_as_sheriff(seat)
            }
            Verb::Badge => self.value_as_heir(seat),
            Verb::Guard => self.value_of_guarding(seat),
            Verb::Dream => self.value_of_dream(seat),
            Verb::Check => self.value_of_check(seat),
            _ if seat == self.me || self.lovers_to_protect().has(seat) => NEVER,
            Verb::Kill => self.value_of_attack(seat),
            Verb::Vote => self.value_of_exile(seat),
            Verb::Charm | Verb::Shoot if self.is_wolf() => self.value_of_taking(verb, seat),
            // The table sees a shot, so it has to agree with what this seat has said.
            Verb::Shoot if self.record.supported[self.me].has(seat) => NEVER,
            Verb::Charm | Verb::Poison | Verb::Silence | Verb::Shoot | Verb::Duel => {
                self.belief().wolf[seat] + self.hunch(seat) / 2.0 - self.benefit_of_the_doubt(seat)
            }
        }
    }

    /// Gives the value that a target has to beat, which for a deadly power is how sure of a wolf its holder must be.
    pub fn value_of_passing(&self) -> f64 {
        let caution = match self.personality {
            _ if self.skill == Skill::Coach => 0.0,
            Personality::Bold => -0.05,
            Personality::Wary => 0.05,
            _ => 0.0,
        };
        match (self.view.step, self.role) {
            (Step::Night, Role::Witch) if self.record.victim_on(self.view.day) == Some(self.me) => 0.42,
            (Step::Night, Role::Witch) => caution + if self.view.day > 2 { 0.6 } else { 0.7 },
            (Step::Night, Role::Elder) => 0.3,
            (Step::Shooting(_), Role::Hunter) => 0.45 + caution,
            (Step::Speech(..), _) => 0.55 + caution,
            (Step::Badge, _) => 0.55,
            _ => NEVER / 2.0,
        }
    }

    fn value_of_saving(&self) -> f64 {
        match self.record.victim_on(self.view.day) {
            Some(seat) if seat == self.me || self.lovers_to_protect().has(seat) => 2.0,
            Some(seat) if self.view.day > 1 || !self.plays(Tactic::KeepAntidote) => 1.3 - self.belief().wolf[seat],
            _ => NEVER,
        }
    }

    pub fn value_of_check(&self, seat: Seat) -> f64 {
        let is_checked = self.record.private.seen.iter().any(|seen| seen.0 == seat)
            || self.record.checks_by(self.me).any(|check| check.seat == seat);
        if is_checked || self.record.shown_good.has(seat) {
            NEVER / 4.0
        } else if self.view.step == Step::Night && self.record.flow(self.me, self.view.day) == Some(seat) {
            1.0
        } else if self.record.seers.contains(&seat) {
            0.0
        } else if self.is_hard() {
            let wolf = self.belief().wolf[seat];
            2.0 * wolf * (1.0 - wolf) + 0.2 * wolf + 0.03 * self.tie_breaker(seat)
        } else {
            0.5 * self.tie_breaker(seat)
        }
    }

    /// Says whether a guard should stay in tonight, since the witch will probably save and both together would kill.
    pub fn must_leave_to_witch(&self) -> bool {
        self.view.day == 1 && self.view.board.has(Role::Witch) && self.view.board.guarded_and_saved_dies
    }

    /// Values keeping a seat alive through the night, by how good it looks and how much the wolves want it dead.
    fn value_of_protection(&self, seat: Seat) -> f64 {
        let is_precious = seat == self.me
            || self.lovers_to_protect().has(seat)
            || self.record.claims[seat].is_some_and(Role::is_special);
        let stake = 0.3 + 0.5 * self.belief().seer[seat] + if is_precious { 0.25 } else { 0.0 };
        (1.0 - self.belief().wolf[seat]) * stake + 0.1 * self.tie_breaker(seat)
    }

    fn value_of_guarding(&self, seat: Seat) -> f64 {
        if self.must_leave_to_witch() { 0.6 * NEVER } else { self.value_of_protection(seat) }
    }

    /// A dream protects a seat for one night, and kills it on a second or if the dreamweaver dies.
    fn value_of_dream(&self, seat: Seat) -> f64 {
        let wolf = self.belief().wolf[seat];
        if self.record.private.dreamed == Some(seat) {
            return if wolf > DREAM_TO_KILL && !self.lovers_to_protect().has(seat) { 1.0 + wolf } else { NEVER + wolf };
        }
        let is_likely_to_die = self.record.claims[self.me].is_some_and(Role::is_special);
        let protection = if is_likely_to_die { 0.0 } else { 0.8 * self.value_of_protection(seat) };
        protection.max(wolf + 0.03 * self.tie_breaker(seat))
    }

    fn value_as_heir(&self, seat: Seat) -> f64 {
        if self.record.badge_flow_due(self.me) == Some(seat) {
            let found_good = self.record.private.seen.contains(&(seat, false));
            return if found_good || self.pack.has(seat) || self.is_wolf() && self.tie_breaker(seat) < 0.5 {
                2.0
            } else {
                NEVER
            };
        }
        if self.view.voteless.has(seat) || self.record.attacked[self.me].has(seat) {
            return NEVER;
        }
        // A known wolf's heir would be the next suspect.
        if self.is_hard() && self.is_exposed() {
            return 0.0;
        }
        let for_the_pack = if self.pack.has(seat) { 0.3 } else { 0.0 };
        1.0 - self.belief().wolf[seat] + 0.2 * self.belief().seer[seat] + for_the_pack
    }
}
