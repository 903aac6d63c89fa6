//! One way to place the piece, with the facts by which it is compared with the others.

use super::lookahead::beam::TOP_OUT;
use super::lookahead::board::Rows;
use super::lookahead::placements::Placement;
use super::lookahead::shape::Shape;
use super::lookahead::slot::Slot;
use super::lookahead::state::{Effect, State};
use super::planner::Planner;
use crate::games::tetris::falling::Spin;
use crate::games::tetris::piece::{Facing, Kind, Piece};
use crate::i18n::tr;

/// What a perfect clear adds to the score of a choice that leads to one, in lines of attack.
const PERFECT_CLEAR_SCORE: f32 = 5.0;

/// The measurements of a stack that the coach's reasons refer to.
pub struct StackFacts {
    pub shape: Shape,
    /// A slot for a T-spin of two or three lines.
    pub slot: Option<Slot>,
    /// The number of holes, not counting the cells of the slot.
    pub holes: u32,
    /// The number of blocks over the highest hole.
    pub cover: u32,
    pub top: i32,
}

impl StackFacts {
    pub fn of(state: &State) -> Self {
        let shape = Shape::of(&state.board);
        let slot = Slot::best(&state.board, &shape.heights).filter(|slot| slot.lines >= 2);
        let mut board = state.board;
        if let Some(slot) = slot {
            board.lock(slot.piece);
        }
        let without_slot = Shape::of(&board);
        let (holes, cover) = (without_slot.hole_count(), without_slot.blocks_over(&board, Rows::MAX));
        Self { shape, slot, holes, cover, top: state.board.top() }
    }
}

/// A placement, with what it does at once and what can follow from it.
pub struct Choice {
    pub placement: Placement,
    pub effect: Effect,
    pub state: State,
    pub stack: StackFacts,
    /// How good it is, in lines of attack. Only the difference between two choices has a meaning.
    pub score: f32,
    /// What each piece does in the best plan found, beginning with this one.
    pub plan: Vec<Effect>,
}

impl Choice {
    pub fn new(planner: &Planner, placement: Placement) -> Option<Self> {
        let mut plan = planner.plan_after(placement)?;
        if let Some(placements) = planner.perfect_clear(&[placement]) {
            plan.placements = placements;
            plan.score += PERFECT_CLEAR_SCORE;
        }
        let mut state = planner.state;
        let effect = state.play(planner.queue[0], placement);
        let mut later = state;
        let queue = planner.queue[1..].iter().copied().map(Some).chain([None]);
        let rest =
            plan.placements[1..].iter().zip(queue).map(|(&it, next)| later.play(next.unwrap_or(later.spare), it));
        let effects = std::iter::once(effect).chain(rest).collect();
        Some(Self { placement, effect, state, stack: StackFacts::of(&state), score: plan.score, plan: effects })
    }

    /// Whether the search found no way to survive the known pieces after it.
    pub fn is_fatal(&self) -> bool {
        self.score < -TOP_OUT / 2.0
    }

    pub fn leads_to_perfect_clear(&self) -> bool {
        self.plan.iter().any(|effect| effect.clear.is_perfect)
    }

    /// Whether the search sees a real difference between this and a better choice.
    pub fn is_worse_than(&self, best: &Self) -> bool {
        if best.leads_to_perfect_clear() { !self.leads_to_perfect_clear() } else { self.score < best.score - 0.1 }
    }

    /// Returns how many pieces after this one the plan first does something.
    pub fn pieces_until(&self, happens: impl Fn(&Effect) -> bool) -> Option<usize> {
        self.plan.iter().position(happens)
    }

    /// Names the piece and its place, such as `T in columns 3–5`.
    pub fn place(&self) -> String {
        let Placement { piece, spin } = self.placement;
        let (kind, columns) = (piece.kind.letter(), columns(piece));
        // The columns alone tell how the other pieces lie.
        let facing = if matches!(piece.kind, Kind::T | Kind::J | Kind::L) { piece.facing } else { Facing::Up };
        match facing {
            _ if spin != Spin::None => tr!("T spun into {columns}", columns),
            Facing::Up => tr!("{kind} in {columns}", kind, columns),
            Facing::Right => tr!("{kind} turned right in {columns}", kind, columns),
            Facing::Down => tr!("{kind} upside down in {columns}", kind, columns),
            Facing::Left => tr!("{kind} turned left in {columns}", kind, columns),
        }
    }
}

/// Names the columns that a piece is in, counted from 1.
pub fn columns(piece: Piece) -> String {
    match piece.span() {
        (left, right) if left == right => tr!("tetris" => "column {column}", column = left + 1),
        (left, right) => tr!("columns {left}–{right}", left = left + 1, right = right + 1),
    }
}
