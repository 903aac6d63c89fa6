//! A bot's speech: whom it answers, whom it believes, and whom it wants out.

use super::super::event::{Contest, SpeechKind};
use super::super::moves::{Act, Verb};
use super::super::players::Personality;
use super::super::record::Remark;
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::{Ground, Reason, Stance, Statement};
use super::mind::{Mind, best};
use crate::rules::{Dice, Seat};

fn because(stance: Stance, seat: Seat, reason: Option<Reason>) -> Statement {
    Statement::About(stance, seat, reason)
}

impl Mind<'_> {
    /// A reply to whoever has named this seat a wolf, or spoken against it today.
    fn answer(&self) -> Option<Statement> {
        let answered: Seats = self.record.said(self.me, Stance::Answer).map(|remark| remark.seat).collect();
        let named: Seats = self.record.checks_on(self.me).filter(|check| check.wolf).map(|check| check.seer).collect();
        let rivals = if self.record.seers.contains(&self.me) { self.view.seats() - named } else { Seats::NONE };
        let accusers = ((named | self.accusers(self.view.day.saturating_sub(1))) & self.others()) - answered - rivals;
        let accuser = best(accusers, |seat| self.belief.wolf[seat] + f64::from(named.has(seat)))?;
        let is_no_retort = |reason: &Reason| {
            reason.ground == Ground::CalledBy || reason.other == Some(self.me) && reason.ground != Ground::BadCheck
        };
        let reason =
            self.fact_against(accuser).filter(|reason| !is_no_retort(reason) && self.belief.wolf[accuser] > 0.35);
        Some(because(Stance::Answer, accuser, reason))
    }

    /// Which claimant it takes for the seer, if it has not said so already.
    fn backing(&self) -> Option<Statement> {
        let claimants = self.record.seers.iter().copied().collect::<Seats>();
        let backed = self.record.said(self.me, Stance::Back).last().map(|remark| remark.seat);
        let election = self.record.polls.iter().rfind(|poll| poll.contest == Contest::Sheriff);
        let favourite = election.and_then(|poll| backed.or(poll.choice_of(self.me).flatten()));
        // It takes a reason to change sides.
        let loyalty = |seat| if favourite == Some(seat) { 0.15 } else { 0.0 };
        let seer = best(claimants, |seat| self.belief.seer[seat] - self.hunch(seat) + loyalty(seat))?;
        let is_live = claimants.overlaps(self.view.alive) && (claimants.len() > 1 || self.belief.seer[seer] > 0.6);
        let is_news = backed.map_or(is_live, |backed| backed != seer);
        let says = is_news && !claimants.has(self.me) && self.belief.seer[seer] > 0.3;
        says.then(|| because(Stance::Back, seer, self.fact_for(seer).or(Some(Ground::Hunch.alone()))))
    }

    /// A second suspect, or a seat to vouch for, that the table has not been told of today.
    fn aside(&self, among: Seats, dice: &mut Dice) -> Option<Statement> {
        let unsaid = |stance| {
            let is_old = |it: &&Remark| it.stance == stance && (it.by == self.me || it.day == self.view.day);
            among - self.record.remarks.iter().filter(is_old).map(|remark| remark.seat).collect()
        };
        let suspect = best(unsaid(Stance::Suspect) - self.pack - self.beloved(), |seat| self.belief.wolf[seat])
            .filter(|&seat| self.belief.wolf[seat] > 0.5)
            .and_then(|seat| Some(because(Stance::Suspect, seat, Some(self.fact_against(seat)?))));
        // A wolf who is leaving would only damn a packmate by vouching for them.
        let is_tainted = self.is_hard && (self.is_exposed() || !self.view.alive.has(self.me));
        let friend = best(unsaid(Stance::Trust) - if is_tainted { self.pack } else { Seats::NONE }, |seat| {
            0.1 * self.callers(seat).len() as f64 - self.belief.wolf[seat]
        })
        .filter(|&seat| self.belief.wolf[seat] < 0.2 && !self.record.seers.contains(&seat))
        .and_then(|seat| Some(because(Stance::Trust, seat, Some(self.fact_for(seat)?))));
        if dice.below(2) == 0 { suspect.or(friend) } else { friend.or(suspect) }
    }

    /// Whom it means to vote for and why, after what it has `said` so far.
    fn verdicts(&self, kind: SpeechKind, said: &[Statement], dice: &mut Dice) -> Vec<Statement> {
        let is_tied = kind == SpeechKind::Tie(Contest::Exile);
        let field = if is_tied { self.record.tied & self.others() } else { self.others() };
        let Some(target) = self.best_aim(Verb::Vote, field) else { return Vec::new() };
        let is_explained = said.contains(&Statement::Report { seat: target, wolf: true })
            || said.iter().any(|it| matches!(it, Statement::About(Stance::Answer, seat, Some(_)) if *seat == target));
        let reason = Some(self.reason_against(target)).filter(|_| !is_explained);
        let is_guess = reason.is_some() && self.view.day == 1 && self.belief.wolf[target] < 0.45 && !is_tied;
        let yet_to_speak = (self.others() - self.record.spoke_today).len();
        if is_guess
            && yet_to_speak > 2
            && self.personality != Personality::Stubborn
            && self.personality != Personality::Bold
        {
            return Vec::new();
        }
        let is_tentative = kind == SpeechKind::LastWords || is_guess && yet_to_speak > 2;
        let named: Seats = said.iter().filter_map(|statement| statement.subject()).collect();
        let has_breath = said.len() + dice.below(2) < if self.personality == Personality::Wary { 1 } else { 2 };
        let aside = self.aside(self.others().without(target) - named, dice).filter(|_| has_breath);
        aside
            .into_iter()
            .chain([because(if is_tentative { Stance::Suspect } else { Stance::Call }, target, reason)])
            .collect()
    }

    /// The badge flow of a seer who has the badge or is standing for it.
    fn flow(&self, kind: SpeechKind) -> Option<Statement> {
        let has_badge =
            kind == SpeechKind::Campaign || kind == SpeechKind::Debate && self.view.sheriff == Some(self.me);
        let target = self.best_aim(Verb::Vote, self.others()).filter(|_| kind == SpeechKind::Debate);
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
        let act = if self.role == Role::WhiteWolfKing && self.table.wolf[self.me] > 0.5 {
            let prize = |seat| {
                self.chance_of_power(seat) + f64::from(self.true_seer() == Some(seat))
                    - f64::from(self.record.claims[seat] == Some(Role::Hunter))
            };
            Act::Explode(best(self.others() - self.pack, prize))
        } else {
            let seer_is_to_speak =
                self.true_seer().is_some_and(|seer| (self.others() - self.record.spoke_today).has(seer));
            let is_worth_it = self.is_hard
                && self.personality == Personality::Bold
                && seer_is_to_speak
                && self.table.wolf[self.me] > 0.9;
            Some(Act::Explode(None)).filter(|_| is_worth_it)?
        };
        (is_done_for && self.view.may(&act)).then_some(act)
    }

    pub fn take_the_floor(&mut self, kind: SpeechKind, dice: &mut Dice) -> Act {
        if self.view.remarks > 0 {
            // A person who has begun a speech, and then asks for a hint, may have a check still to tell.
            let mut statements = self.claims(kind, dice);
            statements.retain(|&statement| self.view.may(&Act::state(statement)));
            return if statements.is_empty() { self.closing_act() } else { Act::Speak { statements, ends: false } };
        }
        if let Some(explosion) = self.explosion() {
            return explosion;
        }
        if self.record.shown_wolves.has(self.me) {
            return Act::Pass;
        }
        let mut statements = self.claims(kind, dice);
        statements.extend(self.answer().filter(|_| kind != SpeechKind::LastWords));
        if let Some(backing @ Statement::About(stance, seat, reason)) = self.backing() {
            statements.push(backing);
            self.record.remarks.push(Remark {
                day: self.view.day,
                by: self.me,
                stance,
                seat,
                reason,
                is_last_words: false,
            });
        }
        if matches!(kind, SpeechKind::Campaign | SpeechKind::Tie(Contest::Sheriff)) {
            let rival = self.record.seers.iter().find(|&&seat| seat != self.me && self.record.seers.contains(&self.me));
            statements.extend(rival.map(|&seat| because(Stance::Suspect, seat, self.fact_against(seat))));
        } else {
            statements.extend(self.verdicts(kind, &statements, dice));
        }
        statements.extend(self.flow(kind));
        statements.retain(|statement| self.view.may(&Act::state(statement.without_reason())));
        if statements.is_empty() {
            statements.push(Statement::Unsure);
        }
        Act::Speak { statements, ends: self.closing_act() == Act::Pass }
    }
}
