//! Points, and the running totals of a game.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::falling::{Spin, TICKS_A_SECOND};
use crate::i18n::{Msg, msg, tr};

const COMBO_POINTS: u64 = 50;

/// Something that scores points when a piece locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Award {
    Clear {
        lines: u32,
        spin: Spin,
        back_to_back: bool,
    },
    /// A clear that follows others without a break. The number is how many came before it.
    Combo(u64),
    PerfectClear {
        lines: u32,
    },
}

impl Award {
    /// Returns the score for this at level 1. Callers multiply it by the level.
    fn points(self) -> u64 {
        match self {
            Self::Clear { lines, spin, back_to_back } => {
                let points = name_and_points(lines, spin).1;
                if back_to_back { points * 3 / 2 } else { points }
            }
            Self::Combo(count) => count.saturating_mul(COMBO_POINTS),
            Self::PerfectClear { lines } => [0, 800, 1200, 1800, 2000][lines as usize],
        }
    }

    /// Whether it is more than a plain clear of one to three lines.
    pub fn is_notable(self) -> bool {
        !matches!(self, Self::Clear { lines: ..4, spin: Spin::None, .. })
    }
}

fn name_and_points(lines: u32, spin: Spin) -> (Msg, u64) {
    match (spin, lines) {
        (Spin::None, ..=1) => (msg!("Single"), 100),
        (Spin::None, 2) => (msg!("Double"), 300),
        (Spin::None, 3) => (msg!("Triple"), 500),
        (Spin::None, _) => (msg!("Tetris!"), 800),
        (Spin::Mini, 0) => (msg!("Mini T-spin"), 100),
        (Spin::Mini, 1) => (msg!("Mini T-spin single"), 200),
        (Spin::Mini, _) => (msg!("Mini T-spin double"), 400),
        (Spin::Full, 0) => (msg!("T-spin"), 400),
        (Spin::Full, 1) => (msg!("T-spin single"), 800),
        (Spin::Full, 2) => (msg!("T-spin double"), 1200),
        (Spin::Full, _) => (msg!("T-spin triple"), 1600),
    }
}

impl fmt::Display for Award {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Clear { lines, spin, back_to_back: false } => name_and_points(lines, spin).0.to_string(),
            Self::Clear { lines, spin, .. } => tr!("Back-to-back {clear}", clear = name_and_points(lines, spin).0),
            Self::Combo(count) => tr!("Combo {count}", count),
            Self::PerfectClear { .. } => tr!("Perfect clear"),
        })
    }
}

/// The score, and the counts and runs that it depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Totals {
    pub score: u64,
    pub lines: u64,
    pub pieces: u64,
    pub ticks: u64,
    pub tetrises: u64,
    pub t_spins: u64,
    pub clears_in_a_row: u64,
    /// Whether the last clear was a Tetris or a T-spin.
    pub back_to_back: bool,
}

/// Adds without overflow, since a save may hold any number.
pub fn add(total: &mut u64, more: impl Into<u64>) {
    *total = total.saturating_add(more.into());
}

impl Totals {
    pub fn add_points(&mut self, points: u64) {
        add(&mut self.score, points);
    }

    pub fn add_tick(&mut self) {
        add(&mut self.ticks, 1_u64);
    }

    /// Counts a piece that cleared `lines`, and returns what it scored for.
    pub fn add_piece(&mut self, lines: u32, spin: Spin, perfect: bool, level: u64) -> Vec<(Award, u64)> {
        let (cleared, spun) = (lines > 0, spin != Spin::None);
        let difficult = cleared && (lines == 4 || spun);
        let awards = [
            (cleared || spun, Award::Clear { lines, spin, back_to_back: difficult && self.back_to_back }),
            (cleared && self.clears_in_a_row > 0, Award::Combo(self.clears_in_a_row)),
            (perfect, Award::PerfectClear { lines }),
        ];
        let earned = awards.into_iter().filter(|&(earned, _)| earned);
        let scored: Vec<_> = earned.map(|(_, award)| (award, award.points().saturating_mul(level))).collect();
        for &(_, points) in &scored {
            self.add_points(points);
        }
        add(&mut self.lines, lines);
        add(&mut self.pieces, 1_u64);
        add(&mut self.tetrises, lines == 4);
        add(&mut self.t_spins, spun);
        self.clears_in_a_row = if cleared { self.clears_in_a_row.saturating_add(1) } else { 0 };
        self.back_to_back = difficult || (self.back_to_back && !cleared);
        scored
    }

    pub fn time(&self) -> Duration {
        self.time_in_steps_of(1)
    }

    /// Returns the time played, rounded down to a multiple of `ticks`.
    pub fn time_in_steps_of(&self, ticks: u32) -> Duration {
        duration_of(self.ticks - self.ticks % u64::from(ticks))
    }

    /// Returns the share of the lines that were cleared four at a time.
    pub fn tetris_rate(&self) -> Option<f64> {
        (self.lines > 0).then(|| self.tetrises as f64 * 4.0 / self.lines as f64)
    }

    pub fn pieces_a_second(&self) -> Option<f64> {
        self.per_second(self.pieces)
    }

    /// Divides a count by the exact time played. Returns `None` before any time has passed.
    pub fn per_second(&self, count: u64) -> Option<f64> {
        (self.ticks > 0).then(|| count as f64 * f64::from(TICKS_A_SECOND) / self.ticks as f64)
    }
}

/// Converts a number of ticks to a time.
pub fn duration_of(ticks: u64) -> Duration {
    Duration::from_secs(ticks) / TICKS_A_SECOND
}
