//! Statements as sentences. People and bots get the same ones, so wording tells nothing of a seat.

use super::super::role::Role;
use super::super::statement::{Ground, Reason, Stance, Statement};
use super::number;
use crate::i18n::{Msg, msg, tr};
use crate::rules::Seat;

/// A list of ways to put one thing.
macro_rules! ways {
    ($($way:expr),* $(,)?) => {
        const { &[$($way),*] as &[Msg] }
    };
}

fn claim(role: Role) -> &'static [Msg] {
    match role {
        Role::Seer => ways![msg!("I am the seer."), msg!("Listen: I am the true seer."), msg!("Seer here.")],
        Role::Witch => ways![msg!("I am the witch."), msg!("Cards on the table: I am the witch.")],
        Role::Hunter => ways![msg!("I am the hunter."), msg!("I am the hunter, and my gun is loaded.")],
        Role::Villager => {
            ways![msg!("I am a plain villager."), msg!("I am only a villager, with my eyes shut all night.")]
        }
        _ if role.is_wolf() => ways![msg!("I admit it. My role: {role}.")],
        _ => ways![msg!("My role: {role}."), msg!("Cards on the table: I am the {role}.")],
    }
}

fn report(wolf: bool) -> &'static [Msg] {
    if wolf {
        ways![
            msg!("I checked {seat}: a wolf."),
            msg!("{seat} is a wolf: I checked."),
            msg!("My check on {seat} says wolf.")
        ]
    } else {
        ways![msg!("I checked {seat}: good."), msg!("{seat} is good: I checked."), msg!("My check clears {seat}.")]
    }
}

/// Each is a sentence without its stop, so that a reason can follow.
fn stance(stance: Stance) -> &'static [Msg] {
    match stance {
        Stance::Saved => ways![msg!("The wolves attacked {seat}, and I used my antidote"), msg!("I saved {seat}")],
        Stance::Poisoned => ways![msg!("I poisoned {seat}"), msg!("My poison went to {seat}")],
        Stance::Flow => ways![
            msg!("Tonight I check {seat}: if I die, the badge goes there only if {seat} is good"),
            msg!("I check {seat} next: should I die, {seat} gets the badge if good, and not if a wolf"),
        ],
        Stance::Back => ways![
            msg!("I believe that {seat} is the seer"),
            msg!("I side with {seat}"),
            msg!("For me the true seer is {seat}"),
        ],
        Stance::Answer => ways![
            msg!("{seat} is wrong about me"),
            msg!("I am no wolf, whatever {seat} says"),
            msg!("I will not take that from {seat}"),
        ],
        Stance::Suspect => ways![
            msg!("I suspect {seat}"),
            msg!("{seat} looks like a wolf to me"),
            msg!("I don't trust {seat}"),
            msg!("Keep an eye on {seat}"),
        ],
        Stance::Trust => ways![msg!("I trust {seat}"), msg!("{seat} looks good to me"), msg!("Leave {seat} alone")],
        Stance::Call => ways![
            msg!("Vote for {seat}"),
            msg!("My vote goes to {seat}"),
            msg!("Let us exile {seat}"),
            msg!("{seat} has to go"),
        ],
        Stance::Propose => ways![msg!("Let us kill {seat}"), msg!("I say {seat} tonight"), msg!("{seat} should die")],
        Stance::Bluff => ways![msg!("{seat}, claim seer tomorrow"), msg!("{seat} should pose as the seer")],
    }
}

fn ground(ground: Ground) -> &'static [Msg] {
    match ground {
        Ground::NamedWolf => ways![msg!("{seat} was checked as a wolf by {other}")],
        Ground::NamedGood => ways![msg!("{seat} was cleared by {other}")],
        Ground::SavedBy => ways![msg!("{seat} was attacked, and saved by {other}")],
        Ground::Rival => ways![msg!("{seat} claims the same role as {other}"), msg!("it is either {seat} or {other}")],
        Ground::Outlived => ways![msg!("the night took {other}, the other seer, and left {seat}")],
        Ground::BadCheck => ways![msg!("{seat}'s check on {other} cannot be right"), msg!("{seat} lied about {other}")],
        Ground::GoodCheck => ways![msg!("{seat} was right about {other}"), msg!("{seat}'s check on {other} fits")],
        Ground::VotedAgainst => ways![msg!("{seat} voted against {other}"), msg!("{seat} voted to exile {other}")],
        Ground::VotedTwice => ways![msg!("{seat} has twice voted against {other}")],
        Ground::VotedOutSeer => {
            ways![msg!("{seat} voted against the seer, {other}"), msg!("{seat} tried to exile {other}, the true seer")]
        }
        Ground::Seconded => {
            ways![msg!("I agree with {other}"), msg!("{other} has said it all"), msg!("I follow {other} on this")]
        }
        Ground::Killed => ways![
            msg!("{seat} was killed in the night, and wolves don't kill their own"),
            msg!("the wolves killed {seat}")
        ],
        Ground::Bait => ways![msg!("the witch will spend her antidote, and trust {seat} ever after")],
        Ground::VotedWith => ways![msg!("{seat} voted together with {other}")],
        Ground::SidedWith => ways![msg!("{seat} sided with {other}"), msg!("{seat} stood up for {other}")],
        Ground::Accused => ways![msg!("{seat} went after {other}"), msg!("{seat} spoke against {other}")],
        Ground::Wavered => ways![msg!("{seat} called for a vote on {other}, then voted otherwise")],
        Ground::Abstained => ways![msg!("{seat} ducked the vote")],
        Ground::Late => ways![msg!("{seat} kept quiet at first, and claimed only later")],
        Ground::First => ways![msg!("{seat} came out first"), msg!("{seat} claimed before anyone else")],
        Ground::Spared => ways![msg!("the wolves would not leave a true seer alive so long")],
        Ground::Uncontested => ways![msg!("nobody else claims that role"), msg!("nobody has challenged that claim")],
        Ground::Proven => ways![msg!("the moderator has shown what {seat} is")],
        Ground::Company => ways![
            msg!("those behind {seat} look better than those behind {other}"),
            msg!("I don't like the company that {other} keeps"),
            msg!("{other}'s supporters look like a pack")
        ],
        Ground::Elimination => {
            ways![msg!("too few others are left who could be wolves"), msg!("it adds up no other way")]
        }
        Ground::Quiet => ways![msg!("{seat} has given us nothing"), msg!("{seat} has not taken a stand")],
        Ground::Hunch => ways![msg!("it is only a feeling so far"), msg!("call it a hunch")],
        Ground::Declared => ways![msg!("{seat} has come out with a power")],
        Ground::Special => ways![msg!("{seat} may well have a power"), msg!("I take {seat} for a special role")],
        Ground::Plain => ways![msg!("the villagers are the quicker way to win")],
        Ground::Trusted => ways![msg!("the table will never vote {seat} out")],
    }
}

fn fill(ways: &[Msg], wording: usize, values: &[(&str, &dyn std::fmt::Display)]) -> String {
    crate::i18n::fill(ways[wording % ways.len()].get(), values)
}

/// The second seat in a reason, with what the speaker must take it for if the reason is to hold.
fn other_seat(speaker: Seat, other: Seat, ground: Ground, hostile: bool) -> String {
    let seat = number(other);
    let is_wolf = match ground {
        _ if other == speaker => return tr!("me"),
        Ground::NamedGood if hostile => return tr!("{seat}, a false seer", seat),
        Ground::NamedWolf if !hostile => return tr!("{seat}, a false seer", seat),
        Ground::VotedAgainst | Ground::VotedTwice | Ground::Accused => !hostile,
        Ground::SidedWith | Ground::VotedWith => hostile,
        _ => return seat,
    };
    if is_wolf { tr!("{seat}, a likely wolf", seat) } else { tr!("{seat}, who seems good", seat) }
}

/// A reason for a stance that `speaker` takes on `seat`, as a clause.
pub fn reason_clause(speaker: Seat, stance: Stance, seat: Seat, reason: Reason, wording: usize) -> String {
    let other = reason.other.map(|other| other_seat(speaker, other, reason.ground, stance.is_hostile()));
    fill(ground(reason.ground), wording, &[("seat", &number(seat)), ("other", &other.unwrap_or_default())])
}

fn sentence(speaker: Seat, statement: Statement, wording: usize) -> String {
    match statement {
        Statement::Claim(role) => fill(claim(role), wording, &[("role", &role.name().to_lowercase())]),
        Statement::Report { seat, wolf } => fill(report(wolf), wording, &[("seat", &number(seat))]),
        Statement::About(Stance::Bluff, seat, _) if seat == speaker => tr!("I will claim seer: back me up."),
        Statement::About(Stance::Saved, seat, _) if seat == speaker => tr!("I saved myself."),
        Statement::About(about, seat, reason) => {
            let view = fill(stance(about), wording, &[("seat", &number(seat))]);
            let Some(reason) = reason else { return tr!("{view}.", view) };
            tr!("{view}: {reason}.", view, reason = reason_clause(speaker, about, seat, reason, wording / 2))
        }
        Statement::Unsure => {
            let ways = ways![
                msg!("I have nothing to go on yet."),
                msg!("I want to hear the others first."),
                msg!("I am good, and I know no more than that."),
            ];
            fill(ways, wording, &[])
        }
        Statement::Hide => tr!("Nobody claims seer: we lie low."),
    }
}

pub fn sentences(speaker: Seat, statements: &[Statement], wording: u8) -> String {
    let each = statements.iter().zip(usize::from(wording)..).map(|(&it, wording)| sentence(speaker, it, wording));
    each.reduce(|before, after| tr!("{before} {after}", before, after)).unwrap_or_default()
}
