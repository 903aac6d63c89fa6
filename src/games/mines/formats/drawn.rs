//! Reads rows of `*` for a mine, and `.` or a digit for a safe cell.

use super::super::grid::{Grid, SIDES};
use super::{ImportedBoard, too_large};
use crate::files::drawn_rows;
use crate::i18n::{tr, trn};
use crate::ui::clean;

/// Reads the rows and skips blank lines. Errors count lines from the `lines_before` that precede `text` in its file.
pub fn read(text: &str, lines_before: usize) -> Result<ImportedBoard, String> {
    let (mut symbols, mut row_lines, mut width) = (Vec::new(), Vec::new(), 0);
    for (line, row) in drawn_rows(text) {
        let (line, row) = (lines_before + line, row.take(SIDES.end() + 1).collect::<Vec<char>>());
        if let Some(symbol) = row.iter().find(|symbol| !matches!(symbol, '*' | '.' | '0'..='8')) {
            let symbol = clean(&symbol.to_string());
            return Err(tr!("line {line} has \"{symbol}\", but a layout has only *, . and 0 to 8", line, symbol));
        }
        let found = row.len();
        if found == 0 {
            continue;
        }
        if found.max(row_lines.len() + 1) > *SIDES.end() {
            return Err(too_large());
        }
        if width > 0 && found != width {
            return Err(tr!("line {line} is {found} wide, but the first row is {width}", line, found, width));
        }
        width = found;
        row_lines.push(line);
        symbols.extend(row);
    }
    let mines: Vec<bool> = symbols.iter().map(|&symbol| symbol == '*').collect();
    let board = ImportedBoard::new(Grid::new(width, row_lines.len()), &mines)?;
    check_numbers(&board, &symbols, &row_lines).map(|()| board)
}

/// Refuses numbers that disagree with the mines, since the grid was then not meant as it has been read.
fn check_numbers(board: &ImportedBoard, symbols: &[char], row_lines: &[usize]) -> Result<(), String> {
    // Some programs write 0 for every safe cell.
    if !symbols.iter().any(|symbol| matches!(symbol, '1'..='8')) {
        return Ok(());
    }
    for (cell, number) in symbols.iter().enumerate().filter_map(|(cell, symbol)| Some((cell, symbol.to_digit(10)?))) {
        let mines = board.layout.number(board.grid, cell);
        if u32::from(mines) != number {
            return Err(trn!(
                mines,
                "line {line} has a {number} in column {column}, but {count} mine (*) touches it",
                "line {line} has a {number} in column {column}, but {count} mines (*) touch it",
                line = row_lines[cell / board.grid.width],
                number,
                column = cell % board.grid.width + 1
            ));
        }
    }
    Ok(())
}
