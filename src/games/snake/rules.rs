//! Turning, stepping and growing. One tick is one step.

use std::collections::VecDeque;
use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::field::{Cell, Field, SIDES};
use crate::engine::Game;
use crate::i18n::tr;
use crate::rules::{AddressedEvent, Dice, Direction, Outcome, Pace, Rules, Timed, Viewer};

pub const SPEEDS: RangeInclusive<u8> = 1..=7;
pub const POINTS_A_FOOD: u64 = 10;
const FIRST_LENGTH: usize = 3;
const MOST_TURNS: usize = 3;
const FOODS_A_SPEED: usize = 5;
const SLOWEST_STEP_MS: u64 = 150;
const MS_LESS_A_SPEED: u64 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Crash {
    Wall,
    Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snake {
    pub(super) field: Field,
    pub(super) first_speed: u8,
    /// Head first.
    pub(super) body: VecDeque<Cell>,
    /// The way of the last step, or of the one that crashed.
    pub(super) heading: Direction,
    pub(super) turns: VecDeque<Direction>,
    /// `None` once the field is full.
    pub(super) food: Option<Cell>,
    pub(super) crash: Option<Crash>,
    pub(super) steps: u64,
    pub(super) steps_unfed: u64,
    pub(super) elapsed_ms: u64,
    pub(super) dice: Dice,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    #[serde(flatten)]
    pub field: Field,
    pub body: Vec<Cell>,
    pub heading: Direction,
    pub turns: Vec<Direction>,
    pub food: Option<Cell>,
    pub crash: Option<Crash>,
    pub score: u64,
    pub speed: u8,
    pub steps: u64,
    pub steps_unfed: u64,
    pub elapsed_ms: u64,
}

impl View {
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// The way of the next step.
    pub fn facing(&self) -> Direction {
        self.turns.first().copied().filter(|_| self.crash.is_none()).unwrap_or(self.heading)
    }
}

/// An input is a turn.
pub type Move = Timed<Direction>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Ate { length: usize },
    Faster { speed: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unknown,
    SameWay,
    Reverse,
    QueueFull,
    Over,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unknown => Snake::INFO.moves.to_string(),
            Self::SameWay => tr!("The snake is going that way already."),
            Self::Reverse => tr!("The snake cannot turn back on itself."),
            Self::QueueFull => tr!("Three turns are waiting already."),
            Self::Over => tr!("snake" => "The game is over."),
        })
    }
}

pub fn step_ms(speed: u8) -> u64 {
    SLOWEST_STEP_MS - MS_LESS_A_SPEED * u64::from(speed - SPEEDS.start())
}

fn check_turn(from: Direction, to: Direction) -> Result<(), Refusal> {
    match to {
        _ if to == from => Err(Refusal::SameWay),
        _ if to == from.opposite() => Err(Refusal::Reverse),
        _ => Ok(()),
    }
}

impl Snake {
    pub(super) fn new(field: Field, first_speed: u8, dice: Dice) -> Self {
        let (row, column) = (field.height / 2 + 1, field.width / 2 + 1);
        let mut snake = Self {
            field,
            first_speed,
            body: (0..FIRST_LENGTH as u8).map(|behind| Cell(row, column - behind)).collect(),
            heading: Direction::Right,
            turns: VecDeque::new(),
            food: None,
            crash: None,
            steps: 0,
            steps_unfed: 0,
            elapsed_ms: 0,
            dice,
        };
        snake.place_food();
        snake
    }

    fn foods(&self) -> usize {
        self.body.len() - FIRST_LENGTH
    }

    fn speed(&self) -> u8 {
        (usize::from(self.first_speed) + self.foods() / FOODS_A_SPEED).min((*SPEEDS.end()).into()) as u8
    }

    /// In reading order.
    fn free_cells(&self) -> Vec<Cell> {
        let mut taken = vec![false; self.field.area()];
        for &cell in &self.body {
            taken[self.field.index(cell)] = true;
        }
        self.field.cells().zip(taken).filter(|(_, taken)| !taken).map(|(cell, _)| cell).collect()
    }

    pub(super) fn place_food(&mut self) {
        let free = self.free_cells();
        self.food = self.dice.pick(&free).copied();
    }

    fn queue(&mut self, way: Direction) -> Result<(), Refusal> {
        check_turn(self.turns.back().copied().unwrap_or(self.heading), way)?;
        if self.turns.len() == MOST_TURNS {
            return Err(Refusal::QueueFull);
        }
        self.turns.push_back(way);
        Ok(())
    }

    fn next_head(&self) -> Result<Cell, Crash> {
        let next = self.field.step(self.body[0], self.heading).ok_or(Crash::Wall)?;
        // The tail leaves its cell as the head arrives.
        if self.body.back() != Some(&next) && self.body.contains(&next) { Err(Crash::Body) } else { Ok(next) }
    }

    fn step(&mut self, events: &mut Vec<AddressedEvent<Event>>) {
        let speed = self.speed();
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        self.elapsed_ms = self.elapsed_ms.saturating_add(step_ms(speed));
        let Ok(head) = self.next_head().map_err(|crash| self.crash = Some(crash)) else { return };
        self.body.push_front(head);
        self.steps = self.steps.saturating_add(1);
        if self.food != Some(head) {
            self.body.pop_back();
            self.steps_unfed = self.steps_unfed.saturating_add(1);
            return;
        }
        self.steps_unfed = 0;
        self.place_food();
        events.push(AddressedEvent::all(Event::Ate { length: self.body.len() }));
        events.extend((self.speed() > speed).then(|| AddressedEvent::all(Event::Faster { speed: self.speed() })));
    }

    fn check_body(&self) -> Result<(), &'static str> {
        let (field, body) = (self.field, &self.body);
        let joined = || body.iter().zip(body.iter().skip(1)).all(|(&from, &to)| field.way(from, to).is_some());
        if body.len() < FIRST_LENGTH || !body.iter().all(|&cell| field.contains(cell)) || !joined() {
            return Err("the snake is too short, broken, or off the field");
        }
        let free = self.free_cells();
        if free.len() + body.len() != field.area() {
            return Err("the snake overlaps itself");
        }
        if !self.food.map_or(free.is_empty(), |food| free.contains(&food)) {
            return Err("the food is not on a free cell");
        }
        if self.crash.is_none() && field.way(body[1], body[0]) != Some(self.heading) {
            return Err("the heading is not the way of the last step");
        }
        Ok(())
    }
}

impl Rules for Snake {
    type Move = Move;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn parse(text: &str) -> Result<Move, Refusal> {
        Move::parse(text, Direction::parse).ok_or(Refusal::Unknown)
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<AddressedEvent<Event>>, Refusal> {
        let mut events = Vec::new();
        match *played {
            _ if self.outcome().is_some() => return Err(Refusal::Over),
            Move::Input(way) => self.queue(way)?,
            Move::Tick(count) => {
                for _ in 0..count {
                    self.step(&mut events);
                    if self.outcome().is_some() {
                        break;
                    }
                }
            }
        }
        Ok(events)
    }

    fn view(&self, _: Viewer) -> View {
        View {
            field: self.field,
            body: self.body.iter().copied().collect(),
            heading: self.heading,
            turns: self.turns.iter().copied().collect(),
            food: self.food,
            crash: self.crash,
            score: self.score(),
            speed: self.speed(),
            steps: self.steps,
            steps_unfed: self.steps_unfed,
            elapsed_ms: self.elapsed_ms,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.crash.map(|_| Outcome::Lost).or(self.food.is_none().then_some(Outcome::Won))
    }

    fn validate(&self) -> Result<(), String> {
        let sides = [self.field.width, self.field.height];
        if !sides.into_iter().all(|side| SIDES.contains(&side.into())) || !SPEEDS.contains(&self.first_speed) {
            return Err("the size or the speed is out of range".into());
        }
        let mut turns = std::iter::once(&self.heading).chain(&self.turns).zip(&self.turns);
        if self.turns.len() > MOST_TURNS || turns.any(|(&from, &to)| check_turn(from, to).is_err()) {
            return Err("the waiting turns are impossible".into());
        }
        Ok(self.check_body()?)
    }

    fn score(&self) -> u64 {
        self.foods() as u64 * POINTS_A_FOOD
    }

    fn pace(&self) -> Option<Pace> {
        self.outcome().is_none().then(|| Pace { tick: Duration::from_millis(step_ms(self.speed())), due_in: 1 })
    }

    fn tick(count: u32) -> Option<Move> {
        Some(Move::Tick(count))
    }

    fn ticks_in(played: &Move) -> Option<u32> {
        played.ticks()
    }
}
