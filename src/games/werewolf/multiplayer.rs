//! Werewolf over a network.

use std::ops::Range;
use std::time::Duration;

use super::board::SIZES;
use super::event::{Event, Step};
use super::moves::{Act, Move};
use super::role::Role;
use super::rules::Werewolf;
use super::statement::Statement;
use super::view::View;
use crate::engine::{Hosting, Multiplayer, Period, SecretPeriod};
use crate::rules::{Outcome, Seat};
use crate::ui::Line;

/// How long each part of a night lasts, and a hunter's chance to shoot, measured in turns.
const CUPID: f64 = 1.0 / 3.0;
const MAIN: f64 = 2.0 / 3.0;
const WITCH: f64 = 1.0 / 3.0;
const SHOOTING: f64 = 1.0 / 4.0;

impl Werewolf {
    /// Returns the timetable of a night. A part is held whenever the board has its role, alive or not.
    fn night_timetable(&self) -> SecretPeriod {
        let main_opens = if self.day == 1 && self.board.has(Role::Cupid) { CUPID } else { 0.0 };
        let witch_opens = main_opens + MAIN;
        let length = witch_opens + if self.board.has(Role::Witch) { WITCH } else { 0.0 };
        let window = |seat: Seat| -> Range<f64> {
            match self.role(seat) {
                _ if !self.alive.has(seat) => 0.0..length,
                Role::Cupid => 0.0..main_opens,
                Role::Witch if self.has_saved(seat) => main_opens..length,
                Role::Witch => witch_opens..length,
                _ => main_opens..witch_opens,
            }
        };
        SecretPeriod { length, suspects: self.alive.into(), windows: self.seats().iter().map(window).collect() }
    }

    fn has_saved(&self, witch: Seat) -> bool {
        let saving = Event::Chose(Move { seat: witch, act: Act::Save });
        self.secrets.history.iter().any(|told| told.event == saving)
    }
}

impl Multiplayer for Werewolf {
    const HOSTING: Hosting = Hosting::Table;
    const LOCAL_OPTIONS: &[&str] = &["role", "people", "names", "humans", "seat", "moderator", "guide"];

    fn seat_count(&self) -> usize {
        self.players.len()
    }

    fn seat_people(&mut self, names: &[String]) {
        for player in &mut self.players {
            (player.name, player.human) = (None, false);
        }
        for (seat, name) in self.seats().iter().zip(names) {
            self.seat_person(seat, name);
        }
    }

    fn describe_setup(view: &View, in_full: bool) -> Vec<Line> {
        super::text::describe_board(&view.board, in_full)
    }

    fn period(&self) -> Period {
        let secret = match self.step() {
            Step::Night => Some(self.night_timetable()),
            Step::Shooting(dead) => Some(SecretPeriod {
                length: SHOOTING,
                suspects: dead.into(),
                windows: vec![0.0..SHOOTING; self.seat_count()],
            }),
            _ => None,
        };
        Period { name: format!("{} {:?}", self.day, self.step()), secret }
    }

    fn waited_for(&self) -> Vec<Seat> {
        self.awaited().into()
    }

    fn is_move_of(&self, seat: Seat, played: &Move) -> bool {
        played.seat == seat
    }

    fn pass(seat: Seat) -> Option<Move> {
        Some(Move::timeout(seat))
    }

    fn outcome_for(&self, seat: Seat) -> Option<Outcome> {
        self.winner.map(|winner| if winner == self.side(seat) { Outcome::Won } else { Outcome::Lost })
    }

    fn reading_time(events: &[Event], view: &View) -> Duration {
        super::screen::reading_time(events, view)
    }

    fn history(view: &mut View) -> Option<&mut Vec<Event>> {
        Some(&mut view.history)
    }

    fn is_in_protocol_1(&self) -> bool {
        ![Role::WolfKing, Role::WolfBeauty, Role::Dreamweaver].into_iter().any(|role| self.board.has(role))
    }

    fn limit_to_protocol_1(view: &mut View, events: &mut Vec<Event>) {
        let readable = |statements: &[Statement]| -> Vec<Statement> {
            statements.iter().copied().filter_map(Statement::for_protocol_1).collect()
        };
        for event in events {
            if let Event::Spoke { statements, .. } = event {
                *statements = readable(statements).into();
            }
        }
        let is_readable = |option: &Move| match &option.act {
            Act::Speak { statements, .. } => readable(statements) == *statements,
            _ => true,
        };
        view.waiting.iter_mut().for_each(|waiting| waiting.options.retain(is_readable));
    }

    fn is_valid_view(view: &View) -> bool {
        let seats = view.players.len();
        SIZES.contains(&seats) && [view.roles.len(), view.board.roles.len()] == [seats; 2] && view.board.check().is_ok()
    }
}
