//! What a player sees: everything but the pieces beyond the previews.

use serde::{Deserialize, Serialize};

use super::dealer::{PREVIEWS, Queue};
use super::event::TopOut;
use super::falling::{Falling, Gravity};
use super::field::Field;
use super::figures::Figures;
use super::mode::Mode;
use super::moves::{Input, Move};
use super::opponent::{BotFailure, Opponent};
use super::piece::{Kind, Piece, VISIBLE_ROWS};
use super::scoring::Totals;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    #[serde(flatten, with = "field_json")]
    pub field: Field,
    #[serde(rename = "piece", with = "piece_json")]
    pub falling: Falling,
    pub next: Queue,
    pub hold: Option<Kind>,
    pub can_hold: bool,
    pub mode: Mode,
    pub level: u64,
    #[serde(flatten)]
    pub totals: Totals,
    pub topped_out: Option<TopOut>,
    pub has_gravity: bool,
    #[serde(flatten)]
    pub figures: Figures,
    /// The rows of garbage that are waiting to rise.
    pub incoming: u32,
    /// How many of those rows will rise if the next piece clears nothing.
    pub incoming_ready: u32,
    /// The lines to clear in a marathon or a sprint, or the rows to dig in cheese.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goal: Option<u64>,
    /// The rows that are still to dig in cheese.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub garbage_left: Option<u64>,
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    pub versus: Option<MatchView>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opponent: Option<Box<View>>,
}

/// How a versus match stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchView {
    pub against: Opponent,
    /// The most rounds that will be played.
    pub rounds: u8,
    /// The round in play, counted from 1.
    pub round: u8,
    /// The rounds won by the view's owner, and then by the other player.
    pub wins: [u8; 2],
    /// The ticks left of the break before this round starts.
    pub starts_in: u32,
    pub bot_failure: Option<BotFailure>,
}

/// Returns a piece's cells as `[row, column]`, counted from 1 at the top left of the visible field.
pub fn rows_and_columns(piece: Piece) -> [[i32; 2]; 4] {
    piece.sorted_cells().map(|(x, y)| [VISIBLE_ROWS - y, x + 1])
}

impl View {
    /// Whether the game has ended, so that there is no piece to play.
    pub fn is_over(&self) -> bool {
        self.topped_out.is_some()
            || has_reached_goal(self.mode, self.goal, &self.totals, self.garbage_left)
            || self.opponent.as_ref().is_some_and(|opponent| opponent.topped_out.is_some())
            || self.versus.is_some_and(|versus| versus.bot_failure.is_some())
    }

    pub fn is_against_human(&self) -> bool {
        self.versus.is_some_and(|versus| versus.against == Opponent::Human)
    }

    /// Returns the falling piece where it would land.
    pub fn ghost(&self) -> Piece {
        self.field.stack().ghost(self.falling.piece)
    }

    /// Returns the piece that a hold would bring into play, if a hold is allowed and that piece has room.
    pub fn after_hold(&self) -> Option<Falling> {
        let kind = self.hold.or(self.next.0.front().copied()).filter(|_| self.can_hold)?;
        Some(Falling::enter(kind, self.field.stack())).filter(|falling| self.field.stack().fits(falling.piece))
    }

    /// Returns where the first drop among `moves` puts the piece, or `None` if it is blocked or locks sooner.
    pub fn landing(&self, moves: &[Move]) -> Option<Piece> {
        self.dropped(moves).map(|falling| falling.piece)
    }

    /// Does the same as [`View::landing`], and keeps how the piece arrived.
    pub fn dropped(&self, moves: &[Move]) -> Option<Falling> {
        let (stack, gravity, mut falling) = (self.field.stack(), Gravity::at(self.level), self.falling);
        for &played in moves {
            match played {
                Move::Input(Input::Drop) => {
                    falling.drop_to_floor(stack);
                    return Some(falling);
                }
                Move::Input(Input::Hold) => falling = self.after_hold()?,
                Move::Input(input) | Move::Repeat(input) => falling.steer(input, stack).then_some(())?,
                Move::Tick(count) if self.has_gravity => {
                    (0..count).all(|_| !falling.tick(stack, gravity)).then_some(())?;
                }
                _ => {}
            }
        }
        None
    }

    /// Checks a view that came from another machine, beyond what reading it has checked.
    pub fn is_valid(&self) -> bool {
        let is_valid_opponent = |opponent: &Self| opponent.opponent.is_none() && opponent.is_valid();
        self.next.0.len() <= PREVIEWS
            && (self.topped_out.is_some() || self.field.stack().fits(self.falling.piece))
            && self.opponent.as_deref().is_none_or(is_valid_opponent)
    }
}

/// Whether a game has cleared its lines, dug its rows or lasted its time.
pub fn has_reached_goal(mode: Mode, goal: Option<u64>, totals: &Totals, garbage_left: Option<u64>) -> bool {
    match (garbage_left, goal) {
        (Some(rows), _) => rows == 0,
        (None, Some(lines)) => totals.lines >= lines,
        (None, None) => mode.time_limit().is_some_and(|limit| totals.time() >= limit),
    }
}

/// A field in JSON is its 20 visible `rows`, and `rows_above` if the stack is higher.
mod field_json {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Field, VISIBLE_ROWS};

    #[derive(Serialize, Deserialize)]
    struct Rows {
        rows: Vec<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        rows_above: Vec<String>,
    }

    pub fn serialize<S: Serializer>(field: &Field, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rows_above = field.text(field.stack().height().max(VISIBLE_ROWS));
        let rows = rows_above.split_off(rows_above.len() - VISIBLE_ROWS as usize);
        Rows { rows, rows_above }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Field, D::Error> {
        let Rows { rows, rows_above } = Rows::deserialize(deserializer)?;
        Field::try_from([rows_above, rows].concat()).map_err(D::Error::custom)
    }
}

/// The falling piece in JSON is its kind, cells and facing. Its timers are left out, and read back as zero.
mod piece_json {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::{Falling, Kind, Piece, rows_and_columns};
    use crate::games::tetris::piece::{Arrival, Facing};

    #[derive(Serialize, Deserialize)]
    struct Shown {
        kind: Kind,
        cells: [[i32; 2]; 4],
        facing: Facing,
    }

    pub fn serialize<S: Serializer>(falling: &Falling, serializer: S) -> Result<S::Ok, S::Error> {
        let Piece { kind, facing, .. } = falling.piece;
        Shown { kind, cells: rows_and_columns(falling.piece), facing }.serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Falling, D::Error> {
        let Shown { kind, cells: [[row, column], ..], facing } = Shown::deserialize(deserializer)?;
        let [[origin_row, origin_column], ..] = rows_and_columns(Piece { kind, facing, x: 0, y: 0 });
        let piece = Piece { kind, facing, x: column.saturating_sub(origin_column), y: origin_row.saturating_sub(row) };
        let falling = piece.is_near_field().then(|| Falling::at(piece, Arrival::Slid));
        falling.ok_or_else(|| D::Error::custom("the piece is outside the field"))
    }
}
