//! Rows that rise from below: an opponent's attacks, and the rows to dig in cheese.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::falling::TICKS_A_SECOND;
use super::field::{Field, RowSet};
use super::mode::MAX_GOAL;
use super::piece::COLUMNS;
use crate::rules::Dice;

/// How long an attack waits before it can rise.
const DELAY_TICKS: u64 = TICKS_A_SECOND as u64 / 2;
/// Attacks beyond this many are dropped. Those that are waiting would fill the field many times over.
const MAX_WAITING_ATTACKS: usize = 200;
/// The most rows of cheese that are on the field at once.
const CHEESE_ON_FIELD: u64 = 10;

pub fn random_hole(dice: &mut Dice) -> u8 {
    dice.below(COLUMNS as usize) as u8
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Attack {
    rows: u8,
    hole: u8,
    /// The well's tick at which it arrived.
    arrived: u64,
}

impl Attack {
    fn ticks_to_wait(self, now: u64) -> u64 {
        DELAY_TICKS.saturating_sub(now.saturating_sub(self.arrived))
    }
}

/// The attacks that have reached a well and not yet risen, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Incoming(VecDeque<Attack>);

impl Incoming {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, rows: u32, hole: u8, now: u64) {
        if rows > 0 && self.0.len() < MAX_WAITING_ATTACKS {
            self.0.push_back(Attack { rows: rows.try_into().unwrap_or(u8::MAX), hole, arrived: now });
        }
    }

    pub fn rows(&self) -> u32 {
        self.0.iter().map(|attack| u32::from(attack.rows)).sum()
    }

    /// Counts the rows that have waited long enough to rise with the next piece that clears nothing.
    pub fn ready_rows(&self, now: u64) -> u32 {
        self.0.iter().take_while(|attack| attack.ticks_to_wait(now) == 0).map(|attack| u32::from(attack.rows)).sum()
    }

    /// Returns the ticks until more rows are ready.
    pub fn due_in(&self, now: u64) -> Option<u32> {
        self.0.iter().map(|attack| attack.ticks_to_wait(now) as u32).find(|&ticks| ticks > 0)
    }

    /// Spends an attack on the oldest waiting rows, and returns what is left of it.
    pub fn cancel(&mut self, mut attack: u32) -> u32 {
        self.0.retain_mut(|waiting| {
            let cancelled = attack.min(waiting.rows.into());
            attack -= cancelled;
            waiting.rows -= cancelled as u8;
            waiting.rows > 0
        });
        attack
    }

    /// Pushes the rows that are ready into the field, and returns how many there were.
    pub fn rise(&mut self, field: &mut Field, now: u64) -> u32 {
        let rows = self.ready_rows(now);
        while let Some(attack) = self.0.front().copied().filter(|attack| attack.ticks_to_wait(now) == 0) {
            self.0.pop_front();
            (0..attack.rows).for_each(|_| field.raise(attack.hole));
        }
        rows
    }

    pub fn is_valid(&self) -> bool {
        self.0.len() <= MAX_WAITING_ATTACKS && self.0.iter().all(|attack| i32::from(attack.hole) < COLUMNS)
    }
}

/// The rows that a game of cheese has still to dig. No two neighbours have their hole in the same column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cheese {
    /// The rows that have not been cleared, whether or not they have risen yet.
    rows_left: u64,
    /// How many of them are on the field, where they are the lowest rows.
    on_field: u64,
    last_hole: u8,
    dice: Dice,
}

impl Cheese {
    pub fn new(rows: u64, mut dice: Dice) -> Self {
        Self { rows_left: rows, on_field: 0, last_hole: random_hole(&mut dice), dice }
    }

    pub fn rows_left(&self) -> u64 {
        self.rows_left
    }

    /// Counts off the rows of cheese among those that a piece cleared.
    pub fn dig(&mut self, cleared: RowSet) {
        let dug = u64::from((cleared & ((1 << self.on_field) - 1)).count_ones());
        self.rows_left -= dug;
        self.on_field -= dug;
    }

    /// Pushes in new rows to replace those that were dug, and returns how many.
    pub fn refill(&mut self, field: &mut Field) -> u32 {
        let rows = self.rows_left.min(CHEESE_ON_FIELD) - self.on_field;
        for _ in 0..rows {
            self.last_hole = (self.last_hole + 1 + self.dice.below(COLUMNS as usize - 1) as u8) % COLUMNS as u8;
            field.raise(self.last_hole);
        }
        self.on_field += rows;
        rows as u32
    }

    pub fn is_valid(&self) -> bool {
        self.rows_left <= MAX_GOAL
            && self.on_field <= self.rows_left.min(CHEESE_ON_FIELD)
            && i32::from(self.last_hole) < COLUMNS
    }
}
