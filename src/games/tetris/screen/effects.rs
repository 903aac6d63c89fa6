//! What is shown of a well besides its view: the flash of the last lock, the name of the last clear, and a hint.

use std::time::{Duration, Instant};

use crate::engine::Animation;
use crate::games::tetris::event::WellEvent;
use crate::games::tetris::falling::TICKS_A_SECOND;
use crate::games::tetris::field::RowSet;
use crate::games::tetris::moves::{Input, Move};
use crate::games::tetris::piece::Piece;
use crate::games::tetris::scoring::Award;
use crate::games::tetris::view::View;
use crate::rules::Advice;

const CLEAR_FRAMES: u32 = 3;
const CLEAR_FRAME_TIME: Duration = Duration::from_millis(40);
const LOCK_FLASH_TIME: Duration = Duration::from_millis(60);
/// A clear's name stays through the pieces that lock within this time, so that a fast player can read it.
const NAME_TICKS: u64 = 3 * TICKS_A_SECOND as u64 / 2;

#[derive(Clone, Copy)]
pub enum Flash {
    Lock(Piece),
    Clear(RowSet),
}

#[derive(Default)]
pub struct Effects {
    pub flash: Option<Animation<Flash>>,
    /// What the last clear scored for.
    pub awards: Vec<Award>,
    awarded_at: u64,
    /// The well's tick at which a piece last locked.
    pub locked_at: u64,
}

impl Effects {
    /// Takes in one event of the well, whose view is from after it.
    pub fn observe(&mut self, event: &WellEvent, view: &View, is_animated: bool, now: Instant) {
        let ticks = view.totals.ticks;
        match *event {
            WellEvent::Locked { piece, cleared, .. } if piece.is_near_field() => {
                self.locked_at = ticks;
                if cleared != 0 || ticks == self.awarded_at || ticks.saturating_sub(self.awarded_at) >= NAME_TICKS {
                    self.awards.clear();
                }
                self.flash = is_animated.then(|| match cleared {
                    0 => Animation::new(Flash::Lock(piece), now, 1, LOCK_FLASH_TIME),
                    rows => Animation::new(Flash::Clear(rows), now, CLEAR_FRAMES, CLEAR_FRAME_TIME),
                });
            }
            WellEvent::Scored(award, _) => {
                if matches!(award, Award::Clear { .. }) {
                    self.awards.clear();
                }
                self.awards.push(award);
                self.awarded_at = ticks;
            }
            // The piece is no longer where it locked.
            WellEvent::GarbageRose(_) => self.flash = None,
            _ => {}
        }
    }

    /// Returns the flash that is showing, and its frame.
    pub fn flash_at(&self, now: Instant) -> Option<(Flash, u32)> {
        self.flash.as_ref()?.at(now).map(|(&flash, frame)| (flash, frame))
    }
}

/// Where the coach would put the piece.
#[derive(Clone, Copy)]
pub struct Target {
    pub piece: Piece,
    pub needs_hold: bool,
}

impl Target {
    pub fn of(advice: &Advice<Move>, view: &View) -> Option<Self> {
        let needs_hold = advice.moves.first() == Some(&Move::Input(Input::Hold));
        Some(Self { piece: view.landing(&advice.moves)?, needs_hold })
    }

    /// Returns the target once the player has held, which leaves it standing only if the hold was part of the advice.
    pub fn after_hold(self) -> Option<Self> {
        self.needs_hold.then_some(Self { needs_hold: false, ..self })
    }
}
