//! What one viewer may know.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::calls::Call;
use super::event::{BallotPurpose, Channel, Event, SpeechKind, Step};
use super::moves::{Act, Mark, Move, Verb};
use super::players::{Level, Player};
use super::role::{Role, Side};
use super::seats::{NARRATOR, Seats, at};
use super::statement::Statement;
use crate::rules::Seat;

/// The part of the day that a step belongs to, as line mode names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Night,
    Election,
    Speeches,
    Vote,
    Death,
    Over,
}

impl From<Step> for Phase {
    fn from(step: Step) -> Self {
        match step {
            Step::Night => Self::Night,
            Step::Nomination
            | Step::Speech(_, SpeechKind::Campaign | SpeechKind::Tie(BallotPurpose::Sheriff))
            | Step::Ballot(BallotPurpose::Sheriff, _) => Self::Election,
            Step::Order | Step::Speech(_, SpeechKind::Debate | SpeechKind::Tie(BallotPurpose::Exile)) => Self::Speeches,
            Step::Ballot(BallotPurpose::Exile, _) => Self::Vote,
            Step::DeathReport | Step::Speech(_, SpeechKind::LastWords) | Step::Shooting(_) | Step::Badge => Self::Death,
        }
    }
}

/// A seat that is waited for, and every move open to it but free text and notes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Waiting {
    pub seat: Seat,
    pub options: Vec<Move>,
}

/// What the person who runs a moderated game needs besides the ordinary view.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ModeratorView {
    /// The stage that the night has reached.
    pub call: Option<Call>,
    /// The stage before it, or by day the night's last.
    pub previous_call: Option<Call>,
    /// The seats that the next entry is for. It is empty when a dead role is called.
    pub actors: Seats,
    /// How many real cards of the role being called are still to be entered.
    pub cards_left: usize,
    /// The seats that die tonight without a shot, while a role is being shown whether it has one.
    pub disarmed: Seats,
    /// The votes entered so far in the present ballot.
    pub votes: Vec<(Seat, Option<Seat>)>,
    /// The index in `history` of the first event since the last entry.
    pub news_from: usize,
    pub speech_seconds: u16,
}

/// Everything that one viewer may know of the game. Its JSON is line mode's `view`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The seat whose view this is, or `None` for the public and the moderator.
    pub seat: Option<Seat>,
    pub role: Option<Role>,
    pub day: u16,
    pub phase: Phase,
    pub step: Step,
    pub alive: Seats,
    pub winner: Option<Side>,
    /// The viewer's turn, if it is waited for. The moderator sees the turn of each person who is.
    pub waiting: Vec<Waiting>,
    /// The seats that the table is waiting for. It is empty in a secret step.
    pub awaited: Seats,
    /// Whether a secret step has nobody left to wait for. Only the narrator is told.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ready: bool,
    /// Who would hear the viewer's free text now.
    #[serde(rename = "room")]
    pub channel: Option<Channel>,
    /// How many statements and pieces of free text the viewer has made in this step.
    pub remarks: usize,
    pub sheriff: Option<Seat>,
    /// The seats that are still in the election.
    pub candidates: Seats,
    pub silenced: Seats,
    pub voteless: Seats,
    pub board: Board,
    pub players: Vec<Player>,
    /// Each seat's role, where the viewer knows it.
    pub roles: Vec<Option<Role>>,
    pub notes: Vec<(Seat, Mark)>,
    /// How well a bot in this seat plays.
    pub level: Level,
    /// Every event that the viewer has heard.
    pub history: Vec<Event>,
    /// Once the game is over, every event but talk, secret or not. The moderator has them all in `history`.
    pub story: Vec<Event>,
    /// Whether each phase is explained as it comes.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guided: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub moderator: Option<ModeratorView>,
    /// For the moderator: the view of each seat in `waiting`, which is all that the coach may use.
    #[serde(skip)]
    pub turns: Vec<Self>,
}

impl View {
    pub fn seats(&self) -> Seats {
        Seats::first(self.players.len())
    }

    pub fn humans(&self) -> Seats {
        self.seats().filter(|seat| at(&self.players, seat).is_some_and(|player| player.human))
    }

    /// Returns the viewer's seat, if they are a player.
    pub fn own_seat(&self) -> Option<Seat> {
        self.seat.filter(|&seat| seat != NARRATOR)
    }

    pub fn role_of(&self, seat: Seat) -> Option<Role> {
        at(&self.roles, seat).copied().flatten()
    }

    /// Returns a seat's name. At a real table it is empty unless one was given.
    pub fn name(&self, seat: Seat) -> String {
        let is_named = |player: &&Player| player.name.is_some() || self.moderator.is_none();
        at(&self.players, seat).filter(is_named).map(Player::name).unwrap_or_default()
    }

    pub fn names(&self) -> Vec<(Seat, String)> {
        self.seats().iter().map(|seat| (seat, self.name(seat))).collect()
    }

    pub fn has_bots(&self) -> bool {
        self.humans() != self.seats()
    }

    /// Returns the view as it is shown once the player has given up: over, with nobody's turn in progress.
    pub fn ended(self) -> Self {
        let (waiting, turns) = Default::default();
        Self { phase: Phase::Over, awaited: Seats::NONE, channel: None, waiting, turns, ..self }
    }

    pub fn note_on(&self, seat: Seat) -> Option<Mark> {
        self.notes.iter().find(|(noted, _)| *noted == seat).map(|&(_, mark)| mark)
    }

    /// Lists what the viewer may do now. The moderator of a real table acts from the narrator's seat.
    pub fn options(&self) -> impl Iterator<Item = &Act> + Clone {
        let options = self.waiting.iter().flat_map(|waiting| &waiting.options);
        options.filter(|option| option.seat == self.seat.unwrap_or(NARRATOR)).map(|option| &option.act)
    }

    pub fn must_act(&self) -> bool {
        self.options().next().is_some()
    }

    pub fn may(&self, act: &Act) -> bool {
        self.options().any(|option| option == act)
    }

    /// Whether a seat whose turn this view shows may make a statement now.
    pub fn may_state(&self, seat: Seat, statement: Statement) -> bool {
        // Statements are listed without a reason, and questions without the seat that they are about.
        let listed = match statement {
            Statement::Ask { seat, about } if about.is_none_or(|it| it != seat && self.seats().has(it)) => {
                Statement::Ask { seat, about: None }
            }
            _ => statement.without_reason(),
        };
        let wanted = Move { seat, act: Act::state(listed) };
        self.waiting.iter().any(|waiting| waiting.options.contains(&wanted))
    }

    pub fn targets(&self, verb: Verb) -> Seats {
        self.options().filter(|act| matches!(act, Act::Target(it, _) if *it == verb)).filter_map(Act::target).collect()
    }
}
