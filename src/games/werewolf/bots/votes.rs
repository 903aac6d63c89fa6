//! Values a vote. A bot uses the same values to choose whom to call for, so its vote follows its speech.

use super::super::event::Step;
use super::super::players::Personality;
use super::super::role::Role;
use super::super::seats::{BySeat, Seats};
use super::NEVER;
use super::bot::{Bot, EXPOSED, Skill, best};
use super::strategy::WolfStyle;
use crate::rules::Seat;

impl Bot<'_> {
    pub fn value_as_sheriff(&self, seat: Seat) -> f64 {
        self.belief().seer[seat] + 0.5 * (1.0 - self.belief().wolf[seat]) - self.hunch(seat)
    }

    pub fn value_of_exile(&self, seat: Seat) -> f64 {
        if self.record.reported(self.me, false).has(seat) {
            return 3.0 * NEVER;
        }
        let follows_crowd = self.personality == Personality::Follower && self.skill != Skill::Coach;
        let suspicion = self.belief().wolf[seat] + self.hunch(seat) - self.benefit_of_the_doubt(seat);
        let in_good_faith = suspicion + if follows_crowd { 0.65 } else { 0.45 } * self.support_for_exile(seat);
        in_good_faith + self.commitment(seat) + if self.is_wolf() { self.pack_interest(seat) } else { 0.0 }
    }

    /// Says whether a speaker has spoken since every seer made its claim, and since `seat` claimed any special role.
    fn is_up_to_date(&self, speaker: Seat, seat: Seat) -> bool {
        let is_speaking = speaker == self.me && matches!(self.view.step, Step::Speech(..));
        let claims_power = self.record.claims[seat].is_some_and(Role::is_special).then_some(&seat);
        let mut claimants = self.record.seers.iter().chain(claims_power);
        is_speaking || claimants.all(|&claimant| self.record.heard_since_claim[claimant].has(speaker))
    }

    /// Gives the share of the table that has called for a seat's exile, counting each voice by how far it is trusted.
    pub fn support_for_exile(&self, seat: Seat) -> f64 {
        let belief = self.belief();
        let voice = |by| if self.is_hard() { 1.0 - belief.wolf[by] + belief.seer[by] } else { 1.0 };
        // Rival seers are bound to call for each other.
        let rivals = if self.record.seers.contains(&seat) { self.record.claimants(Role::Seer) } else { Seats::NONE };
        let callers = ((self.record.callers(seat) & self.others()) - rivals).filter(|by| self.is_up_to_date(by, seat));
        callers.iter().map(voice).sum::<f64>() / self.others().iter().map(voice).sum::<f64>().max(1.0)
    }

    /// Gives the pull of its own earlier words, and of the seer that it sided with. The pull is weak if a claim has been made since.
    fn commitment(&self, seat: Seat) -> f64 {
        let strength = if self.is_up_to_date(self.me, seat) { 1.0 } else { 0.2 };
        let backed = self.record.backed[self.me];
        let is_reported_by_its_seer = |wolf| backed.is_some_and(|seer| self.record.reported(seer, wolf).has(seat));
        let is_accused_by_rival = backed.is_some() && self.record.checks_on(seat).any(|check| check.wolf);
        if self.record.reported(self.me, true).has(seat) {
            0.4
        } else if self.record.call(self.me, self.view.day) == Some(seat) {
            strength * 0.25
        } else if is_reported_by_its_seer(true) {
            strength * 0.05
        } else if backed == Some(seat) || is_reported_by_its_seer(false) || is_accused_by_rival {
            strength * -0.4
        } else if self.record.supported[self.me].has(seat) {
            strength * -0.1
        } else {
            0.0
        }
    }

    /// Gives the allowance made for a special role that nobody contests, which is not exiled on a mere suspicion.
    pub fn benefit_of_the_doubt(&self, seat: Seat) -> f64 {
        let is_uncontested = |&role: &Role| self.record.claimants(role).len() <= self.view.board.count(role);
        match self.record.claims[seat].filter(|role| role.is_special()).filter(is_uncontested) {
            _ if self.belief().wolf[seat] > 0.85 => 0.0,
            Some(role) if role == self.role && self.is_impersonated() => 0.0,
            Some(Role::Seer) => 0.6,
            Some(_) => 0.15,
            None => 0.0,
        }
    }

    fn voters(&self) -> Seats {
        self.view.alive - self.view.voteless
    }

    /// Says whether the pack is near enough to winning that votes matter more than cover.
    pub fn is_endgame(&self) -> bool {
        (self.voters() & self.pack).len() + 1 >= (self.voters() - self.pack).len()
    }

    /// Gives what a wolf adds to the value that the good player it poses as would give a vote.
    fn pack_interest(&self, seat: Seat) -> f64 {
        let (is_all_in, backs_false_seer) = (self.is_endgame(), self.wolf_style() == WolfStyle::BacksFalseSeer);
        if !self.pack.has(seat) {
            let is_decisive = self.is_hard() && (is_all_in || backs_false_seer) && self.swing_target() == Some(seat);
            return f64::from(is_decisive) * if is_all_in { 2.0 } else { 0.3 };
        }
        if is_all_in || !self.is_hard() {
            return 1.5 * NEVER;
        }
        let is_lost = self.public_belief().wolf[seat] > EXPOSED || self.record.reported(self.me, true).has(seat);
        if backs_false_seer && !is_lost { NEVER / 2.0 } else { 0.0 }
    }

    /// Returns the good seat that the pack can exile by voting together, going by what the good seats have called for.
    fn swing_target(&self) -> Option<Seat> {
        let suspicion = |seat| self.public_belief().wolf[seat];
        let (mut votes, weight) =
            (BySeat::<f64>::default(), |seat| if self.view.sheriff == Some(seat) { 1.5 } else { 1.0 });
        for voter in (self.voters() - self.pack).iter() {
            let call = self.record.call(voter, self.view.day);
            if let Some(target) = call.or_else(|| best(self.view.alive.without(voter), suspicion)) {
                votes[target] += weight(voter);
            }
        }
        let target = best(self.view.alive - self.pack, |seat| votes[seat] + 0.4 * suspicion(seat))?;
        let with_the_pack = votes[target] + (self.voters() & self.pack).iter().map(weight).sum::<f64>();
        self.view.alive.iter().all(|seat| seat == target || votes[seat] < with_the_pack).then_some(target)
    }
}
