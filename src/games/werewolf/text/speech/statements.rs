//! The phrasings of the statements that every personality makes alike. Only a question has its own closing mark.

use super::super::super::role::Role;
use super::super::super::statement::{Stance, Statement};
use crate::i18n::{Msg, msg};
use crate::rules::Seat;

/// Returns the phrasings of a statement by a speaker who has so far claimed the role `claimed`.
pub fn phrasings(speaker: Seat, statement: Statement, claimed: Option<Role>) -> &'static [Msg] {
    match statement {
        Statement::Claim(Role::Villager) if claimed == Some(Role::Seer) => phrasings![msg!(
            "I am not the seer, only a villager who hoped to draw the wolves' attack, so forget my checks"
        ),],
        Statement::Claim(role) if claimed.is_some_and(|claimed| claimed != role) => {
            phrasings![msg!("forget what I claimed before: I am really the {role}")]
        }
        Statement::Claim(role) => claim(role),
        Statement::Report { wolf, .. } => report(wolf),
        Statement::About(Stance::Bluff, seat, _) if seat == speaker => {
            phrasings![msg!("I will claim seer, so play along"), msg!("leave the seer claim to me"),]
        }
        Statement::About(Stance::Propose, seat, _) if seat == speaker => phrasings![msg!("attack me tonight")],
        Statement::About(Stance::Saved, seat, _) if seat == speaker => phrasings![msg!("I saved myself")],
        Statement::About(stance, ..) => about(stance),
        Statement::Ask { about, .. } => question(speaker, about),
        Statement::Unsure | Statement::Hide => {
            phrasings![msg!("nobody claims seer: we lie low"), msg!("let's not fake a seer, and just blend in"),]
        }
    }
}

/// Returns the ways to join a stance (`view`) to its reason. Only some reasons `can_lead` the sentence.
pub fn joins(can_lead: bool) -> &'static [Msg] {
    if can_lead {
        phrasings![
            msg!("{reason}, so {view}"),
            msg!("{view}: {reason}"),
            msg!("{view}, because {reason}"),
            msg!("{reason}; {view}"),
            msg!("{view}, since {reason}"),
        ]
    } else {
        phrasings![msg!("{view}: {reason}")]
    }
}

fn claim(role: Role) -> &'static [Msg] {
    match role {
        Role::Seer => phrasings![
            msg!("I am the seer"),
            msg!("listen carefully, I am the true seer"),
            msg!("seer here"),
            msg!("my card is the seer"),
        ],
        Role::Witch => phrasings![
            msg!("I am the witch"),
            msg!("cards on the table, I am the witch"),
            msg!("the potions are mine: I am the witch"),
        ],
        Role::Hunter => phrasings![
            msg!("I am the hunter"),
            msg!("the gun is mine: I am the hunter"),
            msg!("you are looking at the hunter"),
        ],
        Role::Villager => phrasings![
            msg!("I am a plain villager"),
            msg!("I am only a villager, with my eyes shut all night"),
            msg!("I have no power, just a vote"),
            msg!("my card says villager"),
            msg!("I am an ordinary villager"),
        ],
        _ if role.is_wolf() => phrasings![msg!("I admit it, I am a {role}")],
        _ => phrasings![msg!("I am the {role}"), msg!("cards on the table, I am the {role}")],
    }
}

fn report(wolf: bool) -> &'static [Msg] {
    if wolf {
        phrasings![
            msg!("I checked {seat} and found a wolf"),
            msg!("my check on {seat} says wolf"),
            msg!("{seat} came up wolf"),
            msg!("I looked at {seat}'s card, and it is a wolf's"),
        ]
    } else {
        phrasings![
            msg!("I checked {seat}, who is good"),
            msg!("my check clears {seat}"),
            msg!("{seat} came up good"),
            msg!("I looked at {seat}'s card, and it is clean"),
            msg!("I can clear {seat} by my check"),
        ]
    }
}

fn question(speaker: Seat, about: Option<Seat>) -> &'static [Msg] {
    match about {
        None => phrasings![
            msg!("{seat}, who are your wolves?"),
            msg!("{seat}, how do you read the table?"),
            msg!("where do you stand, {seat}?"),
            msg!("{seat}, whom would you vote out?"),
        ],
        Some(about) if about == speaker => {
            phrasings![msg!("{seat}, what do you make of me?"), msg!("{seat}, do you think I am good?"),]
        }
        Some(_) => phrasings![
            msg!("{seat}, what do you make of {other}?"),
            msg!("{seat}, is {other} good or a wolf?"),
            msg!("where do you stand on {other}, {seat}?"),
            msg!("{seat}, would you vote for {other}?"),
        ],
    }
}

fn about(stance: Stance) -> &'static [Msg] {
    match stance {
        Stance::Saved => {
            phrasings![msg!("the wolves attacked {seat}, and I used my antidote"), msg!("I saved {seat}"),]
        }
        Stance::Poisoned => phrasings![msg!("I poisoned {seat}"), msg!("my poison went to {seat}")],
        Stance::Flow => phrasings![
            msg!("I check {seat} tonight, and if I die the badge goes there only if {seat} is good"),
            msg!("my next check is {seat}, who inherits the badge if good"),
            msg!("tonight I look at {seat}, so watch where the badge goes if I die"),
        ],
        Stance::Propose => phrasings![
            msg!("let's kill {seat}"),
            msg!("I say {seat} tonight"),
            msg!("our target is {seat}"),
            msg!("we should go for {seat}"),
        ],
        Stance::Bluff => phrasings![msg!("{seat}, claim seer tomorrow"), msg!("{seat} should pose as the seer")],
        Stance::Reply => phrasings![
            msg!("{seat} asked, so here is my answer"),
            msg!("to your question, {seat}"),
            msg!("I owe {seat} an answer"),
            msg!("fair question, {seat}"),
        ],
        Stance::Undecided => phrasings![
            msg!("I cannot read {seat} yet"),
            msg!("{seat} could be either"),
            msg!("I need to hear more from {seat}"),
        ],
        Stance::Agree => phrasings![
            msg!("{seat} has it right"),
            msg!("I see it the way {seat} does"),
            msg!("{seat} just said what I was thinking"),
            msg!("good point, {seat}"),
            msg!("I will pick up where {seat} left off"),
        ],
        Stance::Disagree => phrasings![
            msg!("I cannot go along with {seat}"),
            msg!("{seat} is looking in the wrong place"),
            msg!("I see it differently from {seat}"),
            msg!("not so fast, {seat}"),
            msg!("I don't buy {seat}'s case"),
        ],
        Stance::Retract => phrasings![
            msg!("I have changed my mind about {seat}"),
            msg!("I take back what I thought of {seat}"),
            msg!("I may have had {seat} wrong"),
            msg!("I have had to rethink {seat}"),
        ],
        Stance::Switched => phrasings![
            msg!("I changed my vote to {seat}"),
            msg!("I ended up voting for {seat} after all"),
            msg!("my vote moved to {seat} at the last moment"),
        ],
        // Each personality has its own phrasings of these, in `manners`.
        Stance::Back | Stance::Answer | Stance::Suspect | Stance::Trust | Stance::Call => phrasings![msg!("{seat}")],
    }
}
