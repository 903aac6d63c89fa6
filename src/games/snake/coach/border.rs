//! Takes off the outer walls that people often draw round a maze, so that the lanes fit what is inside them.

use super::super::field::{Cell, Field, SIDES};
use super::super::maze::Maze;
use super::super::view::View;

/// Returns the view without the outermost ring of cells, if all of those are walls. Directions are the same in both.
pub fn without_border(view: &View) -> Option<View> {
    let field = Field { width: view.field.width - 2, height: view.field.height - 2, wrap: false };
    let inner = |cells: &[Cell]| -> Vec<Cell> {
        cells.iter().map(|cell| Cell(cell.0 - 1, cell.1 - 1)).filter(|&cell| field.contains(cell)).collect()
    };
    let (walls, foods) = (inner(&view.maze.walls), inner(&view.foods));
    let has_border = view.maze.walls.len() - walls.len() == view.field.area() - field.area();
    (has_border && SIDES.contains(&field.width.min(field.height).into())).then(|| View {
        field,
        body: inner(&view.body),
        food: foods.first().copied(),
        foods,
        maze: Maze { name: view.maze.name.clone(), walls: walls.into() },
        ..view.clone()
    })
}

/// Returns where a cell of the view without its border is in the whole field.
pub fn with_border(Cell(row, column): Cell) -> Cell {
    Cell(row + 1, column + 1)
}
