//! Explains why the coach's move is best, and what is wrong with the other targets.

use super::super::super::event::{BallotPurpose, Step};
use super::super::super::moves::{Act, SpeechOrder, Verb};
use super::super::super::role::Role;
use super::super::super::statement::{ReasonKind, Stance, Statement};
use super::super::super::text::{as_sentence, number, reason_clause};
use super::super::bot::{Bot, best};
use super::idea::{Explanation, Idea};
use crate::i18n::{percent, tr};
use crate::rules::Seat;

/// Gives the idea that a reason against a seat teaches.
fn idea_of(kind: ReasonKind) -> Idea {
    match kind {
        ReasonKind::NamedWolf | ReasonKind::NamedGood | ReasonKind::Elimination | ReasonKind::Proven => {
            Idea::FollowChecks
        }
        ReasonKind::Rival | ReasonKind::BadCheck | ReasonKind::ClaimedLate | ReasonKind::SidedWith => {
            Idea::CompareSeers
        }
        ReasonKind::Outlived | ReasonKind::StillAlive => Idea::ReadTheNight,
        ReasonKind::ChangedClaim
        | ReasonKind::ChangedCheck
        | ReasonKind::ImpossibleReport
        | ReasonKind::TurnedOn
        | ReasonKind::BrokeCall => Idea::SpotContradictions,
        ReasonKind::Quiet | ReasonKind::Dodged | ReasonKind::Hunch => Idea::TakeAStand,
        ReasonKind::CalledBy => Idea::VoteTogether,
        _ => Idea::ReadVotes,
    }
}

impl Bot<'_> {
    /// Gives the chance that a seat is a wolf: for a good player as it believes, and for a wolf as the table does.
    pub fn odds_on(&self, seat: Seat) -> f64 {
        if self.is_wolf() { self.public_belief() } else { self.belief() }.wolf[seat]
    }

    /// Explains the act that the coach recommends.
    pub fn explain(&self, act: &Act) -> Explanation {
        match (act, self.view.step) {
            (Act::Speak { statements, .. }, _) => self.explain_speech(statements),
            (&Act::Target(verb, seat), _) => self.explain_target(verb, seat),
            (Act::Save, _) => {
                let victim = self.record.victim_on(self.view.day).unwrap_or(self.me);
                let (seat, chance) = (number(victim), percent(1.0 - self.odds_on(victim)));
                Idea::UseAntidote.because(tr!(
                    "The chance that {seat} is good is {chance}, and you may not live to use it later.",
                    seat,
                    chance
                ))
            }
            (Act::Link(..), _) => Idea::UseYourPower.because(tr!("Nothing is known yet, so any pair will do.")),
            (Act::Explode(_), _) => Idea::SacrificePackmate
                .because(tr!("The table has found you out, and this way the pack gains something.")),
            (Act::Run, _) => Idea::RunForSheriff
                .because(tr!("Whoever claims seer needs the badge, to lead the vote and to pass on a last check.")),
            (Act::Withdraw, _) => Idea::RunForSheriff.because(tr!("The badge is of more use to a seer.")),
            (Act::Order(way), _) => Idea::TakeAStand.because(if *way == SpeechOrder::Up {
                tr!("Going upwards, your chief suspect speaks early, with little to go on.")
            } else {
                tr!("Going downwards, your chief suspect speaks early, with little to go on.")
            }),
            (_, Step::Nomination) => Idea::RunForSheriff
                .because(tr!("Candidates cannot vote, and your vote helps to decide which seer gets the badge.")),
            _ => self.explain_pass(),
        }
    }

    fn explain_pass(&self) -> Explanation {
        let suspect = best(self.others(), |seat| self.odds_on(seat)).unwrap_or(self.me);
        let has_target = self.view.options().any(|act| matches!(act, Act::Target(..)));
        match self.view.step {
            Step::Night if self.role == Role::Guard && self.must_leave_to_witch() => Idea::HoldYourPower
                .because(tr!("The witch will probably save tonight, and a seat both guarded and saved dies.")),
            Step::Night if self.is_wolf() => Idea::VoteTogether.because(tr!("It is what the pack has chosen.")),
            Step::Badge if self.is_exposed() => {
                Idea::PassTheBadge.because(tr!("Whoever got it from you would be the next suspect."))
            }
            Step::Badge => Idea::PassTheBadge.because(tr!("You trust nobody enough to give them the extra half vote.")),
            Step::Ballot(..) => {
                Idea::KeepYourWord.because(tr!("Every seat that you could vote for is one that you must protect."))
            }
            Step::Speech(..) if !has_target => {
                Idea::TakeAStand.because(tr!("You have said all that the table needs to hear."))
            }
            _ => Idea::HoldYourPower.because(tr!(
                "Even {seat} is only {chance} likely to be a wolf, and a mistake would cost a good player.",
                seat = number(suspect),
                chance = percent(self.odds_on(suspect))
            )),
        }
    }

    fn explain_target(&self, verb: Verb, target: Seat) -> Explanation {
        let (seat, chance) = (number(target), percent(1.0 - self.odds_on(target)));
        let is_election = matches!(self.view.step, Step::Ballot(BallotPurpose::Sheriff, _));
        match verb {
            Verb::Vote if is_election && self.is_wolf() => {
                Idea::BlendIn.because(tr!("It fits the side that you are pretending to take."))
            }
            Verb::Vote if is_election && self.record.seers.contains(&target) => {
                let chance = percent(self.belief().seer[target]);
                Idea::CompareSeers.because(tr!("The chance that {seat} is the true seer is {chance}.", seat, chance))
            }
            Verb::Vote if is_election => {
                Idea::RunForSheriff.because(tr!("The chance that {seat} is good is {chance}.", seat, chance))
            }
            Verb::Kill => self.explain_attack(target),
            Verb::Charm | Verb::Shoot if self.is_wolf() => Idea::HuntOneSide.because(self.worth_killing(target)),
            Verb::Check if self.record.flow(self.me, self.view.day) == Some(target) => {
                Idea::BadgeFlow.because(tr!("You promised this check, and the badge will report it if you die."))
            }
            Verb::Check if self.view.day == 1 => Idea::CheckTheUnknown
                .because(tr!("Nothing is known yet, so every seat is as good a check as any other.")),
            Verb::Check => Idea::CheckTheUnknown.because(tr!(
                "No check would settle more: {seat} is {chance} likely to be good.",
                seat,
                chance
            )),
            Verb::Dream if self.record.private.dreamed == Some(target) => {
                let chance = percent(self.odds_on(target));
                Idea::UseYourPower.because(tr!(
                    "A second dream kills, and {seat} is {chance} likely to be a wolf.",
                    seat,
                    chance
                ))
            }
            Verb::Dream if self.odds_on(target) > 0.3 => Idea::UseYourPower.because(tr!(
                "If you die tonight you take a suspect along, and if not you can kill {seat} with a second dream.",
                seat
            )),
            Verb::Guard | Verb::Dream => Idea::ProtectTheSeer.because(tr!(
                "{seat} is {chance} likely to be good, and is the greatest loss that you can prevent tonight.",
                seat,
                chance
            )),
            Verb::Badge if self.record.badge_flow_due(self.me) == Some(target) => {
                Idea::BadgeFlow.because(tr!("By your badge flow, this tells the table that {seat} is good.", seat))
            }
            Verb::Badge if self.pack.has(target) => {
                Idea::PassTheBadge.because(tr!("That keeps the badge in the pack."))
            }
            Verb::Badge => Idea::PassTheBadge.because(tr!("The chance that {seat} is good is {chance}.", seat, chance)),
            Verb::Vote => self.explain_vote(target),
            Verb::Poison | Verb::Shoot | Verb::Duel | Verb::Silence | Verb::Charm => {
                Idea::UseYourPower.because(self.case_against(target).why)
            }
        }
    }

    /// Says why the wolves want a good seat dead.
    fn worth_killing(&self, target: Seat) -> String {
        let (seat, reason) = (number(target), self.reason_to_kill(target));
        match reason.kind {
            ReasonKind::Hunch => tr!("Nothing is known yet, so any good seat will do."),
            ReasonKind::Declared => tr!("{seat} has claimed a special role, and is a danger while alive.", seat),
            _ => as_sentence(&reason_clause(self.me, Stance::Propose, target, reason, 0)),
        }
    }

    fn explain_attack(&self, target: Seat) -> Explanation {
        let private = &self.record.private;
        if self.pack.has(target) {
            Idea::BlendIn.because(tr!(
                "It is a gamble: the witch usually saves on the first night, and then trusts the seat that she saved."
            ))
        } else if private.proposal == Some(target)
            && self.best_target(Verb::Kill, self.view.targets(Verb::Kill)) != Some(target)
            || private.pointed.contains(&Some(target))
        {
            Idea::VoteTogether.because(tr!("It is what the pack has chosen."))
        } else {
            Idea::HuntOneSide.because(self.worth_killing(target))
        }
    }

    /// Explains a vote or a call to exile a seat.
    fn explain_vote(&self, target: Seat) -> Explanation {
        let (seat, chance) = (number(target), percent(self.odds_on(target)));
        let field =
            if self.view.targets(Verb::Vote).is_empty() { self.others() } else { self.view.targets(Verb::Vote) };
        let likelier = best(field.without(self.me), |it| self.odds_on(it))
            .filter(|&it| self.odds_on(it) > self.odds_on(target) + 0.02 && !self.is_wolf());
        if self.pack.has(target) {
            Idea::SacrificePackmate.because(tr!(
                "The table puts the chance that {seat} is a wolf at {chance}. Turning on a packmate is good cover.",
                seat,
                chance
            ))
        } else if self.is_wolf() && self.is_endgame() {
            Idea::VoteTogether.because(tr!(
                "The pack has nearly half the votes, and {seat} is the good seat that it can most easily exile.",
                seat
            ))
        } else if let Some(likelier) = likelier {
            let other = number(likelier);
            if self.benefit_of_the_doubt(likelier) > 0.0 {
                Idea::CompareSeers.because(tr!("{other} looks worse than {seat} ({chance}), but claims a role that nobody contests, and would be the greater loss.", other, seat, chance))
            } else if self.support_for_exile(target) > self.support_for_exile(likelier) {
                Idea::VoteTogether.because(tr!("{other} looks a little worse than {seat} ({chance}), but more of the table has called for {seat}, and a split vote lets the wolves decide.", other, seat, chance))
            } else {
                Idea::KeepYourWord.because(tr!("{other} looks a little worse than {seat} ({chance}), but not by enough to go back on what you have said.", other, seat, chance))
            }
        } else {
            self.case_against(target)
        }
    }

    /// Compares a seat with the next suspect, and gives a reason that is not true of both.
    fn case_against(&self, target: Seat) -> Explanation {
        let (seat, chance) = (number(target), percent(self.odds_on(target)));
        if self.record.private.seen.contains(&(target, true)) {
            return Idea::FollowChecks.because(tr!("Your own check showed that {seat} is a wolf.", seat));
        }
        if self.is_impersonated() && self.record.claims[target] == Some(self.role) && !self.is_wolf() {
            return Idea::CompareSeers.because(tr!("{seat} claims the role that you have.", seat));
        }
        let next = best(self.others().without(target) - self.pack, |it| self.odds_on(it)).unwrap_or(self.me);
        let fact = self.fact_against_rather_than(target, next);
        let reason = fact.map(|fact| reason_clause(self.me, Stance::Suspect, target, fact, 0));
        let (other, next) = (number(next), percent(self.odds_on(next)));
        let idea =
            if self.is_wolf() { Idea::BlendIn } else { idea_of(fact.map_or(ReasonKind::Hunch, |fact| fact.kind)) };
        idea.because(match reason {
            Some(reason) if self.is_wolf() => tr!(
                "The table puts the chance that {seat} is a wolf at {chance}, and you can say: “{reason}”.",
                seat,
                chance,
                reason
            ),
            None if self.is_wolf() => tr!(
                "The table puts the chance that {seat} is a wolf at {chance}, so a good player might choose the same.",
                seat,
                chance
            ),
            Some(reason) => tr!(
                "{seat} is {chance} likely to be a wolf, against {next} for {other}: “{reason}”.",
                seat,
                chance,
                next,
                other,
                reason
            ),
            None => tr!(
                "{seat} is {chance} likely to be a wolf, against {next} for {other}, though no one fact decides it.",
                seat,
                chance,
                next,
                other
            ),
        })
    }

    /// Explains a speech by its most important statement.
    fn explain_speech(&self, statements: &[Statement]) -> Explanation {
        let importance = |statement: &&Statement| match statement {
            Statement::Report { .. } | Statement::About(Stance::Bluff, ..) => 0,
            Statement::Claim(_) | Statement::About(Stance::Propose, ..) => 1,
            Statement::About(Stance::Reply, ..) => 2,
            Statement::About(Stance::Call, ..) => 3,
            Statement::About(Stance::Back | Stance::Flow, ..) => 4,
            Statement::About(Stance::Suspect, ..) => 5,
            _ => 6,
        };
        self.explain_statement(statements.iter().min_by_key(importance).copied().unwrap_or(Statement::Unsure))
    }

    /// Says why a statement is worth making.
    pub fn explain_statement(&self, statement: Statement) -> Explanation {
        match statement {
            Statement::Report { .. } | Statement::Claim(Role::Seer) | Statement::About(Stance::Bluff, ..)
                if self.is_wolf() =>
            {
                Idea::FakeSeer
                    .because(tr!("With a second seer reporting checks, the village cannot simply follow the true one."))
            }
            Statement::Report { .. } | Statement::Claim(Role::Seer) => Idea::ReportChecks.because(tr!(
                "Your checks are the village's only hard evidence, and you may not live to tell them tomorrow."
            )),
            Statement::Claim(_) if self.is_wolf() => Idea::BlendIn
                .because(tr!("A good player under this much suspicion would claim a role, so you should too.")),
            Statement::Claim(_) if self.is_impersonated() => Idea::ClaimInDanger
                .because(tr!("Another seat is claiming your role, and will be believed unless you contest it.")),
            Statement::Claim(_) | Statement::About(Stance::Saved | Stance::Poisoned, ..) => Idea::ClaimInDanger
                .because(tr!("By now the village gains more from knowing your role than the wolves do.")),
            Statement::About(Stance::Propose, seat, _) => self.explain_attack(seat),
            Statement::About(Stance::Reply, seat, _) => Idea::AnswerQuestions.because(tr!(
                "{seat} asked you a question, and dodging it would look like a wolf's evasion.",
                seat = number(seat)
            )),
            Statement::About(Stance::Call, seat, _) => self.explain_vote(seat),
            Statement::About(Stance::Suspect, seat, _) => self.case_against(seat),
            Statement::About(Stance::Back, ..) if self.is_wolf() => {
                Idea::BlendIn.because(tr!("Good players take a side between the seers, so you should too."))
            }
            Statement::About(Stance::Back, seat, _) => {
                let (chance, seat) = (percent(self.belief().seer[seat]), number(seat));
                Idea::CompareSeers.because(tr!("The chance that {seat} is the true seer is {chance}.", seat, chance))
            }
            Statement::About(Stance::Flow, ..) => {
                Idea::BadgeFlow.because(tr!("If you name your next check, the badge can report it after you die."))
            }
            _ => Idea::HideYourRole.because(tr!("There is little to go on yet, and no need to give your role away.")),
        }
    }

    /// Says what is wrong with a target, the antidote or a pass, when the coach prefers something else.
    pub fn drawback(&self, act: &Act) -> String {
        let &Act::Target(verb, target) = act else {
            return match (act, self.view.step) {
                (Act::Save, _) => tr!("The antidote would be gone, and you could not poison tonight."),
                (_, Step::Ballot(..)) => tr!("It leaves the choice to others, and looks evasive."),
                _ => tr!("It wastes a good chance."),
            };
        };
        let (seat, chance) = (number(target), percent(self.odds_on(target)));
        let is_friendly = matches!(verb, Verb::Guard | Verb::Badge)
            || matches!(self.view.step, Step::Ballot(BallotPurpose::Sheriff, _));
        match verb {
            Verb::Check if self.value_of_check(target) <= 0.0 => tr!("You already know enough about {seat}.", seat),
            Verb::Dream if self.record.private.dreamed == Some(target) => {
                tr!("A second dream would kill {seat}, who is only {chance} likely to be a wolf.", seat, chance)
            }
            Verb::Check | Verb::Dream => tr!("The chance that {seat} is a wolf is {chance}.", seat, chance),
            _ if is_friendly => tr!("The chance that {seat} is a wolf is {chance}.", seat, chance),
            _ if target == self.me => tr!("That is you."),
            _ if self.lovers_to_protect().has(target) => tr!("{seat} is one of the lovers.", seat),
            _ if self.pack.has(target) => tr!("{seat} is in your pack.", seat),
            Verb::Kill if self.true_seer() == Some(target) && self.would_expose_false_seer(target) => {
                tr!("Killing {seat} would show the table which seer was true.", seat)
            }
            Verb::Kill | Verb::Charm | Verb::Shoot if self.is_wolf() => {
                tr!(
                    "The chance that {seat} holds a special role is {chance}.",
                    seat,
                    chance = percent(self.chance_of_power(target))
                )
            }
            _ if self.record.supported[self.me].has(target) => {
                tr!("You have told the table that {seat} is good.", seat)
            }
            Verb::Vote if self.benefit_of_the_doubt(target) > 0.0 => {
                tr!("{seat} claims a special role that nobody contests.", seat)
            }
            _ if self.is_wolf() => tr!("The table puts the chance that {seat} is a wolf at {chance}.", seat, chance),
            _ => tr!("The chance that {seat} is a wolf is {chance}.", seat, chance),
        }
    }
}
