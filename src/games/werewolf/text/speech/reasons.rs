//! The phrasings of reasons. Each is a clause about `{seat}`, and may name a second seat as `{other}`.

use super::super::super::statement::{Reason, ReasonKind, Stance};
use crate::i18n::{Msg, msg};
use crate::rules::Seat;

/// Returns the phrasings of a reason that `speaker` gives for a stance.
pub fn phrasings(speaker: Seat, stance: Stance, reason: Reason) -> &'static [Msg] {
    let personal = about_speaker(reason.kind, stance.is_hostile()).filter(|_| reason.other == Some(speaker));
    let friendly = in_favour(reason.kind).filter(|_| !stance.is_hostile());
    personal.or(friendly).unwrap_or_else(|| usual(reason.kind))
}

/// Returns the phrasings for when the second seat is the speaker, where they differ.
fn about_speaker(kind: ReasonKind, hostile: bool) -> Option<&'static [Msg]> {
    Some(match (kind, hostile) {
        (ReasonKind::NamedWolf, true) => {
            phrasings![msg!("I checked {seat} myself"), msg!("my check on {seat} stands"),]
        }
        (ReasonKind::NamedGood, false) => phrasings![msg!("I cleared {seat} myself")],
        (ReasonKind::SavedBy, _) => phrasings![msg!("I saw the wolves attack {seat}")],
        (ReasonKind::Rival, _) => phrasings![
            msg!("{seat} is claiming my role"),
            msg!("that card is in my hand, not {seat}'s"),
            msg!("there cannot be two of us"),
        ],
        (ReasonKind::BadCheck, _) => {
            phrasings![msg!("{seat}'s check on me is a lie"), msg!("{seat}'s check does not match my card"),]
        }
        (ReasonKind::GoodCheck, _) => phrasings![msg!("{seat} got me right"), msg!("{seat}'s check on me is true"),],
        (ReasonKind::VotedAgainst | ReasonKind::VotedOutSeer, true) => {
            phrasings![msg!("{seat} voted against me"), msg!("{seat} tried to vote me out"),]
        }
        (ReasonKind::VotedTwice, true) => phrasings![msg!("{seat} keeps voting against me")],
        (ReasonKind::Accused, true) => {
            phrasings![msg!("{seat} went after me for no good reason"), msg!("{seat} is trying to pin it on me"),]
        }
        (ReasonKind::SidedWith, false) => phrasings![msg!("{seat} stood up for me"), msg!("{seat} took my side"),],
        (ReasonKind::Dodged, _) => {
            phrasings![msg!("{seat} dodged my question"), msg!("I asked {seat} a question and got no answer"),]
        }
        (ReasonKind::Answered, _) => {
            phrasings![msg!("{seat} gave me a straight answer"), msg!("I liked {seat}'s answer to me"),]
        }
        _ => return None,
    })
}

/// Returns the phrasings for a friendly stance, of the kinds of reason that can count either way.
fn in_favour(kind: ReasonKind) -> Option<&'static [Msg]> {
    Some(match kind {
        ReasonKind::NamedWolf => phrasings![
            msg!("{seat} was accused by the false seer {other}"),
            msg!("I don't believe the check on {seat} from {other}"),
        ],
        ReasonKind::NamedGood => phrasings![
            msg!("{seat} was cleared by {other}"),
            msg!("{other}'s check says that {seat} is good"),
            msg!("{seat} has a clean check from {other}"),
        ],
        ReasonKind::VotedAgainst | ReasonKind::VotedTwice => phrasings![
            msg!("{seat} voted against {other}, a likely wolf"),
            msg!("a wolf would hardly have voted against {other}"),
            msg!("I liked {seat}'s vote against {other}"),
        ],
        ReasonKind::Accused => {
            phrasings![msg!("{seat} went after {other}, a likely wolf"), msg!("{seat} was right to push {other}"),]
        }
        ReasonKind::SidedWith => {
            phrasings![msg!("{seat} sided with {other}, whom I believe"), msg!("{seat} was right to support {other}"),]
        }
        ReasonKind::VotedWith => phrasings![msg!("{seat} voted with {other}, who seems good")],
        ReasonKind::Proven => phrasings![msg!("we have all seen that {seat} is good")],
        ReasonKind::Hunch => phrasings![
            msg!("it is only my impression"),
            msg!("I cannot prove it"),
            msg!("that is my first instinct"),
            msg!("that is how it sounds to me"),
        ],
        _ => return None,
    })
}

#[expect(clippy::too_many_lines, reason = "it is one table, with an entry for each kind of reason")]
fn usual(kind: ReasonKind) -> &'static [Msg] {
    match kind {
        ReasonKind::NamedWolf => phrasings![
            msg!("{seat} was checked as a wolf by {other}"),
            msg!("{other}'s check says wolf"),
            msg!("I believe {other}'s check"),
            msg!("{other} has caught {seat} red-handed"),
            msg!("a check like {other}'s should be followed"),
        ],
        ReasonKind::NamedGood => phrasings![
            msg!("{seat} was cleared by the false seer {other}"),
            msg!("a clean check from {other} is no recommendation"),
        ],
        ReasonKind::SavedBy => phrasings![
            msg!("{seat} was attacked, and saved by {other}"),
            msg!("{other} says that the wolves went for {seat}"),
        ],
        ReasonKind::Rival => phrasings![
            msg!("{seat} claims the same role as {other}"),
            msg!("I believe {other}'s claim over {seat}'s"),
            msg!("if {other} is real, {seat} is lying"),
            msg!("{seat} and {other} cannot both be telling the truth"),
            msg!("{other} tells the better story"),
        ],
        ReasonKind::Outlived => phrasings![
            msg!("the night took the other seer, {other}, and left {seat}"),
            msg!("{other} dying in the night shows who the real seer was"),
            msg!("the wolves would not have killed {other} for a fake"),
        ],
        ReasonKind::BadCheck => {
            phrasings![msg!("{seat}'s check on {other} cannot be right"), msg!("{seat} lied about {other}"),]
        }
        ReasonKind::GoodCheck => {
            phrasings![msg!("{seat} was right about {other}"), msg!("{seat}'s check on {other} fits"),]
        }
        ReasonKind::VotedAgainst => phrasings![
            msg!("{seat} voted against {other}, who seems good"),
            msg!("I did not like {seat}'s vote against {other}"),
            msg!("{seat} tried to vote {other} out"),
            msg!("voting against {other} was a wolf's move"),
        ],
        ReasonKind::VotedTwice => phrasings![
            msg!("{seat} keeps voting against {other}"),
            msg!("{seat} has voted against {other} more than once"),
        ],
        ReasonKind::VotedOutSeer => phrasings![
            msg!("{seat} voted against the seer, {other}"),
            msg!("{seat} tried to exile {other}, my seer"),
            msg!("the votes against {other} are where the wolves are"),
        ],
        ReasonKind::CalledBy => phrasings![
            msg!("I am with {other} on this"),
            msg!("{other} has made the case already"),
            msg!("{other} wants the same, and we should not split the vote"),
            msg!("I will follow {other}'s call"),
        ],
        ReasonKind::VotedWith => phrasings![
            msg!("{seat} voted together with {other}, a likely wolf"),
            msg!("the votes put {seat} in a team with {other}"),
        ],
        ReasonKind::SidedWith => phrasings![
            msg!("{seat} sided with {other}, a likely wolf"),
            msg!("{seat} stood up for {other}"),
            msg!("{seat} and {other} look like a team"),
            msg!("supporting {other} does {seat} no credit"),
        ],
        ReasonKind::Accused => phrasings![
            msg!("{seat} went after {other}, who seems good"),
            msg!("{seat} tried to pin it on {other}"),
            msg!("I did not like {seat}'s attack on {other}"),
        ],
        ReasonKind::BrokeCall => phrasings![
            msg!("{seat} called for a vote on {other}, then voted otherwise"),
            msg!("{seat} said {other} should go, but did not vote that way"),
        ],
        ReasonKind::Abstained => phrasings![msg!("{seat} ducked the vote"), msg!("{seat} abstained")],
        ReasonKind::ClaimedLate => {
            phrasings![msg!("{seat} let a chance go by before claiming seer"), msg!("{seat}'s claim came late"),]
        }
        ReasonKind::ClaimedFirst => phrasings![
            msg!("{seat} came out first"),
            msg!("{seat} claimed before anyone else"),
            msg!("{seat} did not wait to hear a rival"),
        ],
        ReasonKind::StillAlive => phrasings![
            msg!("the wolves would not have left a true seer alive"),
            msg!("{seat} claims seer and is somehow still alive"),
        ],
        ReasonKind::Uncontested => phrasings![
            msg!("nobody else claims that role"),
            msg!("{seat}'s claim stands unchallenged"),
            msg!("{seat} has no rival"),
            msg!("there is only the one claim"),
        ],
        ReasonKind::Killed => phrasings![
            msg!("{seat} died in the night, and wolves rarely kill their own"),
            msg!("it looks as if the wolves wanted {seat} dead"),
        ],
        ReasonKind::Proven => phrasings![msg!("we have all seen what {seat} is")],
        ReasonKind::BetterBacked => phrasings![
            msg!("those behind {seat} look better than those behind {other}"),
            msg!("I don't like who is siding with {other}"),
        ],
        ReasonKind::Elimination => phrasings![
            msg!("I trust too many of the others"),
            msg!("it adds up no other way"),
            msg!("there are few places left for a wolf to hide"),
        ],
        ReasonKind::Quiet => phrasings![
            msg!("{seat} has not taken a stand"),
            msg!("{seat} has given us nothing"),
            msg!("{seat} is coasting"),
        ],
        ReasonKind::Hunch => phrasings![
            msg!("call it a hunch"),
            msg!("it is only a feeling"),
            msg!("I just cannot prove it yet"),
            msg!("that is my best guess"),
            msg!("{seat} just sounds wrong"),
        ],
        ReasonKind::ChangedClaim => {
            phrasings![msg!("{seat} claimed one role and then another"), msg!("{seat}'s role keeps changing"),]
        }
        ReasonKind::ChangedCheck => phrasings![msg!("{seat} has reported {other} both as good and as a wolf")],
        ReasonKind::ImpossibleReport => phrasings![
            msg!("what {seat} reported cannot have happened"),
            msg!("{seat}'s story does not fit the nights we have had"),
        ],
        ReasonKind::TurnedOn => phrasings![
            msg!("{seat} called {other} good and then attacked"),
            msg!("{seat} has said opposite things about {other}"),
        ],
        ReasonKind::Dodged => {
            phrasings![msg!("{seat} never answered {other}"), msg!("{seat} ducked a question from {other}"),]
        }
        ReasonKind::Answered => phrasings![msg!("{seat} gave {other} a straight answer")],
        ReasonKind::Declared => {
            phrasings![msg!("{seat} has come out with a power"), msg!("{seat} has claimed a special role"),]
        }
        ReasonKind::Special => {
            phrasings![msg!("{seat} may well have a power"), msg!("I take {seat} for a special role")]
        }
        ReasonKind::Plain => {
            phrasings![msg!("the villagers are the quicker way to win"), msg!("{seat} is probably a villager")]
        }
        ReasonKind::Trusted => {
            phrasings![msg!("the table will never vote {seat} out"), msg!("everyone trusts {seat}"),]
        }
        ReasonKind::Bait => phrasings![msg!("with luck the witch spends her antidote, and takes {seat} for good")],
    }
}
