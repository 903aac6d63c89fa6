//! The coach: what a hard bot in the player's seat would believe and do.

use super::super::event::{Contest, Step};
use super::super::moves::{Act, Move, SpeechOrder, Verb};
use super::super::role::Role;
use super::super::rules::Werewolf;
use super::super::seats::BySeat;
use super::super::statement::Stance;
use super::super::view::View;
use super::super::words::{as_sentence, describe_act, number, reason_clause, speech_text};
use super::mind::Mind;
use crate::i18n::{percent, tr};
use crate::rules::{Advice, Coach, Dice, Seat, Thinking, Verdict};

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
    /// What the coach would do. It has the same dice throughout a turn, so asking again gives the same story.
    fn counsel(&mut self) -> Act {
        self.decide(&mut Dice::new((self.leaning(self.view.day.into(), self.me) * 1e9) as u64))
    }

    /// What only this seat knows. A bot's own reasons are for the table, and so leave it out.
    fn private_reason_against(&self, seat: Seat) -> Option<String> {
        let is_sole_holder = self.role.is_special() && self.view.board.count(self.role) == 1;
        if self.record.private.seen.contains(&(seat, true)) {
            Some(tr!("your check showed it"))
        } else {
            (is_sole_holder && self.record.claims[seat] == Some(self.role))
                .then(|| tr!("{seat} claims the role that you have", seat = number(seat)))
        }
    }

    fn case_against(&self, seat: Seat) -> String {
        let in_public = || reason_clause(self.me, Stance::Suspect, seat, self.reason_against(seat), 0);
        let reason = self.private_reason_against(seat).unwrap_or_else(in_public);
        let (seat, chance) = (number(seat), percent(self.table.wolf[seat]));
        if self.pack.is_empty() {
            tr!("The chance that {seat} is a wolf is {chance}: {reason}.", seat, chance, reason)
        } else {
            tr!("To the table {seat} is {chance} likely to be a wolf. You can say: {reason}.", seat, chance, reason)
        }
    }

    fn grounds_for_aim(&self, verb: Verb, target: Seat) -> String {
        let (seat, trust) = (number(target), percent(1.0 - self.table.wolf[target]));
        let is_election = matches!(self.view.step, Step::Ballot(Contest::Sheriff, _));
        let is_trusted = || tr!("The chance that {seat} is good is {trust}.", seat, trust);
        match verb {
            Verb::Vote if is_election && self.pack.is_empty() => is_trusted(),
            Verb::Vote if is_election => tr!("It fits the story that you are telling."),
            Verb::Vote if self.pack.has(target) => tr!("To give up a packmate now is good cover."),
            Verb::Kill if self.record.private.proposal == Some(target) => tr!("It is what the pack proposes."),
            Verb::Kill | Verb::Charm => {
                as_sentence(&reason_clause(self.me, Stance::Propose, target, self.reason_to_kill(target), 0))
            }
            Verb::Check if self.record.flow(self.me, self.view.day) == Some(target) => {
                tr!("It is what you told the table.")
            }
            Verb::Check => tr!("No check would tell you more: {seat} is {trust} likely to be good.", seat, trust),
            Verb::Guard | Verb::Dream => tr!("The wolves have most reason to kill {seat}.", seat),
            Verb::Badge if self.pack.has(target) => tr!("That keeps it in the pack."),
            Verb::Badge => is_trusted(),
            Verb::Vote | Verb::Poison | Verb::Shoot | Verb::Duel | Verb::Silence => self.case_against(target),
        }
    }

    /// Why an aim, a save, or a pass in place of one is best.
    fn grounds(&self, act: &Act) -> String {
        match *act {
            Act::Target(verb, seat) => self.grounds_for_aim(verb, seat),
            Act::Save => tr!("The wolves seldom attack their own."),
            _ if self.view.step == Step::Night && self.role == Role::Guard => {
                tr!("The witch will save tonight, and both together would kill.")
            }
            _ if self.view.step == Step::Badge && self.is_exposed() => {
                tr!("Whoever got it from you would be the next suspect.")
            }
            _ => tr!("You cannot be sure enough of anyone."),
        }
    }

    fn explain(&self, act: &Act) -> String {
        match (act, self.view.step) {
            (Act::Speak { statements, .. }, _) => {
                tr!("Say: “{speech}”", speech = speech_text(self.view, self.me, statements, None))
            }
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
            (Act::Order(SpeechOrder::Up), _) => tr!("Go upwards, so that your chief suspect speaks early."),
            (Act::Order(_), _) => tr!("Go downwards, so that your chief suspect speaks early."),
            (_, Step::Nomination) => tr!("Stay out, and keep your vote for the true seer."),
            (Act::Pass, Step::Speech(..)) => tr!("You have said enough: finish your speech."),
            (_, step) => {
                tr!("{before} {after}", before = as_sentence(&describe_act(act, step)), after = self.grounds(act))
            }
        }
    }
}

#[derive(Default)]
pub struct Adviser;

impl Coach<Werewolf> for Adviser {
    fn advise(&mut self, view: &View, _: &Thinking) -> Option<Advice<Move>> {
        let view = Some(view_of(view, None)).filter(|view| view.must_act())?;
        let mut mind = Mind::new(view, true)?;
        let act = mind.counsel();
        Some(Advice {
            why: mind.explain(&act),
            moves: vec![Move { seat: mind.me, act }],
            idea: "",
            nudge: String::new(),
            focus: Vec::new(),
            options: Vec::new(),
        })
    }

    fn judge(&mut self, before: &View, played: &Move, _: &View, _: &Thinking) -> Option<Verdict<Move>> {
        let view = Some(view_of(before, Some(played.seat))).filter(|view| view.seat == Some(played.seat))?;
        let is_choice = matches!(view.step, Step::Night | Step::Ballot(..) | Step::Shooting(_) | Step::Badge);
        let is_judged = matches!(played.act, Act::Target(..) | Act::Save) || is_choice && played.act == Act::Pass;
        if !is_judged {
            return None;
        }
        let mut mind = Mind::new(view, true)?;
        // A wolf is advised to go with the pack, whatever it would have chosen alone.
        let is_advised = view.step == Step::Night && mind.counsel() == played.act;
        let best = if is_advised { played.act.clone() } else { mind.best_act() };
        let cost = DEAREST * (mind.worth(&best) - mind.worth(&played.act) - A_MATTER_OF_TASTE).clamp(0.0, 1.0);
        let (act, why) = if cost > 0.0 || best == played.act {
            (best.clone(), mind.grounds(&best))
        } else {
            (played.act.clone(), tr!("On what you knew, it was as good as any."))
        };
        Some(Verdict { best: Move { seat: played.seat, act }, cost, luck: None, why, idea: "" })
    }
}
