//! A bot's speech: what it claims, whom it answers, and whom it wants out.

use super::super::cast::Temper;
use super::super::event::{Contest, Occasion};
use super::super::moves::{Act, Verb};
use super::super::record::{Check, Plan};
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::{Ground, Reason, Stance, Statement};
use super::mind::{Mind, best};
use crate::play::{Dice, Seat};

fn because(stance: Stance, seat: Seat, reason: Option<Reason>) -> Statement {
    Statement::About(stance, seat, reason)
}

impl Mind<'_> {
    /// Whether this wolf is the one to pose as the seer.
    pub fn is_to_bluff(&self) -> bool {
        let (record, view) = (&self.record, self.view);
        if let Some(bluffer) = self.bluffer() {
            return bluffer == self.me;
        }
        let is_open = !self.pack.is_empty() && view.board.has(Role::Seer) && record.claims[self.me].is_none();
        let is_named = record.checks_on(self.me).any(|check| check.wolf);
        let failed =
            |seat| record.spoke.has(seat) || !view.alive.has(seat) || !record.ran.is_empty() && !record.ran.has(seat);
        is_open
            && !record.spoke.has(self.me)
            && view.seats().iter().all(|seat| record.shown[seat] != Some(Role::Seer))
            && match record.private.plan {
                Some(Plan::Bluff(seat)) if seat == self.me => true,
                Some(Plan::Bluff(seat)) => self.is_hard && (is_named || failed(seat)),
                _ => self.is_hard && is_named,
            }
    }

    /// A false check that agrees with all that the table knows, and with the earlier ones.
    fn invent_check(&self, dice: &mut Dice) -> Option<Check> {
        let record = &self.record;
        let told: Seats = record.checks_by(self.me).map(|check| check.seat).collect();
        let rivals = record.seers.iter().copied().collect::<Seats>().without(self.me);
        let accused = record.checks_by(self.me).filter(|check| check.wolf).map(|check| check.seat).collect::<Seats>();
        let may_accuse = (accused | rivals | record.shown_wolves).len() < self.view.board.wolves();
        let last_victim = record.private.victims.last().map(|victim| victim.1).into_iter().collect();
        let fresh = self.others() - told - rivals - record.shown_good;
        let promised = record.flow(self.me, self.view.day).filter(|&seat| !told.has(seat));
        let is_easy_prey = |seat| !self.pack.has(seat) && !record.claims[seat].is_some_and(Role::is_special);
        let (prey, mates) = ((fresh - last_victim).those(is_easy_prey), fresh & self.pack);
        let kinds = if self.is_hard {
            [prey, prey, fresh - self.pack, fresh - self.pack, mates]
        } else {
            [prey, prey, prey, fresh, mates]
        };
        let kind = dice.below(kinds.len());
        let seats = if kinds[kind].is_empty() { fresh } else { kinds[kind] };
        let whim: Vec<f64> = self.view.seats().iter().map(|_| dice.fraction()).collect();
        let suits = |seat: Seat| {
            whim[usize::from(seat.0) - 1] + if self.is_hard && kind < 2 { self.table.wolf[seat] } else { 0.0 }
        };
        let seat = promised.or_else(|| best(seats, suits))?;
        let wolf = may_accuse && prey.has(seat) && kind < if self.is_hard { 2 } else { 3 };
        Some(Check { seer: self.me, seat, wolf: wolf || record.shown_wolves.has(seat) })
    }

    /// A seer's checks that the table has not heard, true or made up.
    fn reports(&mut self, dice: &mut Dice) -> Vec<Statement> {
        let told = self.record.checks_by(self.me).count();
        self.record.claim(self.me, Role::Seer);
        for (seat, wolf) in self.record.private.seen.clone() {
            self.record.add_check(Check { seer: self.me, seat, wolf });
        }
        for _ in told..if self.pack.is_empty() { 0 } else { usize::from(self.view.day).min(told + 6) } {
            self.invent_check(dice).into_iter().for_each(|check| self.record.add_check(check));
        }
        let fresh = self.record.checks_by(self.me).skip(told).take(6);
        fresh.map(|check| Statement::Report { seat: check.seat, wolf: check.wolf }).collect()
    }

    /// The role to come out with now, other than the seer's.
    fn role_to_claim(&self, occasion: Occasion) -> Option<Role> {
        let (record, view) = (&self.record, self.view);
        let is_pressed =
            matches!(occasion, Occasion::LastWords | Occasion::Tie(Contest::Exile)) || self.is_in_danger(self.me);
        if self.role.is_wolf() {
            let is_free = |role: &Role| {
                record.claimants(*role).is_empty() && view.seats().iter().all(|it| record.shown[it] != Some(*role))
            };
            let hard_to_disprove = [Role::Witch, Role::Guard, Role::Hunter, Role::Idiot];
            let cover = hard_to_disprove.into_iter().filter(|&role| view.board.has(role)).find(is_free);
            let dares =
                self.is_hard && occasion != Occasion::LastWords && (view.day > 1 || self.temper == Temper::Bold);
            return cover
                .filter(|_| dares)
                .or(view.board.has(Role::Villager).then_some(Role::Villager))
                .filter(|_| is_pressed);
        }
        let is_usurped = self.role.is_special() && record.claimants(self.role).len() >= view.board.count(self.role);
        let has_news = self.role == Role::Witch && record.private.saved.is_some() && record.private.poisoned.is_some();
        let late_in_the_day = view.day >= if self.temper == Temper::Wary { 4 } else { 3 };
        let helps_the_count = self.is_hard && self.role.is_special() && self.role != Role::Guard && late_in_the_day;
        let saved_in_danger =
            self.is_hard && record.private.saved.is_some_and(|seat| view.alive.has(seat) && self.is_in_danger(seat));
        (is_pressed || is_usurped || has_news || helps_the_count || saved_in_danger).then_some(self.role)
    }

    fn claims(&mut self, occasion: Occasion, dice: &mut Dice) -> Vec<Statement> {
        let claimed = self.record.claims[self.me];
        let mut said = Vec::new();
        if self.role == Role::Seer || self.is_to_bluff() {
            said.extend((claimed != Some(Role::Seer)).then_some(Statement::Claim(Role::Seer)));
            said.extend(self.reports(dice));
        } else if let Some(role) = self.role_to_claim(occasion).filter(|_| claimed.is_none()) {
            self.record.claim(self.me, role);
            said.push(Statement::Claim(role));
        }
        if self.record.claims[self.me] == Some(Role::Witch) {
            let (private, is_untold) =
                (&self.record.private, |stance| self.record.said(self.me, stance).next().is_none());
            // A wolf knows whom the true witch saved: the victim who did not die.
            let survivor = private.victims.iter().find(|&&(night, seat)| {
                self.record.nights.get(usize::from(night).wrapping_sub(1)).is_some_and(|dead| !dead.has(seat))
            });
            let saved = if self.pack.is_empty() { private.saved } else { survivor.map(|victim| victim.1) };
            let potions = [(Stance::Saved, saved), (Stance::Poisoned, private.poisoned)];
            said.extend(
                potions
                    .into_iter()
                    .filter_map(|(stance, seat)| Some(Statement::about(stance, seat.filter(|_| is_untold(stance))?))),
            );
        }
        if !said.is_empty() {
            self.pretend();
        }
        said
    }

    /// A reply to whoever has named this seat a wolf, or spoken against it today.
    fn answer(&self) -> Option<Statement> {
        let answered: Seats = self.record.said(self.me, Stance::Answer).map(|remark| remark.seat).collect();
        let named: Seats = self.record.checks_on(self.me).filter(|check| check.wolf).map(|check| check.seer).collect();
        let rivals = if self.record.seers.contains(&self.me) { self.view.seats() - named } else { Seats::NONE };
        let accusers = ((named | self.accusers(Some(self.view.day))) & self.others()) - answered - rivals;
        let accuser = best(accusers, |seat| self.belief.wolf[seat] + f64::from(named.has(seat)))?;
        let is_about_me = |reason: &Reason| reason.other == Some(self.me) && reason.ground != Ground::BadCheck;
        let reason =
            self.fact_against(accuser).filter(|reason| !is_about_me(reason) && self.belief.wolf[accuser] > 0.35);
        Some(because(Stance::Answer, accuser, reason))
    }

    /// Which claimant it takes for the seer, if it has not said so already.
    fn backing(&self) -> Option<Statement> {
        let claimants = self.record.seers.iter().copied().collect::<Seats>();
        let seer = best(claimants, |seat| self.belief.seer[seat] - self.hunch(seat))?;
        let is_news = self.record.said(self.me, Stance::Back).last().is_none_or(|remark| remark.seat != seer);
        let is_worth_saying = claimants.len() > 1 || self.view.alive.has(seer) && self.belief.seer[seer] > 0.6;
        let says = is_news && is_worth_saying && !claimants.has(self.me) && self.belief.seer[seer] > 0.3;
        says.then(|| because(Stance::Back, seer, self.fact_for(seer).or(Some(Ground::Hunch.alone()))))
    }

    fn verdicts(&self, occasion: Occasion, said: &[Statement], dice: &mut Dice) -> Vec<Statement> {
        let tied = self.record.tied.without(self.me);
        let field = if occasion == Occasion::Tie(Contest::Exile) { tied & self.others() } else { self.others() };
        let Some(first) = self.best_aim(Verb::Vote, field) else { return Vec::new() };
        let is_just_named = said.contains(&Statement::Report { seat: first, wolf: true });
        let is_just_answered =
            said.iter().any(|it| matches!(it, Statement::About(Stance::Answer, seat, Some(_)) if *seat == first));
        let reason = Some(self.reason_against(first)).filter(|_| !is_just_named && !is_just_answered);
        let is_guess = reason.is_some_and(|reason| reason.ground == Ground::Hunch);
        let is_early = 2 * self.record.spoke_today.len() < self.view.alive.len();
        if is_guess && is_early && self.temper != Temper::Stubborn && occasion != Occasion::Tie(Contest::Exile) {
            return Vec::new();
        }
        let stance =
            if occasion == Occasion::LastWords || is_guess && is_early { Stance::Suspect } else { Stance::Call };
        let is_named = |seat| {
            said.iter()
                .any(|it| matches!(*it, Statement::About(_, it, _) | Statement::Report { seat: it, .. } if it == seat))
        };
        let rest = self.others().without(first).those(|seat| !is_named(seat));
        let unsaid = |stance| rest - self.record.said(self.me, stance).map(|remark| remark.seat).collect();
        let second = self
            .best_aim(Verb::Vote, unsaid(Stance::Suspect) - self.pack - self.beloved())
            .filter(|&it| self.belief.wolf[it] > 0.45);
        let second = second.and_then(|seat| Some(because(Stance::Suspect, seat, Some(self.fact_against(seat)?))));
        let friend = best(unsaid(Stance::Trust), |seat| self.callers(seat).len() as f64 * 0.1 - self.belief.wolf[seat]);
        let friend = friend.filter(|&seat| self.belief.wolf[seat] < 0.2 && !self.record.seers.contains(&seat));
        let friend = friend.and_then(|seat| Some(because(Stance::Trust, seat, Some(self.fact_for(seat)?))));
        let aside = if dice.below(2) == 0 { second.or(friend) } else { friend.or(second) };
        let has_breath = said.len() + dice.below(2) < if self.temper == Temper::Wary { 1 } else { 2 };
        aside.filter(|_| has_breath).into_iter().chain([because(stance, first, reason)]).collect()
    }

    /// The badge flow of a seer who has the badge or is standing for it.
    fn flow(&self, occasion: Occasion) -> Option<Statement> {
        let has_badge =
            occasion == Occasion::Campaign || occasion == Occasion::Debate && self.view.sheriff == Some(self.me);
        let target = self.best_aim(Verb::Vote, self.others()).filter(|_| occasion == Occasion::Debate);
        let seat = self.best_aim(Verb::Check, self.others() - target.into_iter().collect())?;
        let is_news =
            self.record.flow(self.me, self.view.day.saturating_add(1)) != Some(seat) && self.worth_checking(seat) > 0.0;
        (has_badge && is_news && self.record.seers.contains(&self.me)).then_some(Statement::about(Stance::Flow, seat))
    }

    /// What a speaker does once it has had its say.
    fn closing_act(&self) -> Act {
        let stands_aside =
            !self.record.seers.contains(&self.me) && self.record.seers.iter().any(|&it| self.view.candidates.has(it));
        if stands_aside && self.view.may(&Act::Withdraw) { Act::Withdraw } else { self.best_act() }
    }

    /// A wolf who is done for takes a power along if it can, or cuts short a day that would expose more.
    fn explosion(&self) -> Option<Act> {
        let has_company = (self.pack & self.view.alive).len() > 1 && self.beloved().is_empty();
        let is_done_for = has_company && self.is_in_danger(self.me) && self.view.candidates.is_empty();
        let act = if self.role == Role::WhiteWolfKing && self.table.wolf[self.me] > 0.6 {
            let prize = |seat| {
                self.chance_of_power(seat) + f64::from(self.true_seer() == Some(seat))
                    - f64::from(self.record.claims[seat] == Some(Role::Hunter))
            };
            Act::Explode(best(self.others() - self.pack, prize))
        } else {
            let seer_is_to_speak =
                self.true_seer().is_some_and(|seer| (self.others() - self.record.spoke_today).has(seer));
            let is_worth_it =
                self.is_hard && self.temper == Temper::Bold && seer_is_to_speak && self.table.wolf[self.me] > 0.9;
            Some(Act::Explode(None)).filter(|_| is_worth_it)?
        };
        (is_done_for && self.view.may(&act)).then_some(act)
    }

    pub fn take_the_floor(&mut self, occasion: Occasion, dice: &mut Dice) -> Act {
        if self.view.remarks > 0 {
            return self.closing_act();
        }
        if let Some(explosion) = self.explosion() {
            return explosion;
        }
        if self.record.shown_wolves.has(self.me) {
            return Act::Pass;
        }
        let mut statements = self.claims(occasion, dice);
        statements.extend(self.answer().filter(|_| occasion != Occasion::LastWords));
        statements.extend(self.backing());
        if matches!(occasion, Occasion::Campaign | Occasion::Tie(Contest::Sheriff)) {
            let rival = self.record.seers.iter().find(|&&seat| seat != self.me && self.record.seers.contains(&self.me));
            statements.extend(rival.map(|&seat| because(Stance::Suspect, seat, self.fact_against(seat))));
        } else {
            statements.extend(self.verdicts(occasion, &statements, dice));
        }
        statements.extend(self.flow(occasion));
        statements.retain(|statement| self.view.may(&Act::state(statement.without_reason())));
        if statements.is_empty() {
            statements.push(Statement::Unsure);
        }
        Act::Speak { statements, ends: self.closing_act() == Act::Pass }
    }
}
