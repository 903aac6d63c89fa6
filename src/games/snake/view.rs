//! What the player sees, which is everything but where the next food will land.

use serde::{Deserialize, Serialize};

use super::field::{Cell, Field, SIDES};
use super::maze::Maze;
use super::speed::{SPEEDS, SpeedCurve};
use crate::rules::Direction;

pub const FIRST_LENGTH: usize = 3;
/// The most turns that can wait.
pub const MOST_TURNS: usize = 3;
pub const MOST_FOODS: u8 = 50;

/// What the snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Crash {
    Wall,
    Body,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    #[serde(flatten)]
    pub field: Field,
    /// The cells of the snake, with its head first.
    pub body: Vec<Cell>,
    /// The direction of the last step, or of the one that crashed.
    pub heading: Direction,
    /// The turns that wait. Each step takes one.
    pub turns: Vec<Direction>,
    /// The first of `foods`, for scripts that know of only one.
    pub food: Option<Cell>,
    pub crash: Option<Crash>,
    pub score: u64,
    pub speed: u8,
    pub steps: u64,
    /// The number of steps since the last food.
    pub steps_unfed: u64,
    pub elapsed_ms: u64,
    pub foods: Vec<Cell>,
    #[serde(flatten)]
    pub maze: Maze,
    pub pace: SpeedCurve,
}

impl View {
    pub fn head(&self) -> Cell {
        self.body[0]
    }

    /// Returns the direction of the next step.
    pub fn facing(&self) -> Direction {
        self.turns.first().copied().filter(|_| self.crash.is_none()).unwrap_or(self.heading)
    }

    /// Lists the three directions in which the next step can go.
    pub fn ways(&self) -> impl Iterator<Item = Direction> {
        Direction::ALL.into_iter().filter(|&way| way != self.heading.opposite())
    }

    /// Counts the free cells in a straight line from the head.
    pub fn room(&self, way: Direction) -> usize {
        let is_free = |cell: &Cell| !self.body.contains(cell) && !self.maze.is_wall(*cell);
        self.field.line_from(self.head(), way).take_while(is_free).count()
    }

    /// Lists the cells that the next steps lead to if no more keys are pressed, whatever is on them.
    pub fn cells_ahead(&self, steps: usize) -> Vec<Cell> {
        let ways = self.turns.iter().chain(std::iter::repeat(self.turns.last().unwrap_or(&self.heading)));
        let step = |head: &mut Cell, &way| self.field.step(*head, way).inspect(|&next| *head = next);
        ways.scan(self.head(), step).take(steps).collect()
    }

    /// Counts the cells that are not walls.
    pub fn open_cells(&self) -> usize {
        self.field.area() - self.maze.walls.len()
    }

    /// Returns the share of the open cells that the snake covers.
    pub fn filled(&self) -> f64 {
        self.body.len() as f64 / self.open_cells() as f64
    }

    /// Checks that play could have led here. The error is a short English phrase that names the fault.
    pub fn check(&self) -> Result<(), &'static str> {
        let Self { field, ref body, ref foods, maze: Maze { ref walls, ref name }, .. } = *self;
        if ![field.width, field.height].iter().all(|&side| SIDES.contains(&side.into()))
            || !SPEEDS.contains(&self.speed)
        {
            return Err("the size or the speed is out of range");
        }
        let is_name = name.len() <= 16 && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        if !is_name || !walls.is_sorted_by(|a, b| a < b) || !walls.iter().all(|&cell| field.contains(cell)) {
            return Err("the maze is impossible");
        }
        let mut turns = std::iter::once(&self.heading).chain(&self.turns).zip(&self.turns);
        if self.turns.len() > MOST_TURNS || turns.any(|(&from, &to)| to == from || to == from.opposite()) {
            return Err("the waiting turns are impossible");
        }
        let is_joined = || body.windows(2).all(|pair| field.way(pair[0], pair[1]).is_some());
        if body.len() < FIRST_LENGTH || !body.iter().all(|&cell| field.contains(cell)) || !is_joined() {
            return Err("the snake is too short, broken, or off the field");
        }
        let mut is_taken = field.mask(walls.iter());
        let mut take =
            |&cell: &Cell| field.contains(cell) && !std::mem::replace(&mut is_taken[field.index(cell)], true);
        if !body.iter().all(&mut take) {
            return Err("the snake overlaps itself or a wall");
        }
        if foods.len() > MOST_FOODS.into() || self.food != foods.first().copied() || !foods.iter().all(take) {
            return Err("the food is not on a free cell");
        }
        if self.crash.is_none() && field.way(body[1], body[0]) != Some(self.heading) {
            return Err("the heading is not the way of the last step");
        }
        Ok(())
    }
}
