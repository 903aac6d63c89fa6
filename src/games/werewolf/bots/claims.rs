//! Decides when a bot comes out with a role, and what it then reports.

use super::super::event::{BallotPurpose, SpeechKind};
use super::super::players::Personality;
use super::super::role::Role;
use super::super::statement::{Stance, Statement};
use super::bot::{Bot, best};
use super::strategy::Tactic;
use crate::rules::Dice;

/// The most checks that are reported in one speech, which leaves room for the rest of it.
pub const MAX_REPORTS: usize = 6;

impl Bot<'_> {
    /// Makes the claims that open a speech. The rest of the speech is then reasoned as if the table had heard them.
    pub fn make_claims(&mut self, kind: SpeechKind, dice: &mut Dice) {
        let said_before = self.speech.len();
        if let Some(role) = self.role_to_claim(kind).filter(|&role| self.record.claims[self.me] != Some(role)) {
            self.say(Statement::Claim(role));
        }
        match self.record.claims[self.me] {
            Some(Role::Seer) if self.is_wolf() => self.report_false_checks(dice),
            Some(Role::Seer) => self.report_checks(),
            Some(Role::Witch) => self.report_potions(),
            _ => {}
        }
        if self.speech.len() > said_before {
            self.reconsider();
        }
    }

    fn role_to_claim(&self, kind: SpeechKind) -> Option<Role> {
        let is_last_chance = matches!(kind, SpeechKind::LastWords | SpeechKind::Tie(BallotPurpose::Exile));
        let is_pressed = is_last_chance || self.record.is_under_pressure(self.me);
        match self.record.claims[self.me] {
            _ if self.record.shown[self.me].is_some() => None,
            // A good seat owns up to a false claim in its next speech.
            Some(_) => (!self.is_wolf() && self.view.remarks == 0).then_some(self.role),
            None if self.is_wolf() => self.false_role(kind, is_pressed),
            None if self.role == Role::Seer => (is_pressed || !self.stays_hidden()).then_some(Role::Seer),
            None if self.is_decoy() && !is_pressed && self.record.seers.is_empty() => {
                (kind == SpeechKind::Campaign || !self.view.board.sheriff).then_some(Role::Seer)
            }
            None => (is_pressed || self.has_cause_to_come_out(kind)).then_some(self.role),
        }
    }

    /// Says whether this villager means to claim seer, in order to draw the wolves' attack.
    pub fn is_decoy(&self) -> bool {
        let is_first_turn = self.view.day == 1 && !self.record.spoke.has(self.me);
        self.role == Role::Villager && is_first_turn && self.is_unproven(Role::Seer) && self.plays(Tactic::Decoy)
    }

    /// Says whether the seer keeps quiet today. It never does while a false seer is accusing someone.
    pub fn stays_hidden(&self) -> bool {
        let has_news =
            self.record.private.seen.iter().any(|seen| seen.1) || self.record.checks.iter().any(|it| it.wolf);
        let tactic = if self.view.board.sheriff { Tactic::HideSeerFromElection } else { Tactic::HideSeer };
        // Without an election to miss, it always contests a claim that it has heard.
        let is_contested = !self.view.board.sheriff && !self.record.seers.is_empty();
        self.view.day == 1 && !has_news && !is_contested && self.plays(tactic)
    }

    /// Says whether another seat is claiming this one's special role.
    pub fn is_impersonated(&self) -> bool {
        let rivals = self.record.claimants(self.role).without(self.me);
        self.role.is_special() && rivals.len() >= self.view.board.count(self.role)
    }

    /// Says whether a good seat that is in no danger does better to come out than to stay hidden.
    fn has_cause_to_come_out(&self, kind: SpeechKind) -> bool {
        let (private, view) = (&self.record.private, self.view);
        let has_used_both_potions = private.saved.is_some() && private.poisoned.is_some();
        let can_vouch = private.saved.is_some_and(|seat| {
            view.alive.has(seat) && (self.record.is_under_pressure(seat) || self.plays(Tactic::OpenWitch))
        });
        let acts_in_secret = matches!(self.role, Role::Guard | Role::Dreamweaver | Role::Cupid);
        let is_late = view.day >= 3 + u16::from(self.personality == Personality::Wary) && !acts_in_secret;
        let has_cause = has_used_both_potions || self.is_hard() && (is_late || can_vouch);
        self.is_impersonated() || self.role.is_special() && kind == SpeechKind::Debate && has_cause
    }

    /// Says whether the board has this role, and the moderator has not shown who holds it.
    pub fn is_unproven(&self, role: Role) -> bool {
        self.view.board.has(role) && self.view.seats().iter().all(|seat| self.record.shown[seat] != Some(role))
    }

    /// Reports a true seer's checks that the table has not heard. A decoy clears one seat at random.
    fn report_checks(&mut self) {
        let mut checks = self.record.private.seen.clone();
        if self.is_decoy() && self.record.checks_by(self.me).next().is_none() {
            checks.extend(best(self.others(), |seat| self.tie_breaker(seat)).map(|seat| (seat, false)));
        }
        checks.retain(|&(seat, wolf)| !self.record.reported(self.me, wolf).has(seat));
        for (seat, wolf) in checks.into_iter().take(MAX_REPORTS) {
            self.say(Statement::Report { seat, wolf });
        }
    }

    /// Reports what a witch, true or false, has not yet told of her potions.
    fn report_potions(&mut self) {
        let private = &self.record.private;
        let (saved, poisoned) = if self.is_wolf() { self.false_potions() } else { (private.saved, private.poisoned) };
        for (stance, seat) in [(Stance::Saved, saved), (Stance::Poisoned, poisoned)] {
            if let Some(seat) = seat.filter(|_| self.record.said(self.me, stance).next().is_none()) {
                self.say(Statement::about(stance, seat));
            }
        }
    }
}
