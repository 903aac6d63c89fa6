//! Bots. Each decision is a function of one seat's view and some dice.

mod aim;
mod belief;
mod claims;
mod coach;
mod easy;
mod evidence;
mod mind;
mod reasons;
mod speech;

pub use coach::{Adviser, odds};
use mind::{Mind, best};

use super::event::Step;
use super::moves::{Act, Move, SpeechOrder, Verb};
use super::players::{Level, Personality};
use super::role::Role;
use super::seats::NARRATOR;
use super::statement::{Stance, Statement};
use super::view::View;
use crate::rules::{Dice, Seat};

/// The move of a bot in this view's seat, if that seat is waited for.
pub fn choose(view: &View, seat: Seat, dice: &mut Dice) -> Option<Move> {
    let act = match view.level {
        _ if seat == NARRATOR => view.ready.then_some(Act::Proceed)?,
        _ if !view.must_act() => return None,
        Level::Easy => easy::choose(view, dice)?,
        level => Mind::new(view, level == Level::Hard)?.decide(dice),
    };
    Some(Move { seat, act })
}

impl Mind<'_> {
    fn decide(&mut self, dice: &mut Dice) -> Act {
        match self.view.step {
            Step::Speech(_, kind) => self.take_the_floor(kind, dice),
            Step::Night if !self.view.targets(Verb::Kill).is_empty() => self.hunt(dice),
            Step::Night if self.role == Role::Cupid => {
                let pairs: Vec<&Act> = self.view.options().filter(|act| matches!(act, Act::Link(..))).collect();
                dice.pick(&pairs).map_or(Act::Pass, |&act| act.clone())
            }
            Step::Nomination => {
                let ambition = if self.personality == Personality::Bold { 0.7 } else { 0.15 };
                if self.role == Role::Seer || self.is_to_bluff() || dice.fraction() < ambition {
                    Act::Run
                } else {
                    Act::Pass
                }
            }
            Step::Order => {
                // The chief suspect speaks early, with little to go on.
                let order = self.others().after(self.me);
                let suspect = self.best_aim(Verb::Vote, self.others());
                let place = order.iter().position(|&seat| Some(seat) == suspect).unwrap_or(0);
                Act::Order(if 2 * place < order.len() { SpeechOrder::Up } else { SpeechOrder::Down })
            }
            _ => self.best_act(),
        }
    }

    /// The first wolf awake proposes a victim and a plan. The pack then follows the first vote cast.
    fn hunt(&self, dice: &mut Dice) -> Act {
        let private = &self.record.private;
        let own_choice = self.best_aim(Verb::Kill, self.view.targets(Verb::Kill));
        let lead = private.pointed.first().copied().or(private.proposal.map(Some));
        if let (None, Some(victim), 0) = (lead, own_choice, self.view.remarks) {
            let may_bait =
                self.is_hard && self.view.day == 1 && self.view.board.has(Role::Witch) && self.pack.len() > 2;
            let baits = may_bait
                && self.role != Role::WolfBeauty
                && self.personality == Personality::Bold
                && private.lovers.is_empty()
                && dice.fraction() < 0.2;
            let victim = if baits { self.me } else { victim };
            let proposal = Statement::About(Stance::Propose, victim, Some(self.reason_to_kill(victim)));
            return Act::Speak { statements: [proposal].into_iter().chain(self.plan(dice)).collect(), ends: false };
        }
        let is_bearable =
            |victim: &Option<Seat>| victim.is_none_or(|seat| self.view.alive.has(seat) && !private.lovers.has(seat));
        lead.filter(is_bearable).unwrap_or(own_choice).map_or(Act::Pass, |victim| Act::Target(Verb::Kill, victim))
    }

    fn plan(&self, dice: &mut Dice) -> Option<Statement> {
        if self.view.day > 1 || !self.view.board.has(Role::Seer) {
            return None;
        }
        let nerve = |seat| {
            self.leaning(1, seat)
                + match self.personality_of(seat) {
                    Some(Personality::Bold) => 1.0,
                    Some(Personality::Wary) => -1.0,
                    _ => 0.0,
                }
        };
        let bluffs = self.pack.len() > 1 && dice.fraction() < if self.is_hard { 0.9 } else { 0.7 };
        let bluffer = best(self.pack & self.view.alive, nerve).filter(|_| bluffs);
        Some(bluffer.map_or(Statement::Hide, |seat| Statement::about(Stance::Bluff, seat)))
    }
}
