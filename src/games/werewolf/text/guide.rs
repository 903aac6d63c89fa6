//! The explanations of a guided game. Each is given once, when the view first calls for it.

use super::super::board::Goal;
use super::super::event::{BallotPurpose, Channel, Event, SpeechKind, Step};
use super::super::record::Record;
use super::super::role::Role;
use super::super::view::{Phase, View};
use crate::i18n::{Msg, msg, tr};
use crate::ui::{Hue, Line, Style};

fn goal_tip(view: &View) -> Msg {
    match view.board.goal {
        Goal::Side => msg!(
            "Wolves are hidden among you. The village wins by removing them all. The wolves win by killing all the plain villagers, or everyone with a power."
        ),
        Goal::All => msg!(
            "Wolves are hidden among you. The village wins by removing them all, and the wolves by killing everyone else."
        ),
        Goal::Parity => msg!(
            "Wolves are hidden among you. The village wins by removing them all, and the wolves by becoming as many as the rest."
        ),
    }
}

fn night_tip(role: Role) -> Msg {
    match role {
        Role::Seer => msg!("Powers are used at night. Check any seat now, and tell the table what you found tomorrow."),
        Role::Witch => msg!(
            "Powers are used at night. You will be told whom the wolves attack. Most witches save the first victim, and keep the poison until they are sure of a wolf."
        ),
        _ if role.is_wolf() => msg!(
            "At night the pack talks in secret and votes on a victim. By day, act as a villager would. One wolf usually pretends to be the seer."
        ),
        Role::Guard | Role::Cupid | Role::Elder | Role::Dreamweaver => {
            msg!("Powers are used at night, in secret. Nothing is known yet, so any choice will do tonight.")
        }
        _ => msg!("At night the wolves pick a victim and others use their powers. You sleep, and do your work by day."),
    }
}

/// Returns the explanation that an event calls for, if it calls for one.
fn event_tip(event: &Event, view: &View) -> Option<Msg> {
    Some(match event {
        Event::Began(Step::Nomination) => msg!(
            "The table first elects a sheriff, who speaks last and has a vote and a half. Candidates make a speech, and everyone else votes. The seer should run."
        ),
        Event::NightDeaths(dead) if dead.is_empty() => {
            msg!("Nobody died, which usually means that someone was saved. Causes of death are never announced.")
        }
        Event::NightDeaths(_) if !view.board.reveal_roles => {
            msg!(
                "The dead keep their roles secret. Wolves kill those whom they fear, so ask who gains from this death."
            )
        }
        Event::Order { .. } => {
            msg!(
                "Now everyone speaks once, in turn. Anyone may lie. Listen for who claims a role, and who accuses whom."
            )
        }
        Event::Began(Step::Ballot(BallotPurpose::Exile, _)) => msg!(
            "Everyone votes at once, and the seat with the most votes is exiled. A vote alone does little, so vote with those whom you trust."
        ),
        Event::Ballot { purpose: BallotPurpose::Exile, .. } => {
            msg!(
                "Votes are the best evidence there is. Wolves can say anything, but they seldom vote out one of their own."
            )
        }
        Event::Tied(_) => {
            msg!("The tied seats speak again, and the others vote between them. A second tie picks nobody.")
        }
        Event::Began(Step::Speech(_, SpeechKind::LastWords)) => {
            msg!("Some of the dead get last words. A dying wolf has every reason to go on lying.")
        }
        Event::Nightfall { day: 2 } => {
            msg!(
                "Nights and days now alternate until one side wins. Each day brings a new check and a new vote to compare."
            )
        }
        _ => return None,
    })
}

/// Lists the explanations that a view calls for. Once listed, one stays listed or never returns.
fn due(view: &View) -> Vec<Msg> {
    let Some((seat, role)) = view.own_seat().zip(view.role).filter(|_| view.guided && view.phase != Phase::Over) else {
        return Vec::new();
    };
    let record = Record::of(view);
    let spoke = |event: &Event| matches!(event, Event::Spoke { seat: by, channel: Channel::Table, .. } if *by == seat);
    let has_had_a_turn =
        matches!(view.step, Step::Speech(speaker, _) if speaker == seat) || view.history.iter().any(spoke);
    let by_state = [
        (
            record.ever_claimed_seer.len() > 1 && view.board.count(Role::Seer) == 1,
            msg!(
                "More than one seat claims to be the seer, so someone is lying. Compare their checks with what you know, and watch who sides with each."
            ),
        ),
        (
            has_had_a_turn,
            msg!(
                "It is your turn to speak. Say whom you suspect or trust, or ask someone a question, and then finish. The others judge you by it."
            ),
        ),
        (
            has_had_a_turn && role == Role::Seer,
            msg!("As the seer, report your check now. The village cannot use it until you do."),
        ),
        (
            view.sheriff == Some(seat),
            msg!(
                "You are the sheriff. Each day you choose which way the speeches go, and when you die you pass on the badge."
            ),
        ),
    ];
    let mut tips = vec![goal_tip(view), night_tip(role)];
    let by_event = view.history.iter().filter_map(|event| event_tip(event, view));
    for tip in by_event.chain(by_state.into_iter().filter_map(|(is_due, tip)| is_due.then_some(tip))) {
        if !tips.contains(&tip) {
            tips.push(tip);
        }
    }
    tips
}

fn line(tip: Msg) -> Line {
    let style = Style::text(Hue::Green);
    Line::new(tr!("{who}: ", who = tr!("werewolf" => "Guide")), style.bold()).and(tip.get(), style)
}

/// Returns the explanations to show on opening a game: all so far on its first day, and none later.
pub fn opening_tips(view: &View) -> Vec<Line> {
    due(view).into_iter().filter(|_| view.day == 1).map(line).collect()
}

/// Returns the explanations that have become due between two views.
pub fn new_tips(before: &View, after: &View) -> Vec<Line> {
    let given = due(before);
    due(after).into_iter().filter(|tip| !given.contains(tip)).map(line).collect()
}
