//! Makes up a wolf's lies. They are only ever about what the table cannot see, and they fit everything that it can.

use super::super::event::SpeechKind;
use super::super::record::{Death, Plan};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::Statement;
use super::bot::{Bot, Topic, best};
use super::claims::MAX_REPORTS;
use super::strategy::Tactic;
use crate::rules::{Dice, Seat};

/// The kinds of false check.
#[derive(Clone, Copy, PartialEq)]
enum FalseCheck {
    AccuseGoodSeat,
    ClearGoodSeat,
    ClearPackmate,
    /// 狼查杀狼: whichever of the two the table believes, it then trusts a wolf.
    AccusePackmate,
    /// A true seer sometimes checks the seat that dies that night, so a false one does too.
    ClearVictim,
}

impl FalseCheck {
    fn pick(dice: &mut Dice) -> Self {
        let shares = [
            (Self::AccuseGoodSeat, 0.33),
            (Self::ClearGoodSeat, 0.31),
            (Self::ClearPackmate, 0.22),
            (Self::AccusePackmate, 0.08),
        ];
        let mut roll = dice.fraction();
        for (kind, share) in shares {
            roll -= share;
            if roll < 0.0 {
                return kind;
            }
        }
        Self::ClearVictim
    }
}

impl Bot<'_> {
    /// Says whether this wolf is to claim seer: the pack chose it, or the wolf that it chose has let the chance go.
    pub fn is_to_fake_seer(&self) -> bool {
        let record = &self.record;
        let Some(Plan::Bluff(chosen)) = record.private.plan else { return false };
        let has_missed_chance = |seat| record.spoke.has(seat) || !record.ran.is_empty() && !record.ran.has(seat);
        let stands_in = self.view.day == 1 && has_missed_chance(chosen) && !has_missed_chance(self.me);
        (chosen == self.me || stands_in) && self.false_seer().is_none() && self.is_unproven(Role::Seer)
    }

    /// Returns the role that a wolf who has claimed nothing yet claims now, if any.
    pub fn false_role(&self, kind: SpeechKind, is_pressed: bool) -> Option<Role> {
        if self.is_to_fake_seer() {
            return Some(Role::Seer);
        }
        let is_debate = kind == SpeechKind::Debate && self.is_hard();
        let two_died = self.record.nights.last().is_some_and(|dead| dead.len() > 1);
        if is_debate && two_died && self.can_pose_as(Role::Witch) && self.plays(Tactic::FakePoison) {
            return Some(Role::Witch);
        }
        let fakes_power = match kind {
            SpeechKind::LastWords => self.plays(Tactic::FakeLastWords),
            _ if is_pressed => self.plays(Tactic::FakePower) || self.role == Role::WolfKing,
            _ => is_debate && self.view.day >= 3 && self.plays(Tactic::FakePowerFreely),
        };
        let plain = (is_pressed && self.view.board.has(Role::Villager)).then_some(Role::Villager);
        self.false_power().filter(|_| fakes_power).or(plain)
    }

    /// Says whether what the table has seen, or is about to see, leaves room for this wolf to have a special role.
    fn can_pose_as(&self, role: Role) -> bool {
        let would_show = match (role, self.record.deaths[self.me]) {
            (Role::Idiot, Some((_, Death::Exile))) => true,
            (Role::Hunter, Some(_)) => self.role != Role::WolfKing,
            _ => false,
        };
        self.is_unproven(role) && !would_show && !self.record.claimants(role).overlaps(self.pack)
    }

    /// Picks the special role to claim. It prefers one that nobody has claimed, and a wolf king prefers the hunter.
    fn false_power(&self) -> Option<Role> {
        let appeal = |&role: &Role| {
            let is_free = self.record.claimants(role).is_empty();
            let has_gun = role == Role::Hunter && self.role == Role::WolfKing;
            self.roll(Topic::FalseRole, Seat(role as u8)) + f64::from(is_free) + f64::from(has_gun)
        };
        let powers = self.view.board.kinds().filter(|&role| role.is_special() && role != Role::Seer);
        powers.filter(|&role| self.can_pose_as(role)).max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
    }

    /// Returns whom a false witch says that she saved and poisoned, to fit a quiet night and a night with two deaths.
    pub fn false_potions(&self) -> (Option<Seat>, Option<Seat>) {
        let (record, roll) = (&self.record, |seat| self.roll(Topic::FalseRole, seat));
        let quiet_night = (1..=u16::MAX).zip(&record.nights).find(|night| night.1.is_empty()).map(|night| night.0);
        let victim = record.private.victims.iter().find(|victim| Some(victim.0) == quiet_night).map(|it| it.1);
        let packmate = best((self.pack & self.others()).filter(|seat| roll(seat) < 0.2), roll);
        let saved = quiet_night.and(packmate.or(victim)).filter(|&seat| seat != self.me);
        let poisoned = record.nights.iter().find(|dead| dead.len() > 1).and_then(|it| best(it.without(self.me), roll));
        (saved, poisoned)
    }

    /// Reports a made-up check for each night that this false seer has not yet accounted for.
    pub fn report_false_checks(&mut self, dice: &mut Dice) {
        let owed = usize::from(self.view.day).saturating_sub(self.record.checks_by(self.me).count());
        for _ in 0..owed.min(MAX_REPORTS) {
            if let Some((seat, wolf)) = self.false_check(dice) {
                self.say(Statement::Report { seat, wolf });
            }
        }
    }

    fn false_check(&self, dice: &mut Dice) -> Option<(Seat, bool)> {
        let record = &self.record;
        let (accused, cleared) = (record.reported(self.me, true), record.reported(self.me, false));
        let rivals = record.claimants(Role::Seer).without(self.me);
        let unchecked = self.view.seats().without(self.me) - accused - cleared;
        let fresh = (unchecked & self.view.alive) - rivals - record.shown_good;
        let victim = record.victim_on(self.view.day).into_iter().collect::<Seats>();
        // The victim may be about to be found dead, and a special role would fight back.
        let accusable = if (accused | rivals | record.shown_wolves).len() < self.view.board.wolves() {
            (fresh - victim).filter(|seat| !record.claims[seat].is_some_and(Role::is_special))
        } else {
            Seats::NONE
        };
        let kind = FalseCheck::pick(dice);
        let (fitting, mut wolf) = match kind {
            FalseCheck::AccuseGoodSeat => (accusable - self.pack, true),
            FalseCheck::AccusePackmate if self.is_hard() => (accusable & self.pack, true),
            FalseCheck::ClearGoodSeat => (fresh - self.pack, false),
            FalseCheck::ClearPackmate | FalseCheck::AccusePackmate => (fresh & self.pack, false),
            FalseCheck::ClearVictim => ((victim & unchecked) - rivals, false),
        };
        let promised = record.flow(self.me, self.view.day).filter(|&seat| unchecked.has(seat));
        if let Some(seat) = promised {
            wolf = if self.pack.has(seat) { kind == FalseCheck::AccusePackmate } else { dice.below(2) == 0 };
        }
        let plausibility =
            |seat| if wolf { self.public_belief().wolf[seat] } else { 0.0 } + 0.5 * self.tie_breaker(seat);
        let seat = promised.or_else(|| best(fitting, plausibility)).or_else(|| best(fresh, plausibility))?;
        let may_accuse = accusable.has(seat) && (!self.pack.has(seat) || kind == FalseCheck::AccusePackmate);
        Some((seat, wolf && may_accuse || record.shown_wolves.has(seat)))
    }
}
