//! Finds what is wrong with a speech: what it should not have said, and what it left out.

use super::super::super::event::{SpeechKind, Step};
use super::super::super::moves::Verb;
use super::super::super::role::Role;
use super::super::super::statement::{ReasonKind, Stance, Statement};
use super::super::super::text::number;
use super::super::bot::{Bot, best};
use super::idea::{Explanation, Idea};
use crate::i18n::{percent, tr};
use crate::rules::Dice;

/// A difference in the value of two seats that is too small to call an opinion of them wrong.
const MATTER_OF_OPINION: f64 = 0.25;

/// One thing that is wrong with a speech.
pub struct Fault {
    /// An estimate of the share of the game that it gives away.
    pub cost: f64,
    pub explanation: Explanation,
}

impl Explanation {
    fn costing(self, cost: f64) -> Fault {
        Fault { cost, explanation: self }
    }
}

impl Bot<'_> {
    /// Returns the worst fault of some statements. If the speech `ends` with them, omissions count too.
    pub fn worst_fault(&self, statements: &[Statement], ends: bool, dice: &mut Dice) -> Option<Fault> {
        let Step::Speech(_, kind) = self.view.step else { return None };
        let mut advised = self.clone();
        advised.record.begin_turn(self.me);
        let mut after = advised.clone();
        advised.make_claims(kind, &mut dice.clone());
        let mut faults: Vec<Fault> = statements.iter().filter_map(|&it| self.fault_of(it, &advised.speech)).collect();
        for &statement in statements {
            after.record.hear_statement(self.me, statement);
        }
        after.reconsider();
        if ends && !self.record.shown_wolves.has(self.me) {
            faults.extend(after.omission(kind, dice));
            after.record.end_turn();
        }
        for slip in &after.record.slips[self.record.slips.len()..] {
            faults.push(match (slip.reason.kind, slip.reason.other) {
                (ReasonKind::Dodged, Some(asker)) => {
                    self.explain_statement(Statement::about(Stance::Reply, asker)).costing(0.04)
                }
                (ReasonKind::ChangedClaim, _) if advised.speech.iter().any(|it| statements.contains(it)) => continue,
                _ => Idea::KeepYourWord
                    .because(tr!(
                        "That contradicts what you said before or what everyone saw, and the table will notice."
                    ))
                    .costing(0.1),
            });
        }
        faults.into_iter().max_by(|a, b| a.cost.total_cmp(&b.cost))
    }

    /// Finds fault with one statement, given the claims that the coach would have made.
    fn fault_of(&self, statement: Statement, advised: &[Statement]) -> Option<Fault> {
        let (belief, is_good) = (self.belief(), !self.is_wolf());
        let is_new_claim = |role| self.record.claims[self.me] != Some(role) && !advised.contains(&statement);
        Some(match statement {
            Statement::Claim(role) if role.is_wolf() => {
                Idea::BlendIn.because(tr!("Whoever admits to being a wolf is exiled.")).costing(0.25)
            }
            Statement::Claim(role) if is_good && role.is_special() && role != self.role && is_new_claim(role) => {
                Idea::HideYourRole
                    .because(tr!(
                        "A false claim makes the true holder take you for a wolf, and can get either of you exiled."
                    ))
                    .costing(0.1)
            }
            Statement::Claim(role) if is_good && role.is_special() && is_new_claim(role) => Idea::HideYourRole
                .because(tr!("You were in no danger, and now the wolves know whom to kill."))
                .costing(0.04),
            Statement::Report { seat, wolf }
                if self.role == Role::Seer && !self.record.private.seen.contains(&(seat, wolf)) =>
            {
                Idea::ReportChecks
                    .because(tr!("The village will act on your word, and you did not make that check."))
                    .costing(0.2)
            }
            Statement::About(Stance::Call, seat, _) if is_good || self.is_endgame() => {
                let better = self.best_target(Verb::Vote, self.others())?;
                let gap = self.value_of_target(Verb::Vote, better)
                    - self.value_of_target(Verb::Vote, seat)
                    - MATTER_OF_OPINION;
                let explanation = self.explain_statement(Statement::about(Stance::Call, better));
                Some(explanation.costing(0.15 * gap.min(1.0))).filter(|_| gap > 0.0)?
            }
            Statement::About(Stance::Back, seat, _) if is_good => {
                let better = best(self.record.claimants(Role::Seer).without(self.me), |it| belief.seer[it])?;
                let gap = belief.seer[better] - belief.seer[seat] - MATTER_OF_OPINION;
                let explanation = self.explain_statement(Statement::about(Stance::Back, better));
                Some(explanation.costing(0.15 * gap)).filter(|_| gap > 0.0)?
            }
            Statement::About(Stance::Trust, seat, _) if is_good && belief.wolf[seat] > 0.7 => {
                let (chance, seat) = (percent(belief.wolf[seat]), number(seat));
                Idea::ReadVotes
                    .because(tr!("The chance that {seat} is a wolf is {chance}.", seat, chance))
                    .costing(0.05)
            }
            _ => return None,
        })
    }

    /// Finds the worst thing left unsaid by the turn that is in the record.
    fn omission(&self, kind: SpeechKind, dice: &mut Dice) -> Option<Fault> {
        let mut rest = self.clone();
        rest.make_claims(kind, dice);
        let cost = |statement: Statement| match statement {
            Statement::Report { .. } if !self.is_wolf() => Some(0.2),
            Statement::Report { .. } => Some(0.08),
            Statement::Claim(role) if role == self.role && role.is_special() => (self.is_impersonated()
                || self.record.is_under_pressure(self.me) && self.view.alive.has(self.me))
            .then_some(0.1),
            _ => None,
        };
        let unsaid = rest.speech.iter().find_map(|&it| Some(self.explain_statement(it).costing(cost(it)?)));
        let is_evasive = self.record.current_turn.is_some_and(|turn| !turn.took_a_stand && !turn.is_uninformed);
        unsaid.or_else(|| {
            let why = tr!(
                "A speech with no opinion in it gives the others nothing to follow, and looks like a wolf lying low."
            );
            (is_evasive && kind == SpeechKind::Debate).then(|| Idea::TakeAStand.because(why).costing(0.05))
        })
    }
}
