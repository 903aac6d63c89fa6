//! A game from piece to piece: holding, locking, levels and the end.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::dealer::{Dealer, PREVIEWS};
use super::falling::{FASTEST_LEVEL, Falling, Gravity, TICKS_A_SECOND};
use super::field::{Field, RowSet};
use super::mode::Mode;
use super::moves::{Input, Move};
use super::piece::{Kind, Piece, VISIBLE_ROWS};
use super::scoring::{Feat, Totals};
use super::view::View;
use crate::engine::Game;
use crate::i18n::tr;
use crate::rules::{AddressedEvent, Outcome, Pace, Rules, Viewer};

const TICK: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(TICKS_A_SECOND as u64));
const LINES_A_LEVEL: u64 = 10;
const SOFT_DROP_POINTS: u64 = 1;
const HARD_DROP_POINTS: u64 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TopOut {
    /// A piece appeared on a block.
    BlockOut,
    /// A piece locked wholly above the field.
    LockOut,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tetris {
    mode: Mode,
    first_level: u64,
    field: Field,
    pub(super) falling: Falling,
    hold: Option<Kind>,
    can_hold: bool,
    pub(super) dealer: Dealer,
    pub(super) totals: Totals,
    topped_out: Option<TopOut>,
    /// For `bench` alone, which stops after this many pieces and never raises the level.
    #[serde(skip)]
    pub(super) piece_limit: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Held,
    /// `cleared` is as the rows stood before they were taken out.
    Locked {
        piece: Piece,
        cleared: RowSet,
    },
    Scored(Feat, u64),
    Level(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unknown,
    Blocked(Input),
    HeldAlready,
    Over,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unknown => Tetris::INFO.moves.to_string(),
            Self::Blocked(Input::Cw | Input::Ccw | Input::Flip) => tr!("The piece has no room to turn."),
            Self::Blocked(Input::Down | Input::Sonic) => tr!("The piece has landed: drop locks it."),
            Self::Blocked(_) => tr!("The piece can go no further that way."),
            Self::HeldAlready => tr!("You can hold only once a piece."),
            Self::Over => tr!("tetris" => "The game is over."),
        })
    }
}

impl Tetris {
    pub(super) fn new(mode: Mode, first_level: u64, field: Field, mut dealer: Dealer) -> Self {
        let falling = Falling::enter(dealer.deal(), field.stack());
        Self {
            mode,
            first_level,
            topped_out: (!field.stack().fits(falling.piece)).then_some(TopOut::BlockOut),
            field,
            falling,
            hold: None,
            can_hold: true,
            dealer,
            totals: Totals::default(),
            piece_limit: None,
        }
    }

    pub(super) fn mode(&self) -> Mode {
        self.mode
    }

    fn level(&self) -> u64 {
        self.first_level + if self.piece_limit.is_some() { 0 } else { self.totals.lines / LINES_A_LEVEL }
    }

    fn bring_in(&mut self, kind: Kind) {
        self.falling = Falling::enter(kind, self.field.stack());
        if !self.field.stack().fits(self.falling.piece) {
            self.topped_out.get_or_insert(TopOut::BlockOut);
        }
    }

    fn lock(&mut self) -> Vec<Event> {
        let (piece, level) = (self.falling.piece, self.level());
        let spin = self.falling.spin(self.field.stack());
        let cleared = self.field.lock(piece);
        let scored = self.totals.add_piece(cleared.count_ones(), spin, self.field.stack().is_empty(), level);
        let mut events = vec![Event::Locked { piece, cleared }];
        events.extend(scored.into_iter().map(|(feat, points)| Event::Scored(feat, points)));
        self.topped_out = (piece.bottom() >= VISIBLE_ROWS).then_some(TopOut::LockOut);
        self.can_hold = true;
        let next = self.dealer.deal();
        self.bring_in(next);
        events.extend((self.level() > level && self.outcome().is_none()).then(|| Event::Level(self.level())));
        events
    }

    fn swap_with_hold(&mut self) -> Result<Vec<Event>, Refusal> {
        if !std::mem::take(&mut self.can_hold) {
            return Err(Refusal::HeldAlready);
        }
        let kind = self.hold.replace(self.falling.piece.kind).unwrap_or_else(|| self.dealer.deal());
        self.bring_in(kind);
        Ok(vec![Event::Held])
    }

    fn take_input(&mut self, input: Input) -> Result<Vec<Event>, Refusal> {
        let height = self.falling.piece.y;
        match input {
            Input::Hold => self.swap_with_hold(),
            Input::Drop => {
                self.totals.add_points(HARD_DROP_POINTS * self.falling.plunge(self.field.stack()));
                Ok(self.lock())
            }
            _ if self.falling.steer(input, self.field.stack()) => {
                if matches!(input, Input::Down | Input::Sonic) {
                    self.totals.add_points(SOFT_DROP_POINTS * u64::from(height.abs_diff(self.falling.piece.y)));
                }
                Ok(Vec::new())
            }
            _ => Err(Refusal::Blocked(input)),
        }
    }

    fn pass(&mut self, ticks: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.totals.add_tick();
            if self.falling.tick(self.field.stack(), Gravity::at(self.level())) {
                events.extend(self.lock());
            }
            if self.outcome().is_some() {
                break;
            }
        }
        events
    }
}

impl Rules for Tetris {
    type Move = Move;
    type Event = Event;
    type View = View;
    type Refusal = Refusal;

    fn parse(text: &str) -> Result<Move, Refusal> {
        Move::parse(text, Input::parse).ok_or(Refusal::Unknown)
    }

    fn apply(&mut self, played: &Move) -> Result<Vec<AddressedEvent<Event>>, Refusal> {
        let events = match *played {
            _ if self.outcome().is_some() => return Err(Refusal::Over),
            Move::Input(input) => self.take_input(input)?,
            Move::Tick(count) => self.pass(count),
        };
        Ok(events.into_iter().map(AddressedEvent::all).collect())
    }

    fn view(&self, _: Viewer) -> View {
        View {
            field: self.field.clone(),
            falling: self.falling,
            next: self.dealer.previews(),
            hold: self.hold,
            can_hold: self.can_hold,
            mode: self.mode,
            level: self.level(),
            totals: self.totals,
            incoming: 0,
            topped_out: self.topped_out,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.mode.is_finished(&self.totals) { Some(Outcome::Won) } else { self.topped_out.map(|_| Outcome::Lost) }
    }

    fn validate(&self) -> Result<(), String> {
        let has_room = || self.topped_out.is_some() || self.field.stack().fits(self.falling.piece);
        if !(1..=FASTEST_LEVEL).contains(&self.first_level) {
            Err("an impossible starting level".into())
        } else if !self.falling.is_sound() || !has_room() {
            Err("the falling piece cannot be where it is".into())
        } else if self.dealer.previews().0.len() < PREVIEWS {
            Err("too few pieces to come".into())
        } else {
            Ok(())
        }
    }

    fn score(&self) -> u64 {
        self.totals.score
    }

    fn pace(&self) -> Option<Pace> {
        // The clock on show must change too, and a time limit falls on such a change.
        let step = self.mode.clock_step();
        let clock_due_in = step - (self.totals.ticks % u64::from(step)) as u32;
        let due_in = self.falling.due_in(self.field.stack(), Gravity::at(self.level())).min(clock_due_in);
        self.outcome().is_none().then_some(Pace { tick: TICK, due_in })
    }

    fn tick(count: u32) -> Option<Move> {
        Some(Move::Tick(count))
    }

    fn ticks_in(played: &Move) -> Option<u32> {
        played.ticks()
    }
}
