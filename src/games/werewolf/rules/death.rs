//! Dying, what follows it, and who has won.

use super::super::event::{Cause, Event, Occasion, Step};
use super::super::moves::Move;
use super::super::role::{Role, Side};
use super::super::seats::Seats;
use super::Werewolf;
use crate::rules::Seat;

impl Werewolf {
    pub(super) fn remove(&mut self, seat: Seat, cause: Cause) {
        self.alive = self.alive.without(seat);
        let role = self.role(seat);
        // A wolf king may take a hunter before the night's poison has been told.
        let poisoned = cause == Cause::Poison || self.secrets.doomed.contains(&(seat, Cause::Poison));
        if role == Role::Hunter && !poisoned && cause != Cause::Love {
            self.secrets.armed.add(seat);
        }
        if self.board.reveal_roles {
            self.announce(Event::Revealed { seat, role });
        }
    }

    /// Deaths by day. Returns the dead, with any lover who followed.
    pub(super) fn kill(&mut self, deaths: &[(Seat, Cause)]) -> Seats {
        let before = self.alive;
        for &(seat, cause) in deaths {
            self.remove(seat, cause);
        }
        if let Some(lover) = (self.secrets.lovers & self.alive).sole() {
            self.announce(Event::Heartbroken(lover));
            self.remove(lover, Cause::Love);
        }
        before - self.alive
    }

    /// Ends the game if these deaths decide it; otherwise last words, a shot and the badge follow.
    pub(super) fn mourn(&mut self, dead: Seats, last_words: bool) {
        if self.winner.is_some() || dead.is_empty() {
            return;
        }
        self.winner = self.decide();
        if let Some(side) = self.winner {
            return self.announce(Event::Won(side));
        }
        let speakers = if last_words && self.board.last_words { dead } else { Seats::NONE };
        let parting = self.board.has(Role::Hunter).then_some(Step::Parting(dead));
        let speeches = speakers.iter().map(|seat| Step::Speech(seat, Occasion::LastWords));
        self.next(speeches.chain(parting).chain([Step::Badge]));
    }

    pub(super) fn fire_shots(&mut self, choices: &[Move]) {
        for choice in choices {
            if let Some(target) = choice.act.target().filter(|&seat| self.winner.is_none() && self.alive.has(seat)) {
                self.announce(Event::Shot { hunter: choice.seat, target });
                let dead = self.kill(&[(target, Cause::Shot)]);
                self.mourn(dead, true);
            }
        }
    }

    pub(super) fn pass_badge(&mut self, choice: &Move) {
        self.sheriff = choice.act.target();
        self.announce(Event::Badge { from: choice.seat, to: self.sheriff });
    }

    pub(super) fn decide(&self) -> Option<Side> {
        self.winner_among(self.alive)
    }

    /// While lovers of two sides live, only they can win.
    pub(super) fn winner_among(&self, alive: Seats) -> Option<Side> {
        let third_side = self.third_side();
        let living: Vec<Role> = alive.iter().map(|seat| self.role(seat)).collect();
        if !alive.is_empty() && (alive - third_side).is_empty() {
            Some(Side::Lovers)
        } else if alive.meets(third_side & self.secrets.lovers) {
            None
        } else if self.board.goal_is_met(&living) {
            Some(Side::Wolves)
        } else {
            (!alive.meets(self.pack())).then_some(Side::Village)
        }
    }
}
