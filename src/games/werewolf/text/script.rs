//! The moderator's script: what to say aloud at a real table, what to signal, and what to enter.

use super::super::calls::Call;
use super::super::event::{BallotPurpose, Event, Step};
use super::super::moves::{Act, Move};
use super::super::role::Role;
use super::super::view::{ModeratorView, Phase, View};
use super::narration::{private_news, public_news};
use super::{all_of, paragraph, who};
use crate::i18n::{tr, trn};

/// One step of a moderated game.
pub struct Script {
    /// The words to say aloud. They never give a secret away.
    pub say: String,
    /// What only the moderator reads.
    pub notes: Vec<String>,
    /// What the moderator is to enter.
    pub question: String,
}

/// Names whoever has their eyes open during a call.
fn awake(call: Call) -> Option<String> {
    match call {
        Call::Deal => None,
        Call::Choice(Role::Wolf) => Some(tr!("werewolf" => "Wolves")),
        Call::Cards(role) if role.is_wolf() => Some(tr!("werewolf" => "Wolves")),
        Call::Lovers => Some(tr!("Lovers")),
        Call::CheckResult => Some(Role::Seer.name().into()),
        Call::Cards(role) | Call::Choice(role) | Call::ShotStatus(role) => Some(role.name().into()),
    }
}

fn close_eyes(who: &str) -> String {
    tr!("{who}, close your eyes.", who)
}

/// Returns the words that send one role to sleep and wake the next.
fn waking(previous: Option<Call>, call: Call) -> Vec<String> {
    let (before, Some(now)) = (previous.and_then(awake), awake(call)) else { return Vec::new() };
    let open = tr!("{who}, open your eyes.", who = now);
    match before {
        None => vec![tr!("Night falls. Everyone, close your eyes."), open],
        Some(before) if before != now => vec![close_eyes(&before), open],
        Some(_) => Vec::new(),
    }
}

/// Returns the events since the latest nightfall, the latest first.
fn tonight(view: &View) -> impl Iterator<Item = &Event> {
    view.history.iter().rev().take_while(|event| !matches!(event, Event::Nightfall { .. }))
}

fn witch_note(view: &View) -> String {
    let has_saved = view.history.iter().any(|event| matches!(event, Event::Chose(Move { act: Act::Save, .. })));
    match tonight(view).find_map(|event| if let Event::Victim(victim) = event { *victim } else { None }) {
        _ if has_saved && view.board.count(Role::Witch) == 1 => tr!("Her antidote is spent, so show no number."),
        Some(seat) => tr!("Show the number {seat} with your fingers.", seat),
        None => tr!("Nobody was attacked: shake your head."),
    }
}

/// Returns what to say to a role that chooses, and what to enter for it.
fn choice_words(role: Role) -> (String, String) {
    match role {
        Role::Cupid => (tr!("Point at two lovers."), tr!("Whom does Cupid link?")),
        Role::Guard => (tr!("Point at the player you protect."), tr!("Whom does the guard protect?")),
        Role::Dreamweaver => (tr!("Point at the player who is to dream."), tr!("Who is sent dreaming?")),
        Role::WolfBeauty => (tr!("Point at the player you charm."), tr!("Who is charmed?")),
        Role::Witch => (
            tr!("This player was attacked. Will you use your antidote? Will you use your poison?"),
            tr!("What does the witch do?"),
        ),
        Role::Seer => (tr!("Point at the player you check."), tr!("Whom does the seer check?")),
        Role::Elder => (tr!("Point at the player you silence."), tr!("Who is silenced?")),
        _ => (tr!("Agree on a victim, and point."), tr!("Whom do the wolves attack?")),
    }
}

fn check_notes(view: &View) -> Vec<String> {
    let signals = tonight(view).filter_map(|event| match event {
        Event::Checked { wolf: true, .. } => Some(paragraph([tr!("Thumb down."), private_news(event, view)?])),
        Event::Checked { .. } => Some(paragraph([tr!("Thumb up."), private_news(event, view)?])),
        _ => None,
    });
    signals.collect()
}

fn shot_notes(view: &View, moderator: &ModeratorView, role: Role) -> Vec<String> {
    let holders = view.alive.iter().filter(|&seat| view.role_of(seat) == Some(role));
    let signal = |seat| if moderator.disarmed.has(seat) { tr!("Thumb down.") } else { tr!("Thumb up.") };
    holders.map(|seat| tr!("{who}: ", who = who(view, seat)) + &signal(seat)).collect()
}

fn lovers_note(view: &View) -> Option<String> {
    let lovers =
        tonight(view).find_map(|event| if let Event::Linked { lovers } = event { Some(lovers) } else { None })?;
    let lovers = all_of(view, lovers.iter().map(|lover| lover.0).collect());
    Some(tr!("First walk round the table, and tap {lovers} on the shoulder.", lovers))
}

fn night_script(view: &View, moderator: &ModeratorView, call: Call) -> Script {
    let go_on = || tr!("Go on when you are ready.");
    let (say, mut notes, question) = match call {
        Call::Deal => (
            tr!("I will show each of you your role. Keep it secret."),
            vec![tr!("This screen shows every role, so let nobody else see it.")],
            go_on(),
        ),
        Call::Cards(role) => {
            let (name, left) = (role.name(), moderator.cards_left);
            let question = trn!(left, "{name}: which seat?", "{name}: which {count} seats?", name);
            (tr!("{who}, raise your hand.", who = name), Vec::new(), question)
        }
        Call::Choice(role) if moderator.actors.is_empty() => (choice_words(role).0, Vec::new(), go_on()),
        Call::Choice(role) => {
            let (say, question) = choice_words(role);
            (say, Vec::from_iter((role == Role::Witch).then(|| witch_note(view))), question)
        }
        Call::Lovers => (tr!("If one of you dies, so does the other."), Vec::from_iter(lovers_note(view)), go_on()),
        Call::CheckResult => {
            (tr!("Thumb up is good, and thumb down is a wolf. This player is…"), check_notes(view), go_on())
        }
        Call::ShotStatus(role) => (
            tr!("Thumb up means that you can shoot if you die. Your sign is…"),
            shot_notes(view, moderator, role),
            go_on(),
        ),
    };
    if notes.is_empty() && moderator.actors.is_empty() && !matches!(call, Call::Cards(_)) {
        notes.push(tr!("Nobody is there to answer. Wait as long as usual, so that the table cannot tell."));
    }
    Script { say: paragraph(waking(moderator.previous_call, call).into_iter().chain([say])), notes, question }
}

fn day_script(view: &View, moderator: &ModeratorView) -> Script {
    let actor = moderator.actors.lowest().map(|seat| who(view, seat)).unwrap_or_default();
    let (say, question) = match view.step {
        Step::Nomination => (tr!("Raise your hand if you run."), tr!("Who runs for sheriff?")),
        Step::Order => (tr!("Sheriff, which way do the speeches go?"), tr!("Which way does the sheriff choose?")),
        Step::Speech(..) => (
            tr!("{who}, you have {seconds} seconds.", who = actor, seconds = moderator.speech_seconds),
            tr!("{who} speaks", who = actor),
        ),
        Step::Ballot(purpose, _) => {
            let question = match purpose {
                _ if !moderator.votes.is_empty() => tr!("Who else gets votes? Pass if the rest abstain."),
                BallotPurpose::Sheriff => tr!("Which candidate gets votes?"),
                BallotPurpose::Exile => tr!("Who gets votes?"),
            };
            (tr!("Point on three, and keep your hands up. One, two, three!"), question)
        }
        Step::Shooting(_) => (tr!("{who}, do you take anyone with you?", who = actor), tr!("Who is shot?")),
        Step::Badge => (tr!("{who}, pass on the badge or destroy it.", who = actor), tr!("Who gets the badge?")),
        Step::Night | Step::DeathReport => Default::default(),
    };
    Script { say, notes: Vec::new(), question }
}

impl Script {
    /// Returns the present step's script, if this is a moderator's view of a game in progress. `with_news` adds
    /// the announcements since the last entry, which line mode has just printed in its log.
    pub fn of(view: &View, with_news: bool) -> Option<Self> {
        let moderator = view.moderator.as_ref().filter(|_| view.phase != Phase::Over)?;
        let script = moderator.call.map_or_else(|| day_script(view, moderator), |it| night_script(view, moderator, it));
        let news = view.history.iter().skip(moderator.news_from).filter_map(|event| match event {
            Event::Nightfall { .. } => None,
            Event::Dawn { .. } => {
                let last_awake = moderator.previous_call.and_then(awake).map(|who| close_eyes(&who));
                Some(paragraph(last_awake.into_iter().chain([tr!("Day breaks. Everyone, open your eyes.")])))
            }
            _ => public_news(event, view).filter(|_| with_news).map(|(_, text)| text),
        });
        Some(Self { say: paragraph(news.chain([script.say])), ..script })
    }
}
