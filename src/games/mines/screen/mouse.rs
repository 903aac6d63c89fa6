//! A mouse button between going down and coming up. Nothing is played until it comes up on the same cell.

use super::super::board::Board;
use super::super::grid::Cell;
use super::super::moves::MoveKind;
use crate::ui::Button;

/// A mouse button that is being held down on a cell.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub cell: Cell,
    /// The button that is down, or `None` when the left and right ones both are.
    button: Option<Button>,
    /// Whether the pointer is still over the cell.
    is_over: bool,
}

impl Press {
    /// Starts a press. The left and right buttons together on one cell make a chord.
    pub fn new(button: Button, cell: Cell, held: Option<Self>) -> Self {
        let other = held.filter(|held| held.cell == cell).and_then(|held| held.button);
        let is_both =
            matches!((button, other), (Button::Left, Some(Button::Right)) | (Button::Right, Some(Button::Left)));
        Self { cell, button: (!is_both).then_some(button), is_over: true }
    }

    pub fn dragged_to(self, item: Option<usize>) -> Self {
        Self { is_over: item == Some(self.cell), ..self }
    }

    /// Returns the kind of move that releasing the button asks for.
    pub fn kind(self, board: &Board) -> MoveKind {
        match (self.button, board[self.cell].is_covered()) {
            (Some(Button::Right), _) => MoveKind::Flag,
            (Some(Button::Left), true) => MoveKind::Open,
            (Some(Button::Middle), true) => MoveKind::Mark,
            _ => MoveKind::Chord,
        }
    }

    /// Whether a cell is drawn pressed in: the one under the pointer, or those that a chord on it would open.
    pub fn holds_down(self, board: &Board, cell: Cell) -> bool {
        let is_chord = self.kind(board) == MoveKind::Chord && !board[self.cell].is_covered();
        self.is_over && board[cell].can_open() && board.grid().distance(self.cell, cell) <= usize::from(is_chord)
    }
}
