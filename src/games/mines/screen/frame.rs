//! Draws what surrounds the cells: labels, the cursor, and arrows towards the rest of a large board.

use super::super::grid::{Cell, Grid};
use super::ACCENT;
use super::viewport::{Viewport, middle};
use crate::ui::{Area, Rect, Style};

/// Numbers the rows and columns, with those of the cursor highlighted. Where not every column has room for its number,
/// the cursor's takes the place of its neighbours'.
pub fn draw_labels(area: &mut Area, viewport: &Viewport, grid: Grid, cursor: Option<Cell>) {
    let (own_row, own_column) = cursor.map(|cell| grid.row_and_column(cell)).unzip();
    let style = |is_own| if is_own { Style::text(ACCENT).bold() } else { Style::DIM };
    for row in viewport.rows.clone() {
        let (label, y) = ((row + 1).to_string(), middle(viewport.cell_rect(row, viewport.columns.start)).y);
        area.text(viewport.field.x - 1 - label.len() as i32, y, &label, style(own_row == Some(row)));
    }
    let digits = |column: usize| (column + 1).ilog10() as i32 + 1;
    let is_crowded = digits(viewport.columns.end - 1) >= viewport.pitch.width;
    let step = if is_crowded { [2, 2, 5][digits(viewport.columns.end - 1) as usize - 1] } else { 1 };
    for column in viewport.columns.clone() {
        let is_own = own_column == Some(column);
        let gives_way = is_crowded && own_column.is_some_and(|own| own.abs_diff(column) == 1);
        if is_own || ((column + 1) % step == 0 && !gives_way) {
            let x = middle(viewport.cell_rect(viewport.rows.start, column)).x - digits(column) / 2;
            area.text(x, viewport.field.y - 1, &(column + 1).to_string(), style(is_own));
        }
    }
}

/// Returns each scrolling arrow, with the cell that a click on it brings into view, half a pane further on.
pub fn arrows(viewport: &Viewport, grid: Grid) -> impl Iterator<Item = (Rect, &'static str, Cell)> {
    let (field, rows, columns) = (viewport.field, &viewport.rows, &viewport.columns);
    let (down, across) = (rows.len() / 2, columns.len() / 2);
    let (row, column) = (rows.start + down, columns.start + across);
    let cell = |row: usize, column: usize| row.min(grid.height - 1) * grid.width + column.min(grid.width - 1);
    let at = |x, y| Rect::new(x, y, 1, 1);
    let level = field.y + field.height / 2;
    [
        (rows.start > 0, at(field.right(), field.y), "▲", cell(rows.start.saturating_sub(down + 1), column)),
        (rows.end < grid.height, at(field.right(), field.bottom() - 1), "▼", cell(rows.end + down, column)),
        (columns.start > 0, at(field.x - 1, level), "◀", cell(row, columns.start.saturating_sub(across + 1))),
        (columns.end < grid.width, at(field.right(), level), "▶", cell(row, columns.end + across)),
    ]
    .into_iter()
    .filter_map(|(is_more, rect, arrow, cell)| is_more.then_some((rect, arrow, cell)))
}

pub fn draw_cursor(area: &mut Area, rect: Rect, has_lines: bool) {
    let (at, style) = (middle(rect), Style::text(ACCENT).bold());
    if has_lines {
        let border = rect.inset(-1, -1);
        let edge = |left, right| format!("{left}{}{right}", "━".repeat(rect.width as usize));
        area.text(border.x, border.y, &edge('┏', '┓'), style);
        area.text(border.x, rect.bottom(), &edge('┗', '┛'), style);
    }
    let sides = if has_lines && area.appearance().unicode() { ['┃', '┃'] } else { ['[', ']'] };
    let columns = if has_lines { [rect.x - 1, rect.right()] } else { [at.x - 1, at.x + 1] };
    for (x, side) in columns.into_iter().zip(sides) {
        area.fill(Rect { x, width: 1, ..rect }, side, style);
    }
}
