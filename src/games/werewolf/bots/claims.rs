//! When a bot comes out with a role, and the story that a lying wolf tells.

use super::super::event::{Contest, SpeechKind};
use super::super::players::Personality;
use super::super::record::{Check, Plan};
use super::super::role::Role;
use super::super::seats::{Seats, at};
use super::super::statement::{Stance, Statement};
use super::mind::{Mind, best};
use crate::rules::{Dice, Seat};

/// The most checks in one speech, which keeps it within the rules' limit.
const MOST_REPORTS: usize = 6;
/// The roles that a cornered wolf may claim, the hardest to disprove first.
const COVERS: [Role; 4] = [Role::Witch, Role::Guard, Role::Hunter, Role::Idiot];

/// The kinds of false check.
#[derive(Clone, Copy, PartialEq)]
enum Lie {
    Accuse,
    Flatter,
    ClearPackmate,
}

impl Mind<'_> {
    /// Whether this wolf is the one to pose as the seer.
    pub fn is_to_bluff(&self) -> bool {
        let record = &self.record;
        if let Some(bluffer) = self.bluffer() {
            return bluffer == self.me;
        }
        let passed_it_up = |seat| {
            record.spoke.has(seat) || !self.view.alive.has(seat) || !record.ran.is_empty() && !record.ran.has(seat)
        };
        let is_named = record.checks_on(self.me).any(|check| check.wolf);
        let is_called_on = match record.private.plan {
            Some(Plan::Bluff(seat)) => seat == self.me || self.is_hard && (is_named || passed_it_up(seat)),
            _ => self.is_hard && is_named,
        };
        is_called_on && !self.pack.is_empty() && !record.spoke.has(self.me) && self.is_unproven(Role::Seer)
    }

    /// Whether the board has this role, and the moderator has not shown who holds it.
    fn is_unproven(&self, role: Role) -> bool {
        self.view.board.has(role) && self.view.seats().iter().all(|seat| self.record.shown[seat] != Some(role))
    }

    /// A false check that agrees with all that the table knows, and with the earlier ones.
    fn invent_check(&self, dice: &mut Dice) -> Option<Check> {
        use Lie::{Accuse, ClearPackmate, Flatter};
        let record = &self.record;
        let told: Seats = record.checks_by(self.me).map(|check| check.seat).collect();
        let accused: Seats = record.checks_by(self.me).filter(|check| check.wolf).map(|check| check.seat).collect();
        let rivals = record.claimants(Role::Seer).without(self.me);
        let may_accuse = (accused | rivals | record.shown_wolves).len() < self.view.board.wolves();
        let fresh = self.others() - told - rivals - record.shown_good;
        // The pack's last victim may be about to be found dead, and a power would fight back.
        let last_victim = record.private.victims.last().map(|victim| victim.1);
        let is_prey = |seat| Some(seat) != last_victim && !record.claims[seat].is_some_and(Role::is_special);
        let prey = if may_accuse { (fresh - self.pack).filter(is_prey) } else { Seats::NONE };
        let lie = *dice.pick(&[Accuse, Accuse, if self.is_hard { Flatter } else { Accuse }, Flatter, ClearPackmate])?;
        let fitting = match lie {
            Accuse => prey,
            Flatter => fresh - self.pack,
            ClearPackmate => fresh & self.pack,
        };
        let whims: Vec<f64> = self.view.seats().iter().map(|_| dice.fraction()).collect();
        let is_credible =
            |seat| f64::from(self.is_hard) * self.table.wolf[seat] * if lie == Accuse { 1.0 } else { -1.0 };
        let appeal = |seat| at(&whims, seat).unwrap_or(&0.0) + is_credible(seat);
        let promised = record.flow(self.me, self.view.day).filter(|&seat| !told.has(seat));
        let seat = promised.or_else(|| best(fitting, appeal)).or_else(|| best(fresh, appeal))?;
        Some(Check {
            day: self.view.day,
            is_by_badge: false,
            seer: self.me,
            seat,
            wolf: lie == Accuse && prey.has(seat) || record.shown_wolves.has(seat),
        })
    }

    /// A seer's checks that the table has not heard, true or made up.
    fn reports(&mut self, dice: &mut Dice) -> Vec<Statement> {
        self.record.hear_statement(self.me, Statement::Claim(Role::Seer));
        let told = self.record.checks_by(self.me).count();
        for (seat, wolf) in self.record.private.seen.clone() {
            self.record.hear_statement(self.me, Statement::Report { seat, wolf });
        }
        let owed = if self.pack.is_empty() { 0 } else { usize::from(self.view.day).saturating_sub(told) };
        for _ in 0..owed.min(MOST_REPORTS) {
            if let Some(check) = self.invent_check(dice) {
                self.record.hear_statement(self.me, Statement::Report { seat: check.seat, wolf: check.wolf });
            }
        }
        let untold = self.record.checks_by(self.me).skip(told).take(MOST_REPORTS);
        untold.map(|check| Statement::Report { seat: check.seat, wolf: check.wolf }).collect()
    }

    fn cover_story(&self, kind: SpeechKind) -> Option<Role> {
        let cover = COVERS.into_iter().find(|&role| self.is_unproven(role) && self.record.claimants(role).is_empty());
        let dares = self.is_hard
            && kind != SpeechKind::LastWords
            && (self.view.day > 1 || self.personality == Personality::Bold);
        cover.filter(|_| dares).or(self.view.board.has(Role::Villager).then_some(Role::Villager))
    }

    /// Whether a good seat that is in no danger does better to come out than to stay hidden.
    fn has_cause_to_come_out(&self) -> bool {
        let (private, view) = (&self.record.private, self.view);
        let is_usurped = self.record.claimants(self.role).len() >= view.board.count(self.role);
        let has_nothing_to_lose = private.saved.is_some() && private.poisoned.is_some();
        let is_late = view.day >= if self.personality == Personality::Wary { 4 } else { 3 } && self.role != Role::Guard;
        let can_vouch = private.saved.is_some_and(|seat| view.alive.has(seat) && self.is_in_danger(seat));
        self.role.is_special() && (is_usurped || has_nothing_to_lose || self.is_hard && (is_late || can_vouch))
    }

    /// The role to come out with now, other than the seer's.
    fn role_to_claim(&self, kind: SpeechKind) -> Option<Role> {
        let is_last_chance = matches!(kind, SpeechKind::LastWords | SpeechKind::Tie(Contest::Exile));
        let is_pressed = is_last_chance || self.is_in_danger(self.me);
        if self.role.is_wolf() {
            self.cover_story(kind).filter(|_| is_pressed)
        } else {
            (is_pressed || self.has_cause_to_come_out()).then_some(self.role)
        }
    }

    /// What a witch, true or false, has yet to tell of her potions.
    fn potions(&self) -> Vec<Statement> {
        let (private, nights) = (&self.record.private, &self.record.nights);
        // A wolf knows whom the true witch saved: the victim who did not die.
        let survived =
            |&&(night, seat): &&(u16, Seat)| (1..).zip(nights).any(|(it, dead)| it == night && !dead.has(seat));
        let saved =
            if self.pack.is_empty() { private.saved } else { private.victims.iter().find(survived).map(|it| it.1) };
        let untold = [(Stance::Saved, saved), (Stance::Poisoned, private.poisoned)]
            .into_iter()
            .filter(|&(stance, _)| self.record.said(self.me, stance).next().is_none());
        untold.filter_map(|(stance, seat)| Some(Statement::about(stance, seat?))).collect()
    }

    /// The claims that open a speech. The rest of it is then reasoned as if the table had heard them.
    pub fn claims(&mut self, kind: SpeechKind, dice: &mut Dice) -> Vec<Statement> {
        let claimed = self.record.claims[self.me];
        let mut said = Vec::new();
        if self.role == Role::Seer || self.is_to_bluff() {
            said.extend((claimed != Some(Role::Seer)).then_some(Statement::Claim(Role::Seer)));
            said.extend(self.reports(dice));
        } else if let Some(role) = self.role_to_claim(kind).filter(|_| claimed.is_none()) {
            self.record.hear_statement(self.me, Statement::Claim(role));
            said.push(Statement::Claim(role));
        }
        if self.record.claims[self.me] == Some(Role::Witch) {
            said.extend(self.potions());
        }
        if !said.is_empty() {
            self.pretend();
        }
        said
    }
}
