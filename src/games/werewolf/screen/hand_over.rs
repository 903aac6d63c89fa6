//! Passes one keyboard between several people. In a secret step everyone who might have something to do is
//! called, in seat order, so the calls depend on the board and on who is alive, never on roles.

use super::super::event::Step;
use super::super::role::Role;
use super::super::seats::{NARRATOR, Seats};
use super::super::view::View;
use crate::rules::{Seat, Viewer};

/// One trip of the keyboard round the table. Each waits for what the one before it decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Round {
    Cupid,
    Main,
    Last,
}

/// Lists who is handed the keyboard in a secret step, in order.
fn turns(view: &View) -> Vec<(Seat, Round)> {
    let round = |round, seats: Seats, is_held: bool| {
        (seats & view.humans()).iter().filter(move |_| is_held).map(move |it| (it, round))
    };
    match view.step {
        Step::Night => round(Round::Cupid, view.alive, view.day == 1 && view.board.has(Role::Cupid))
            .chain(round(Round::Main, view.alive, true))
            .chain(round(Round::Last, view.alive, view.board.has(Role::Witch)))
            .collect(),
        Step::Shooting(dead) => round(Round::Last, dead, true).collect(),
        _ => Vec::new(),
    }
}

/// Keeps track of who has the keyboard and who is next.
#[derive(Debug, Default)]
pub struct HandOver {
    step: Option<(u16, Step)>,
    /// How many of this step's turns are over.
    turns_done: usize,
    /// The seat whose player is looking at their own view.
    holder: Option<Seat>,
}

impl HandOver {
    pub fn viewer(&self) -> Viewer {
        Viewer::Seat(self.holder.unwrap_or(NARRATOR))
    }

    pub fn is_private(&self) -> bool {
        self.holder.is_some()
    }

    /// Keeps up with the game, and ends a turn by day once it has been taken.
    pub fn follow(&mut self, view: &View) {
        let step = Some((view.day, view.step)).filter(|_| view.winner.is_none());
        if self.step != step {
            *self = Self { step, ..Self::default() };
        }
        self.holder.take_if(|holder| !view.step.is_secret() && !view.awaited.has(*holder));
    }

    /// Returns who is to take the keyboard next, while nobody has it.
    pub fn called(&self, view: &View) -> Option<Seat> {
        let by_day = || (view.awaited & view.humans()).lowest();
        turns(view)
            .get(self.turns_done)
            .map(|turn| turn.0)
            .or_else(by_day)
            .filter(|_| self.holder.is_none() && self.step.is_some())
    }

    pub fn open(&mut self, view: &View) {
        self.holder = self.holder.or(self.called(view));
    }

    pub fn close(&mut self) {
        self.turns_done += usize::from(self.holder.take().is_some());
    }

    /// Whether the holder may act in this round. Being asked a round early would tell them where other roles sit.
    pub fn lets_act(&self, view: &View) -> bool {
        match turns(view).get(self.turns_done) {
            Some((_, Round::Cupid)) => view.role == Some(Role::Cupid),
            Some((_, Round::Main)) => view.role != Some(Role::Witch),
            _ => true,
        }
    }
}
