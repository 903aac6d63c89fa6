//! Works out what the player is asked, from the moves that are open.

mod draw;
mod moderator;
mod picks;
mod speech;

pub use draw::{FIRST_ENTRY, draw_entries, draw_typed};

use super::super::event::{Channel, Step};
use super::super::moves::{Act, MAX_REMARKS, Move, SpeechOrder, Verb};
use super::super::record::Record;
use super::super::role::Role;
use super::super::seats::{NARRATOR, Seats};
use super::super::statement::{Stance, Statement};
use super::super::text::who;
use super::super::view::View;
use super::draft::{Draft, Part};
use crate::i18n::tr;
use crate::rules::Seat;

/// What a seat is being picked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The target of a seat's move.
    Target(Seat, Verb),
    /// The seat that this white wolf king takes along.
    Taken(Seat),
    /// A lover. It holds the first one once that is chosen.
    Lover(Option<Seat>),
    Reported,
    About(Stance),
    Asked,
    /// The seat that this one is asked about.
    Topic(Seat),
    /// For the moderator: a seat that gets votes.
    VotedFor,
    /// For the moderator: the seat that explodes, duels or withdraws.
    Exploder,
    Duellist,
    Withdrawer,
}

/// What the moderator is picking several seats for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Cards(Role),
    Candidates,
    VotersFor(Seat),
}

impl Group {
    pub fn act(self, seats: Seats) -> Act {
        match self {
            Self::Cards(role) => Act::Cards(role, seats),
            Self::Candidates => Act::Candidates(seats),
            Self::VotersFor(target) => Act::Votes(target, seats),
        }
    }
}

/// A menu that has been opened on top of the step's own question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Pick(Pick),
    Voters(Seat),
    PackTalk,
    More,
    Claim,
    /// What the check of this seat is said to have found.
    Finding(Seat),
    Reason(Stance, Seat),
    /// What to ask this seat.
    Question(Seat),
    /// How to answer a question about a seat, or about the whole table.
    Answer(Option<Seat>),
    Explode(Seat),
    Typing,
    /// What to do with the text that was typed.
    Typed,
    Edit,
    EditPart(usize),
    /// The moderator is about to show this seat its role.
    RoleHidden(Seat),
    RoleShown(Seat),
    /// Every role has been shown, and the last player may still be looking.
    RolesDone,
}

/// What choosing an entry or a seat does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Makes a move. In a speech it delivers the draft first.
    Play(Move),
    /// Adds to the draft of a speech, or outside a speech says it at once.
    Say(Vec<Part>),
    Open(Page),
    /// Opens a page in place of the present one.
    Replace(Page),
    RemovePart(usize),
    MovePartUp(usize),
    RetypePart(usize),
    /// Goes back to the step's own question, and forgets any typed text.
    Close,
}

pub struct Entry {
    pub label: String,
    pub effect: Effect,
}

impl Entry {
    pub fn new(label: String, effect: Effect) -> Self {
        Self { label, effect }
    }

    fn open(label: String, page: Page) -> Self {
        Self::new(label, Effect::Open(page))
    }

    fn pick(label: String, pick: Pick) -> Self {
        Self::open(label, Page::Pick(pick))
    }

    fn state(label: String, statement: Statement) -> Self {
        Self::new(label, Effect::Say(vec![Part::Statement(statement)]))
    }
}

/// Returns how many entries at the top of a list have no number. Answers to questions have none, so that the
/// numbers of a speech's entries are the same whether or not the player has been asked something.
pub fn unnumbered(entries: &[Entry]) -> usize {
    entries.iter().take_while(|entry| matches!(entry.effect, Effect::Open(Page::Answer(_)))).count()
}

/// How a question is answered.
pub enum Answers {
    /// By picking one of these seats.
    Seat(Pick, Seats),
    /// By picking any number of these seats.
    Group(Group, Seats),
    List(Vec<Entry>),
    Text,
}

pub struct Prompt {
    pub question: String,
    pub answers: Answers,
}

/// Everything that the menus depend on.
pub struct Menus<'a> {
    pub view: &'a View,
    pub record: &'a Record,
    pub draft: &'a Draft,
    pub typed: &'a str,
}

impl Menus<'_> {
    /// Returns the seat that the player moves for.
    fn me(&self) -> Seat {
        self.view.seat.unwrap_or(NARRATOR)
    }

    fn play(&self, act: Act) -> Effect {
        Effect::Play(Move { seat: self.me(), act })
    }

    fn allows(&self, played: &Move) -> bool {
        self.view.waiting.iter().any(|waiting| waiting.options.contains(played))
    }

    /// Returns how many more statements or pieces of text this turn has room for.
    pub fn room_left(&self) -> usize {
        MAX_REMARKS.saturating_sub(self.view.remarks + self.draft.parts.len())
    }

    fn may_state(&self, statement: Statement) -> bool {
        self.room_left() > 0 && self.view.may_state(self.me(), statement) && !self.draft.has(statement)
    }

    fn is_open(&self, effect: &Effect) -> bool {
        match effect {
            Effect::Play(played) => self.allows(played),
            Effect::Say(parts) => {
                let is_open = |part: &Part| !matches!(part, Part::Statement(it) if !self.may_state(*it));
                parts.len() <= self.room_left() && parts.iter().all(is_open)
            }
            Effect::Open(Page::Pick(pick)) => !self.seats_for(*pick).is_empty(),
            Effect::Open(Page::Explode(seat)) => self.allows(&Move { seat: *seat, act: Act::Explode(None) }),
            Effect::Open(Page::Edit) => !self.draft.parts.is_empty(),
            _ => true,
        }
    }

    /// Makes a prompt of those entries that lead to something that can be done.
    fn list(&self, question: String, mut entries: Vec<Entry>) -> Prompt {
        entries.retain(|entry| self.is_open(&entry.effect));
        Prompt { question, answers: Answers::List(entries) }
    }

    fn potions(&self, question: String) -> Prompt {
        let entries = vec![
            Entry::new(tr!("Use the antidote"), self.play(Act::Save)),
            Entry::pick(tr!("Use the poison"), Pick::Target(self.me(), Verb::Poison)),
            Entry::new(tr!("Do nothing"), self.play(Act::Pass)),
        ];
        self.list(question, entries)
    }

    fn speech_orders(&self, question: String) -> Prompt {
        let ways = [(tr!("Upwards"), SpeechOrder::Up), (tr!("Downwards"), SpeechOrder::Down)];
        self.list(question, ways.map(|(label, way)| Entry::new(label, self.play(Act::Order(way)))).into())
    }

    /// Returns the question of the present step, if the viewer is waited for.
    pub fn first_prompt(&self) -> Option<Prompt> {
        let view = self.view;
        if view.moderator.is_some() {
            return self.moderator_prompt();
        }
        Some(match (view.step, view.options().next()?) {
            (Step::Speech(..), _) => self.speech_prompt(),
            (Step::Night, _) if view.role == Some(Role::Witch) => self.potions(match self.record.victim_on(view.day) {
                Some(seat) if Some(seat) == view.seat => tr!("The wolves attack you."),
                Some(seat) => tr!("The wolves attack {who}.", who = who(view, seat)),
                None => tr!("Will you use a potion?"),
            }),
            (_, Act::Link(..)) => self.pick_prompt(Pick::Lover(None)),
            (_, Act::Target(verb, _)) => self.pick_prompt(Pick::Target(self.me(), *verb)),
            (Step::Order, _) => self.speech_orders(tr!("Which way do the speeches go? You speak last.")),
            (Step::Nomination, _) => {
                let stay_out = Entry::new(tr!("Stay out, and vote"), self.play(Act::Pass));
                self.list(tr!("Will you run for sheriff?"), vec![Entry::new(tr!("Run"), self.play(Act::Run)), stay_out])
            }
            _ => self.list(tr!("Your turn"), vec![Entry::new(tr!("Do nothing"), self.play(Act::Pass))]),
        })
    }

    pub fn prompt(&self, page: Page) -> Prompt {
        match page {
            Page::Pick(pick) => self.pick_prompt(pick),
            Page::Voters(target) => self.voters_prompt(target),
            Page::RoleHidden(_) | Page::RoleShown(_) | Page::RolesDone => self.role_showing_prompt(page),
            Page::PackTalk => self.list(tr!("To the pack:"), speech::pack_entries()),
            Page::More => self.list(tr!("Anything else?"), self.more_entries()),
            Page::Claim => self.list(tr!("What do you claim?"), self.claim_entries()),
            Page::Finding(seat) => self.finding_prompt(seat),
            Page::Reason(stance, seat) => self.list(tr!("Why?"), self.reason_entries(stance, seat)),
            Page::Question(seat) => self.question_prompt(seat),
            Page::Answer(about) => self.list(tr!("What is your answer?"), self.answer_entries(about)),
            Page::Typed => self.typed_prompt(),
            Page::Edit => self.list(tr!("Which part?"), self.part_entries()),
            Page::EditPart(index) => self.edit_part_prompt(index),
            Page::Explode(seat) => {
                let alone = Entry::new(tr!("Explode now"), Effect::Play(Move { seat, act: Act::Explode(None) }));
                let question = tr!("{who} will die, and night will fall.", who = who(self.view, seat));
                self.list(question, vec![Entry::pick(tr!("Take a seat along"), Pick::Taken(seat)), alone])
            }
            Page::Typing => {
                let question = match self.view.channel {
                    Some(Channel::Pack) => tr!("To the pack:"),
                    Some(Channel::Dead) => tr!("To the dead:"),
                    _ => tr!("To the table:"),
                };
                Prompt { question, answers: Answers::Text }
            }
        }
    }
}
