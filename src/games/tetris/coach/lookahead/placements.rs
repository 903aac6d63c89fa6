//! Finds every place where a new piece can lock, tucks and spins included.
//!
//! All the heights at which a piece fits in one column and one facing are the bits of one number, so a slide or a
//! kick is tried from every height at once.

use std::sync::LazyLock;

use super::board::{Board, Rows, WIDTH, rows_below};
use crate::games::tetris::falling::Spin;
use crate::games::tetris::piece::{Cell, Facing, Kind, Piece, VISIBLE_ROWS};

/// No piece is placed with its bottom at this row or above, so that all its cells fit in [`Rows`].
const CEILING: i32 = Rows::BITS as i32 - 4;
/// Over a stack no higher than this, a new piece can turn and reach every column.
const OPEN_HEIGHT: i32 = VISIBLE_ROWS - 3;
/// The quarter turns clockwise that the search uses. Not every game has a half turn.
const TURNS: [usize; 2] = [1, 3];

/// A piece where it locks, and the kind of spin that this counts as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

impl Placement {
    /// Whether the piece is low enough to be put on a [`Board`]. Only a long climb by kicks takes one higher.
    pub fn is_below_ceiling(self) -> bool {
        self.piece.bottom() < CEILING
    }

    /// Whether two placements fill the same cells with the same spin, even in different facings.
    pub fn is_same(self, other: Self) -> bool {
        self.spin == other.spin && self.piece.sorted_cells() == other.piece.sorted_cells()
    }
}

/// One facing of a piece, measured from the bottom left of the smallest box around its cells.
struct Outline {
    /// The piece with that box at the bottom left of the field.
    piece: Piece,
    cells: [Cell; 4],
    /// The number of columns in which the box can start.
    columns: usize,
    /// For each of the [`TURNS`], how far each kick moves the box.
    kicks: [[Cell; 5]; 2],
}

fn box_corner(piece: Piece) -> Cell {
    (piece.span().0, piece.bottom())
}

impl Outline {
    fn new(kind: Kind, facing: Facing) -> Self {
        let piece = Piece { kind, facing, x: 0, y: 0 };
        let (left, bottom) = box_corner(piece);
        let piece = piece.shifted(-left, -bottom);
        let kicks = TURNS.map(|quarters| piece.kicks(facing.turned(quarters)).map(box_corner));
        Self { piece, cells: piece.cells(), columns: WIDTH - piece.span().1 as usize, kicks }
    }
}

/// The outlines by kind, and then by facing.
static OUTLINES: LazyLock<[[Outline; 4]; 7]> =
    LazyLock::new(|| Kind::ALL.map(|kind| [0, 1, 2, 3].map(|turns| Outline::new(kind, Facing::Up.turned(turns)))));

/// A set of positions of one piece: for each facing and left column, the heights of its bottom.
type Positions = [[Rows; WIDTH]; 4];

fn raised(rows: Rows, by: i32) -> Rows {
    (u64::from(rows) << (8 + by) >> 8) as Rows
}

/// A flood fill through the positions of one piece.
struct Flood<'a> {
    outlines: &'a [Outline; 4],
    free: Positions,
    reached: Positions,
    /// The positions that a turn leads to, and those that its last kick leads to.
    turned: Positions,
    last_kicked: Positions,
    /// The facings and columns with positions that have not been moved on from, as bit `16 * facing + column`.
    unexplored: u64,
}

impl Flood<'_> {
    /// Adds positions, with all those that the piece can fall to from them.
    fn reach(&mut self, facing: usize, x: usize, rows: Rows) {
        let free = self.free[facing][x];
        let mut new = rows & free & !self.reached[facing][x];
        while new != 0 {
            self.reached[facing][x] |= new;
            self.unexplored |= 1 << (16 * facing + x);
            new = new >> 1 & free & !self.reached[facing][x];
        }
    }

    fn spread(&mut self) {
        while self.unexplored != 0 {
            let bit = self.unexplored.trailing_zeros() as usize;
            self.unexplored &= self.unexplored - 1;
            let (facing, x) = (bit / 16, bit % 16);
            let rows = self.reached[facing][x];
            for beside in [x.wrapping_sub(1), x + 1].into_iter().filter(|&beside| beside < WIDTH) {
                self.reach(facing, beside, rows);
            }
            for (quarters, kicks) in TURNS.into_iter().zip(&self.outlines[facing].kicks) {
                self.turn((facing + quarters) % 4, x, rows, kicks);
            }
        }
    }

    fn turn(&mut self, facing: usize, from_x: usize, mut untried: Rows, kicks: &[Cell; 5]) {
        for (kick, &(right, up)) in kicks.iter().enumerate() {
            let x = from_x.wrapping_add_signed(right as isize);
            let Some(&free) = self.free[facing].get(x) else { continue };
            let landed = raised(untried, up) & free;
            self.turned[facing][x] |= landed;
            self.last_kicked[facing][x] |= if kick + 1 == kicks.len() { landed } else { 0 };
            self.reach(facing, x, landed);
            untried &= !raised(landed, -up);
            if untried == 0 {
                break;
            }
        }
    }

    fn spin(&self, board: &Board, piece: Piece, x: usize, row: Rows) -> Spin {
        let facing = piece.facing as usize;
        if piece.kind != Kind::T || self.turned[facing][x] & row == 0 {
            return Spin::None;
        }
        match filled_corners(board, piece) {
            (front, back) if front + back < 3 => Spin::None,
            (1, _) if self.last_kicked[facing][x] & row == 0 => Spin::Mini,
            _ => Spin::Full,
        }
    }
}

/// Counts the filled corners of a T's square: the two beside its point, and the two behind it.
fn filled_corners(board: &Board, piece: Piece) -> (u32, u32) {
    let clockwise = [(0, 2), (2, 2), (2, 0), (0, 0)];
    let corner = |turns: usize| {
        let (right, up) = clockwise[(piece.facing as usize + turns) % 4];
        u32::from(board.is_filled((piece.x + right, piece.y + up)))
    };
    (corner(0) + corner(1), corner(2) + corner(3))
}

fn resting(free: Rows) -> Rows {
    free & !(free << 1)
}

/// Calls `found` once for each place where a new piece can lock, with the best spin that it can have there.
pub fn for_each_placement(board: &Board, kind: Kind, mut found: impl FnMut(Placement)) {
    let (outlines, none) = (&OUTLINES[kind as usize], Positions::default());
    let mut flood = Flood { outlines, free: none, reached: none, turned: none, last_kicked: none, unexplored: 0 };
    let is_open = board.top() <= OPEN_HEIGHT;
    let mut has_covered_place = false;
    for (facing, outline) in outlines.iter().enumerate() {
        for x in 0..outline.columns {
            let blocked = outline.cells.iter().fold(0, |rows, &(right, up)| rows | board.0[x + right as usize] >> up);
            let free = !blocked & rows_below(CEILING);
            flood.free[facing][x] = free;
            if is_open {
                flood.reached[facing][x] = free & !rows_below((Rows::BITS - blocked.leading_zeros()) as i32);
                flood.unexplored |= 1 << (16 * facing + x);
                has_covered_place |= free != flood.reached[facing][x];
            }
        }
    }
    if !is_open {
        let (x, y) = box_corner(Piece::new(kind));
        flood.reach(0, x as usize, 1 << y);
    }
    if !is_open || has_covered_place || kind == Kind::T {
        flood.spread();
    }
    let shapes = match kind {
        Kind::O => 1,
        Kind::I | Kind::S | Kind::Z => 2,
        Kind::T | Kind::J | Kind::L => 4,
    };
    for (facing, outline) in outlines[..shapes].iter().enumerate() {
        for x in 0..outline.columns {
            let opposite = if shapes < 4 { flood.reached[facing + 2][x] } else { 0 };
            let mut rows = (flood.reached[facing][x] | opposite) & resting(flood.free[facing][x]);
            while rows != 0 {
                let y = rows.trailing_zeros();
                rows &= rows - 1;
                let piece = outline.piece.shifted(x as i32, y as i32);
                found(Placement { piece, spin: flood.spin(board, piece, x, 1 << y) });
            }
        }
    }
}
