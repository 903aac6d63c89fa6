//! The board: nine squares, the marks on them, and the eight lines that win.

use std::fmt;

use serde::{Deserialize, Serialize};

const LINES: [[u8; 3]; 8] = [[1, 2, 3], [4, 5, 6], [7, 8, 9], [1, 4, 7], [2, 5, 8], [3, 6, 9], [1, 5, 9], [3, 5, 7]];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

/// A square's number, from 1 to 9 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Square(u8);

impl Square {
    pub const CENTRE: Self = Self(5);

    pub fn new(number: usize) -> Option<Self> {
        (1..=9).contains(&number).then_some(Self(number as u8))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=9).map(Self)
    }

    pub fn number(self) -> usize {
        self.0.into()
    }

    /// Returns its column and then its row, both counted from 0.
    pub fn place(self) -> (i32, i32) {
        (i32::from(self.0 - 1) % 3, i32::from(self.0 - 1) / 3)
    }

    /// Returns the next square in a direction, or this one at the edge of the board.
    pub fn stepped(self, (right, down): (i32, i32)) -> Self {
        let (column, row) = self.place();
        Self((3 * (row + down).clamp(0, 2) + (column + right).clamp(0, 2) + 1) as u8)
    }

    pub fn is_corner(self) -> bool {
        matches!(self.0, 1 | 3 | 7 | 9)
    }
}

impl TryFrom<u8> for Square {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number.into()).ok_or("a square is a number from 1 to 9")
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The marks on the nine squares. It is serialised as nine of `X`, `O` and `.`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board([Option<Mark>; 9]);

impl Board {
    pub fn at(self, square: Square) -> Option<Mark> {
        self.0[square.number() - 1]
    }

    pub fn with(mut self, square: Square, mark: Mark) -> Self {
        self.0[square.number() - 1] = Some(mark);
        self
    }

    pub fn count(self, mark: Mark) -> usize {
        self.0.iter().filter(|&&held| held == Some(mark)).count()
    }

    pub fn free(self) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.at(square).is_none())
    }

    pub fn squares_of(self, mark: Mark) -> Vec<Square> {
        Square::all().filter(|&square| self.at(square) == Some(mark)).collect()
    }

    /// Returns whether taking `square` would give `mark` two ways to win at once.
    pub fn is_fork(self, square: Square, mark: Mark) -> bool {
        let after = self.with(square, mark);
        !after.has_line(mark) && after.threats(mark).len() > 1
    }

    /// Returns the squares of `mark` in each line through `square` that has `count` of them and none of the opponent's.
    pub fn partners(self, square: Square, mark: Mark, count: usize) -> Vec<Square> {
        let held = |line: [Square; 3], mark| line.into_iter().filter(move |&other| self.at(other) == Some(mark));
        let lines = LINES.into_iter().map(|line| line.map(Square)).filter(|line| line.contains(&square));
        let open = lines.filter(|&line| held(line, mark).count() == count && held(line, mark.other()).count() == 0);
        open.flat_map(|line| held(line, mark)).collect()
    }

    /// Returns the lines that `mark` has completed.
    pub fn lines_of(self, mark: Mark) -> impl Iterator<Item = [Square; 3]> {
        let lines = LINES.into_iter().map(|line| line.map(Square));
        lines.filter(move |line| line.iter().all(|&square| self.at(square) == Some(mark)))
    }

    pub fn has_line(self, mark: Mark) -> bool {
        self.lines_of(mark).next().is_some()
    }

    pub fn winner(self) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.has_line(mark))
    }

    pub fn is_over(self) -> bool {
        self.free().next().is_none() || self.winner().is_some()
    }

    /// Returns the squares where `mark` would complete a line.
    pub fn threats(self, mark: Mark) -> Vec<Square> {
        self.free().filter(|&square| self.with(square, mark).has_line(mark)).collect()
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.0.iter().map(|mark| mark.map_or_else(|| ".".into(), |mark| mark.to_string())).collect()
    }
}

impl TryFrom<String> for Board {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let square = |letter| match letter {
            'X' => Some(Some(Mark::X)),
            'O' => Some(Some(Mark::O)),
            '.' => Some(None),
            _ => None,
        };
        let squares: Option<Vec<_>> = text.chars().map(square).collect();
        squares.and_then(|squares| squares.try_into().ok()).map(Self).ok_or("a board is nine of X, O and .")
    }
}
