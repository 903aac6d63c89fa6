//! What one viewer may know.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::event::{Channel, Contest, Event, SpeechKind, Step};
use super::moves::{Act, Mark, Move, Verb};
use super::players::{Level, Player};
use super::role::{Role, Side};
use super::seats::{NARRATOR, Seats, at};
use crate::rules::Seat;

/// A step as line mode names it.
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
            | Step::Speech(_, SpeechKind::Campaign | SpeechKind::Tie(Contest::Sheriff))
            | Step::Ballot(Contest::Sheriff, _) => Self::Election,
            Step::Order | Step::Speech(_, SpeechKind::Debate | SpeechKind::Tie(Contest::Exile)) => Self::Speeches,
            Step::Ballot(Contest::Exile, _) => Self::Vote,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Whose view this is; `None` for the public's and the moderator's.
    pub seat: Option<Seat>,
    pub role: Option<Role>,
    pub day: u16,
    pub phase: Phase,
    pub step: Step,
    pub alive: Seats,
    pub winner: Option<Side>,
    /// The viewer, if waited for. The moderator sees each person who is.
    pub waiting: Vec<Waiting>,
    /// Whom the table is waiting for. Empty in a secret step.
    pub awaited: Seats,
    /// For the narrator alone: a secret step has nobody left to wait for.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ready: bool,
    /// Where the viewer's free text would be heard now.
    #[serde(rename = "room")]
    pub channel: Option<Channel>,
    /// How many statements and pieces of free text the viewer has made in this step.
    pub remarks: usize,
    pub sheriff: Option<Seat>,
    /// Those still standing in an election.
    pub candidates: Seats,
    pub silenced: Seats,
    pub voteless: Seats,
    pub board: Board,
    pub players: Vec<Player>,
    /// By seat, where the viewer knows them.
    pub roles: Vec<Option<Role>>,
    pub notes: Vec<(Seat, Mark)>,
    /// How well a bot in this seat plays.
    pub level: Level,
    /// Every event that the viewer has heard.
    pub history: Vec<Event>,
    /// Every event but talk, secret or not: once the game is over. The moderator has `history`.
    pub story: Vec<Event>,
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

    /// The viewer's seat, if they are a player.
    pub fn own_seat(&self) -> Option<Seat> {
        self.seat.filter(|&seat| seat != NARRATOR)
    }

    pub fn role_of(&self, seat: Seat) -> Option<Role> {
        at(&self.roles, seat).copied().flatten()
    }

    pub fn name(&self, seat: Seat) -> String {
        at(&self.players, seat).map(Player::name).unwrap_or_default()
    }

    pub fn note_on(&self, seat: Seat) -> Option<Mark> {
        self.notes.iter().find(|(noted, _)| *noted == seat).map(|&(_, mark)| mark)
    }

    /// What the viewer may do now.
    pub fn options(&self) -> impl Iterator<Item = &Act> + Clone {
        let own = self.waiting.iter().filter(|waiting| Some(waiting.seat) == self.seat);
        own.flat_map(|waiting| &waiting.options).map(|option| &option.act)
    }

    pub fn must_act(&self) -> bool {
        self.options().next().is_some()
    }

    pub fn may(&self, act: &Act) -> bool {
        self.options().any(|option| option == act)
    }

    pub fn targets(&self, verb: Verb) -> Seats {
        self.options().filter(|act| matches!(act, Act::Target(it, _) if *it == verb)).filter_map(Act::target).collect()
    }
}
