//! The wolves' choices: their plan, their victim, and whom they take along in dying.

use super::super::board::Goal;
use super::super::moves::{Act, Verb};
use super::super::players::Personality;
use super::super::role::Role;
use super::super::statement::{ReasonKind, Stance, Statement};
use super::NEVER;
use super::bot::{Bot, Topic, best};
use super::strategy::Tactic;
use crate::rules::Seat;

impl Bot<'_> {
    /// Takes a wolf's part in the night. The first wolf awake proposes a victim and a plan, and the pack then follows
    /// the first vote that is cast.
    pub fn act_with_pack(&self) -> Act {
        let (private, victims) = (&self.record.private, self.view.targets(Verb::Kill));
        let lead = private.pointed.first().copied().or(private.proposal.map(Some));
        let is_bearable =
            |victim: &Option<Seat>| victim.is_none_or(|seat| victims.has(seat) && !private.lovers.has(seat));
        let victim = lead.filter(is_bearable).unwrap_or_else(|| self.bait().or(self.best_target(Verb::Kill, victims)));
        match victim {
            Some(victim) if lead.is_none() && self.view.remarks == 0 => {
                let reason = Some(self.reason_to_kill(victim)).filter(|reason| reason.kind != ReasonKind::Hunch);
                let proposal = Statement::About(Stance::Propose, victim, reason);
                Act::Speak { statements: [proposal].into_iter().chain(self.plan()).collect(), ends: false }
            }
            Some(victim) => Act::Target(Verb::Kill, victim),
            None => Act::Pass,
        }
    }

    /// Returns the wolf that the pack is to attack in the hope that the witch saves it, if it does that.
    fn bait(&self) -> Option<Seat> {
        let is_affordable = self.view.day == 1 && self.view.board.has(Role::Witch) && self.pack.len() > 2;
        let wolves = (self.pack & self.view.targets(Verb::Kill)) - self.record.private.lovers;
        best(wolves, |seat| self.tie_breaker(seat))
            .filter(|_| is_affordable && self.is_hard() && self.plays(Tactic::AttackOwnWolf))
    }

    /// Proposes who is to claim seer, or that nobody does.
    fn plan(&self) -> Option<Statement> {
        let tactic = match self.view.day {
            _ if !self.is_unproven(Role::Seer) || self.false_seer().is_some() => return None,
            1 => Tactic::FakeSeer,
            2 => Tactic::FakeSeerLate,
            _ => return None,
        };
        let suitability = |seat| {
            // A wolf king or a wolf beauty is the least sorry to be exiled.
            let takes_one_along = matches!(self.view.role_of(seat), Some(Role::WolfKing | Role::WolfBeauty));
            let is_bold = self.personality_of(seat) == Some(Personality::Bold);
            self.roll(Topic::FalseSeer, seat) + 0.3 * f64::from(takes_one_along) + 0.2 * f64::from(is_bold)
        };
        let free = (self.pack & self.view.alive).filter(|seat| self.record.claims[seat].is_none());
        match best(free, suitability).filter(|_| self.pack.len() > 1 && self.plays(tactic)) {
            Some(seat) => Some(Statement::about(Stance::Bluff, seat)),
            None => (self.view.day == 1).then_some(Statement::Hide),
        }
    }

    /// Estimates, for a wolf, the chance that a good seat has a special role.
    pub fn chance_of_power(&self, seat: Seat) -> f64 {
        let role = |seat| self.view.role_of(seat).or(self.record.claims[seat]);
        let good = self.view.seats() - self.pack;
        let declared = good.filter(|it| role(it).is_some_and(Role::is_special)).len();
        let hidden = self.view.board.roles.iter().filter(|it| it.is_special()).count().saturating_sub(declared);
        match role(seat) {
            Some(role) if role.is_special() => 0.95,
            Some(_) => 0.05,
            None => (hidden as f64 / good.filter(|it| role(it).is_none()).len().max(1) as f64).min(1.0),
        }
    }

    /// Says whether the wolves do better to kill the special roles than the villagers.
    pub fn hunts_powers(&self) -> bool {
        let good = self.view.alive - self.pack;
        let powers: f64 = good.iter().map(|seat| self.chance_of_power(seat)).sum();
        self.view.board.goal != Goal::Side
            || powers <= good.len() as f64 - powers + 0.6
            || !self.view.board.has(Role::Villager)
    }

    /// Gives the chance that a good seat is of the kind that the wolves are trying to wipe out.
    pub fn chance_of_hunted_kind(&self, seat: Seat) -> f64 {
        if self.hunts_powers() { self.chance_of_power(seat) } else { 1.0 - self.chance_of_power(seat) }
    }

    /// Values a seat's death to the wolves, however it comes about.
    fn value_of_death(&self, seat: Seat) -> f64 {
        let power = match self.view.role_of(seat).or(self.record.claims[seat]) {
            Some(Role::Seer) => 0.6,
            Some(Role::Witch) if self.record.said(seat, Stance::Poisoned).next().is_none() => 0.3,
            Some(Role::Guard | Role::Knight | Role::Dreamweaver) => 0.2,
            _ => 0.0,
        };
        // A seat that the table suspects can be left for the table to exile.
        let trust = 1.0 - self.public_belief().wolf[seat];
        0.6 * self.chance_of_hunted_kind(seat) + power + 0.4 * trust + 0.08 * self.tie_breaker(seat)
    }

    pub fn value_of_attack(&self, seat: Seat) -> f64 {
        let claim = self.view.role_of(seat).or(self.record.claims[seat]);
        if self.pack.has(seat) {
            return NEVER;
        }
        if !self.is_hard() {
            return 0.5 * self.tie_breaker(seat) + if claim.is_some_and(Role::is_special) { 0.3 } else { 0.0 };
        }
        let has_protector = self.view.board.has(Role::Guard) || self.view.board.has(Role::Dreamweaver);
        let risk = match claim {
            Some(Role::Seer) if self.would_expose_false_seer(seat) => 0.9,
            Some(Role::Seer) if has_protector && self.tie_breaker(seat) < 0.5 => 0.9,
            Some(Role::Hunter) => 0.25,
            _ => 0.0,
        };
        self.value_of_death(seat) - risk
    }

    /// Says whether killing this claimant would give away a false seer whom the table may yet believe.
    pub fn would_expose_false_seer(&self, seer: Seat) -> bool {
        self.false_seer().is_some_and(|it| self.view.alive.has(it)) && self.public_belief().seer[seer] < 0.6
    }

    /// Values a seat as the one that a wolf takes along: by a shot, an explosion or a charm.
    pub fn value_of_taking(&self, verb: Verb, seat: Seat) -> f64 {
        let private = &self.record.private;
        let victim = private.pointed.first().copied().flatten().filter(|_| verb == Verb::Charm);
        if self.pack.has(seat) || victim == Some(seat) {
            return NEVER;
        }
        // A hunter who dies of a charm cannot shoot back.
        let hunter = if verb == Verb::Charm { 0.3 } else { -0.4 };
        self.value_of_death(seat) + if self.record.claims[seat] == Some(Role::Hunter) { hunter } else { 0.0 }
    }

    /// Returns an explosion, if this wolf is as good as exiled and can gain something by one.
    pub fn explosion(&self) -> Option<Act> {
        let has_company = (self.pack & self.view.alive).len() > 1 && self.lovers_to_protect().is_empty();
        let is_cornered = self.view.candidates.is_empty() && self.record.is_under_pressure(self.me);
        if !(has_company && is_cornered && self.view.may(&Act::Explode(None))) {
            return None;
        }
        let suspicion = self.public_belief().wolf[self.me];
        if self.role == Role::WhiteWolfKing {
            let prey = best(self.others() - self.pack, |seat| self.value_of_taking(Verb::Shoot, seat));
            return (suspicion > 0.5).then_some(Act::Explode(prey));
        }
        // It keeps the seer from reporting. A wolf king would rather be exiled, and shoot.
        let seer_is_to_speak = self.true_seer().is_some_and(|it| (self.others() - self.record.spoke_today).has(it));
        let dares = self.is_hard() && self.role == Role::Wolf && self.personality == Personality::Bold;
        (dares && seer_is_to_speak && suspicion > 0.9).then_some(Act::Explode(None))
    }
}
