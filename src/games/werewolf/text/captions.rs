//! Names a choice in a few words, for hints and reviews, and asks for one.

use super::super::event::{BallotPurpose, Step};
use super::super::moves::{Act, Move, Verb};
use super::super::seats::NARRATOR;
use super::super::view::View;
use super::number;
use super::speech::speech_text;
use crate::i18n::tr;

/// Names a choice of seat, a save, or the pass that is made in place of one: `vote for 4`, `abstain`.
pub fn describe_act(act: &Act, step: Step) -> String {
    let seat = act.target().map(number).unwrap_or_default();
    match (act, step) {
        (Act::Target(Verb::Vote, _), Step::Ballot(BallotPurpose::Sheriff, _)) => tr!("elect {seat}", seat),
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

/// Names any move, with its seat unless that is the viewer's own.
pub fn caption(Move { seat, act }: &Move, view: &View) -> String {
    let words = match act {
        Act::Speak { statements, .. } => speech_text(view, *seat, statements, None),
        Act::Run => tr!("Run"),
        Act::Withdraw => tr!("Withdraw"),
        Act::Explode(_) => tr!("Explode"),
        Act::Pass | Act::Timeout | Act::Save | Act::Target(..) => describe_act(act, view.step),
        _ => act.to_string(),
    };
    if view.seat.unwrap_or(NARRATOR) == *seat { words } else { tr!("{who}: ", who = number(*seat)) + &words }
}

/// Asks a player for the seat that they do something to.
pub fn question(verb: Verb, step: Step) -> String {
    match verb {
        Verb::Kill => tr!("Whom should the pack kill?"),
        Verb::Check => tr!("Whom do you check?"),
        Verb::Poison => tr!("Whom do you poison?"),
        Verb::Guard => tr!("Whom do you guard?"),
        Verb::Silence => tr!("Whom do you silence?"),
        Verb::Charm => tr!("Whom do you charm?"),
        Verb::Dream => tr!("Whom do you send dreaming?"),
        Verb::Shoot => tr!("Whom do you shoot?"),
        Verb::Duel => tr!("Whom do you duel?"),
        Verb::Badge => tr!("Who gets the badge?"),
        Verb::Vote if matches!(step, Step::Ballot(BallotPurpose::Sheriff, _)) => tr!("Who should be sheriff?"),
        Verb::Vote => tr!("Who should be exiled?"),
    }
}
