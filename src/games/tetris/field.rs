//! The locked blocks: as bits for collisions and the coach, and as letters for people.

use serde::{Deserialize, Serialize};

use super::piece::{COLUMNS, Cell, Kind, Piece, ROWS};
use crate::files::drawn_rows;
use crate::i18n::{tr, trn};
use crate::ui::{Hue, clean};

const WIDTH: usize = COLUMNS as usize;

/// A set of rows, the bottom one in the lowest bit.
pub type RowSet = u64;

/// The filled cells of a field, as the set of filled rows in each column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stack(pub [RowSet; WIDTH]);

impl Stack {
    /// Whether a cell holds a block. The walls, floor and ceiling count as filled.
    pub fn is_filled(&self, (x, y): Cell) -> bool {
        !(0..COLUMNS).contains(&x) || !(0..ROWS).contains(&y) || self.0[x as usize] >> y & 1 == 1
    }

    pub fn fits(&self, piece: Piece) -> bool {
        !piece.cells().into_iter().any(|cell| self.is_filled(cell))
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn heights(&self) -> [i32; WIDTH] {
        self.0.map(|column| (RowSet::BITS - column.leading_zeros()) as i32)
    }

    pub fn height(&self) -> i32 {
        self.heights().into_iter().fold(0, i32::max)
    }

    pub fn block_count(&self) -> u32 {
        self.0.iter().map(|column| column.count_ones()).sum()
    }

    /// Counts the empty cells that have a block somewhere above them.
    pub fn hole_count(&self) -> u32 {
        self.heights().into_iter().sum::<i32>() as u32 - self.block_count()
    }

    /// Returns how many steps of `(x, y)` the piece can take.
    pub fn room(&self, piece: Piece, (x, y): Cell) -> i32 {
        (1..ROWS).take_while(|steps| self.fits(piece.shifted(x * steps, y * steps))).count() as i32
    }

    /// Returns the piece where it would land.
    pub fn ghost(&self, piece: Piece) -> Piece {
        piece.shifted(0, -self.room(piece, (0, -1)))
    }

    /// Adds a piece that fits, takes out the rows that it completes, and returns those rows.
    pub fn lock(&mut self, piece: Piece) -> RowSet {
        for (x, y) in piece.cells() {
            self.0[x as usize] |= 1 << y;
        }
        let full = self.0.iter().fold(RowSet::MAX, |full, column| full & column);
        let mut left = full;
        while let Some(row) = left.checked_ilog2() {
            let below = (1 << row) - 1;
            self.0 = self.0.map(|column| column & below | column >> 1 & !below);
            left &= below;
        }
        full
    }
}

/// What a cell of the field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Empty,
    /// A block that belongs to no piece, because it rose from below or came from `--field`.
    Garbage,
    Of(Kind),
}

impl Block {
    fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Garbage => '#',
            Self::Of(kind) => kind.letter(),
        }
    }

    pub fn hue(self) -> Option<Hue> {
        match self {
            Self::Empty => None,
            Self::Garbage => Some(Hue::Grey),
            Self::Of(kind) => Some(kind.hue()),
        }
    }

    /// Reads our own letters, and the `_`, `X` and `G` that solvers write.
    fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '.' | '_' => Some(Self::Empty),
            '#' | 'X' | 'x' | 'G' | 'g' => Some(Self::Garbage),
            _ => Kind::from_letter(letter).map(Self::Of),
        }
    }
}

pub type Row = [Block; WIDTH];

/// The locked blocks with their colours. It is saved as rows of letters, from the highest block down.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Field {
    /// The rows from the bottom up to the highest block.
    rows: Vec<Row>,
    stack: Stack,
}

impl Field {
    /// Reads rows from the top down, skipping blank lines. The error is a translated phrase.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut rows = Vec::new();
        for (number, line) in drawn_rows(text) {
            rows.extend(parse_row(line).map_err(|fault| tr!("line {number}: {fault}", number, fault))?);
            if rows.len() > ROWS as usize {
                return Err(tr!("a field has at most {most} rows", most = ROWS));
            }
        }
        rows.reverse();
        Ok(Self::from_rows(rows))
    }

    /// Makes a field from rows listed from the bottom up. Full rows are cleared, and any above the ceiling are lost.
    pub fn from_rows(mut rows: Vec<Row>) -> Self {
        rows.retain(|row| row.contains(&Block::Empty));
        rows.truncate(ROWS as usize);
        while rows.pop_if(|row| *row == [Block::Empty; WIDTH]).is_some() {}
        let column = |x: usize| rows.iter().rfold(0, |bits, row: &Row| bits << 1 | u64::from(row[x] != Block::Empty));
        Self { stack: Stack(std::array::from_fn(column)), rows }
    }

    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    pub fn row(&self, y: i32) -> Row {
        self.rows.get(y as usize).copied().unwrap_or([Block::Empty; WIDTH])
    }

    /// Returns the lowest `count` rows as letters, from the top down.
    pub fn text(&self, count: i32) -> Vec<String> {
        (0..count).rev().map(|y| self.row(y).into_iter().map(Block::letter).collect()).collect()
    }

    /// Adds a piece that fits, takes out the rows that it completes, and returns those rows.
    pub fn lock(&mut self, piece: Piece) -> RowSet {
        for (x, y) in piece.cells() {
            self.rows.resize(self.rows.len().max(y as usize + 1), [Block::Empty; WIDTH]);
            self.rows[y as usize][x as usize] = Block::Of(piece.kind);
        }
        let cleared = self.stack.lock(piece);
        *self = Self::from_rows(std::mem::take(&mut self.rows));
        cleared
    }

    /// Pushes everything up by a row of garbage that is full but for the column `hole`.
    pub fn raise(&mut self, hole: u8) {
        self.rows
            .insert(0, std::array::from_fn(|x| if x == usize::from(hole) { Block::Empty } else { Block::Garbage }));
        *self = Self::from_rows(std::mem::take(&mut self.rows));
    }
}

/// Reads one line of a field. Returns `None` for a line with no cells.
fn parse_row(letters: impl Iterator<Item = char>) -> Result<Option<Row>, String> {
    let not_a_cell = |letter: char| tr!("\"{letter}\" is neither # nor .", letter = clean(&letter.to_string()));
    let blocks = letters.map(|letter| Block::from_letter(letter).ok_or_else(|| not_a_cell(letter)));
    let blocks: Vec<Block> = blocks.collect::<Result<_, _>>()?;
    match Row::try_from(blocks.as_slice()) {
        Ok(row) if row.contains(&Block::Empty) => Ok(Some(row)),
        Ok(_) => Err(tr!("the row is already full")),
        Err(_) if blocks.is_empty() => Ok(None),
        Err(_) => Err(trn!(blocks.len(), "the row has {count} cell, not 10", "the row has {count} cells, not 10")),
    }
}

impl TryFrom<Vec<String>> for Field {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        Self::parse(&rows.join("\n"))
    }
}

impl From<Field> for Vec<String> {
    fn from(field: Field) -> Self {
        field.text(field.rows.len() as i32)
    }
}
