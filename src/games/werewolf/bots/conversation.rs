//! The parts of a speech that are addressed to another seat: answers, retorts, agreement and questions.

use super::super::facts::facts;
use super::super::moves::Verb;
use super::super::record::Question;
use super::super::role::Role;
use super::super::statement::{ReasonKind, Stance, Statement};
use super::bot::{Bot, Skill, best};
use crate::rules::{Dice, Seat};

/// The most questions that are answered in one speech, which keeps it within the rules' limit.
const MAX_ANSWERS: usize = 4;

impl Bot<'_> {
    /// Answers the questions that it has been asked. One about the whole table is answered by naming `target`.
    pub fn answer_questions(&mut self, target: Option<Seat>) {
        for _ in 0..MAX_ANSWERS {
            let Some(&Question { by, about, .. }) = self.record.open_questions(self.me).next() else { return };
            let is_open = |seat: &Seat| self.others().has(*seat);
            // With no suspect to name, it says what it makes of the seat that asked.
            let fallback = || Some(by).filter(is_open).or_else(|| self.best_target(Verb::Vote, self.others()));
            let Some(topic) = about.filter(is_open).or(target).or_else(fallback) else { return };
            self.say(Statement::about(Stance::Reply, by));
            self.give_opinion(topic, target == Some(topic) || about != Some(topic) && self.view.day > 1);
        }
    }

    /// Addresses the asker of each question that the speech has answered in passing, by a check or by taking a side.
    /// The asker could not otherwise tell that it had been heard.
    pub fn acknowledge(&mut self, questions: &[Question]) {
        for question in questions.iter().take(MAX_ANSWERS) {
            let is_answer = |it: &Statement| {
                let is_address = matches!(it, Statement::About(Stance::Reply | Stance::Answer, ..));
                !is_address && it.subject().is_some_and(|seat| question.about.is_none_or(|about| about == seat))
            };
            if let Some(place) = self.speech.iter().position(is_answer) {
                let length = self.speech.len();
                self.say(Statement::about(Stance::Reply, question.by));
                let added = self.speech.len() - length;
                self.speech[place..].rotate_right(added);
            }
        }
    }

    /// Answers the last seat to have accused it today, unless the speech is about to attack that seat anyway.
    pub fn answer_accuser(&mut self, target: Option<Seat>) {
        let since_last_turn =
            self.record.said_today().skip_while(|it| it.by == self.me).take_while(|it| it.by != self.me);
        let mut accusers = since_last_turn.filter(|it| it.seat == self.me && it.stance.is_attack()).map(|it| it.by);
        let is_rival = |seat| self.record.seers.contains(&seat) && self.record.seers.contains(&self.me);
        let accuser = accusers.find(|&seat| !(is_rival(seat) && target == Some(seat)));
        drop(accusers);
        if let Some(accuser) = accuser {
            self.say(Statement::about(Stance::Answer, accuser));
        }
    }

    /// Returns agreement or disagreement with the last speaker's call, if it has a view on that.
    pub fn reaction(&self, target: Seat) -> Option<(Stance, Seat)> {
        let speaker = self.record.turns.last().filter(|turn| turn.day == self.view.day)?.by;
        let called = self.record.call(speaker, self.view.day).filter(|&seat| seat != self.me && speaker != target)?;
        let wolf = &self.belief().wolf;
        if called == target {
            (!self.record.attacked[self.me].has(speaker)).then_some((Stance::Agree, speaker))
        } else {
            (wolf[called] < wolf[target] - 0.1 && !self.record.supported[self.me].has(speaker))
                .then_some((Stance::Disagree, speaker))
        }
    }

    /// May put a question to a seat that is still to speak, preferring one that has said little or is hard to read.
    pub fn ask_question(&mut self, target: Option<Seat>, dice: &mut Dice) {
        let (record, belief) = (&self.record, self.belief());
        let is_curious = self.skill != Skill::Coach && dice.below(4) == 0 || self.speech.is_empty();
        let to_speak = self.others() - record.spoke_today - self.view.silenced - record.claimants(Role::Seer);
        let askable =
            (to_speak - target.into_iter().collect()).filter(|seat| record.open_questions(seat).next().is_none());
        let is_quiet = |seat| facts(record, self.view, seat).contains(&ReasonKind::Quiet.alone());
        let doubt = |seat| belief.wolf[seat] * (1.0 - belief.wolf[seat]) + 0.1 * self.tie_breaker(seat);
        if !is_curious {
            return;
        }
        let Some(seat) = best(askable, |seat| doubt(seat) + 0.2 * f64::from(is_quiet(seat))) else { return };
        let has_opinion = |about| (record.attacked[seat] | record.supported[seat]).has(about);
        let about = target.filter(|&it| self.speech_attacks(it) && !has_opinion(it) && !is_quiet(seat));
        if self.speech.is_empty() {
            self.say(Statement::Unsure);
        }
        self.say(Statement::Ask { seat, about });
    }
}
