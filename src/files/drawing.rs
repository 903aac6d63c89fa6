//! Reads boards that people draw in a file, with one character for each cell.

/// The characters that a spreadsheet puts between and around cells, and the byte-order mark.
const NOT_CELLS: &str = ",;\"\u{feff}";

/// Gives each line's number, counted from 1, and its cells. A blank line has no cells.
pub fn drawn_rows(text: &str) -> impl Iterator<Item = (usize, impl Iterator<Item = char>)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..).zip(lines.map(|line| line.chars().filter(|&it| !it.is_whitespace() && !NOT_CELLS.contains(it))))
}
