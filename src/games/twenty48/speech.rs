//! The board and its changes in words that read well aloud.

use super::rules::{Board, Cell, View, cells, slide};
use super::shape::tile_at;
use crate::i18n::{join_sentences, list, thousands, tr};
use crate::rules::Direction;

/// Empty cells are counted instead of listed from this many in a row.
const SHORTEST_RUN: usize = 3;

pub fn tile_word(tile: u64) -> String {
    if tile == 0 { tr!("2048" => "empty") } else { tile.to_string() }
}

fn describe_row(board: &Board, row: usize) -> String {
    let run_words = |run: &[u64]| match run {
        [0, ..] if run.len() == board.len() => tr!("2048" => "all empty"),
        [0, ..] if run.len() >= SHORTEST_RUN => tr!("empty {times} times", times = run.len()),
        _ => list(run.iter().copied().map(tile_word)),
    };
    let tiles = list(board[row].chunk_by(PartialEq::eq).map(run_words));
    tr!("2048" => "Row {row}: {tiles}.", row = row + 1, tiles)
}

pub fn describe(view: &View) -> Vec<String> {
    let rows = (0..view.board.len()).map(|row| describe_row(&view.board, row));
    rows.chain([tr!("Score {score}", score = thousands(view.score))]).collect()
}

/// Says what merged and where the new tile is, and then reads the rows that differ.
pub fn describe_change(before: &View, after: &View) -> Vec<String> {
    let changed = (0..after.board.len()).filter(|&row| before.board.get(row) != after.board.get(row));
    let rows = join_sentences(changed.map(|row| describe_row(&after.board, row)));
    let news = Direction::ALL.into_iter().find_map(|way| describe_move(before, way, after));
    news.into_iter().chain([rows]).filter(|line| !line.is_empty()).collect()
}

/// Returns `None` unless sliding this way, and one new tile, leads from one view to the other.
fn describe_move(before: &View, way: Direction, after: &View) -> Option<String> {
    let (slid, slide) = slide(&before.board, way).filter(|(slid, _)| slid.len() == after.board.len())?;
    let differing: Vec<Cell> =
        cells(&slid).filter(|&cell| tile_at(&slid, cell) != tile_at(&after.board, cell)).collect();
    let &[(row, column)] = differing.as_slice() else { return None };
    if slid[row][column] != 0 || before.score.saturating_add(slide.points) != after.score {
        return None;
    }
    let tile = after.board[row][column];
    let new_tile = tr!("New {tile} at row {row}, column {column}.", tile, row = row + 1, column = column + 1);
    if slide.merged.is_empty() {
        return Some(new_tile);
    }
    let mut made: Vec<u64> = slide.merged.iter().map(|&cell| tile_at(&slid, cell)).collect();
    made.sort_unstable_by(|one, two| two.cmp(one));
    Some(format!("{} {new_tile}", tr!("Merged into {tiles}.", tiles = list(made))))
}
