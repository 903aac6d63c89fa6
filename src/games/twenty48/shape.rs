//! The features of a board that players plan by: the corner, the home row, the chain and trapped tiles.
//! The coach explains its moves with them, and lessons set goals on them.

use super::rules::{Board, CHANCE_OF_A_FOUR, Cell, cells, highest, slide};
use crate::rules::Direction;

/// A tile counts as trapped between tiles that are at least this many times its size.
const TRAP_RATIO: u64 = 4;
/// Tiles below this size come and go too quickly to plan around.
pub const NOTABLE_TILE: u64 = 16;

/// A row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Row(usize),
    Column(usize),
}

impl Lane {
    pub fn all(side: usize) -> impl Iterator<Item = Self> {
        (0..side).map(Self::Row).chain((0..side).map(Self::Column))
    }

    pub fn cells(self, side: usize) -> impl Iterator<Item = Cell> {
        (0..side).map(move |along| match self {
            Self::Row(row) => (row, along),
            Self::Column(column) => (along, column),
        })
    }

    pub fn tiles(self, board: &Board) -> Vec<u64> {
        self.cells(board.len()).map(|cell| tile_at(board, cell)).collect()
    }

    /// Whether the lane is full and has nothing to merge, so that no move along it can shift a tile.
    pub fn is_locked(self, board: &Board) -> bool {
        let tiles = self.tiles(board);
        !tiles.contains(&0) && tiles.windows(2).all(|pair| pair[0] != pair[1])
    }

    /// Measures how far the lane's tiles are from only rising or only falling. A lane in order gives 0.
    pub fn disorder(self, board: &Board) -> u64 {
        let tiles: Vec<u64> = self.tiles(board).into_iter().filter(|&tile| tile != 0).collect();
        let rises = tiles.windows(2).map(|pair| pair[1].saturating_sub(pair[0])).sum::<u64>();
        let falls = tiles.windows(2).map(|pair| pair[0].saturating_sub(pair[1])).sum::<u64>();
        rises.min(falls)
    }
}

pub fn tile_at(board: &Board, (row, column): Cell) -> u64 {
    board[row][column]
}

pub fn empty_cells(board: &Board) -> Vec<Cell> {
    cells(board).filter(|&cell| tile_at(board, cell) == 0).collect()
}

/// Returns the cells that hold the highest tile.
pub fn highest_cells(board: &Board) -> Vec<Cell> {
    let tile = highest(board);
    cells(board).filter(|&cell| tile_at(board, cell) == tile).collect()
}

pub fn neighbours(board: &Board, (row, column): Cell) -> impl Iterator<Item = Cell> {
    cells(board).filter(move |&(other_row, other_column)| other_row.abs_diff(row) + other_column.abs_diff(column) == 1)
}

/// Whether the highest tile is in a corner.
pub fn is_cornered(board: &Board) -> bool {
    let (last, tile) = (board.len() - 1, highest(board));
    [board[0][0], board[0][last], board[last][0], board[last][last]].contains(&tile)
}

/// Returns the edge that the player is building along: of those that hold the highest tile, the one with the
/// largest sum.
pub fn home_lane(board: &Board) -> Option<Lane> {
    let last = board.len() - 1;
    let edges = [Lane::Column(0), Lane::Column(last), Lane::Row(0), Lane::Row(last)];
    let holding = edges.into_iter().filter(|lane| lane.tiles(board).contains(&highest(board)));
    holding.max_by_key(|lane| lane.tiles(board).iter().sum::<u64>())
}

/// Whether there is a move, and every move takes the highest tile out of its corner.
pub fn is_lift_forced(board: &Board) -> bool {
    let mut results = Direction::ALL.into_iter().filter_map(|way| slide(board, way)).peekable();
    is_cornered(board) && results.peek().is_some() && results.all(|(slid, _)| !is_cornered(&slid))
}

/// Returns the chance that the new tile on a board that has just slid forces the highest tile out of its corner.
pub fn lift_risk(slid: &Board) -> f64 {
    let empty = empty_cells(slid);
    let is_forced_by = |(row, column): Cell, tile| {
        let mut board = slid.clone();
        board[row][column] = tile;
        f64::from(is_lift_forced(&board))
    };
    let risk = |&cell| (1.0 - CHANCE_OF_A_FOUR) * is_forced_by(cell, 2) + CHANCE_OF_A_FOUR * is_forced_by(cell, 4);
    empty.iter().map(risk).sum::<f64>() / empty.len().max(1) as f64
}

/// Returns the path that starts at the highest tile and steps each time to the largest neighbour that is no larger.
pub fn chain(board: &Board) -> Vec<Cell> {
    let mut path: Vec<Cell> = highest_cells(board).into_iter().take(1).collect();
    while let Some(&last) = path.last() {
        let follows = |cell: &Cell| (1..=tile_at(board, last)).contains(&tile_at(board, *cell)) && !path.contains(cell);
        match neighbours(board, last).filter(follows).max_by_key(|&cell| tile_at(board, cell)) {
            Some(next) => path.push(next),
            None => break,
        }
    }
    path
}

/// A small tile between two much larger ones, with no equal beside it.
#[derive(Clone, Copy, Debug)]
pub struct Trap {
    pub cell: Cell,
    pub walls: [Cell; 2],
    /// The smaller of the two tiles that it keeps apart.
    pub lower_wall: u64,
}

pub fn traps(board: &Board) -> Vec<Trap> {
    let trap = |three: &[Cell]| {
        let (cell, walls) = (three[1], [three[0], three[2]]);
        let (tile, lower_wall) = (tile_at(board, cell), tile_at(board, walls[0]).min(tile_at(board, walls[1])));
        let is_alone = neighbours(board, cell).all(|near| tile_at(board, near) != tile);
        let is_trapped = tile != 0 && lower_wall >= NOTABLE_TILE.max(TRAP_RATIO * tile) && is_alone;
        is_trapped.then_some(Trap { cell, walls, lower_wall })
    };
    let lanes: Vec<Vec<Cell>> = Lane::all(board.len()).map(|lane| lane.cells(board.len()).collect()).collect();
    lanes.iter().flat_map(|lane| lane.windows(3)).filter_map(trap).collect()
}

/// Returns each two equal tiles that share a row or a column with nothing between them.
pub fn pairs(board: &Board) -> Vec<[Cell; 2]> {
    let mut pairs = Vec::new();
    for lane in Lane::all(board.len()) {
        let filled: Vec<Cell> = lane.cells(board.len()).filter(|&cell| tile_at(board, cell) != 0).collect();
        let equal = filled.windows(2).filter(|two| tile_at(board, two[0]) == tile_at(board, two[1]));
        pairs.extend(equal.map(|two| [two[0], two[1]]));
    }
    pairs
}
