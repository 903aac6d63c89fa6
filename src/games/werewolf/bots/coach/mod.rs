//! The coach, who advises and judges as a hard bot in the player's seat would.

mod explain;
mod faults;
mod idea;

use idea::Idea;

use super::super::event::{BallotPurpose, Step};
use super::super::moves::{Act, Move, Verb};
use super::super::role::Role;
use super::super::rules::Werewolf;
use super::super::seats::{BySeat, Seats};
use super::super::statement::{Stance, Statement};
use super::super::text::{as_sentence, describe_act, number, speech_text};
use super::super::view::View;
use super::bot::{Bot, Skill};
use super::model::Weights;
use crate::i18n::tr;
use crate::rules::{Advice, Coach, Dice, Luck, RatedMove, Seat, Thinking, Verdict};

/// No one choice decides a game, so the worst costs only this much of it.
const MAX_COST: f64 = 0.5;
/// A difference in value that is too small to call a mistake.
const MATTER_OF_TASTE: f64 = 0.08;
const MAX_OPTIONS: usize = 6;
/// Hitting a good seat is bad luck if it was at least this likely to be a wolf. Hitting a wolf is good luck if it was
/// at least this likely to be good.
const SURPRISING: f64 = 0.6;

/// Returns the chance that each seat is a wolf. A wolf is given the chances as the table sees them.
pub fn odds(view: &View) -> Option<BySeat<f64>> {
    let (bot, mut odds) = (coach_in(view)?, BySeat::default());
    for seat in view.seats().iter() {
        odds[seat] = bot.odds_on(seat);
    }
    Some(odds)
}

fn coach_in(view: &View) -> Option<Bot<'_>> {
    Bot::new(view, Weights::fitted(), Skill::Coach)
}

/// Returns the view of the seat that is to move, since the moderator's own view knows too much.
fn view_of(view: &View, seat: Option<Seat>) -> &View {
    view.turns.iter().find(|turn| seat.is_none() || turn.seat == seat).unwrap_or(view)
}

/// Gives the statements in an act of a speech, and whether the speech ends with it.
fn as_speech(act: &Act) -> Option<(&[Statement], bool)> {
    match act {
        Act::Speak { statements, ends } => Some((statements, *ends)),
        Act::Pass => Some((&[], true)),
        _ => None,
    }
}

/// Returns the seats that an act is about.
fn seats_in(act: &Act) -> Seats {
    let Act::Speak { statements, .. } = act else { return act.target().into_iter().collect() };
    statements.iter().filter_map(|statement| statement.subject()).collect()
}

impl Bot<'_> {
    /// Gives dice that are the same throughout a day, so that asking again gives the same advice.
    fn steady_dice(&self) -> Dice {
        Dice::new((self.tie_breaker(self.me) * 1e9) as u64)
    }

    fn advised_act(&self) -> Act {
        self.clone().decide(&mut self.steady_dice())
    }

    /// Puts an act into a sentence of advice.
    fn instruction(&self, act: &Act) -> String {
        match (act, self.view.step) {
            (Act::Speak { statements, .. }, _) => {
                tr!("Say: “{speech}”", speech = speech_text(self.view, self.me, statements, None))
            }
            (&Act::Link(one, other), _) => tr!("Link {one} and {other}.", one = number(one), other = number(other)),
            (Act::Explode(None), _) => tr!("Explode."),
            (&Act::Explode(Some(seat)), _) => tr!("Explode, and take {seat} along.", seat = number(seat)),
            (Act::Run, _) => tr!("Run for sheriff."),
            (Act::Withdraw, _) => tr!("Withdraw."),
            (Act::Order(_), _) => tr!("Choose the direction with care."),
            (_, Step::Nomination) => tr!("Stay out of the election."),
            (Act::Pass, Step::Speech(..)) => tr!("Finish your speech."),
            (_, step) => as_sentence(&describe_act(act, step)),
        }
    }

    /// Estimates how much of the game an act gives away compared with the advised one, and says why.
    /// Returns `None` for an act that it has no way to judge.
    fn cost_of(&self, act: &Act, advised: &Act) -> Option<(f64, idea::Explanation)> {
        let praise = || Idea::TakeAStand.because(tr!("On what you knew, it was as good as any."));
        let cost = match (act, self.view.step) {
            _ if act == advised => 0.0,
            (Act::Speak { .. } | Act::Pass, Step::Speech(..)) => {
                let (statements, ends) = as_speech(act)?;
                let fault = self.worst_fault(statements, ends, &mut self.steady_dice());
                return Some(fault.map_or_else(|| (0.0, praise()), |fault| (fault.cost, fault.explanation)));
            }
            (Act::Pass, Step::Nomination) if self.role == Role::Seer => 0.15,
            (Act::Withdraw, _) if self.role == Role::Seer => return Some((0.15, self.explain(&Act::Run))),
            (_, Step::Nomination | Step::Order) => 0.0,
            (Act::Target(..) | Act::Save | Act::Pass, _) => {
                // A wolf may always prefer its own choice of victim to the pack's.
                let best =
                    if matches!(advised, Act::Target(..) | Act::Save) { advised.clone() } else { self.best_act() };
                let gap = self.value(&best).max(self.value(&self.best_act()).min(0.0)) - self.value(act);
                let cost = MAX_COST * (gap - MATTER_OF_TASTE).clamp(0.0, 1.0);
                return Some((cost, if cost > 0.0 { self.explain(&best) } else { praise() }));
            }
            _ => return None,
        };
        Some((cost, if cost > 0.0 || act == advised { self.explain(advised) } else { praise() }))
    }

    /// Lists the acts that a player might consider in place of the advised one.
    fn alternatives(&self, advised: &Act) -> Vec<Act> {
        let mut acts: Vec<Act> = self.ranked_acts().into_iter().map(|(act, _)| act).collect();
        acts.extend(self.view.options().filter(|act| matches!(act, Act::Run | Act::Order(_))).cloned());
        if let Step::Speech(..) = self.view.step {
            let next = self.best_target(Verb::Vote, self.others() - seats_in(advised));
            let statements = next.map(|seat| Statement::about(Stance::Call, seat)).into_iter();
            let statements = statements.chain(Some(Statement::Claim(self.role)).filter(|_| !self.is_wolf()));
            let open = statements.filter(|&it| self.view.may(&Act::state(it)));
            acts.truncate(2);
            acts.extend(open.map(|it| Act::Speak { statements: vec![it], ends: true }));
        }
        acts.retain(|act| act != advised);
        acts.truncate(MAX_OPTIONS - 1);
        acts
    }

    /// Rates the advised act, which is explained by `why`, and the best of the others.
    fn rated_options(&self, advised: &Act, why: &str) -> Vec<RatedMove<Move>> {
        let rated =
            |act: &Act, value, why| RatedMove { moves: vec![Move { seat: self.me, act: act.clone() }], value, why };
        let mut options = vec![rated(advised, 1.0, why.to_owned())];
        for act in self.alternatives(advised) {
            let Some((cost, explanation)) = self.cost_of(&act, advised) else { continue };
            let is_talk =
                matches!(self.view.step, Step::Speech(..) | Step::Nomination | Step::Order) && act.target().is_none();
            let (value, why) = if !is_talk {
                let best = self.value(advised).max(self.value(&self.best_act()));
                (1.0 - (best - self.value(&act)), self.drawback(&act))
            } else if cost > 0.0 {
                (0.9 - 4.0 * cost, explanation.why)
            } else {
                (0.9, tr!("It does no harm, but it achieves less."))
            };
            options.push(rated(&act, value.clamp(0.0, 1.0), why));
        }
        options.sort_by(|a, b| b.value.total_cmp(&a.value));
        options
    }

    /// Says whether a choice turned out much better or worse than it should have, given the roles that came to light.
    fn luck(&self, act: &Act, role_of: impl Fn(Seat) -> Option<Role>) -> Option<Luck> {
        let is_hostile = match (act, self.view.step) {
            (Act::Target(Verb::Vote, _), step) => matches!(step, Step::Ballot(BallotPurpose::Exile, _)),
            (Act::Target(Verb::Poison | Verb::Shoot | Verb::Duel | Verb::Check | Verb::Kill, _), _) => true,
            (Act::Save | Act::Target(Verb::Badge, _), _) => false,
            _ => return None,
        };
        let seat = act.target().or(self.record.victim_on(self.view.day))?;
        let role = role_of(seat)?;
        if self.is_wolf() {
            let found_power = matches!(role, Role::Seer | Role::Witch) && self.record.claims[seat].is_none();
            return (found_power && matches!(act, Act::Target(Verb::Kill | Verb::Shoot, _))).then_some(Luck::Good);
        }
        let chance_of_truth = if role.is_wolf() { self.odds_on(seat) } else { 1.0 - self.odds_on(seat) };
        // A check that clears a suspect is worth as much as one that finds a wolf.
        let counts = role.is_wolf() || !matches!(act, Act::Target(Verb::Check, _));
        (counts && 1.0 - chance_of_truth >= SURPRISING).then_some(if role.is_wolf() == is_hostile {
            Luck::Good
        } else {
            Luck::Bad
        })
    }
}

#[derive(Default)]
pub struct WerewolfCoach {
    /// The last view of the game under review. Its roles tell luck from skill, and decide nothing else.
    ending: Option<View>,
}

impl Coach<Werewolf> for WerewolfCoach {
    fn advise(&mut self, view: &View, thinking: &Thinking) -> Option<Advice<Move>> {
        let bot = coach_in(Some(view_of(view, None)).filter(|view| view.must_act())?)?;
        let act = bot.advised_act();
        let moves = vec![Move { seat: bot.me, act: act.clone() }];
        if thinking.moves_only {
            return Some(Advice::new(moves, String::new()));
        }
        let explanation = bot.explain(&act);
        Some(Advice {
            moves,
            why: tr!("{before} {after}", before = bot.instruction(&act), after = explanation.why),
            idea: explanation.idea.into(),
            nudge: explanation.idea.nudge(),
            focus: seats_in(&act).iter().map(|seat| seat.0.into()).collect(),
            options: bot.rated_options(&act, &explanation.why),
        })
    }

    fn see_ending(&mut self, last: &View) {
        self.ending = Some(last.clone());
    }

    fn judge(&mut self, before: &View, played: &Move, after: &View, _: &Thinking) -> Option<Verdict<Move>> {
        let view = view_of(before, Some(played.seat));
        let is_pack_talk = view.step == Step::Night && matches!(played.act, Act::Speak { .. });
        if view.seat != Some(played.seat) || !view.must_act() || is_pack_talk {
            return None;
        }
        let bot = coach_in(view)?;
        let advised = bot.advised_act();
        let (cost, explanation) = bot.cost_of(&played.act, &advised)?;
        let is_talk = matches!(view.step, Step::Speech(..)) && played.act.target().is_none();
        let act = match advised {
            _ if cost <= 0.0 => played.act.clone(),
            Act::Speak { .. } if !is_talk => bot.best_act(),
            advised => advised,
        };
        let luck = bot.luck(&played.act, |seat| self.ending.as_ref().unwrap_or(after).role_of(seat));
        Some(Verdict {
            best: Move { seat: played.seat, act },
            cost,
            luck,
            why: explanation.why,
            idea: explanation.idea.into(),
        })
    }
}
