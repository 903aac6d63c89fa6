//! Puts a speech together: claims first, then answers, opinions and a question.

use super::super::event::{BallotPurpose, SpeechKind};
use super::super::moves::{Act, MAX_REMARKS, Verb};
use super::super::record::Question;
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::{ReasonKind, Stance, Statement};
use super::NEVER;
use super::bot::Bot;
use super::strategy::{Tactic, WolfStyle};
use crate::rules::{Dice, Seat};

impl Bot<'_> {
    pub fn take_turn_to_speak(&mut self, kind: SpeechKind, dice: &mut Dice) -> Act {
        let is_start = self.view.remarks == 0;
        if self.record.shown_wolves.has(self.me) {
            return Act::Pass;
        }
        if let Some(explosion) = self.explosion().filter(|_| is_start) {
            return explosion;
        }
        self.record.begin_turn(self.me);
        let questions: Vec<Question> = self.record.open_questions(self.me).copied().collect();
        self.make_claims(kind, dice);
        if matches!(kind, SpeechKind::Campaign | SpeechKind::Tie(BallotPurpose::Sheriff)) {
            self.campaign();
        } else if self.is_coasting(kind) {
            return Act::Speak { statements: vec![Statement::Unsure], ends: true };
        } else if is_start || !self.has_named_a_suspect() {
            // A person who has begun a speech may ask the coach for the rest of it.
            self.debate(kind, dice);
        }
        self.answer_questions(None);
        self.promise_check(kind);
        self.acknowledge(&questions);
        if self.speech.is_empty() && is_start {
            self.say(Statement::Unsure);
        }
        let closing = self.closing_act();
        if self.speech.is_empty() {
            closing
        } else {
            Act::Speak { statements: std::mem::take(&mut self.speech), ends: closing == Act::Pass }
        }
    }

    /// Adds a statement to the speech, unless the rules would refuse it.
    pub fn say(&mut self, statement: Statement) {
        let bare = statement.without_reason();
        let is_new = self.speech.iter().all(|said| said.without_reason() != bare);
        if is_new && self.view.remarks + self.speech.len() < MAX_REMARKS && self.view.may(&Act::state(bare)) {
            self.speech.push(statement);
            self.record.hear_statement(self.me, statement);
        }
    }

    /// Returns the seats that this speech has so far spoken of.
    pub fn subjects(&self) -> Seats {
        let is_address = |it: &&Statement| matches!(it, Statement::About(Stance::Reply | Stance::Answer, ..));
        self.speech.iter().filter(|it| !is_address(it)).filter_map(|it| it.subject()).collect()
    }

    fn has_named_a_suspect(&self) -> bool {
        let this_turn = self.record.said_today().take_while(|remark| remark.by == self.me).take(self.view.remarks);
        this_turn.into_iter().any(|remark| remark.stance.is_attack())
    }

    fn is_coasting(&self, kind: SpeechKind) -> bool {
        let is_unnoticed = self.speech.is_empty() && self.record.open_questions(self.me).next().is_none();
        let lies_low = if self.is_wolf() {
            self.wolf_style() == WolfStyle::LiesLow && self.plays(Tactic::Coast)
        } else {
            self.role.is_special() && self.role != Role::Seer && self.plays(Tactic::CoastWithPower)
        };
        kind == SpeechKind::Debate && self.view.day == 1 && is_unnoticed && lies_low && self.view.remarks == 0
    }

    fn campaign(&mut self) {
        let rivals = self.record.claimants(Role::Seer).without(self.me) & self.others();
        if !self.record.seers.contains(&self.me) {
            self.side_with_a_seer();
        } else if let Some(rival) = (rivals - self.record.reported(self.me, false)).lowest() {
            self.take_stance(Stance::Suspect, rival, self.fact_against(rival));
        }
    }

    fn debate(&mut self, kind: SpeechKind, dice: &mut Dice) {
        if let Some(seat) = self.record.unexplained_vote[self.me] {
            // Votes are cast unseen, so they cannot be what changed its mind.
            let is_vote = |kind| {
                matches!(
                    kind,
                    ReasonKind::VotedAgainst
                        | ReasonKind::VotedTwice
                        | ReasonKind::VotedOutSeer
                        | ReasonKind::VotedWith
                        | ReasonKind::BrokeCall
                        | ReasonKind::Abstained
                )
            };
            let reason = self.fact_against(seat).filter(|reason| {
                !is_vote(reason.kind) && !matches!(reason.kind, ReasonKind::CalledBy | ReasonKind::Outlived)
            });
            self.say(Statement::About(Stance::Switched, seat, reason));
        }
        self.side_with_a_seer();
        let target = self.choose_target(kind);
        if kind != SpeechKind::LastWords {
            self.answer_accuser(target);
        }
        self.answer_questions(target);
        self.add_aside(target, dice);
        if let Some(target) = target.filter(|&seat| !self.speech_attacks(seat)) {
            self.give_verdict(kind, target, dice);
        }
        if kind == SpeechKind::Debate && self.view.remarks == 0 {
            self.ask_question(target, dice);
        }
    }

    pub fn speech_attacks(&self, seat: Seat) -> bool {
        self.speech.iter().any(|it| matches!(*it, Statement::About(stance, on, _) if on == seat && stance.is_attack()))
    }

    /// Chooses the seat that the speech is aimed at. It is never one that the speech has supported, nor one that
    /// has yet to be heard and has nothing against it.
    fn choose_target(&self, kind: SpeechKind) -> Option<Seat> {
        let field = if kind == SpeechKind::Tie(BallotPurpose::Exile) {
            self.record.tied & self.others()
        } else {
            self.others()
        };
        let field = (field - (self.subjects() & self.record.supported[self.me])).filter(|seat| self.can_judge(seat));
        // The worst of the few who have spoken may look no worse than anyone else.
        let is_plausible = |seat| {
            self.others().iter().all(|other| self.can_judge(other))
                || self.belief().wolf[seat] - self.benefit_of_the_doubt(seat) > 0.9 * self.usual_suspicion()
        };
        let is_fair_game = |&seat: &Seat| self.value_of_target(Verb::Vote, seat) > NEVER / 2.0 && is_plausible(seat);
        self.best_target(Verb::Vote, field).filter(is_fair_game)
    }

    /// Names the next check (警徽流), if it claims seer and has the badge or is standing for it.
    fn promise_check(&mut self, kind: SpeechKind) {
        let has_badge =
            kind == SpeechKind::Campaign || kind == SpeechKind::Debate && self.view.sheriff == Some(self.me);
        if !has_badge || !self.record.seers.contains(&self.me) || self.role == Role::Villager {
            return;
        }
        let open = self.others() - self.record.call(self.me, self.view.day).into_iter().collect();
        let is_worth_it = |&seat: &Seat| open.has(seat) && self.value_of_check(seat) > 0.0;
        if self.record.flow(self.me, self.view.day.saturating_add(1)).is_none_or(|seat| !is_worth_it(&seat))
            && let Some(seat) = self.best_target(Verb::Check, open).filter(is_worth_it)
        {
            self.say(Statement::about(Stance::Flow, seat));
        }
    }

    /// Chooses how to end the turn: by withdrawing in favour of a seer, by a duel with the seat it called for, or by passing.
    fn closing_act(&self) -> Act {
        let seers = self.record.claimants(Role::Seer);
        if !seers.has(self.me) && seers.overlaps(self.view.candidates) && self.view.may(&Act::Withdraw) {
            return Act::Withdraw;
        }
        let duel = self.record.call(self.me, self.view.day).map(|seat| Act::Target(Verb::Duel, seat));
        duel.filter(|duel| self.view.may(duel) && self.value(duel) > self.value_of_passing()).unwrap_or(Act::Pass)
    }
}
