//! Boards that people draw in a file, a character to a cell.

/// What a spreadsheet puts between cells, and the mark that an editor may put before them.
const NOT_CELLS: &str = ",;\"\u{feff}";

/// The cells of each line, with the line's number from 1. A blank line has none.
pub fn drawn_rows(text: &str) -> impl Iterator<Item = (usize, impl Iterator<Item = char>)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(|line| line.chars().filter(|&it| !it.is_whitespace() && !NOT_CELLS.contains(it))))
}
