//! Dying, what follows it, and who has won.

use super::super::event::{Cause, Event, SpeechKind, Step};
use super::super::moves::Move;
use super::super::role::{Role, Side};
use super::super::seats::Seats;
use super::Werewolf;
use crate::rules::Seat;

/// Whether a role gets a shot when it dies of this cause.
fn may_shoot(role: Role, cause: Cause) -> bool {
    match cause {
        Cause::Wolves | Cause::Exile | Cause::Shot => matches!(role, Role::Hunter | Role::WolfKing),
        Cause::Explosion => role == Role::Hunter,
        Cause::Poison | Cause::Love | Cause::Duel | Cause::Charm | Cause::Dream => false,
    }
}

impl Werewolf {
    /// Returns the seats that tonight's choices so far kill in a way that allows no shot.
    pub(super) fn disarmed_tonight(&self) -> Seats {
        let deaths = self.night_deaths(&self.secrets.choices).into_iter();
        deaths.filter(|&(seat, cause)| !may_shoot(self.role(seat), cause)).map(|(seat, _)| seat).collect()
    }

    pub(super) fn remove(&mut self, seat: Seat, cause: Cause) {
        self.alive = self.alive.without(seat);
        let role = self.role(seat);
        // A white wolf king may take a hunter along before the night's deaths have been announced.
        let is_disarmed = [Cause::Poison, Cause::Dream].iter().any(|&it| self.secrets.doomed.contains(&(seat, it)));
        if may_shoot(role, cause) && !is_disarmed {
            self.secrets.armed.add(seat);
        }
        if self.board.reveal_roles {
            self.announce(Event::Revealed { seat, role });
        }
    }

    /// Kills seats by day. Returns all who died, including any lover or charmed seat that followed them.
    pub(super) fn kill(&mut self, deaths: &[(Seat, Cause)]) -> Seats {
        let before = self.alive;
        for &(seat, cause) in deaths {
            self.remove(seat, cause);
        }
        for &(seat, cause) in deaths {
            self.kill_charmed(seat, cause);
        }
        if let Some(lover) = (self.secrets.lovers & self.alive).single() {
            self.announce(Event::LoverDied(lover));
            self.kill(&[(lover, Cause::Love)]);
        }
        before - self.alive
    }

    fn kill_charmed(&mut self, beauty: Seat, cause: Cause) {
        let is_fatal = matches!(cause, Cause::Exile | Cause::Shot) || self.board.charm_always_kills;
        if let Some(seat) = self.charmed_by(beauty).filter(|&seat| is_fatal && self.alive.has(seat)) {
            self.announce(Event::CharmedDied { beauty, seat });
            self.kill(&[(seat, Cause::Charm)]);
        }
    }

    /// Ends the game if these deaths decide it; otherwise last words, a shot and the badge follow.
    pub(super) fn follow_deaths(&mut self, dead: Seats, last_words: bool) {
        if self.winner.is_some() || dead.is_empty() {
            return;
        }
        self.winner = self.decide();
        if let Some(side) = self.winner {
            return self.announce(Event::Won(side));
        }
        let speakers = if last_words && self.board.last_words { dead } else { Seats::NONE };
        let shooting = (self.board.has(Role::Hunter) || self.board.has(Role::WolfKing)).then_some(Step::Shooting(dead));
        let speeches = speakers.iter().map(|seat| Step::Speech(seat, SpeechKind::LastWords));
        self.schedule(speeches.chain(shooting).chain([Step::Badge]));
    }

    pub(super) fn fire_shots(&mut self, choices: &[Move]) {
        for choice in choices {
            if let Some(target) = choice.act.target().filter(|&seat| self.winner.is_none() && self.alive.has(seat)) {
                let shooter = choice.seat;
                self.announce(if self.board.has(Role::WolfKing) {
                    Event::Fired { shooter, target }
                } else {
                    Event::Shot { hunter: shooter, target }
                });
                let dead = self.kill(&[(target, Cause::Shot)]);
                self.follow_deaths(dead, true);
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

    /// Returns who has won if only these seats live. While lovers of two sides live, only they can win.
    pub(super) fn winner_among(&self, alive: Seats) -> Option<Side> {
        let third_side = self.third_side();
        let living: Vec<Role> = alive.iter().map(|seat| self.role(seat)).collect();
        if !alive.is_empty() && (alive - third_side).is_empty() {
            Some(Side::Lovers)
        } else if alive.overlaps(third_side & self.secrets.lovers) {
            None
        } else if self.board.goal_is_met(&living) {
            Some(Side::Wolves)
        } else {
            (!alive.overlaps(self.pack())).then_some(Side::Village)
        }
    }
}
