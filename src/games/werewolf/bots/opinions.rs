//! The parts of a speech that say who is a wolf and who is not.

use super::super::event::{SpeechKind, Step};
use super::super::moves::Verb;
use super::super::players::Personality;
use super::super::record::Slip;
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::{Reason, ReasonKind, Stance, Statement};
use super::bot::{Bot, Skill, best};
use super::strategy::{Tactic, WolfStyle};
use crate::rules::{Dice, Seat};

/// A seat is named as a suspect if it is this much likelier to be a wolf than the average seat.
const SUSPECT_MARGIN: f64 = 0.1;
/// A seat is vouched for if its chance of being a wolf is under this share of the average.
const TRUST_SHARE: f64 = 0.6;

/// Early on the first day a bot calls for an exile only if the seat is at least this likely to be a wolf.
const EARLY_CALL: f64 = 0.6;
/// This many seats may voice the same bare hunch in a day. After that a bot looks for something else to say.
const MAX_ECHOES: usize = 2;

/// A stance that a bot might take on a seat, with its reason.
type Opinion = (Stance, Seat, Option<Reason>);

impl Bot<'_> {
    /// Takes a stance on a seat. If that reverses its earlier opinion, it first says so.
    pub fn take_stance(&mut self, stance: Stance, seat: Seat, reason: Option<Reason>) {
        let (record, me) = (&self.record, self.me);
        let was_friendly = record.supported[me].has(seat) || record.backed[me] == Some(seat);
        if stance.is_attack() && was_friendly || stance.is_support() && record.attacked[me].has(seat) {
            self.say(Statement::about(Stance::Retract, seat));
        }
        // Another seat's call is a reason to vote, but not to suspect.
        let is_borrowed = |reason: Reason| reason.kind == ReasonKind::CalledBy && stance != Stance::Call;
        let reason = reason.map(|reason| if is_borrowed(reason) { ReasonKind::Hunch.alone() } else { reason });
        self.say(Statement::About(stance, seat, reason));
    }

    /// Says which claimant it takes for the seer, unless it has said so already.
    pub fn side_with_a_seer(&mut self) {
        let (claimants, backed) = (self.record.claimants(Role::Seer), self.record.backed[self.me]);
        let belief = self.belief();
        // It takes a reason to change sides.
        let loyalty = |seat| if backed == Some(seat) { 0.15 } else { 0.0 };
        let Some(seer) = best(claimants, |seat| belief.seer[seat] - self.hunch(seat) + loyalty(seat)) else { return };
        // Nobody needs to hear the whole table accept a seer who has no rival, but a candidate has to say where it stands.
        let backings = self.record.remarks.iter().filter(|it| (it.stance, it.seat) == (Stance::Back, seer)).count();
        let is_accepted = backings > 1 && !self.view.candidates.has(self.me);
        let is_at_issue =
            claimants.overlaps(self.view.alive) && (claimants.len() > 1 || belief.seer[seer] > 0.6 && !is_accepted);
        let has_said_so = backed == Some(seer) && self.record.said(self.me, Stance::Back).next().is_some();
        let is_unclaimed_seer = self.role == Role::Seer;
        if claimants.has(self.me) || is_unclaimed_seer || has_said_so || !is_at_issue || belief.seer[seer] < 0.3 {
            return;
        }
        let (fact, is_close) = (self.fact_for(seer), belief.seer[seer] < 0.65);
        if let Some(former) = backed.filter(|&former| former != seer) {
            // Who claimed first was known all along, so it cannot be what changed its mind.
            let fact = fact.filter(|fact| fact.kind != ReasonKind::ClaimedFirst);
            let doubt = self.fact_against(former).filter(|it| {
                use ReasonKind::{BadCheck, ChangedCheck, ImpossibleReport, Outlived, StillAlive};
                matches!(it.kind, BadCheck | ChangedCheck | ImpossibleReport | Outlived | StillAlive)
            });
            self.say(Statement::About(Stance::Retract, former, doubt));
            self.say(Statement::About(
                Stance::Back,
                seer,
                fact.or(doubt.is_none().then_some(ReasonKind::Hunch.alone())),
            ));
        } else {
            self.take_stance(Stance::Back, seer, fact.or(is_close.then_some(ReasonKind::Hunch.alone())));
        }
    }

    /// Says what it thinks of a seat. If the seat `is_chief_suspect`, it says so however slight the case.
    pub fn give_opinion(&mut self, seat: Seat, is_chief_suspect: bool) {
        let (wolf, usual) = (self.belief().wolf[seat], self.usual_suspicion());
        let looks_bad = wolf - self.benefit_of_the_doubt(seat) > usual + SUSPECT_MARGIN && self.can_judge(seat);
        let is_vouched_for = self.record.reported(self.me, false).has(seat)
            || self.record.backed[self.me] == Some(seat) && !is_chief_suspect
            || (self.subjects() & self.record.supported[self.me]).has(seat);
        if !is_vouched_for && (is_chief_suspect || looks_bad && !self.lovers_to_protect().has(seat)) {
            let is_ready = matches!(self.view.step, Step::Speech(_, kind) if self.is_ready_to_call(kind, seat));
            let stance = if is_chief_suspect && is_ready { Stance::Call } else { Stance::Suspect };
            self.take_stance(stance, seat, Some(self.reason_against(seat)));
        } else if is_vouched_for || wolf < TRUST_SHARE * usual && !self.subjects().has(seat) {
            self.take_stance(Stance::Trust, seat, self.fact_for(seat));
        } else {
            self.say(Statement::about(Stance::Undecided, seat));
        }
    }

    /// Says whether a seat has spoken or has a fact against it. Nobody can have a hunch about any other seat.
    pub fn can_judge(&self, seat: Seat) -> bool {
        self.record.spoke.has(seat) || self.has_case_against(seat)
    }

    /// Says whether it has more against a seat than a hunch and the calls of others.
    fn has_case_against(&self, seat: Seat) -> bool {
        self.fact_against(seat).is_some_and(|fact| fact.kind != ReasonKind::CalledBy)
    }

    /// Says whether this is the first day's debate, with much of the table still to be heard.
    fn is_early(&self, kind: SpeechKind) -> bool {
        kind == SpeechKind::Debate && self.view.day == 1 && (self.others() - self.record.spoke_today).len() > 2
    }

    /// Says whether it has a vote and can commit it. Unless it is sure, it waits to hear most of the table on the
    /// first day, and on later days for a seer whom it believes.
    fn is_ready_to_call(&self, kind: SpeechKind, target: Seat) -> bool {
        let (belief, to_speak) = (self.belief(), self.others() - self.record.spoke_today - self.view.silenced);
        let awaits_check = self.view.day > 1 && to_speak.iter().any(|seat| belief.seer[seat] > 0.6);
        let is_at_issue = self.record.seers.contains(&target) || self.record.checks_on(target).any(|check| check.wolf);
        let is_hasty = awaits_check && belief.wolf[target] <= 0.7
            || self.is_early(kind) && belief.wolf[target] < EARLY_CALL && !is_at_issue;
        kind == SpeechKind::Debate && !self.view.voteless.has(self.me) && !is_hasty
    }

    /// Says whom it means to vote for and why. If it is not ready to, it only voices a suspicion, or waits.
    pub fn give_verdict(&mut self, kind: SpeechKind, target: Seat, dice: &mut Dice) {
        let is_explained = self.speech.contains(&Statement::Report { seat: target, wolf: true })
            || self
                .speech
                .iter()
                .any(|it| matches!(*it, Statement::About(Stance::Switched, seat, Some(_)) if seat == target));
        let stance = if self.is_ready_to_call(kind, target) { Stance::Call } else { Stance::Suspect };
        // The coach always takes a stand, since its player would be faulted for taking none.
        if stance == Stance::Suspect && !is_explained && !self.has_case_against(target) && self.skill != Skill::Coach {
            let is_patient = matches!(self.personality, Personality::Wary | Personality::Follower);
            if self.record.accusers(target).len() >= MAX_ECHOES && kind == SpeechKind::Debate {
                return self.avoid_echo(target);
            } else if self.is_early(kind) && is_patient && self.record.seers.is_empty() {
                return;
            }
        }
        let reaction = self.reaction(target).filter(|_| stance == Stance::Call && dice.below(5) < 2);
        let mut reason = Some(self.reason_against(target)).filter(|_| !is_explained);
        if let Some((reaction, speaker)) = reaction {
            self.say(Statement::about(reaction, speaker));
            reason = reason.filter(|it| {
                reaction == Stance::Disagree || !matches!(it.kind, ReasonKind::CalledBy | ReasonKind::Hunch)
            });
        }
        self.take_stance(stance, target, reason);
    }

    /// Gives an opinion of another seat than `target`, whom others have already named on a hunch. Failing that, it
    /// reserves judgement.
    fn avoid_echo(&mut self, target: Seat) {
        if self.record.current_turn.is_some_and(|turn| turn.took_a_stand) {
            return;
        }
        let among = (self.others() - self.subjects()).without(target);
        let hunch = || {
            let unnamed = self.accusable(among).filter(|seat| self.record.accusers(seat).is_empty());
            let seat = self.best_target(Verb::Vote, unnamed & self.record.spoke)?;
            let is_plausible = self.belief().wolf[seat] - self.benefit_of_the_doubt(seat) > self.usual_suspicion();
            is_plausible.then(|| (Stance::Suspect, seat, Some(self.reason_against(seat))))
        };
        match self.second_suspect(among).or_else(|| self.friend(among)).or_else(hunch) {
            Some((stance, seat, reason)) => self.take_stance(stance, seat, reason),
            None => self.say(Statement::about(Stance::Undecided, target)),
        }
    }

    /// Points out a fresh contradiction. Failing that, it may name a second suspect or a seat to vouch for.
    pub fn add_aside(&mut self, target: Option<Seat>, dice: &mut Dice) {
        let among = self.others() - self.subjects() - target.into_iter().collect();
        let has_time = self.speech.len() + dice.below(2) < if self.personality == Personality::Wary { 1 } else { 2 };
        let aside = self.contradiction(among).or_else(|| self.suspicion_of_packmate(among)).or_else(|| {
            let discussed = self.record.said_today().filter(|it| it.stance != Stance::Call).map(|it| it.seat).collect();
            let among = Some(among - discussed).filter(|_| has_time)?;
            let (suspect, friend) = (self.second_suspect(among), self.friend(among));
            if dice.below(2) == 0 { suspect.or(friend) } else { friend.or(suspect) }
        });
        if let Some((stance, seat, reason)) = aside {
            self.take_stance(stance, seat, reason);
        }
    }

    /// Leaves out the seats that it would not attack in passing.
    fn accusable(&self, among: Seats) -> Seats {
        let packmates = if self.wolf_style() == WolfStyle::BacksFalseSeer { self.pack } else { Seats::NONE };
        let its_seer = self.record.backed[self.me].into_iter().collect();
        among - packmates - self.lovers_to_protect() - self.record.reported(self.me, false) - its_seer
    }

    /// Finds a contradiction or a dodged question that nobody has pointed out.
    fn contradiction(&self, among: Seats) -> Option<Opinion> {
        let is_news = |slip: &&Slip| {
            let is_mentioned =
                self.record.remarks.iter().any(|it| (it.seat, it.reason) == (slip.by, Some(slip.reason)));
            let is_flagrant = slip.reason.kind != ReasonKind::Dodged && !self.record.ever_claimed_seer.has(slip.by);
            let is_doubted =
                self.belief().wolf[slip.by] > if is_flagrant { 0.02 } else { TRUST_SHARE * self.usual_suspicion() };
            self.accusable(among).has(slip.by)
                && slip.reason.kind != ReasonKind::BrokeCall
                && is_doubted
                && !is_mentioned
        };
        self.record.slips.iter().rfind(is_news).map(|slip| (Stance::Suspect, slip.by, Some(slip.reason)))
    }

    fn suspicion_of_packmate(&self, among: Seats) -> Option<Opinion> {
        let record = &self.record;
        let unmentioned =
            (among & self.pack) - self.lovers_to_protect() - record.attacked[self.me] - record.supported[self.me];
        let seat = best(unmentioned - record.backed[self.me].into_iter().collect(), |seat| self.belief().wolf[seat])?;
        let is_plausible = !record.seers.is_empty() && self.belief().wolf[seat] > TRUST_SHARE * self.usual_suspicion();
        // A good bot names a second suspect only for a fact, so a bare suspicion would give a wolf away.
        let is_played = is_plausible && self.plays(Tactic::KeepDistance) && self.has_case_against(seat);
        is_played.then(|| (Stance::Suspect, seat, self.fact_against(seat)))
    }

    fn second_suspect(&self, among: Seats) -> Option<Opinion> {
        let wolf = &self.belief().wolf;
        let seat = best(self.accusable(among) - self.record.attacked[self.me], |seat| wolf[seat])?;
        let looks_bad = wolf[seat] - self.benefit_of_the_doubt(seat) > self.usual_suspicion() + SUSPECT_MARGIN;
        let fact = self.fact_against(seat).filter(|fact| looks_bad && fact.kind != ReasonKind::CalledBy)?;
        Some((Stance::Suspect, seat, Some(fact)))
    }

    /// Finds a seat to vouch for, preferring one that is under attack or has answered this bot's question.
    fn friend(&self, among: Seats) -> Option<Opinion> {
        let (record, wolf) = (&self.record, &self.belief().wolf);
        // A wolf who is leaving would only damn a packmate by vouching for it.
        let is_tainted = self.is_hard() && (self.is_exposed() || !self.view.alive.has(self.me));
        let among = among
            - record.supported[self.me]
            - record.claimants(Role::Seer)
            - if is_tainted { self.pack } else { Seats::NONE };
        let has_answered = |seat| record.answered.iter().any(|it| (it.by, it.to) == (self.me, seat));
        let need = |seat| record.callers(seat).len() + usize::from(has_answered(seat));
        let seat = best(among, |seat| 0.15 * need(seat) as f64 - wolf[seat])?;
        let fact = self.fact_for(seat).filter(|_| wolf[seat] < TRUST_SHARE * self.usual_suspicion())?;
        Some((Stance::Trust, seat, Some(fact)))
    }
}
