//! What the player sees: everything but the pieces beyond the previews.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::dealer::Queue;
use super::falling::{Falling, Gravity};
use super::field::Field;
use super::mode::Mode;
use super::moves::{Input, Move};
use super::piece::{Kind, Piece, VISIBLE_ROWS};
use super::rules::TopOut;
use super::scoring::Totals;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    #[serde(rename = "rows", serialize_with = "visible_rows")]
    pub field: Field,
    #[serde(rename = "piece", serialize_with = "kind_and_cells")]
    pub falling: Falling,
    pub next: Queue,
    pub hold: Option<Kind>,
    pub can_hold: bool,
    pub mode: Mode,
    pub level: u64,
    #[serde(flatten)]
    pub totals: Totals,
    pub topped_out: Option<TopOut>,
    /// The rows of garbage that are waiting to rise.
    #[serde(skip)]
    pub incoming: u32,
}

/// `[row, column]`, counted from 1 at the top left of the visible field.
pub fn rows_and_columns(piece: Piece) -> [[i32; 2]; 4] {
    piece.sorted_cells().map(|(x, y)| [VISIBLE_ROWS - y, x + 1])
}

fn visible_rows<S: Serializer>(field: &Field, serializer: S) -> Result<S::Ok, S::Error> {
    field.text(VISIBLE_ROWS).serialize(serializer)
}

fn kind_and_cells<S: Serializer>(falling: &Falling, serializer: S) -> Result<S::Ok, S::Error> {
    let mut piece = serializer.serialize_struct("Piece", 3)?;
    piece.serialize_field("kind", &falling.piece.kind)?;
    piece.serialize_field("cells", &rows_and_columns(falling.piece))?;
    piece.serialize_field("facing", &falling.piece.facing)?;
    piece.end()
}

impl View {
    pub fn is_over(&self) -> bool {
        self.topped_out.is_some() || self.mode.is_finished(&self.totals)
    }

    pub fn ghost(&self) -> Piece {
        self.field.stack().ghost(self.falling.piece)
    }

    /// The piece that a hold would bring into play, if there can be one and it has room.
    pub fn after_hold(&self) -> Option<Falling> {
        let kind = self.hold.or(self.next.0.front().copied()).filter(|_| self.can_hold)?;
        Some(Falling::enter(kind, self.field.stack())).filter(|falling| self.field.stack().fits(falling.piece))
    }

    /// Where the first drop among `moves` puts the piece; `None` if it is blocked or locks sooner.
    pub fn landing(&self, moves: &[Move]) -> Option<Piece> {
        let (stack, gravity, mut falling) = (self.field.stack(), Gravity::at(self.level), self.falling);
        for &played in moves {
            match played {
                Move::Input(Input::Drop) => return Some(stack.ghost(falling.piece)),
                Move::Input(Input::Hold) => falling = self.after_hold()?,
                Move::Input(input) => falling.steer(input, stack).then_some(())?,
                Move::Tick(count) => (0..count).all(|_| !falling.tick(stack, gravity)).then_some(())?,
            }
        }
        None
    }
}
