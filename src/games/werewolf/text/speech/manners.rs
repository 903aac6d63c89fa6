//! The phrasings of the commonest statements, which each personality makes in a manner of its own.

use super::super::super::players::Personality;
use super::super::super::statement::{Stance, Statement};
use crate::i18n::{Msg, msg};

/// Returns this personality's phrasings of a statement, or `None` if everyone puts it alike.
pub fn phrasings(personality: Personality, statement: Statement) -> Option<&'static [Msg]> {
    let stance = match statement {
        Statement::About(stance, ..) => stance,
        Statement::Unsure => return Some(unsure(personality)),
        _ => return None,
    };
    match personality {
        Personality::Bold => bold(stance),
        Personality::Wary => wary(stance),
        Personality::Follower => follower(stance),
        Personality::Stubborn => stubborn(stance),
    }
}

fn unsure(personality: Personality) -> &'static [Msg] {
    match personality {
        Personality::Bold => phrasings![
            msg!("nothing from me yet, but I am watching all of you"),
            msg!("give me something to work with and I will name a wolf"),
        ],
        Personality::Wary => {
            phrasings![msg!("it is too early for me to name anyone"), msg!("I would rather listen than guess"),]
        }
        Personality::Follower => {
            phrasings![msg!("I have nothing to go on, sorry"), msg!("I am lost so far, so somebody give me a lead"),]
        }
        Personality::Stubborn => phrasings![
            msg!("I will make up my own mind, and I have not yet"),
            msg!("nobody has convinced me of anything"),
        ],
    }
}

/// A bold player gives orders.
fn bold(stance: Stance) -> Option<&'static [Msg]> {
    Some(match stance {
        Stance::Call => phrasings![
            msg!("{seat} goes today"),
            msg!("I want every vote on {seat}"),
            msg!("follow me and vote {seat} out"),
            msg!("we exile {seat}"),
            msg!("pile onto {seat}"),
            msg!("let's finish {seat} off"),
        ],
        Stance::Suspect => phrasings![
            msg!("I am calling {seat} a wolf"),
            msg!("{seat} reeks of wolf"),
            msg!("I have {seat} in my sights"),
            msg!("{seat} is not fooling me"),
        ],
        Stance::Trust => {
            phrasings![msg!("hands off {seat}"), msg!("I will vouch for {seat}"), msg!("{seat} is one of us"),]
        }
        Stance::Back => {
            phrasings![msg!("{seat} is the real seer"), msg!("I am all in behind {seat}"), msg!("our seer is {seat}"),]
        }
        Stance::Answer => phrasings![
            msg!("you picked the wrong target, {seat}"),
            msg!("nice try, {seat}"),
            msg!("{seat} will have to do better than that"),
        ],
        _ => return None,
    })
}

/// A wary player hedges.
fn wary(stance: Stance) -> Option<&'static [Msg]> {
    Some(match stance {
        Stance::Call => phrasings![
            msg!("on balance I will vote for {seat}"),
            msg!("the safest exile is {seat}"),
            msg!("as things stand my vote is for {seat}"),
            msg!("I have settled on {seat} for today"),
            msg!("{seat} is the likeliest wolf to vote out"),
            msg!("I think we should start with {seat}"),
        ],
        Stance::Suspect => phrasings![
            msg!("I have my doubts about {seat}"),
            msg!("something is off about {seat}"),
            msg!("I would keep an eye on {seat}"),
            msg!("I cannot clear {seat}"),
        ],
        Stance::Trust => phrasings![
            msg!("{seat} is probably good"),
            msg!("I would leave {seat} alone for now"),
            msg!("I am inclined to trust {seat}"),
        ],
        Stance::Back => phrasings![
            msg!("I lean towards {seat} as the seer"),
            msg!("for now I take {seat} to be the seer"),
            msg!("{seat} makes the more believable seer"),
        ],
        Stance::Answer => phrasings![
            msg!("I think {seat} has misread me"),
            msg!("I would ask {seat} to look at me again"),
            msg!("{seat} is wrong about me"),
        ],
        _ => return None,
    })
}

/// A follower is friendly and unsure of itself.
fn follower(stance: Stance) -> Option<&'static [Msg]> {
    Some(match stance {
        Stance::Call => phrasings![
            msg!("I guess I will vote for {seat}"),
            msg!("put me down for {seat}"),
            msg!("I am happy to vote {seat} out"),
            msg!("let's get together on {seat}"),
            msg!("my vote goes to {seat}"),
            msg!("I will go with {seat} this time"),
        ],
        Stance::Suspect => phrasings![
            msg!("{seat} worries me a bit"),
            msg!("{seat} seems wolfish to me"),
            msg!("I don't like the look of {seat}"),
            msg!("maybe {seat} is one of them"),
        ],
        Stance::Trust => phrasings![
            msg!("{seat} seems all right to me"),
            msg!("I feel good about {seat}"),
            msg!("please don't vote {seat} out"),
        ],
        Stance::Back => phrasings![
            msg!("I am going with {seat} as the seer"),
            msg!("I will follow {seat}'s checks"),
            msg!("{seat} sounds like the real seer to me"),
        ],
        Stance::Answer => phrasings![
            msg!("honestly, {seat}, I am on your side"),
            msg!("please, {seat}, I am no wolf"),
            msg!("that is not fair of {seat}"),
        ],
        _ => return None,
    })
}

/// A stubborn player is curt, and does not care who agrees.
fn stubborn(stance: Stance) -> Option<&'static [Msg]> {
    Some(match stance {
        Stance::Call => phrasings![
            msg!("I am voting for {seat} whatever the rest of you do"),
            msg!("{seat} has to go"),
            msg!("it is {seat} for me"),
            msg!("nobody but {seat} gets my vote"),
            msg!("out with {seat}"),
            msg!("I say we throw {seat} out"),
        ],
        Stance::Suspect => phrasings![
            msg!("I don't trust {seat}"),
            msg!("mark my words about {seat}"),
            msg!("{seat} is a wolf in my book"),
            msg!("I am not letting {seat} off"),
        ],
        Stance::Trust => phrasings![
            msg!("I will not vote for {seat}"),
            msg!("{seat} is good whatever anyone says"),
            msg!("I have no quarrel with {seat}"),
        ],
        Stance::Back => {
            phrasings![msg!("I stand with {seat}"), msg!("{seat} is my seer"), msg!("I believe {seat}'s checks"),]
        }
        Stance::Answer => phrasings![
            msg!("I will not take that from {seat}"),
            msg!("I will remember that, {seat}"),
            msg!("I am no wolf, whatever {seat} says"),
        ],
        _ => return None,
    })
}
