//! A whole game: a well, what it is played for, and in versus the match that it is part of.

mod saved;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use super::event::Refusal;
use super::event::{Event, WellEvent};
use super::falling::TICKS_A_SECOND;
use super::figures::Split;
use super::garbage::Cheese;
use super::mode::{MARATHON_LINES, MAX_GOAL, Mode, USUAL_SPRINT_LINES};
use super::moves::{Input, Move};
use super::versus::Match;
use super::view::{View, has_reached_goal};
use super::well::Well;
use crate::rules::{AddressedEvent, Outcome, Pace, Rules, Seat, Viewer};

const TICK: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(TICKS_A_SECOND as u64));
const OPPONENT_SEAT: Seat = Seat(2);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "saved::SavedGame", into = "saved::SavedGame")]
pub struct Tetris {
    pub(super) mode: Mode,
    pub(super) well: Well,
    /// The rows to dig in cheese, or the lines of a sprint that is not of the usual length.
    pub(super) chosen_goal: Option<u64>,
    /// The match, in versus on one machine. Over a network there is none, and the host sends the garbage.
    pub(super) versus: Option<Match>,
    /// The number of pieces after which `bench` stops. It is never saved.
    pub(super) piece_limit: Option<u64>,
}

impl Tetris {
    pub(super) fn new(mode: Mode, well: Well) -> Self {
        Self { mode, well, chosen_goal: None, versus: None, piece_limit: None }
    }

    /// Returns the lines to clear or the rows to dig, in the modes that have such a goal.
    pub(super) fn goal(&self) -> Option<u64> {
        match self.mode {
            Mode::Marathon => Some(MARATHON_LINES),
            Mode::Sprint => self.chosen_goal.or(Some(USUAL_SPRINT_LINES)),
            _ => self.chosen_goal,
        }
    }

    fn pass(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            events.extend(if let Some(versus) = &mut self.versus {
                versus.pass_tick(&mut self.well)
            } else {
                let lines = self.well.totals.lines;
                let own = self.well.pass_tick();
                self.solo_events(own, lines)
            });
            if self.outcome().is_some() {
                break;
            }
        }
        events
    }

    /// Makes any move but ticks in a game that has one well.
    fn apply_solo(&mut self, played: Move) -> Result<Vec<Event>, Refusal> {
        let lines = self.well.totals.lines;
        let own = match played {
            Move::Input(input) => self.well.press(input)?,
            Move::Repeat(input) => self.well.repeat(input)?,
            Move::Garbage { rows, hole } if self.mode == Mode::Versus => {
                vec![self.well.receive_garbage(rows.into(), hole)]
            }
            _ => return Err(Refusal::NotInThisGame),
        };
        Ok(self.solo_events(own, lines))
    }

    /// Turns the well's events into the game's: a split is added, and a level that will never be played is left out.
    fn solo_events(&mut self, mut own: Vec<WellEvent>, lines_before: u64) -> Vec<Event> {
        own.retain(|event| !matches!(event, WellEvent::Level(_)) || self.outcome().is_none());
        own.into_iter().map(Event::Own).chain(self.take_split(lines_before)).collect()
    }

    /// Notes the time when a sprint passes a quarter, a half or three quarters of its lines.
    fn take_split(&mut self, lines_before: u64) -> Option<Event> {
        let goal = self.goal().filter(|_| self.mode == Mode::Sprint)?;
        let (lines_now, ticks) = (self.well.totals.lines, self.well.totals.ticks);
        let lines = (1..4).map(|quarters| goal * quarters / 4).rfind(|&it| lines_before < it && it <= lines_now)?;
        self.well.figures.0.splits.push(Split { lines, ticks });
        Some(Event::Split { lines, ticks })
    }
}

impl Rules for Tetris {
    type Move = Move;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn parse(text: &str) -> Result<Move, Refusal> {
        Move::parse(text).ok_or(Refusal::Unknown)
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<AddressedEvent<Event>>, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let events = match (*played, &mut self.versus) {
            (Move::Tick(count), _) => self.pass(count),
            (played, Some(versus)) => versus.apply(&mut self.well, played)?,
            (played, None) => self.apply_solo(played)?,
        };
        Ok(events.into_iter().map(AddressedEvent::all).collect())
    }

    fn view(&self, viewer: Viewer) -> View {
        let mut own = View { goal: self.goal(), ..self.well.view(self.mode) };
        let Some(versus) = &self.versus else { return own };
        let (mut other, mut standing) = (versus.well.view(self.mode), versus.view());
        if viewer == Viewer::Seat(OPPONENT_SEAT) {
            std::mem::swap(&mut own, &mut other);
            standing.wins.reverse();
        }
        View { versus: Some(standing), opponent: Some(Box::new(other)), ..own }
    }

    fn outcome(&self) -> Option<Outcome> {
        let garbage_left = self.well.cheese.as_ref().map(Cheese::rows_left);
        match &self.versus {
            Some(versus) => versus.outcome(&self.well),
            None if has_reached_goal(self.mode, self.goal(), &self.well.totals, garbage_left) => Some(Outcome::Won),
            None => self.well.topped_out().map(|_| Outcome::Lost),
        }
    }

    fn validate(&self) -> Result<(), String> {
        let is_cheese = self.mode == Mode::Cheese;
        if self.chosen_goal.map_or(is_cheese, |goal| !self.mode.is_race() || !(1..=MAX_GOAL).contains(&goal)) {
            return Err("an impossible goal".into());
        }
        if self.well.cheese.is_some() != is_cheese || (self.versus.is_some() && self.mode != Mode::Versus) {
            return Err("parts of another mode".into());
        }
        self.versus.as_ref().map_or(Ok(()), Match::validate)?;
        self.well.validate()
    }

    fn score(&self) -> u64 {
        self.well.totals.score
    }

    fn bot_to_act(&self) -> Option<Seat> {
        (self.versus.as_ref()?.is_bot_due() && self.outcome().is_none()).then_some(OPPONENT_SEAT)
    }

    fn pace(&self) -> Option<Pace> {
        if self.mode == Mode::Practice || self.outcome().is_some() {
            return None;
        }
        // The clock on show must change too, and a time limit falls on such a change.
        let step = self.mode.clock_step();
        let clock_due_in = step - (self.well.totals.ticks % u64::from(step)) as u32;
        let due_in = self.versus.as_ref().map_or_else(|| self.well.due_in(), |versus| versus.due_in(&self.well));
        Some(Pace { tick: TICK, due_in: due_in.map_or(clock_due_in, |ticks| ticks.min(clock_due_in)) })
    }

    fn ends_turn(played: &Move) -> bool {
        *played == Move::Input(Input::Drop)
    }

    fn tick(count: u32) -> Option<Move> {
        Some(Move::Tick(count))
    }

    fn ticks_in(played: &Move) -> Option<u32> {
        played.ticks()
    }
}
