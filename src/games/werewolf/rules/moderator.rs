//! Moderator mode, in which one person enters what the people at a real table do.
//!
//! The moderator's moves are made from seat 0. Each stands for the moves of whichever seats it concerns, such as
//! the whole pack's votes, so that one undo takes back one entry. Any seat's own moves are legal too.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::super::calls::{Call, night_calls};
use super::super::event::{Event, SpeechKind, Step};
use super::super::moves::{Act, Move, Refusal, Verb};
use super::super::role::Role;
use super::super::seats::{NARRATOR, Seats, at};
use super::super::view::{ModeratorView, Waiting};
use super::Werewolf;
use crate::rules::Seat;

/// The times that a speech may be given.
pub const SPEECH_SECONDS: RangeInclusive<u16> = 5..=900;

/// What a moderated game keeps besides the ordinary position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Moderation {
    has_real_cards: bool,
    speech_seconds: u16,
    /// The seats whose real cards have not been entered. Until then they hold the remaining roles in any order.
    unknown: Seats,
    /// How many of tonight's calls are over.
    pub calls_done: usize,
    /// The index in the history of the first event since the moderator's last entry.
    news_from: usize,
}

impl Moderation {
    pub fn is_valid(&self, seats: Seats) -> bool {
        SPEECH_SECONDS.contains(&self.speech_seconds) && (self.unknown - seats).is_empty()
    }
}

impl Werewolf {
    /// Turns a game that has just been dealt into a moderated one.
    pub fn moderate(&mut self, has_real_cards: bool, speech_seconds: u16) {
        // The log stays on the screen while the players are shown their roles, so it must not list them.
        self.secrets.history.retain(|told| !matches!(told.event, Event::Dealt { .. }));
        let unknown = if has_real_cards { self.seats() } else { Seats::NONE };
        self.moderation = Some(Moderation { has_real_cards, speech_seconds, unknown, calls_done: 0, news_from: 0 });
    }

    pub fn is_moderated(&self) -> bool {
        self.moderation.is_some()
    }

    pub(super) fn unknown_cards(&self) -> Seats {
        self.moderation.as_ref().map_or(Seats::NONE, |moderation| moderation.unknown)
    }

    /// Returns the call that a moderated night has reached.
    pub(super) fn call(&self) -> Option<Call> {
        let moderation = self.moderation.as_ref().filter(|_| self.step() == Step::Night && self.winner.is_none())?;
        night_calls(&self.board, self.day, moderation.has_real_cards).get(moderation.calls_done).copied()
    }

    fn end_call(&mut self) {
        self.moderation.iter_mut().for_each(|moderation| moderation.calls_done += 1);
    }

    /// Returns the seats that the moderator's next entry is for.
    fn actors(&self) -> Seats {
        match self.call() {
            Some(Call::Choice(Role::Wolf)) => (self.awaited() & self.pack()) - self.chosen(),
            Some(Call::Choice(role)) => self.awaited() & self.holding(role),
            Some(_) => Seats::NONE,
            None => self.awaited(),
        }
    }

    /// Lists the explosions, duels and withdrawals that a real table allows during someone else's speech.
    fn interruptions(&self) -> Vec<Move> {
        let Step::Speech(_, kind) = self.step() else { return Vec::new() };
        let moves = |seat| self.speaker_acts(seat, kind).into_iter().map(move |act| Move { seat, act });
        let is_open = |played: &Move| played.act != Act::Withdraw || self.candidates.has(played.seat);
        self.alive.iter().filter(|_| kind != SpeechKind::LastWords).flat_map(moves).filter(is_open).collect()
    }

    /// Lists the moderator's moves. One that takes several seats is listed with a single seat.
    pub(super) fn moderator_options(&self) -> Waiting {
        let actor = self.actors().lowest();
        let acts: Vec<Act> = match (self.call(), self.step(), actor) {
            (Some(Call::Cards(role)), ..) => {
                self.unknown_cards().iter().map(|seat| Act::Cards(role, Seats::only(seat))).collect()
            }
            (.., None) | (_, Step::Speech(..), _) => vec![Act::Pass],
            (_, Step::Nomination, _) => {
                self.actors().iter().map(|seat| Act::Candidates(Seats::only(seat))).chain([Act::Pass]).collect()
            }
            (_, Step::Ballot(..), Some(voter)) => {
                let targets = self.acts_open(voter).into_iter().filter_map(|act| act.target());
                targets.map(|target| Act::Votes(target, Seats::only(voter))).chain([Act::Pass]).collect()
            }
            (call, _, Some(seat)) => {
                let is_due =
                    |act: &Act| call != Some(Call::Choice(Role::Wolf)) || matches!(act, Act::Target(Verb::Kill, _));
                self.acts_open(seat)
                    .into_iter()
                    .filter(is_due)
                    .chain(self.may_pass(seat).then_some(Act::Pass))
                    .collect()
            }
        };
        let own = acts.into_iter().map(|act| Move { seat: NARRATOR, act });
        Waiting { seat: NARRATOR, options: own.chain(self.interruptions()).collect() }
    }

    pub(super) fn moderator_view(&self) -> Option<ModeratorView> {
        let moderation = self.moderation.as_ref()?;
        let (call, calls) = (self.call(), night_calls(&self.board, self.day, moderation.has_real_cards));
        let votes = self.secrets.choices.iter().filter(|_| matches!(self.step(), Step::Ballot(..)));
        Some(ModeratorView {
            call,
            previous_call: moderation.calls_done.checked_sub(1).and_then(|index| calls.get(index)).copied(),
            actors: self.actors(),
            cards_left: if let Some(Call::Cards(role)) = call {
                (self.holding(role) & moderation.unknown).len()
            } else {
                0
            },
            disarmed: if matches!(call, Some(Call::ShotStatus(_))) { self.disarmed_tonight() } else { Seats::NONE },
            votes: votes.map(|choice| (choice.seat, choice.act.target())).collect(),
            news_from: moderation.news_from,
            speech_seconds: moderation.speech_seconds,
        })
    }

    /// Makes any move of a moderated game but `proceed`. After a refusal the position must be thrown away.
    pub(super) fn make_moderated(&mut self, played: &Move) -> Result<(), Refusal> {
        let told = self.secrets.history.len();
        self.moderation.iter_mut().for_each(|moderation| moderation.news_from = told);
        if played.seat == NARRATOR {
            self.enter(&played.act)?;
        } else if !self.unknown_cards().is_empty() {
            return Err(Refusal::CardsFirst);
        } else if !self.awaited().has(played.seat) && self.interruptions().contains(played) {
            self.close_speech(played);
            self.open_step();
        } else {
            self.make_for_seat(played)?;
            // Someone who enters the seats' own moves is not following the calls, so those with nothing to enter go.
            while self.call().is_some() && self.actors().is_empty() {
                self.end_call();
            }
        }
        Ok(())
    }

    fn choose_for(&mut self, seats: Seats, act: &Act) -> Result<(), Refusal> {
        seats.iter().try_for_each(|seat| self.choose(&Move { seat, act: act.clone() }))
    }

    fn enter(&mut self, act: &Act) -> Result<(), Refusal> {
        let (call, actors) = (self.call(), self.actors());
        match (call, self.step(), act) {
            (Some(Call::Cards(role)), _, &Act::Cards(named, seats)) if named == role => {
                return self.enter_cards(role, seats);
            }
            (Some(Call::Cards(_)), ..) => return Err(Refusal::CardsFirst),
            (_, Step::Nomination, &Act::Candidates(seats)) => {
                self.choose_for(seats, &Act::Run)?;
                self.choose_for(actors - seats, &Act::Pass)?;
            }
            (_, Step::Ballot(..), &Act::Votes(target, voters)) => {
                self.choose_for(voters, &Act::Target(Verb::Vote, target))?;
            }
            (_, Step::Nomination | Step::Ballot(..), Act::Pass) => self.choose_for(actors, act)?,
            (_, Step::Nomination | Step::Ballot(..), _) => return Err(Refusal::NotOpen),
            _ if actors.is_empty() && *act != Act::Pass => return Err(Refusal::NotOpen),
            (Some(Call::Choice(Role::Wolf)), ..) => self.choose_for(actors, act)?,
            _ => self.choose_for(actors.lowest().into_iter().collect(), act)?,
        }
        if call.is_some() && self.actors().is_empty() {
            self.end_call();
        }
        Ok(())
    }

    fn enter_cards(&mut self, role: Role, seats: Seats) -> Result<(), Refusal> {
        let mut unknown = self.unknown_cards();
        for seat in seats.iter() {
            if !unknown.has(seat) {
                return Err(if self.seats().has(seat) { Refusal::CardKnown(seat) } else { Refusal::NoSuchSeat(seat) });
            }
            let holder = (self.holding(role) & unknown).lowest().ok_or(Refusal::TooManyCards)?;
            let index = |seat: Seat| usize::from(seat.0) - 1;
            self.secrets.roles.swap(index(holder), index(seat));
            unknown = unknown.without(seat);
            self.whisper(Seats::NONE, Event::Dealt { seat, role });
        }
        if !unknown.overlaps(self.holding(role)) {
            self.end_call();
        }
        let only_villagers_left = (unknown - self.holding(Role::Villager)).is_empty();
        self.moderation.iter_mut().for_each(|it| it.unknown = if only_villagers_left { Seats::NONE } else { unknown });
        // Cupid links the lovers before their cards are known.
        let roles = self.secrets.roles.clone();
        for told in &mut self.secrets.history {
            if let Event::Linked { lovers } = &mut told.event {
                *lovers = lovers.map(|(seat, old)| (seat, at(&roles, seat).copied().unwrap_or(old)));
            }
        }
        Ok(())
    }
}
