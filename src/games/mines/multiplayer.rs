//! Minesweeper as a race over a network, to clear the same board first.

use super::rules::Minesweeper;
use super::view::View;
use crate::engine::{Multiplayer, Progress};

impl Multiplayer for Minesweeper {
    /// The mines are laid around the first cell, so every player must begin from the same one.
    const HOSTED_OPTIONS: &[(&str, &str)] = &[("opened", "true")];
    const LOCAL_OPTIONS: &[&str] = &["layout", "from", "opened"];

    fn is_valid_view(view: &View) -> bool {
        let (grid, board) = (view.grid(), &view.board);
        let has_room = |cell| {
            let closed = grid.around(cell).filter(|&near| board[near].number().is_none()).count();
            board[cell].number().is_none_or(|mines| usize::from(mines) <= closed)
        };
        view.mines < grid.area()
            && view.mines + board.opened() <= grid.area()
            && [view.start_at, view.last].into_iter().flatten().all(|place| grid.cell(place).is_some())
            && grid.cells().all(has_room)
    }

    fn progress(&self) -> Progress {
        Progress { figure: "cells opened", value: self.board.opened() as u64, picture: Vec::new() }
    }
}
