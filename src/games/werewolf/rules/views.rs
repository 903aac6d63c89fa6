//! Builds the view that each viewer is given.

use super::super::calls::WAKING_ORDER;
use super::super::event::{Event, Step};
use super::super::moves::{Act, Move};
use super::super::role::Role;
use super::super::seats::{NARRATOR, Seats};
use super::super::view::{Phase, View, Waiting};
use super::Werewolf;
use crate::rules::{Seat, Viewer};

impl Werewolf {
    /// Lists every seat that is waited for, person or bot, with its options. At night they are in waking order.
    /// In a secret step this list is itself a secret.
    pub fn waiting(&self) -> Vec<Waiting> {
        let mut seats: Vec<Seat> = self.awaited().into();
        if self.step() == Step::Night {
            seats.sort_by_key(|&seat| WAKING_ORDER.iter().position(|&role| role == self.role(seat)));
        }
        seats.into_iter().map(|seat| self.waiting_for(seat)).collect()
    }

    fn waiting_for(&self, seat: Seat) -> Waiting {
        let statements = self.statements_open(seat).map(Act::state);
        let acts = self.acts_open(seat).into_iter().chain(statements).chain(self.may_pass(seat).then_some(Act::Pass));
        Waiting { seat, options: acts.map(|act| Move { seat, act }).collect() }
    }

    /// Lists the turns that a viewer is told of: a seat's own, and for the moderator those of all the people.
    fn waiting_in_view(&self, viewer: Viewer) -> Vec<Waiting> {
        match viewer {
            Viewer::Moderator => {
                let may_move = |it: &Waiting| self.humans().has(it.seat) && self.unknown_cards().is_empty();
                let own = (self.is_moderated() && self.winner.is_none()).then(|| self.moderator_options());
                self.waiting().into_iter().filter(may_move).chain(own).collect()
            }
            Viewer::Seat(seat) if self.awaited().has(seat) => vec![self.waiting_for(seat)],
            _ => Vec::new(),
        }
    }

    fn known_roles(&self, history: &[Event], sees_all: bool) -> Vec<Option<Role>> {
        let shown = history.iter().flat_map(Event::roles_shown).flatten().map(|(seat, _)| seat);
        let known: Seats = if sees_all { self.seats() } else { shown.collect() } - self.unknown_cards();
        self.seats().iter().map(|seat| known.has(seat).then(|| self.role(seat))).collect()
    }

    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let seat = if let Viewer::Seat(seat) = viewer { Some(seat) } else { None };
        let own = seat.filter(|&seat| self.seats().has(seat));
        let (step, told, is_moderator) = (self.step(), &self.secrets.history, viewer == Viewer::Moderator);
        let history: Vec<Event> = told.iter().filter(|it| it.to.includes(viewer)).map(|it| it.event.clone()).collect();
        let is_talk = |event: &Event| matches!(event, Event::Spoke { .. } | Event::Said { .. });
        let story = told.iter().map(|it| &it.event).filter(|event| !is_talk(event));
        let waiting = self.waiting_in_view(viewer);
        let coached = waiting.iter().filter(|_| is_moderator && !self.is_moderated());
        let role = own.map(|seat| self.role(seat));
        View {
            seat,
            role,
            day: self.day,
            phase: if self.winner.is_some() { Phase::Over } else { step.into() },
            step,
            alive: self.alive,
            winner: self.winner,
            awaited: if step.is_secret() { Seats::NONE } else { self.awaited() },
            ready: seat == Some(NARRATOR) && self.is_ready(),
            channel: own.and_then(|seat| self.channel(seat)),
            remarks: own.map_or(0, |seat| self.remarks_by(seat)),
            sheriff: self.sheriff,
            candidates: self.candidates,
            silenced: self.silenced,
            voteless: self.voteless,
            board: self.board.clone(),
            players: self.players.clone(),
            roles: self.known_roles(&history, is_moderator || self.winner.is_some()),
            notes: self.secrets.notes.iter().filter(|it| Some(it.0) == own).map(|it| (it.1, it.2)).collect(),
            level: if role.is_some_and(Role::is_wolf) { self.levels.wolves } else { self.levels.village },
            history,
            story: if self.winner.is_some() && !is_moderator { story.cloned().collect() } else { Vec::new() },
            guided: self.is_guided,
            moderator: self.moderator_view().filter(|_| is_moderator),
            turns: coached.map(|it| self.view_for(Viewer::Seat(it.seat))).collect(),
            waiting,
        }
    }
}
