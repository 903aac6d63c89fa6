//! What the search plays for.

use super::features::Features;
use super::network::Network;
use super::shape::Shape;
use super::slot::Slot;
use super::state::{Effect, State, Upcoming};
use crate::games::tetris::falling::Spin;
use crate::games::tetris::piece::Kind;

/// A reward one piece later is worth this share of the same reward now.
pub const DISCOUNT: f32 = 0.97;
/// The attack of an average piece. Taking it off each reward keeps the values of positions near zero.
const USUAL_ATTACK: f32 = 0.75;

/// A way to rate placements and positions. Both are in lines of attack.
#[derive(Clone, Copy)]
pub enum Goal<'a> {
    /// Send as many lines as possible without topping out.
    Attack(&'a Network),
    /// Stack flat and without holes for Tetrises, and make a T-spin only when its T is in sight.
    Stack,
    /// Clear lines of any kind with few pieces, as in a race or when digging through garbage.
    Lines,
}

impl Goal<'_> {
    /// Whether some clears are worth more than others of as many lines.
    pub fn wants_attack(self) -> bool {
        !matches!(self, Self::Lines)
    }

    pub fn reward(self, Effect { clear, attack, .. }: Effect) -> f32 {
        match self {
            Self::Attack(_) => attack as f32 - USUAL_ATTACK,
            Self::Stack if clear.spin == Spin::Full || clear.is_perfect => 1.5 * attack as f32,
            // Anything short of a Tetris wastes the rows that one needs.
            Self::Stack => [0.0, -1.0, -1.4, -1.5, 4.0][clear.lines as usize],
            Self::Lines => 0.5 * clear.lines as f32,
        }
    }

    pub fn value(self, state: &State, upcoming: Upcoming) -> f32 {
        match self {
            Self::Attack(network) => network.value(&Features::of(state, upcoming)),
            Self::Stack if state.spare == Kind::T || upcoming.next == Some(Kind::T) => {
                let mut board = state.board;
                let slot = Slot::best(&board, &board.heights()).filter(|slot| slot.lines >= 2 && slot.missing == 0);
                let lines = slot.map_or(0, |slot| board.lock(slot.piece));
                2.0 * lines as f32 + Shape::of(&board).tidiness(&board)
            }
            Self::Stack | Self::Lines => Shape::of(&state.board).tidiness(&state.board),
        }
    }
}
