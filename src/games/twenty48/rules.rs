//! The rules of 2048: sliding, merging and new tiles.

use serde::{Deserialize, Serialize};

use crate::i18n::{Msg, msg, tr};
use crate::rules::{AddressedEvent, Dice, Direction, Outcome, Rules, Viewer};

pub const MOVES_HELP: Msg = msg!("A move is left, right, up or down.");
pub const SIDES: std::ops::RangeInclusive<usize> = 3..=8;
pub const GOAL: u64 = 2048;
/// One new tile in this many is a 4.
const FOUR_ONE_IN: usize = 10;
pub const CHANCE_OF_A_FOUR: f64 = 1.0 / FOUR_ONE_IN as f64;
/// Tiles this large no longer merge, so that no sum overflows. No game could be played long enough to make one.
const LARGEST_TILE: u64 = 1 << 60;

/// The rows of tiles from the top, with 0 for an empty cell.
pub type Board = Vec<Vec<u64>>;
/// A row and a column, counted from 0.
pub type Cell = (usize, usize);

/// The whole position, as a save stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Twenty48 {
    pub(super) board: Board,
    pub(super) score: u64,
    pub(super) moves: u64,
    pub(super) dice: Dice,
}

/// What the player may know, which is everything but the dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub board: Board,
    pub score: u64,
    pub moves: u64,
}

/// Where one tile started and ended in a move. The two are the same for a tile that stayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TilePath {
    pub tile: u64,
    pub from: Cell,
    pub to: Cell,
}

/// What one move did to the tiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    pub way: Direction,
    pub paths: Vec<TilePath>,
    /// The cells in which two tiles became one.
    pub merged: Vec<Cell>,
    pub points: u64,
    /// The tile that the move made, if it is larger than any before it.
    pub new_highest: Option<u64>,
}

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unknown,
    Blocked(Direction),
    Over,
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match self {
            Self::Unknown => MOVES_HELP.to_string(),
            Self::Blocked(way) => tr!("{way}: nothing can slide.", way = way.label()),
            Self::Over => tr!("2048" => "The game is over."),
        })
    }
}

/// Lists the cells of a board in reading order.
pub fn cells(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    cells_of_square(board.len())
}

/// Lists the cells of a board with `side` tiles along each side, in reading order.
pub fn cells_of_square(side: usize) -> impl Iterator<Item = Cell> {
    (0..side).flat_map(move |row| (0..side).map(move |column| (row, column)))
}

pub fn highest(board: &Board) -> u64 {
    board.iter().flatten().copied().max().unwrap_or(0)
}

/// Returns the board after sliding and before the new tile, or `None` if nothing moves.
pub fn slide(board: &Board, way: Direction) -> Option<(Board, Slide)> {
    let side = board.len();
    let cell = |line, depth| match way {
        Direction::Left => (line, depth),
        Direction::Right => (line, side - 1 - depth),
        Direction::Up => (depth, line),
        Direction::Down => (side - 1 - depth, line),
    };
    let mut slid = vec![vec![0; side]; side];
    let mut slide = Slide { way, paths: Vec::new(), merged: Vec::new(), points: 0, new_highest: None };
    for line in 0..side {
        let (mut filled, mut unmerged) = (0, None);
        for from in (0..side).map(|depth| cell(line, depth)).filter(|&(row, column)| board[row][column] != 0) {
            let tile = board[from.0][from.1];
            let merges = unmerged == Some(tile) && tile < LARGEST_TILE;
            filled += usize::from(!merges);
            unmerged = (!merges).then_some(tile);
            let to = cell(line, filled - 1);
            slid[to.0][to.1] += tile;
            slide.paths.push(TilePath { tile, from, to });
            if merges {
                slide.merged.push(to);
                slide.points = slide.points.saturating_add(2 * tile);
            }
        }
    }
    slide.new_highest = Some(highest(&slid)).filter(|&tile| tile > highest(board));
    (slid != *board).then_some((slid, slide))
}

impl Twenty48 {
    pub(super) fn add_tile(&mut self) {
        let mut empty: Vec<&mut u64> = self.board.iter_mut().flatten().filter(|tile| **tile == 0).collect();
        let place = self.dice.below(empty.len());
        if let Some(tile) = empty.get_mut(place) {
            **tile = if self.dice.below(FOUR_ONE_IN) == 0 { 4 } else { 2 };
        }
    }

    fn can_move(&self) -> bool {
        self.board.iter().flatten().any(|&tile| tile == 0)
            || [Direction::Left, Direction::Up].into_iter().any(|way| slide(&self.board, way).is_some())
    }
}

/// Checks that a board can be played. The error is a translated phrase.
pub(super) fn check_board(board: &Board) -> Result<(), String> {
    if !SIDES.contains(&board.len()) || board.iter().any(|row| row.len() != board.len()) {
        return Err(tr!("a board is square, from 3×3 to 8×8"));
    }
    match board
        .iter()
        .flatten()
        .find(|&&tile| tile != 0 && (tile == 1 || tile > LARGEST_TILE || !tile.is_power_of_two()))
    {
        Some(tile) => Err(tr!("{tile} is not a tile: they are 2, 4, 8 and so on", tile)),
        None if highest(board) == 0 => Err(tr!("a board needs at least one tile")),
        None => Ok(()),
    }
}

impl Rules for Twenty48 {
    type Move = Direction;
    type Event = Slide;
    type View = View;
    type Refusal = Refusal;

    fn parse(text: &str) -> Result<Direction, Refusal> {
        Direction::parse(text).ok_or(Refusal::Unknown)
    }

    fn apply(&mut self, &way: &Direction) -> Result<Vec<AddressedEvent<Slide>>, Refusal> {
        let refusal = || if self.can_move() { Refusal::Blocked(way) } else { Refusal::Over };
        let (board, slide) = slide(&self.board, way).ok_or_else(refusal)?;
        self.board = board;
        self.score = self.score.saturating_add(slide.points);
        self.moves = self.moves.saturating_add(1);
        self.add_tile();
        Ok(vec![AddressedEvent::all(slide)])
    }

    fn view(&self, _: Viewer) -> View {
        View { board: self.board.clone(), score: self.score, moves: self.moves }
    }

    fn outcome(&self) -> Option<Outcome> {
        (!self.can_move()).then(|| if highest(&self.board) >= GOAL { Outcome::Won } else { Outcome::Lost })
    }

    fn validate(&self) -> Result<(), String> {
        check_board(&self.board)
    }

    fn score(&self) -> u64 {
        self.score
    }
}
