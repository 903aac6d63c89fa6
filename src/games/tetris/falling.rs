//! The piece in play: steering, gravity, lock delay and spins.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::field::Stack;
use super::moves::Input;
pub use super::piece::Arrival;
use super::piece::{Facing, Kind, Piece};

pub const TICKS_A_SECOND: u32 = 60;
pub const FASTEST_LEVEL: u64 = 20;
const LOCK_DELAY_TICKS: u32 = TICKS_A_SECOND / 2;
/// How many moves may restart the lock delay before the piece has to reach a lower row.
const MAX_RENEWALS: u32 = 15;
/// Gravity counts in parts of a tick, since a row takes no whole number of them.
const PARTS_A_TICK: u32 = 1_000_000;
const PARTS_A_SECOND: u32 = PARTS_A_TICK * TICKS_A_SECOND;

/// The time that a row takes to fall, in parts of a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gravity(u32);

impl Gravity {
    pub fn at(level: u64) -> Self {
        let steps = level.clamp(1, FASTEST_LEVEL) - 1;
        let base = 0.8 - 0.007 * steps as f64;
        // Not `powi`, whose rounding differs between platforms.
        Self((0..steps).fold(f64::from(PARTS_A_SECOND), |parts, _| parts * base).round() as u32)
    }

    pub fn time_a_row(self) -> Duration {
        Duration::from_secs(self.0.into()) / PARTS_A_SECOND
    }
}

/// Whether a piece locked as a T-spin, and of which sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    None,
    Mini,
    Full,
}

/// Returns where one shift, turn or soft drop takes a piece, or `None` if it is blocked or the input is none of those.
pub fn step(piece: Piece, input: Input, stack: &Stack) -> Option<(Piece, Arrival)> {
    let slide = |x, y| Some((piece.shifted(x, y), Arrival::Slid)).filter(|&(moved, _)| stack.fits(moved));
    let all_the_way = |x, y| Some(stack.room(piece, (x, y))).filter(|&room| room > 0).and_then(|n| slide(x * n, y * n));
    let turn = |quarters| {
        let kicks = piece.kicks(piece.facing.turned(quarters));
        let used = kicks.iter().position(|&kicked| stack.fits(kicked))?;
        Some((kicks[used], if used + 1 == kicks.len() { Arrival::LastKick } else { Arrival::Turned }))
    };
    match input {
        Input::Left => slide(-1, 0),
        Input::Right => slide(1, 0),
        Input::Down => slide(0, -1),
        Input::Cw => turn(1),
        Input::Ccw => turn(3),
        Input::Flip => piece.flips().into_iter().find(|&it| stack.fits(it)).map(|it| (it, Arrival::Turned)),
        Input::WallLeft => all_the_way(-1, 0),
        Input::WallRight => all_the_way(1, 0),
        Input::Sonic => all_the_way(0, -1),
        Input::Drop | Input::Hold => None,
    }
}

/// The piece in play, with its timers for gravity and the lock delay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Falling {
    pub piece: Piece,
    arrival: Arrival,
    /// How long it has been falling towards the next row, in parts of a tick.
    fallen: u32,
    /// How many ticks of the lock delay have passed.
    rested: u32,
    renewals: u32,
    /// The lowest row that it has reached.
    lowest: i32,
}

impl Falling {
    /// Puts a piece in play at a given place, with its timers at zero.
    pub fn at(piece: Piece, arrival: Arrival) -> Self {
        Self { piece, arrival, fallen: 0, rested: 0, renewals: 0, lowest: piece.bottom() }
    }

    /// Brings in a new piece, which falls one row at once if it can. One that does not fit has ended the game.
    pub fn enter(kind: Kind, stack: &Stack) -> Self {
        let piece = Piece::new(kind);
        let mut falling = Self::at(piece, Arrival::Slid);
        if stack.fits(piece) {
            falling.steer(Input::Down, stack);
        }
        falling
    }

    pub fn arrival(&self) -> Arrival {
        self.arrival
    }

    pub fn is_grounded(&self, stack: &Stack) -> bool {
        !stack.fits(self.piece.shifted(0, -1))
    }

    fn move_to(&mut self, piece: Piece, arrival: Arrival) {
        (self.piece, self.arrival) = (piece, arrival);
        if piece.bottom() < self.lowest {
            (self.lowest, self.rested, self.renewals) = (piece.bottom(), 0, 0);
        }
    }

    /// Shifts, turns or soft-drops the piece. Returns whether it could.
    pub fn steer(&mut self, input: Input, stack: &Stack) -> bool {
        let Some((piece, arrival)) = step(self.piece, input, stack) else { return false };
        if input.is_soft_drop() {
            self.fallen = 0;
        } else if self.is_grounded(stack) && self.renewals < MAX_RENEWALS {
            (self.rested, self.renewals) = (0, self.renewals + 1);
        }
        self.move_to(piece, arrival);
        true
    }

    /// Takes the piece all the way down, and returns by how many rows.
    pub fn drop_to_floor(&mut self, stack: &Stack) -> u64 {
        std::iter::from_fn(|| self.steer(Input::Down, stack).then_some(())).count() as u64
    }

    /// Lets one tick pass. Returns whether the piece must lock.
    pub fn tick(&mut self, stack: &Stack, gravity: Gravity) -> bool {
        // With no renewal left the delay runs in the air too, or floor kicks could stall for ever.
        if self.is_grounded(stack) || self.renewals == MAX_RENEWALS {
            self.rested = LOCK_DELAY_TICKS.min(self.rested + 1);
        }
        self.fallen += PARTS_A_TICK;
        while self.fallen >= gravity.0 && !self.is_grounded(stack) {
            self.fallen -= gravity.0;
            self.move_to(self.piece.shifted(0, -1), Arrival::Slid);
        }
        if !self.is_grounded(stack) {
            return false;
        }
        self.fallen = 0;
        self.rested == LOCK_DELAY_TICKS
    }

    /// Returns the ticks until the piece next falls or locks.
    pub fn due_in(&self, stack: &Stack, gravity: Gravity) -> u32 {
        let to_fall = gravity.0.saturating_sub(self.fallen).div_ceil(PARTS_A_TICK);
        if self.is_grounded(stack) { LOCK_DELAY_TICKS - self.rested } else { to_fall }.max(1)
    }

    /// Returns the sort of T-spin that locking here would be.
    pub fn spin(&self, stack: &Stack) -> Spin {
        let Piece { kind, facing, x, y } = self.piece;
        // Clockwise from the top left, so that each facing has its own corner and the next in front.
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)].map(|(right, up)| stack.is_filled((x + right, y + up)));
        let is_filled = |facing: Facing| corners[facing as usize];
        if kind != Kind::T || self.arrival == Arrival::Slid || corners.iter().filter(|&&filled| filled).count() < 3 {
            Spin::None
        } else if self.arrival == Arrival::LastKick || (is_filled(facing) && is_filled(facing.turned(1))) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }

    /// Whether every number is one that play could have led to.
    pub fn is_valid(&self) -> bool {
        self.piece.is_near_field()
            && self.fallen < PARTS_A_SECOND
            && self.rested <= LOCK_DELAY_TICKS
            && self.renewals <= MAX_RENEWALS
    }
}
