//! Why a move is good, in terms that a player can use in the next game.

use super::super::rules::{Board, highest, slide};
use super::wide::Wide;
use crate::i18n::{percent, tr, trn};
use crate::rules::Direction;

/// How many new tiles ahead a danger is spoken of.
const DANGER_HORIZON: usize = 3;
/// How much likelier to lose another move must be, for that to be the reason.
const NOTABLE_RISK: f64 = 0.05;
/// Smaller tiles come and go too quickly to be planned for.
const NOTABLE_TILE: u64 = 16;

/// A move, and what it leaves.
struct Choice {
    way: Direction,
    slid: Board,
    /// The tiles that it makes.
    made: Vec<u64>,
}

impl Choice {
    fn new(board: &Board, way: Direction) -> Option<Self> {
        let (slid, slide) = slide(board, way)?;
        let made = slide.merged.iter().map(|&(row, column)| slid[row][column]).collect();
        Some(Self { way, slid, made })
    }

    /// The chance of being stuck within so many new tiles.
    fn risk(&self, tiles: usize) -> f64 {
        let (grid, slid) = Wide::of(&self.slid);
        grid.risk(slid, tiles)
    }
}

/// Whether the new tile after a move is more likely than not to end the game.
pub fn is_likely_fatal(board: &Board, way: Direction) -> bool {
    Choice::new(board, way).is_some_and(|choice| choice.risk(1) > 0.5)
}

/// A sentence on `way`, set against the `rivals` that are open, the strongest first.
pub fn explain(board: &Board, way: Direction, rivals: &[Direction]) -> String {
    let rivals: Vec<Choice> = rivals.iter().filter(|&&it| it != way).filter_map(|&it| Choice::new(board, it)).collect();
    let Some(choice) = Choice::new(board, way).filter(|_| !rivals.is_empty()) else {
        return tr!("It is the only move.");
    };
    danger(&choice, &rivals)
        .or_else(|| large_merge(board, &choice, &rivals))
        .or_else(|| pairing(board, &choice))
        .or_else(|| corner(board, &choice, &rivals[..1]))
        .or_else(|| room(&choice))
        .or_else(|| corner(board, &choice, &rivals))
        .unwrap_or_else(|| tr!("It does most to keep the tiles in order of size, ready to merge in a chain."))
}

fn danger(choice: &Choice, rivals: &[Choice]) -> Option<String> {
    let own = choice.risk(DANGER_HORIZON);
    let (way, risk) =
        rivals.iter().map(|it| (it.way, it.risk(DANGER_HORIZON))).find(|&(_, risk)| risk >= own + NOTABLE_RISK)?;
    Some(tr!(
        "It is safer: the chance of being stuck within three moves is {own}, against {risk} for {way}.",
        own = percent(own),
        risk = percent(risk),
        way = way.label(),
    ))
}

/// One that is large for this board, and that some other move would miss.
fn large_merge(board: &Board, choice: &Choice, rivals: &[Choice]) -> Option<String> {
    let least = (highest(board) / 8).clamp(NOTABLE_TILE, 4 * NOTABLE_TILE);
    let &tile = choice.made.iter().max().filter(|&&tile| tile >= least)?;
    let missed = rivals.iter().any(|rival| !rival.made.contains(&tile));
    missed.then(|| tr!("It merges two {half}s into {tile}, which frees a cell.", half = tile / 2, tile))
}

fn pairing(board: &Board, choice: &Choice) -> Option<String> {
    let before = paired_tiles(board);
    let tile = paired_tiles(&choice.slid).into_iter().filter(|it| *it >= NOTABLE_TILE && !before.contains(it)).max()?;
    Some(tr!("It puts two {tile}s side by side, ready to merge.", tile))
}

/// The tiles that touch an equal.
fn paired_tiles(board: &Board) -> Vec<u64> {
    let across = board.iter().flat_map(|row| row.iter().zip(&row[1..]));
    let down = board.iter().zip(&board[1..]).flat_map(|(upper, lower)| upper.iter().zip(lower));
    across.chain(down).filter(|(a, b)| a == b).map(|(&tile, _)| tile).collect()
}

fn corner(board: &Board, choice: &Choice, rivals: &[Choice]) -> Option<String> {
    let tile = highest(&choice.slid);
    if tile < NOTABLE_TILE || !is_cornered(&choice.slid) {
        return None;
    }
    if !is_cornered(board) {
        return Some(tr!("It takes {tile} to a corner, where it is out of the way of the small tiles.", tile));
    }
    let rival = rivals.iter().find(|rival| !is_cornered(&rival.slid))?;
    Some(tr!("It keeps {tile} in its corner; {way} would pull it out.", tile, way = rival.way.label()))
}

/// Whether the highest tile is in a corner.
fn is_cornered(board: &Board) -> bool {
    let (last, tile) = (board.len() - 1, highest(board));
    [board[0][0], board[0][last], board[last][0], board[last][last]].contains(&tile)
}

fn room(choice: &Choice) -> Option<String> {
    let pairs = choice.made.len();
    (pairs > 0).then(|| {
        trn!(
            pairs,
            "It merges {count} pair, making room for new tiles.",
            "It merges {count} pairs, making room for new tiles."
        )
    })
}
