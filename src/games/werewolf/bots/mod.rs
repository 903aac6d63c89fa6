//! The bots and the coach. Each decision is a function of one seat's view and some dice.
//!
//! `model` works out who the wolves are likely to be, and a `Bot` holds one seat's reading of it. The other modules
//! each add one kind of decision to `Bot`. `docs/games/werewolf-bots.md` describes the method.

mod bot;
mod claims;
mod coach;
mod conversation;
mod easy;
mod false_claims;
mod model;
mod opinions;
mod pack;
mod powers;
mod reasons;
mod speech;
mod strategy;
#[cfg(test)]
mod training;
mod votes;

use bot::{Bot, Skill};
pub use coach::{WerewolfCoach, odds};
use model::Weights;
use strategy::Tactic;

use super::event::Step;
use super::moves::{Act, Move, SpeechOrder, Verb};
use super::players::{Level, Personality};
use super::role::Role;
use super::seats::NARRATOR;
use super::view::View;
use crate::rules::{Dice, Seat};

/// The value of a choice that is never made if there is any other.
const NEVER: f64 = -1.0;

/// Returns the move of a bot in this view's seat, if that seat is waited for.
pub fn choose(view: &View, seat: Seat, dice: &mut Dice) -> Option<Move> {
    choose_with(Weights::fitted(), view, seat, dice)
}

fn choose_with(weights: &Weights, view: &View, seat: Seat, dice: &mut Dice) -> Option<Move> {
    let act = match view.level {
        _ if seat == NARRATOR => view.ready.then_some(Act::Proceed)?,
        _ if !view.must_act() => return None,
        Level::Easy => easy::choose(view, dice)?,
        Level::Medium => Bot::new(view, weights, Skill::Medium)?.decide(dice),
        Level::Hard => Bot::new(view, weights, Skill::Hard)?.decide(dice),
    };
    Some(Move { seat, act })
}

impl Bot<'_> {
    fn decide(&mut self, dice: &mut Dice) -> Act {
        match self.view.step {
            Step::Speech(_, kind) => self.take_turn_to_speak(kind, dice),
            Step::Night if !self.view.targets(Verb::Kill).is_empty() => self.act_with_pack(),
            Step::Night if self.role == Role::Cupid => {
                let pairs: Vec<&Act> = self.view.options().filter(|act| matches!(act, Act::Link(..))).collect();
                dice.pick(&pairs).map_or(Act::Pass, |&act| act.clone())
            }
            Step::Nomination if self.wants_to_run() => Act::Run,
            Step::Nomination => Act::Pass,
            Step::Order => Act::Order(self.speech_order()),
            _ => self.best_act(),
        }
    }

    fn wants_to_run(&self) -> bool {
        let ambition = if self.personality == Personality::Bold { Tactic::RunBoldly } else { Tactic::Run };
        if self.role == Role::Seer {
            !self.stays_hidden()
        } else {
            self.is_to_fake_seer() || self.is_decoy() || self.plays(ambition)
        }
    }

    /// Chooses the direction in which the chief suspect speaks early, with little to go on.
    fn speech_order(&self) -> SpeechOrder {
        let (order, suspect) = (self.others().after(self.me), self.best_target(Verb::Vote, self.others()));
        let place = order.iter().position(|&seat| Some(seat) == suspect).unwrap_or(0);
        if 2 * place < order.len() { SpeechOrder::Up } else { SpeechOrder::Down }
    }
}
