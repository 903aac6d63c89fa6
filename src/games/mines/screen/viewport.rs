//! Works out which part of the board a pane shows, and at what size.

use std::ops::Range;

use super::super::grid::{Cell, Grid};
use crate::ui::{PaneNeeds, Point, Rect, Size};

/// The distances from one cell to the next, from the smallest up. All but the smallest have lines between the cells.
const PITCHES: [Size; 3] = [Size::new(2, 1), Size::new(4, 2), Size::new(8, 4)];
/// The board pane of an 80×24 window that has the log below it.
pub const CLASSIC_WIDE: Size = Size::new(64, 17);
/// The board pane of an 80×24 window that has the other panes beside it.
const CLASSIC_TALL: Size = Size::new(48, 22);
/// The fewest cells that must be in view for a board to be played.
const LEAST_SHOWN: Grid = Grid::new(9, 6);

fn label_width(grid: Grid) -> i32 {
    grid.height.ilog10() as i32 + 1
}

/// Returns the room that `shown` cells of `grid` take, with their labels.
fn extent(grid: Grid, shown: Grid, pitch: Size) -> Size {
    let lines = i32::from(pitch.height > 1);
    let cells = Size::new(shown.width as i32 * pitch.width, shown.height as i32 * pitch.height);
    cells.plus(label_width(grid) + 1 + lines + 1, 1 + lines)
}

fn largest_pitch(grid: Grid, room: Size) -> Option<Size> {
    PITCHES.into_iter().rfind(|&pitch| extent(grid, grid, pitch).fits_in(room))
}

pub fn needs(grid: Grid) -> PaneNeeds {
    let whole = |pitch| extent(grid, grid, pitch);
    let least = Grid::new(grid.width.min(LEAST_SHOWN.width), grid.height.min(LEAST_SHOWN.height));
    let usual = largest_pitch(grid, CLASSIC_TALL).map_or_else(|| whole(PITCHES[0]).min(CLASSIC_WIDE), whole);
    PaneNeeds::new(extent(grid, least, PITCHES[0]), usual, whole(PITCHES[PITCHES.len() - 1]).plus(2, 0))
}

/// The rows and columns of a board that are in view, and where they go in the pane.
#[derive(Clone, Debug)]
pub struct Viewport {
    grid: Grid,
    /// The distance on the screen from one cell to the next.
    pub pitch: Size,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// Where the cells go in the pane, with any lines around them.
    pub field: Rect,
}

impl Viewport {
    /// Fits the board into `room`. If it must scroll, `corner` is the row and column to show at the top left.
    pub fn new(grid: Grid, room: Size, corner: (usize, usize)) -> Self {
        let pitch = largest_pitch(grid, room).unwrap_or(PITCHES[0]);
        let labels = extent(grid, Grid::new(0, 0), pitch);
        let fitting = |room: i32, pitch: i32, all: usize| ((room / pitch).max(1) as usize).min(all);
        let shown = Grid::new(
            fitting(room.width - labels.width, pitch.width, grid.width),
            fitting(room.height - labels.height, pitch.height, grid.height),
        );
        let (top, left) = (corner.0.min(grid.height - shown.height), corner.1.min(grid.width - shown.width));
        let whole = Rect::of(room).centre(extent(grid, shown, pitch));
        let margin = label_width(grid) + 1;
        let field = Rect::new(whole.x + margin, whole.y + 1, whole.width - margin - 1, whole.height - 1);
        Self { grid, pitch, rows: top..top + shown.height, columns: left..left + shown.width, field }
    }

    pub fn has_lines(&self) -> bool {
        self.pitch.height > 1
    }

    /// Returns the top left corner that puts `cell` in the middle.
    pub fn corner_centring(&self, cell: Cell) -> (usize, usize) {
        let (row, column) = self.grid.row_and_column(cell);
        (row.saturating_sub(self.rows.len() / 2), column.saturating_sub(self.columns.len() / 2))
    }

    /// Returns the nearest top left corner that shows `cell`, and up to `margin` cells beyond it.
    pub fn corner_showing(&self, cell: Cell, margin: usize) -> (usize, usize) {
        let follow = |shown: &Range<usize>, at: usize| {
            let margin = margin.min((shown.len() - 1) / 2);
            shown.start.clamp((at + margin + 1).saturating_sub(shown.len()), at.saturating_sub(margin))
        };
        let (row, column) = self.grid.row_and_column(cell);
        (follow(&self.rows, row), follow(&self.columns, column))
    }

    /// Returns the inside of a cell that is in view, by its row and column from 0.
    pub fn cell_rect(&self, row: usize, column: usize) -> Rect {
        let lines = i32::from(self.has_lines());
        let x = self.field.x + lines + (column - self.columns.start) as i32 * self.pitch.width;
        let y = self.field.y + lines + (row - self.rows.start) as i32 * self.pitch.height;
        Rect::new(x, y, self.pitch.width - lines, self.pitch.height - lines)
    }

    pub fn cell_rects(&self) -> impl Iterator<Item = (Cell, Rect)> {
        let row = move |row| self.columns.clone().map(move |it| (row * self.grid.width + it, self.cell_rect(row, it)));
        self.rows.clone().flat_map(row)
    }
}

/// Returns where a cell's symbol goes.
pub fn middle(rect: Rect) -> Point {
    Point { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 }
}
