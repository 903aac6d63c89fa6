//! Legal moves at random, short of those that throw the game away at once.

use super::super::event::Channel;
use super::super::moves::{Act, Verb};
use super::super::role::Role;
use super::super::statement::{Stance, Statement};
use super::super::view::View;
use crate::rules::Dice;

pub fn choose(view: &View, dice: &mut Dice) -> Option<Act> {
    let me = view.own_seat().filter(|_| view.must_act())?;
    let friend =
        |seat| seat == me || view.role.is_some_and(Role::is_wolf) && view.role_of(seat).is_some_and(Role::is_wolf);
    let speech = |stances: &[Stance], dice: &mut Dice| {
        let statement =
            Statement::about(*dice.pick(stances)?, *dice.pick(&Vec::from(view.alive.filter(|it| !friend(it))))?);
        view.may(&Act::state(statement)).then_some(statement)
    };
    let chosen = match view.channel.filter(|_| view.remarks == 0) {
        Some(Channel::Table) => speech(&[Stance::Suspect, Stance::Trust, Stance::Call], dice)
            .map(|statement| Act::Speak { statements: vec![statement], ends: true }),
        Some(Channel::Pack) => speech(&[Stance::Propose], dice).map(Act::state),
        _ => {
            let sane = |act: &&Act| match act {
                Act::Target(Verb::Kill | Verb::Poison | Verb::Charm, seat) => !friend(*seat),
                Act::Speak { .. } | Act::Explode(_) => false,
                _ => true,
            };
            dice.pick(&view.options().filter(sane).collect::<Vec<_>>()).map(|&act| act.clone())
        }
    };
    Some(chosen.unwrap_or(Act::Pass))
}
