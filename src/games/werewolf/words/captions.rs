//! A choice in a few words, for hints and reviews.

use super::super::event::{Contest, Step};
use super::super::moves::{Act, Move, Verb};
use super::super::view::View;
use super::number;
use crate::i18n::tr;

/// An aim, a save, or the pass that is made in place of one: `vote for 4`, `abstain`.
pub fn describe_act(act: &Act, step: Step) -> String {
    let seat = act.target().map(number).unwrap_or_default();
    match (act, step) {
        (Act::Target(Verb::Vote, _), Step::Ballot(Contest::Sheriff, _)) => tr!("elect {seat}", seat),
        (Act::Target(Verb::Vote, _), _) => tr!("vote for {seat}", seat),
        (Act::Target(Verb::Kill, _), _) => tr!("kill {seat}", seat),
        (Act::Target(Verb::Check, _), _) => tr!("check {seat}", seat),
        (Act::Target(Verb::Poison, _), _) => tr!("poison {seat}", seat),
        (Act::Target(Verb::Guard, _), _) => tr!("guard {seat}", seat),
        (Act::Target(Verb::Silence, _), _) => tr!("silence {seat}", seat),
        (Act::Target(Verb::Charm, _), _) => tr!("charm {seat}", seat),
        (Act::Target(Verb::Dream, _), _) => tr!("send {seat} dreaming", seat),
        (Act::Target(Verb::Shoot, _), _) => tr!("shoot {seat}", seat),
        (Act::Target(Verb::Duel, _), _) => tr!("duel {seat}", seat),
        (Act::Target(Verb::Badge, _), _) => tr!("give {seat} the badge", seat),
        (Act::Save, _) => tr!("use the antidote"),
        (_, Step::Ballot(..)) => tr!("abstain"),
        (_, Step::Badge) => tr!("destroy the badge"),
        _ => tr!("pass"),
    }
}

/// With its seat, unless that is the viewer's own.
pub fn caption(Move { seat, act }: &Move, view: &View) -> String {
    let deed = describe_act(act, view.step);
    if view.seat == Some(*seat) { deed } else { tr!("{who}: ", who = number(*seat)) + &deed }
}
