//! How hints and reviews mark the cells.

use super::super::board::Tile;
use super::super::grid::Cell;
use super::super::moves::Move;
use super::super::rules::Minesweeper;
use super::look::CellLook;
use crate::engine::ScreenState;
use crate::rules::Advice;
use crate::ui::{Hue, Ink, Style};

/// A move that the coach rates at least this highly is marked as being as good as its own.
const AS_GOOD: f64 = 0.99;

pub fn played_cell(state: &ScreenState<Minesweeper>) -> Option<Cell> {
    state.view.grid().cell(state.played?.place)
}

pub fn hinted_cell(state: &ScreenState<Minesweeper>) -> Option<Cell> {
    state.view.grid().cell(state.hint?.moves.first()?.place)
}

/// Returns the look that a hint or a review gives a cell, which otherwise has the look `usual`.
pub fn coached(usual: CellLook, cell: Cell, is_large: bool, state: &ScreenState<Minesweeper>) -> CellLook {
    let (tile, place) = (state.view.board[cell], state.view.grid().place(cell));
    let is_as_good = |hint: &Advice<Move>| {
        hint.options.iter().any(|option| option.value >= AS_GOOD && option.moves.iter().any(|it| it.place == place))
    };
    match tile {
        Tile::Hidden | Tile::Mark if hinted_cell(state) == Some(cell) => CellLook::recommended(),
        _ if hinted_cell(state) == Some(cell) => usual.inked(Ink::Fill(Hue::Green)),
        Tile::Open(_) if played_cell(state) == Some(cell) => usual.inked(Ink::Fill(Hue::Pink)),
        _ if played_cell(state) == Some(cell) => CellLook::new("◆", Style::fill(Hue::Pink)),
        Tile::Open(_) if state.focus.contains(&cell) => usual.inked(Ink::Fill(Hue::Yellow)).underlined(),
        // A nudge shows only the numbers, and leaves the player to find their mines.
        Tile::Hidden | Tile::Mark if state.hint.is_some() && state.focus.contains(&cell) => {
            CellLook::known_mine(is_large)
        }
        Tile::Hidden | Tile::Mark if state.hint.is_some_and(is_as_good) => CellLook::new("◇", Style::soft(Hue::Green)),
        _ => usual,
    }
}
