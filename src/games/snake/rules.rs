//! Turning, stepping and growing. One tick is one step.

use std::collections::VecDeque;
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::field::{Cell, Field};
use super::maze::Maze;
use super::speed::{SPEEDS, SpeedCurve, step_ms};
use super::view::{Crash, FIRST_LENGTH, MOST_FOODS, MOST_TURNS, View};
use crate::engine::Game;
use crate::i18n::tr;
use crate::rules::{AddressedEvent, Dice, Direction, Outcome, Pace, Rules, Timed, Viewer};

pub const POINTS_A_FOOD: u64 = 10;
/// The percentages of the field at which the player is told how much the snake has filled.
const MILESTONES: [usize; 5] = [10, 25, 50, 75, 90];

/// A game of Snake. The fields that [`View`] also has are explained there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snake {
    pub(super) field: Field,
    pub(super) first_speed: u8,
    pub(super) body: VecDeque<Cell>,
    pub(super) heading: Direction,
    pub(super) turns: VecDeque<Direction>,
    /// The oldest food. It is `None` once the field is full.
    pub(super) food: Option<Cell>,
    pub(super) crash: Option<Crash>,
    pub(super) steps: u64,
    pub(super) steps_unfed: u64,
    pub(super) elapsed_ms: u64,
    pub(super) dice: Dice,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) more_foods: Vec<Cell>,
    /// How many foods are on the field while there is room for them.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub(super) food_count: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) maze: Maze,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) pace: SpeedCurve,
    /// Whether this is a network player's copy of the host's game. It lacks the real dice, so it places no food.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) is_prediction: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn one() -> u8 {
    1
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes a reference")]
fn is_one(count: &u8) -> bool {
    *count == 1
}

/// A turn, or some steps.
pub type Move = Timed<Direction>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Ate { length: usize },
    Faster { speed: u8 },
    Filled { percent: usize },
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

impl Snake {
    /// Returns `None` if the maze has no room to start in.
    pub(super) fn new(
        field: Field,
        maze: Maze,
        food_count: u8,
        pace: SpeedCurve,
        first_speed: u8,
        dice: Dice,
    ) -> Option<Self> {
        let (head, heading) = maze.start(field, FIRST_LENGTH)?;
        let mut snake = Self {
            field,
            first_speed,
            body: std::iter::once(head).chain(field.line_from(head, heading.opposite())).take(FIRST_LENGTH).collect(),
            heading,
            turns: VecDeque::new(),
            food: None,
            crash: None,
            steps: 0,
            steps_unfed: 0,
            elapsed_ms: 0,
            dice,
            more_foods: Vec::new(),
            food_count,
            maze,
            pace,
            is_prediction: false,
        };
        snake.replace_food();
        Some(snake)
    }

    fn foods(&self) -> impl Iterator<Item = Cell> {
        self.food.iter().chain(&self.more_foods).copied()
    }

    fn eaten(&self) -> usize {
        self.body.len().saturating_sub(FIRST_LENGTH)
    }

    fn speed(&self) -> u8 {
        self.pace.speed(self.first_speed, self.eaten())
    }

    /// Lists the cells that a new food can land on, in reading order.
    fn cells_for_food(&self) -> Vec<Cell> {
        let mut is_free = self.maze.food_mask(self.field);
        for cell in self.body.iter().copied().chain(self.foods()) {
            is_free[self.field.index(cell)] = false;
        }
        self.field.cells().zip(is_free).filter(|&(_, is_free)| is_free).map(|(cell, _)| cell).collect()
    }

    /// Takes away the food under the head, and adds foods until there are enough or there is no room.
    pub(super) fn replace_food(&mut self) {
        let mut foods: Vec<Cell> = self.foods().filter(|&food| food != self.body[0]).collect();
        let mut free = if self.is_prediction { Vec::new() } else { self.cells_for_food() };
        while foods.len() < self.food_count.into() && !free.is_empty() {
            foods.push(free.remove(self.dice.below(free.len())));
        }
        let mut foods = foods.into_iter();
        (self.food, self.more_foods) = (foods.next(), foods.collect());
    }

    fn queue_turn(&mut self, way: Direction) -> Result<(), Refusal> {
        match self.turns.back().copied().unwrap_or(self.heading) {
            last if way == last => return Err(Refusal::SameWay),
            last if way == last.opposite() => return Err(Refusal::Reverse),
            _ if self.turns.len() == MOST_TURNS => return Err(Refusal::QueueFull),
            _ => self.turns.push_back(way),
        }
        Ok(())
    }

    fn next_head(&self) -> Result<Cell, Crash> {
        let next =
            self.field.step(self.body[0], self.heading).filter(|&it| !self.maze.is_wall(it)).ok_or(Crash::Wall)?;
        // The tail leaves its cell as the head arrives.
        if self.body.back() != Some(&next) && self.body.contains(&next) { Err(Crash::Body) } else { Ok(next) }
    }

    /// Returns the milestone that the snake passed by growing to its present length.
    fn milestone(&self) -> Option<usize> {
        let percent = |length: usize| 100 * length / (self.field.area() - self.maze.walls.len());
        let passed = percent(self.body.len() - 1) + 1..=percent(self.body.len());
        MILESTONES.into_iter().rfind(|milestone| passed.contains(milestone))
    }

    fn step(&mut self, events: &mut Vec<AddressedEvent<Event>>) {
        let speed = self.speed();
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        self.elapsed_ms = self.elapsed_ms.saturating_add(step_ms(speed));
        let Ok(head) = self.next_head().map_err(|crash| self.crash = Some(crash)) else { return };
        self.body.push_front(head);
        self.steps = self.steps.saturating_add(1);
        if !self.foods().any(|food| food == head) {
            self.body.pop_back();
            self.steps_unfed = self.steps_unfed.saturating_add(1);
            return;
        }
        self.steps_unfed = 0;
        self.replace_food();
        let happened = [
            Some(Event::Ate { length: self.body.len() }),
            (self.speed() > speed).then(|| Event::Faster { speed: self.speed() }),
            self.milestone().map(|percent| Event::Filled { percent }),
        ];
        events.extend(happened.into_iter().flatten().map(AddressedEvent::all));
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
            Move::Input(way) => self.queue_turn(way)?,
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
            foods: self.foods().collect(),
            maze: self.maze.clone(),
            pace: self.pace,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.crash.map(|_| Outcome::Lost).or((self.food.is_none() && !self.is_prediction).then_some(Outcome::Won))
    }

    fn validate(&self) -> Result<(), String> {
        if !SPEEDS.contains(&self.first_speed) || !(1..=MOST_FOODS).contains(&self.food_count) {
            return Err("the speed or the number of foods is out of range".into());
        }
        self.view(Viewer::Public).check()?;
        if self.food.is_none() && !self.is_prediction && !self.cells_for_food().is_empty() {
            return Err("there is no food, although there is room for it".into());
        }
        Ok(())
    }

    fn score(&self) -> u64 {
        self.eaten() as u64 * POINTS_A_FOOD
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
