//! One player's well, from piece to piece: holding, locking, garbage and topping out.

use serde::{Deserialize, Serialize};

use super::attack::Clear;
use super::dealer::Dealer;
use super::event::TopOut;
pub use super::event::{Refusal, WellEvent};
use super::falling::{FASTEST_LEVEL, Falling, Gravity};
use super::field::{Field, RowSet};
use super::figures::{Figures, NotCompared};
use super::finesse::Presses;
use super::garbage::{Cheese, Incoming};
use super::mode::Mode;
pub use super::mode::Speed;
use super::moves::{Input, Placement};
use super::piece::{Kind, Piece, VISIBLE_ROWS};
use super::scoring::{Totals, add};
use super::view::View;

const SOFT_DROP_POINTS: u64 = 1;
const HARD_DROP_POINTS: u64 = 2;

/// A field with its pieces, its score and its own clock. It knows nothing of any other well: garbage is handed to it,
/// and its attacks come out as events. The same calls in the same order always give the same well.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Well {
    pub(super) speed: Speed,
    pub(super) field: Field,
    pub(super) falling: Falling,
    pub(super) hold: Option<Kind>,
    pub(super) can_hold: bool,
    pub(super) dealer: Dealer,
    pub(super) totals: Totals,
    pub(super) topped_out: Option<TopOut>,
    pub(super) incoming: Incoming,
    pub(super) cheese: Option<Cheese>,
    pub(super) figures: NotCompared<Figures>,
    pub(super) presses: NotCompared<Presses>,
}

impl Well {
    pub fn new(field: Field, mut dealer: Dealer, speed: Speed) -> Self {
        let falling = Falling::enter(dealer.deal(), field.stack());
        Self {
            speed,
            topped_out: (!field.stack().fits(falling.piece)).then_some(TopOut::BlockOut),
            field,
            falling,
            hold: None,
            can_hold: true,
            dealer,
            totals: Totals::default(),
            incoming: Incoming::default(),
            cheese: None,
            figures: NotCompared::default(),
            presses: NotCompared::default(),
        }
    }

    /// Empties the well for the next round of a match. Its totals and figures carry on, but no run of clears does.
    pub fn start_round(&mut self, dealer: Dealer) {
        let totals = Totals { clears_in_a_row: 0, back_to_back: false, ..self.totals };
        *self = Self { totals, figures: self.figures.clone(), ..Self::new(Field::default(), dealer, self.speed) };
    }

    pub fn topped_out(&self) -> Option<TopOut> {
        self.topped_out
    }

    fn level(&self) -> u64 {
        self.speed.level(self.totals.lines)
    }

    fn gravity(&self) -> Option<Gravity> {
        (self.speed != Speed::Still).then(|| Gravity::at(self.level()))
    }

    /// Acts on one press of a key. A refusal changes nothing.
    pub fn press(&mut self, input: Input) -> Result<Vec<WellEvent>, Refusal> {
        match input {
            _ if self.topped_out.is_some() => return Err(Refusal::Over),
            Input::Hold | Input::Drop if self.dealer.has_run_out() => return Err(Refusal::NoNextPiece),
            Input::Hold => self.swap_with_hold()?,
            Input::Drop => self.totals.add_points(HARD_DROP_POINTS * self.falling.drop_to_floor(self.field.stack())),
            _ => self.steer(input)?,
        }
        self.presses.0.count_press(input);
        Ok(match input {
            Input::Hold => vec![WellEvent::Held],
            Input::Drop => self.lock(false),
            _ => Vec::new(),
        })
    }

    /// Acts on a key that is being held down, which moves the piece without counting as a press.
    pub fn repeat(&mut self, input: Input) -> Result<Vec<WellEvent>, Refusal> {
        self.steer(input)?;
        self.presses.0.count_repeat(input);
        Ok(Vec::new())
    }

    /// Locks a bot's piece at a place where it rests on something. Returns `None`, and changes nothing, if it does not.
    pub fn place(&mut self, placement: Placement) -> Option<Vec<WellEvent>> {
        let Placement { holds, facing, x, y, arrival, .. } = placement;
        let mut after = self.clone();
        if holds {
            after.swap_with_hold().ok()?;
        }
        after.falling = Falling::at(Piece { facing, x: x.into(), y: y.into(), ..after.falling.piece }, arrival);
        let stack = after.field.stack();
        if after.topped_out.is_some() || !stack.fits(after.falling.piece) || !after.falling.is_grounded(stack) {
            return None;
        }
        *self = after;
        Some(self.lock(false))
    }

    pub fn pass_tick(&mut self) -> Vec<WellEvent> {
        self.totals.add_tick();
        let gravity = self.gravity().filter(|_| self.topped_out.is_none() && !self.dealer.has_run_out());
        let must_lock = gravity.is_some_and(|gravity| self.falling.tick(self.field.stack(), gravity));
        if must_lock { self.lock(true) } else { Vec::new() }
    }

    /// Returns the ticks until something in the well changes by itself.
    pub fn due_in(&self) -> Option<u32> {
        let piece = self.gravity().map(|gravity| self.falling.due_in(self.field.stack(), gravity));
        piece.into_iter().chain(self.incoming.due_in(self.totals.ticks)).min()
    }

    /// Takes an attack of some rows that share one hole. It waits until it is cancelled or rises.
    pub fn receive_garbage(&mut self, rows: u32, hole: u8) -> WellEvent {
        self.incoming.add(rows, hole, self.totals.ticks);
        WellEvent::GarbageArrived(rows)
    }

    fn steer(&mut self, input: Input) -> Result<(), Refusal> {
        let height = self.falling.piece.y;
        if !self.falling.steer(input, self.field.stack()) {
            return Err(Refusal::Blocked(input));
        }
        if input.is_soft_drop() {
            self.totals.add_points(SOFT_DROP_POINTS * u64::from(height.abs_diff(self.falling.piece.y)));
        }
        Ok(())
    }

    fn swap_with_hold(&mut self) -> Result<(), Refusal> {
        if !std::mem::take(&mut self.can_hold) {
            return Err(Refusal::HeldAlready);
        }
        let kind = self.hold.replace(self.falling.piece.kind).unwrap_or_else(|| self.dealer.deal());
        self.spawn(kind);
        Ok(())
    }

    fn spawn(&mut self, kind: Kind) {
        self.falling = Falling::enter(kind, self.field.stack());
        if !self.field.stack().fits(self.falling.piece) {
            self.topped_out.get_or_insert(TopOut::BlockOut);
        }
    }

    fn lock(&mut self, by_itself: bool) -> Vec<WellEvent> {
        let (piece, level) = (self.falling.piece, self.level());
        let presses = std::mem::take(&mut self.presses.0);
        let fault = presses.fault(&self.falling, self.field.stack());
        let spin = self.falling.spin(self.field.stack());
        let cleared = self.field.lock(piece);
        let clear = Clear { lines: cleared.count_ones(), spin, is_perfect: self.field.stack().is_empty() };
        let attack = clear.attack(self.totals.back_to_back, self.totals.clears_in_a_row);
        let scored = self.totals.add_piece(clear.lines, spin, clear.is_perfect, level);
        add(&mut self.figures.0.attack, attack);
        add(&mut self.figures.0.keys, presses.all);
        add(&mut self.figures.0.finesse_faults, fault.is_some());

        let mut events = vec![WellEvent::Locked { piece, cleared, by_itself }];
        events.extend(scored.into_iter().map(|(award, points)| WellEvent::Scored(award, points)));
        events.extend(fault.map(WellEvent::FinesseFault));
        events.extend(Some(self.incoming.cancel(attack)).filter(|&rows| rows > 0).map(WellEvent::Attacked));
        events.extend(Some(self.update_garbage(cleared)).filter(|&rows| rows > 0).map(WellEvent::GarbageRose));
        events.extend((self.level() > level).then(|| WellEvent::Level(self.level())));

        self.topped_out = (piece.bottom() >= VISIBLE_ROWS).then_some(TopOut::LockOut);
        self.can_hold = true;
        let next = self.dealer.deal();
        self.spawn(next);
        events
    }

    /// Raises the garbage that is due, unless the piece cleared something. Returns how many rows rose.
    fn update_garbage(&mut self, cleared: RowSet) -> u32 {
        match &mut self.cheese {
            Some(cheese) if cleared == 0 => cheese.refill(&mut self.field),
            None if cleared == 0 => self.incoming.rise(&mut self.field, self.totals.ticks),
            Some(cheese) => {
                cheese.dig(cleared);
                0
            }
            None => 0,
        }
    }

    /// Returns what the player of this well sees of it. A goal and an opponent are for the game to add.
    pub fn view(&self, mode: Mode) -> View {
        View {
            field: self.field.clone(),
            falling: self.falling,
            next: self.dealer.previews(),
            hold: self.hold,
            can_hold: self.can_hold,
            mode,
            level: self.level(),
            has_gravity: self.speed != Speed::Still,
            totals: self.totals,
            figures: self.figures.0.clone(),
            topped_out: self.topped_out,
            incoming: self.incoming.rows(),
            incoming_ready: self.incoming.ready_rows(self.totals.ticks),
            goal: None,
            garbage_left: self.cheese.as_ref().map(Cheese::rows_left),
            versus: None,
            opponent: None,
        }
    }

    /// Checks a well that was read from a file. The error names the fault.
    pub fn validate(&self) -> Result<(), String> {
        let has_room = || self.topped_out.is_some() || self.field.stack().fits(self.falling.piece);
        if !(1..=FASTEST_LEVEL).contains(&self.speed.level(0)) {
            Err("an impossible starting level".into())
        } else if !self.falling.is_valid() || !has_room() {
            Err("the falling piece cannot be where it is".into())
        } else if !self.dealer.is_valid() {
            Err("too few pieces to come".into())
        } else if !self.incoming.is_valid() || !self.cheese.as_ref().is_none_or(Cheese::is_valid) {
            Err("impossible garbage".into())
        } else {
            Ok(())
        }
    }
}
