//! The seven pieces, their four facings, and the kicks of the Super Rotation System.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::ui::Hue;

pub const COLUMNS: i32 = 10;
pub const VISIBLE_ROWS: i32 = 20;
pub const ROWS: i32 = 2 * VISIBLE_ROWS;

/// A place in the field as `(x, y)`, counted from 0 at the bottom left.
pub type Cell = (i32, i32);

/// Which of the seven shapes a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Kind {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub fn letter(self) -> char {
        b"IOTSZJL"[self as usize].into()
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.letter() == letter.to_ascii_uppercase())
    }

    /// Returns the colour that the guideline gives this piece.
    pub fn hue(self) -> Hue {
        [Hue::Cyan, Hue::Yellow, Hue::Purple, Hue::Green, Hue::Red, Hue::Blue, Hue::Orange][self as usize]
    }

    /// Returns the side of the square that the piece turns in.
    const fn side(self) -> i32 {
        match self {
            Self::I => 4,
            Self::O => 2,
            _ => 3,
        }
    }

    /// Returns the cells within that square when the flat side is down.
    const fn cells(self) -> [Cell; 4] {
        match self {
            Self::I => [(0, 2), (1, 2), (2, 2), (3, 2)],
            Self::O => [(0, 1), (1, 1), (0, 0), (1, 0)],
            Self::T => [(1, 2), (0, 1), (1, 1), (2, 1)],
            Self::S => [(1, 2), (2, 2), (0, 1), (1, 1)],
            Self::Z => [(0, 2), (1, 2), (1, 1), (2, 1)],
            Self::J => [(0, 2), (0, 1), (1, 1), (2, 1)],
            Self::L => [(2, 2), (0, 1), (1, 1), (2, 1)],
        }
    }

    /// Returns the facings that differ in shape.
    pub fn distinct_facings(self) -> &'static [Facing] {
        match self {
            Self::O => &Facing::ALL[..1],
            Self::I | Self::S | Self::Z => &Facing::ALL[..2],
            Self::T | Self::J | Self::L => &Facing::ALL,
        }
    }
}

/// The cells of every piece within its square, indexed by kind and then by facing.
static SHAPES: [[[Cell; 4]; 4]; 7] = {
    let mut shapes = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (kind, facing, cell) = (index / 16, index / 4 % 4, index % 4);
        shapes[kind][facing][cell] = if facing == 0 {
            Kind::ALL[kind].cells()[cell]
        } else {
            let (x, y) = shapes[kind][facing - 1][cell];
            (y, Kind::ALL[kind].side() - 1 - x)
        };
        index += 1;
    }
    shapes
};

/// Which way a piece is turned, named for where the stem of a T would point. Pieces appear facing up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Facing {
    Up,
    Right,
    Down,
    Left,
}

impl Facing {
    const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn turned(self, clockwise_quarters: usize) -> Self {
        Self::ALL[(self as usize + clockwise_quarters) % 4]
    }
}

/// The kind of move that brought a piece to where it is, which decides whether locking it there is a T-spin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Arrival {
    Slid,
    Turned,
    /// A quarter turn that needed the last of its five kicks.
    LastKick,
}

/// A piece at a place in the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Piece {
    pub kind: Kind,
    pub facing: Facing,
    /// The bottom left of the square that it turns in.
    pub x: i32,
    pub y: i32,
}

impl Piece {
    /// Returns a piece where it first appears: centred, in the two rows above the field.
    pub fn new(kind: Kind) -> Self {
        Self { kind, facing: Facing::Up, x: (COLUMNS - kind.side()) / 2, y: VISIBLE_ROWS + 2 - kind.side() }
    }

    pub fn cells(self) -> [Cell; 4] {
        SHAPES[self.kind as usize][self.facing as usize].map(|(x, y)| (self.x + x, self.y + y))
    }

    /// Returns the cells in reading order, so that two facings that cover the same cells compare equal.
    pub fn sorted_cells(self) -> [Cell; 4] {
        let mut cells = self.cells();
        cells.sort_unstable_by_key(|&(x, y)| (-y, x));
        cells
    }

    pub fn bottom(self) -> i32 {
        self.cells().into_iter().fold(i32::MAX, |bottom, (_, y)| bottom.min(y))
    }

    /// Whether the square that it turns in overlaps the field. A piece from a file or a network must pass this first.
    pub fn is_near_field(self) -> bool {
        (-2..COLUMNS).contains(&self.x) && (-2..ROWS).contains(&self.y)
    }

    /// Returns its leftmost and rightmost columns.
    pub fn span(self) -> (i32, i32) {
        self.cells().into_iter().fold((i32::MAX, i32::MIN), |(left, right), (x, _)| (left.min(x), right.max(x)))
    }

    pub fn shifted(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    /// Returns the five places to try, in order, for a quarter turn to `facing`. An O always fits the first.
    pub fn kicks(self, facing: Facing) -> [Self; 5] {
        use Facing::{Down, Left, Right, Up};
        let offsets = match (self.kind, self.facing, facing) {
            (Kind::I, Up, Right) | (Kind::I, Left, Down) => [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
            (Kind::I, Right, Up) | (Kind::I, Down, Left) => [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
            (Kind::I, Right, Down) | (Kind::I, Up, Left) => [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
            (Kind::I, _, _) => [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
            (_, _, Right) => [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
            (_, Right, _) => [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
            (_, _, Left) => [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
            _ => [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
        };
        offsets.map(|(x, y)| Self { facing, ..self.shifted(x, y) })
    }

    /// Returns the places to try, in order, for a turn of 180°. The guideline has no such turn, so these are the kicks
    /// that players know from TETR.IO.
    pub fn flips(self) -> [Self; 6] {
        let offsets = match self.facing {
            Facing::Up => [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
            Facing::Down => [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
            Facing::Right => [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
            Facing::Left => [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
        };
        offsets.map(|(x, y)| Self { facing: self.facing.turned(2), ..self.shifted(x, y) })
    }
}
