//! Bots. Each decision is a function of one seat's view and some dice.

mod easy;

use super::moves::{Act, Move};
use super::rules::Werewolf;
use super::seats::USHER;
use super::view::View;
use crate::play::{Advice, Coach, Dice, Seat, Thinking};
use crate::text::tr;

/// The move of a bot in this view's seat, if that seat is waited for.
pub fn choose(view: &View, seat: Seat, dice: &mut Dice) -> Option<Move> {
    let act = if seat == USHER { view.ready.then_some(Act::Proceed) } else { easy::choose(view, dice) };
    act.map(|act| Move { seat, act })
}

#[derive(Default)]
pub struct Adviser;

impl Coach<Werewolf> for Adviser {
    fn advise(&mut self, view: &View, _: &Thinking) -> Option<Advice<Move>> {
        let view = view.turns.first().unwrap_or(view);
        let chosen = choose(view, view.own_seat()?, &mut Dice::new(view.history.len() as u64))?;
        Some(Advice { moves: vec![chosen], why: tr!("It is one of the moves open now.") })
    }
}
