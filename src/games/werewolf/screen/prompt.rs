//! What the player is asked, worked out from the moves that are open.

use super::super::event::{Channel, Contest, Step};
use super::super::facts::facts;
use super::super::moves::{Act, SpeechOrder, Verb};
use super::super::record::Record;
use super::super::role::Role;
use super::super::seats::Seats;
use super::super::statement::{Ground, Reason, Stance, Statement};
use super::super::view::View;
use super::super::words::{number, reason_clause, who};
use crate::i18n::tr;
use crate::rules::Seat;

/// What a seat is being picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Target(Verb),
    Take,
    /// With the first lover, once chosen.
    Link(Option<Seat>),
    Report,
    About(Stance),
}

/// A place in the menus, below the step's own question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Whisper,
    More,
    Claim,
    Seats(Pick),
    Finding(Seat),
    Reason(Stance, Seat),
    Explode,
    Text,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Play(Act),
    Open(Page),
}

pub type Entry = (String, Effect);

pub enum Answers {
    Seats(Pick, Seats),
    List(Vec<Entry>),
    Text,
}

pub struct Prompt {
    pub question: String,
    pub answers: Answers,
}

impl Pick {
    pub fn effect(self, seat: Seat) -> Effect {
        match self {
            Self::Target(verb) => Effect::Play(Act::Target(verb, seat)),
            Self::Take => Effect::Play(Act::Explode(Some(seat))),
            Self::Link(None) => Effect::Open(Page::Seats(Self::Link(Some(seat)))),
            Self::Link(Some(first)) => Effect::Play(Act::link(first, seat)),
            Self::Report => Effect::Open(Page::Finding(seat)),
            Self::About(stance @ (Stance::Back | Stance::Answer | Stance::Suspect | Stance::Trust)) => {
                Effect::Open(Page::Reason(stance, seat))
            }
            Self::About(stance) => state(Statement::about(stance, seat)),
        }
    }

    fn seats(self, view: &View) -> Seats {
        let may_say = |statement| view.may(&Act::state(statement));
        view.seats().filter(|seat| match self {
            Self::Target(verb) => view.may(&Act::Target(verb, seat)),
            Self::Take => view.may(&Act::Explode(Some(seat))),
            Self::Link(first) => view.alive.has(seat) && first != Some(seat),
            Self::Report => [true, false].into_iter().all(|wolf| may_say(Statement::Report { seat, wolf })),
            Self::About(stance) => may_say(Statement::about(stance, seat)),
        })
    }

    fn question(self, view: &View) -> String {
        match self {
            Self::Target(Verb::Kill) | Self::About(Stance::Propose) => tr!("Whom should the pack kill?"),
            Self::Target(Verb::Check) => tr!("Whom do you check?"),
            Self::Target(Verb::Poison) => tr!("Whom do you poison?"),
            Self::Target(Verb::Guard) => tr!("Whom do you guard?"),
            Self::Target(Verb::Silence) => tr!("Whom do you silence?"),
            Self::Target(Verb::Charm) => tr!("Whom do you charm?"),
            Self::Target(Verb::Dream) => tr!("Whom do you send dreaming?"),
            Self::Target(Verb::Shoot) => tr!("Whom do you shoot?"),
            Self::Target(Verb::Duel) => tr!("Whom do you duel?"),
            Self::Target(Verb::Badge) => tr!("Who gets the badge?"),
            Self::Target(Verb::Vote) if matches!(view.step, Step::Ballot(Contest::Sheriff, _)) => {
                tr!("Who should be sheriff?")
            }
            Self::Target(Verb::Vote) | Self::About(Stance::Call) => tr!("Who should be exiled?"),
            Self::Take => tr!("Whom do you take along?"),
            Self::Link(None) => tr!("Who is the first lover?"),
            Self::Link(Some(first)) => tr!("Who is to love {who}?", who = who(view, first)),
            Self::Report => tr!("Whom do you say you checked?"),
            Self::About(Stance::Saved) => tr!("Whom do you say you saved?"),
            Self::About(Stance::Poisoned) => tr!("Whom do you say you poisoned?"),
            Self::About(Stance::Flow) => tr!("Whom will you check tonight?"),
            Self::About(Stance::Back) => tr!("Who is the true seer?"),
            Self::About(Stance::Suspect) => tr!("Whom do you suspect?"),
            Self::About(Stance::Trust) => tr!("Whom do you trust?"),
            Self::About(Stance::Bluff) => tr!("Who should claim seer?"),
            Self::About(_) => tr!("Whom do you answer?"),
        }
    }

    fn prompt(self, view: &View) -> Prompt {
        Prompt { question: self.question(view), answers: Answers::Seats(self, self.seats(view)) }
    }
}

fn state(statement: Statement) -> Effect {
    Effect::Play(Act::state(statement))
}

fn picking(label: String, pick: Pick) -> Entry {
    (label, Effect::Open(Page::Seats(pick)))
}

/// A list of those entries that lead to a move that is open.
fn list(view: &View, question: String, mut entries: Vec<Entry>) -> Prompt {
    entries.retain(|(_, effect)| match effect {
        Effect::Play(Act::Speak { statements, .. }) => {
            statements.iter().all(|it| view.may(&Act::state(it.without_reason())))
        }
        Effect::Play(act) => view.may(act),
        Effect::Open(Page::Seats(pick)) => !pick.seats(view).is_empty(),
        Effect::Open(Page::Explode) => view.may(&Act::Explode(None)),
        Effect::Open(Page::Text) => view.humans().len() > 1,
        Effect::Open(_) => true,
    });
    Prompt { question, answers: Answers::List(entries) }
}

fn speech(view: &View) -> Prompt {
    let entries = vec![
        picking(tr!("Suspect"), Pick::About(Stance::Suspect)),
        picking(tr!("Trust"), Pick::About(Stance::Trust)),
        picking(tr!("Call for a vote"), Pick::About(Stance::Call)),
        picking(tr!("Side with a seer"), Pick::About(Stance::Back)),
        (tr!("Claim a role"), Effect::Open(Page::Claim)),
        picking(tr!("Report a check"), Pick::Report),
        (more_label(view), Effect::Open(Page::More)),
        (tr!("Finish"), Effect::Play(Act::Pass)),
    ];
    list(view, if view.remarks == 0 { tr!("Your turn to speak") } else { tr!("Anything else?") }, entries)
}

/// Names the power that is behind it, so that it is not overlooked.
fn more_label(view: &View) -> String {
    if view.may(&Act::Withdraw) {
        tr!("Withdraw, more…")
    } else if view.may(&Act::Explode(None)) {
        tr!("Explode, more…")
    } else if view.targets(Verb::Duel).is_empty() {
        tr!("More…")
    } else {
        tr!("Duel, more…")
    }
}

fn more(view: &View) -> Vec<Entry> {
    vec![
        picking(tr!("Answer an accuser"), Pick::About(Stance::Answer)),
        picking(tr!("Report a save"), Pick::About(Stance::Saved)),
        picking(tr!("Report a poisoning"), Pick::About(Stance::Poisoned)),
        picking(tr!("Name your next check"), Pick::About(Stance::Flow)),
        (tr!("Nothing to go on"), state(Statement::Unsure)),
        (tr!("Type something"), Effect::Open(Page::Text)),
        (tr!("Withdraw"), Effect::Play(Act::Withdraw)),
        picking(tr!("Duel"), Pick::Target(Verb::Duel)),
        (tr!("Explode"), Effect::Open(Page::Explode)),
    ]
    .into_iter()
    .filter(|entry| entry.1 != state(Statement::Unsure) || view.remarks == 0)
    .collect()
}

fn witch(view: &View, record: &Record) -> Prompt {
    let question = match record.victim_on(view.day) {
        Some(seat) if Some(seat) == view.seat => tr!("The wolves attack you."),
        Some(seat) => tr!("The wolves attack {who}.", who = who(view, seat)),
        None => tr!("Will you use a potion?"),
    };
    let entries = vec![
        (tr!("Use the antidote"), Effect::Play(Act::Save)),
        picking(tr!("Use the poison"), Pick::Target(Verb::Poison)),
        (tr!("Do nothing"), Effect::Play(Act::Pass)),
    ];
    list(view, question, entries)
}

fn reasons(view: &View, record: &Record, stance: Stance, seat: Seat) -> Vec<Entry> {
    let speaker = view.seat.unwrap_or(seat);
    let mut known = facts(record, view, seat);
    // Fellow voters would swamp the list, and nobody says that their own supporters look like a pack.
    let is_sayable = |reason: Reason| reason.ground != Ground::VotedWith && reason != Ground::Company.with(speaker);
    known.retain(|&reason| reason.ground.suits(stance.is_hostile()) && is_sayable(reason));
    let entry =
        |reason| (reason_clause(speaker, stance, seat, reason, 0), state(Statement::About(stance, seat, Some(reason))));
    let bare = (tr!("Give no reason"), state(Statement::about(stance, seat)));
    [bare].into_iter().chain(known.into_iter().chain([Ground::Hunch.alone()]).map(entry)).collect()
}

impl Page {
    pub fn prompt(self, view: &View, record: &Record) -> Prompt {
        let (question, entries) = match self {
            Self::Seats(pick) => return pick.prompt(view),
            Self::Text => {
                let question = match view.channel {
                    Some(Channel::Pack) => tr!("To the pack:"),
                    Some(Channel::Dead) => tr!("To the dead:"),
                    _ => tr!("To the table:"),
                };
                return Prompt { question, answers: Answers::Text };
            }
            Self::Whisper => {
                let entries = vec![
                    picking(tr!("Propose a victim"), Pick::About(Stance::Propose)),
                    picking(tr!("Who claims seer"), Pick::About(Stance::Bluff)),
                    (tr!("Nobody claims seer"), state(Statement::Hide)),
                    (tr!("Type something"), Effect::Open(Self::Text)),
                ];
                (tr!("To the pack:"), entries)
            }
            Self::More => (tr!("Anything else?"), more(view)),
            Self::Claim => {
                let roles = view.board.kinds().filter(|role| !role.is_wolf());
                (
                    tr!("What do you claim?"),
                    roles.map(|role| (role.name().into(), state(Statement::Claim(role)))).collect(),
                )
            }
            Self::Finding(seat) => {
                let entry = |(label, wolf)| (label, state(Statement::Report { seat, wolf }));
                (
                    tr!("What is {seat}?", seat = number(seat)),
                    [(tr!("Good"), false), (tr!("A wolf"), true)].map(entry).into(),
                )
            }
            Self::Reason(stance, seat) => (tr!("Why?"), reasons(view, record, stance, seat)),
            Self::Explode => {
                let alone = (tr!("Explode now"), Effect::Play(Act::Explode(None)));
                (tr!("You will die, and night will fall."), vec![picking(tr!("Take a seat along"), Pick::Take), alone])
            }
        };
        list(view, question, entries)
    }
}

/// The question of the present step, if the viewer is waited for.
pub fn first_prompt(view: &View, record: &Record) -> Option<Prompt> {
    let play = |label, act| (label, Effect::Play(act));
    Some(match (view.step, view.options().next()?) {
        (Step::Speech(..), _) => speech(view),
        (Step::Night, _) if view.role == Some(Role::Witch) => witch(view, record),
        (_, Act::Link(..)) => Pick::Link(None).prompt(view),
        (_, Act::Target(verb, _)) => Pick::Target(*verb).prompt(view),
        (Step::Order, _) => {
            let ways = vec![
                play(tr!("Upwards"), Act::Order(SpeechOrder::Up)),
                play(tr!("Downwards"), Act::Order(SpeechOrder::Down)),
            ];
            list(view, tr!("Which way do the speeches go? You speak last."), ways)
        }
        (Step::Nomination, _) => list(
            view,
            tr!("Will you run for sheriff?"),
            vec![play(tr!("Run"), Act::Run), play(tr!("Stay out, and vote"), Act::Pass)],
        ),
        _ => list(view, tr!("Your turn"), vec![play(tr!("Do nothing"), Act::Pass)]),
    })
}
