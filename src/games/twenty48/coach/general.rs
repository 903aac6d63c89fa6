//! A slower form of the board that takes any size and any tiles, with a byte for each cell.

use xxhash_rust::xxh3::xxh3_64;

use super::super::rules::{Board, CHANCE_OF_A_FOUR, SIDES, cells_of_square};
use super::line;
use super::search::Grid;
use crate::rules::Direction;

const LONGEST_SIDE: usize = *SIDES.end();
/// With more empty cells than this, where the next tile falls matters little, and a sample will do.
const SAMPLED_CELLS: usize = 8;

/// The rows of a board as ranks (1 for a 2, 2 for a 4, and so on), in the top left of an array for the largest board.
pub type Ranks = [[u8; LONGEST_SIDE]; LONGEST_SIDE];

/// Moves and values boards of one size that are held as [`Ranks`].
pub struct GeneralGrid {
    side: usize,
}

impl GeneralGrid {
    pub fn of(board: &Board) -> (Self, Ranks) {
        let mut ranks = Ranks::default();
        for (ranks, tiles) in ranks.iter_mut().zip(board) {
            for (rank, tile) in ranks.iter_mut().zip(tiles) {
                *rank = tile.checked_ilog2().unwrap_or(0) as u8;
            }
        }
        (Self { side: board.len() }, ranks)
    }

    fn transpose(&self, board: &Ranks) -> Ranks {
        let mut turned = Ranks::default();
        for (row, ranks) in board[..self.side].iter().enumerate() {
            for (column, &rank) in ranks[..self.side].iter().enumerate() {
                turned[column][row] = rank;
            }
        }
        turned
    }

    pub fn slide(&self, mut board: Ranks, way: Direction) -> Ranks {
        match way {
            Direction::Up => return self.transpose(&self.slide(self.transpose(&board), Direction::Left)),
            Direction::Down => return self.transpose(&self.slide(self.transpose(&board), Direction::Right)),
            Direction::Left | Direction::Right => {}
        }
        for row in board[..self.side].iter_mut().map(|row| &mut row[..self.side]) {
            if way == Direction::Left {
                line::slide(row);
            } else {
                row.reverse();
                line::slide(row);
                row.reverse();
            }
        }
        board
    }

    fn empty_cells(&self, board: Ranks) -> impl Iterator<Item = (usize, usize)> + use<> {
        cells_of_square(self.side).filter(move |&(row, column)| board[row][column] == 0)
    }

    /// Returns the chance that one of the next `tiles` new tiles ends the game, however well it is played.
    pub fn risk(&self, slid: Ranks, tiles: usize) -> f64 {
        let empty = self.empty_cells(slid).count();
        if empty > tiles {
            return 0.0;
        }
        let least_risk = |board: Ranks| {
            let mut moves = Direction::ALL.into_iter().map(|way| self.slide(board, way)).filter(|&it| it != board);
            let lower = |least: f64, slid| Some(least.min(self.risk(slid, tiles - 1))).filter(|&risk| risk > 0.0);
            moves.try_fold(1.0, lower).unwrap_or(0.0)
        };
        let risk =
            |[two, four]: [Ranks; 2]| (1.0 - CHANCE_OF_A_FOUR) * least_risk(two) + CHANCE_OF_A_FOUR * least_risk(four);
        self.new_tiles(slid).map(risk).sum::<f64>() / empty.max(1) as f64
    }
}

impl Grid for GeneralGrid {
    type Board = Ranks;

    fn work_per_move(&self) -> u64 {
        (self.side * self.side) as u64
    }

    fn slides(&self, board: Ranks) -> [Ranks; 4] {
        Direction::ALL.map(|way| self.slide(board, way))
    }

    fn static_value(&self, board: Ranks) -> i64 {
        let rows =
            |board: &Ranks| board[..self.side].iter().map(|row| line::static_value(&row[..self.side])).sum::<i64>();
        rows(&board) + rows(&self.transpose(&board))
    }

    fn new_tiles(&self, board: Ranks) -> impl Iterator<Item = [Ranks; 2]> {
        let stride = self.empty_cells(board).count().div_ceil(SAMPLED_CELLS).max(1);
        self.empty_cells(board).step_by(stride).map(move |(row, column)| {
            let (mut two, mut four) = (board, board);
            (two[row][column], four[row][column]) = (1, 2);
            [two, four]
        })
    }

    fn hash(board: Ranks) -> u64 {
        xxh3_64(board.as_flattened())
    }
}
