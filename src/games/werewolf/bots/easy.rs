//! The easy bot, which plays at random. It does not throw the game away at once, it answers questions, and it votes
//! as it has called.

use super::super::event::Channel;
use super::super::moves::{Act, Verb};
use super::super::record::Record;
use super::super::role::Role;
use super::super::statement::{Stance, Statement};
use super::super::view::View;
use crate::rules::Dice;

pub fn choose(view: &View, dice: &mut Dice) -> Option<Act> {
    let (me, record) = (view.own_seat().filter(|_| view.must_act())?, Record::of(view));
    let is_friend =
        |seat| seat == me || view.role.is_some_and(Role::is_wolf) && view.role_of(seat).is_some_and(Role::is_wolf);
    let stranger = dice.pick(&Vec::from(view.alive.filter(|it| !is_friend(it)))).copied();
    let statement =
        |seat: Option<_>, stance| Some(Statement::about(stance, seat?)).filter(|&it| view.may(&Act::state(it)));
    let chosen = match view.channel.filter(|_| view.remarks == 0) {
        Some(Channel::Table) => {
            let question = record.open_questions(me).next();
            let topic = question.and_then(|it| it.about).filter(|&seat| view.alive.has(seat)).or(stranger);
            let is_spared = topic.is_some_and(|seat| is_friend(seat) || record.supported[me].has(seat));
            let stances: &[Stance] =
                if is_spared { &[Stance::Trust] } else { &[Stance::Suspect, Stance::Trust, Stance::Call] };
            let reply = statement(question.map(|it| it.by), Stance::Reply);
            statement(topic, *dice.pick(stances)?)
                .map(|opinion| Act::Speak { statements: reply.into_iter().chain([opinion]).collect(), ends: true })
        }
        Some(Channel::Pack) => statement(stranger, Stance::Propose).map(Act::state),
        _ => {
            let is_sane = |act: &&Act| match act {
                Act::Target(Verb::Kill | Verb::Poison | Verb::Charm, seat) => !is_friend(*seat),
                Act::Speak { .. } | Act::Explode(_) => false,
                _ => true,
            };
            let as_called =
                record.call(me, view.day).map(|seat| Act::Target(Verb::Vote, seat)).filter(|it| view.may(it));
            as_called.or_else(|| dice.pick(&view.options().filter(is_sane).collect::<Vec<_>>()).map(|&act| act.clone()))
        }
    };
    Some(chosen.unwrap_or(Act::Pass))
}
