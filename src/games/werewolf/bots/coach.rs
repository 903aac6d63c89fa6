//! The coach: what a hard bot in the player's seat would believe and do.

use super::super::event::{Contest, Step};
use super::super::moves::{Act, Move, Verb, Way};
use super::super::role::Role;
use super::super::rules::Werewolf;
use super::super::seats::BySeat;
use super::super::statement::Stance;
use super::super::view::View;
use super::super::words::{number, reason_clause, sentences};
use super::mind::Mind;
use crate::play::{Advice, Coach, Dice, Seat, Thinking, Verdict};
use crate::text::{percent, tr};

/// No one choice decides a game, so the worst costs this much of it.
const DEAREST: f64 = 0.5;
/// A difference in worth that is no more than a hunch.
const A_MATTER_OF_TASTE: f64 = 0.08;

/// The chance that each seat is a wolf; for a wolf, as the table sees it.
pub fn odds(view: &View) -> Option<BySeat<f64>> {
    Some(Mind::new(view, true)?.table.wolf)
}

/// The view of the seat that is to move. The moderator's own knows too much.
fn view_of(view: &View, seat: Option<Seat>) -> &View {
    view.turns.iter().find(|turn| seat.is_none() || turn.seat == seat).unwrap_or(view)
}

impl Mind<'_> {
    fn case_against(&self, seat: Seat) -> String {
        let reason = reason_clause(self.me, Stance::Suspect, seat, self.reason_against(seat), 0);
        let (seat, chance) = (number(seat), percent(self.table.wolf[seat]));
        if self.pack.is_empty() {
            tr!("{seat} is {chance} likely to be a wolf, as {reason}", seat, chance, reason)
        } else {
            tr!(
                "to the table {seat} is {chance} likely to be a wolf, and you can say that {reason}",
                seat,
                chance,
                reason
            )
        }
    }

    fn explain_aim(&self, verb: Verb, target: Seat) -> String {
        let (seat, case) = (number(target), self.case_against(target));
        let trust = percent(1.0 - self.table.wolf[target]);
        match verb {
            Verb::Vote if matches!(self.view.step, Step::Ballot(Contest::Sheriff, _)) && self.pack.is_empty() => {
                tr!("Elect {seat}, who is {trust} likely to be good.", seat, trust)
            }
            Verb::Vote if matches!(self.view.step, Step::Ballot(Contest::Sheriff, _)) => {
                tr!("Elect {seat}: it fits the story that you are telling.", seat)
            }
            Verb::Vote if self.pack.has(target) => {
                tr!("Vote for {seat}: to give up a packmate now is good cover.", seat)
            }
            Verb::Vote => tr!("Vote for {seat}: {case}.", seat, case),
            Verb::Kill if self.record.private.proposal == Some(target) => {
                tr!("Kill {seat}, as the pack proposes.", seat)
            }
            Verb::Kill => {
                tr!(
                    "Kill {seat}: {case}.",
                    seat,
                    case = reason_clause(self.me, Stance::Propose, target, self.reason_to_kill(target), 0)
                )
            }
            Verb::Check if self.record.flow(self.me, self.view.day) == Some(target) => {
                tr!("Check {seat}, as you told the table.", seat)
            }
            Verb::Check => tr!("Check {seat}: at {trust} likely to be good, no seat is more in doubt.", seat, trust),
            Verb::Poison => tr!("Poison {seat}: {case}.", seat, case),
            Verb::Shoot => tr!("Shoot {seat}: {case}.", seat, case),
            Verb::Duel => tr!("Duel {seat}: {case}.", seat, case),
            Verb::Silence => tr!("Silence {seat}: {case}.", seat, case),
            Verb::Guard => tr!("Guard {seat}, whom the wolves have most reason to kill.", seat),
            Verb::Badge if self.pack.has(target) => tr!("Keep the badge in the pack: give it to {seat}.", seat),
            Verb::Badge => tr!("Give the badge to {seat}, who is {trust} likely to be good.", seat, trust),
        }
    }

    fn explain(&self, act: &Act) -> String {
        match (act, self.view.step) {
            (Act::Aim(verb, seat), _) => self.explain_aim(*verb, *seat),
            (Act::Speak { statements, .. }, _) => tr!("Say: “{speech}”", speech = sentences(self.me, statements, 0)),
            (Act::Save, _) => tr!("Use the antidote: the wolves seldom attack their own."),
            (Act::Link(one, other), _) => tr!(
                "Link {one} and {other}: nothing is known yet, so any pair will do.",
                one = number(*one),
                other = number(*other)
            ),
            (Act::Explode(_), _) => tr!("Explode: the table has found you out, and this way the pack gains something."),
            (Act::Run, _) if self.role == Role::Seer || self.is_to_bluff() => {
                tr!("Run: whoever claims seer needs the badge.")
            }
            (Act::Run, _) => tr!("Run: you can speak early, and withdraw if a seer comes out."),
            (Act::Withdraw, _) => tr!("Withdraw, and leave the badge to a seer."),
            (Act::Order(Way::Up), _) => tr!("Go upwards, so that your chief suspect speaks early."),
            (Act::Order(_), _) => tr!("Go downwards, so that your chief suspect speaks early."),
            (_, Step::Nomination) => tr!("Stay out, and keep your vote for the true seer."),
            (_, Step::Speech(..)) => tr!("You have said enough: finish your speech."),
            (_, Step::Night) if self.role == Role::Guard => {
                tr!("Guard nobody tonight: the witch will save, and both together would kill.")
            }
            _ => tr!("Pass: you cannot be sure enough of anyone."),
        }
    }
}

#[derive(Default)]
pub struct Adviser;

impl Coach<Werewolf> for Adviser {
    fn advise(&mut self, view: &View, _: &Thinking) -> Option<Advice<Move>> {
        let view = Some(view_of(view, None)).filter(|view| view.is_asked())?;
        let mut mind = Mind::new(view, true)?;
        // The same dice throughout a turn, so that asking again gives the same story.
        let mut dice = Dice::new((mind.leaning(view.day.into(), mind.me) * 1e9) as u64);
        let act = mind.decide(&mut dice);
        Some(Advice { why: mind.explain(&act), moves: vec![Move { seat: mind.me, act }] })
    }

    fn judge(&mut self, before: &View, played: &Move, _: &View, _: &Thinking) -> Option<Verdict<Move>> {
        let view = Some(view_of(before, Some(played.seat))).filter(|view| view.seat == Some(played.seat))?;
        let is_choice = matches!(view.step, Step::Night | Step::Ballot(..) | Step::Parting(_) | Step::Badge);
        let is_judged = matches!(played.act, Act::Aim(..) | Act::Save) || is_choice && played.act == Act::Pass;
        if !is_judged {
            return None;
        }
        let mind = Mind::new(view, true)?;
        let best = mind.best_act();
        let cost = DEAREST * (mind.worth(&best) - mind.worth(&played.act) - A_MATTER_OF_TASTE).clamp(0.0, 1.0);
        let act = if cost > 0.0 { best } else { played.act.clone() };
        let why =
            if act == mind.best_act() { mind.explain(&act) } else { tr!("On what you knew, it was as good as any.") };
        Some(Verdict { best: Move { seat: played.seat, act }, cost, luck: None, why })
    }
}
