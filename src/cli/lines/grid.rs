//! Reads out one row, one column or one cell's neighbours, for someone who cannot see the board.

use crate::i18n::{Msg, list, msg, tr, trn};

const NEIGHBOURS: [(isize, isize, Msg); 8] = [
    (-1, -1, msg!("above left")),
    (-1, 0, msg!("above")),
    (-1, 1, msg!("above right")),
    (0, -1, msg!("to the left")),
    (0, 1, msg!("to the right")),
    (1, -1, msg!("below left")),
    (1, 0, msg!("below")),
    (1, 1, msg!("below right")),
];

/// Answers `/row`, `/col` or `/at`, given the names of the cells row by row.
pub fn answer(command: &str, numbers: &str, cells: &[Vec<String>]) -> Result<Vec<String>, String> {
    let (rows, columns) = (cells.len(), cells.iter().map(Vec::len).max().unwrap_or(0));
    let words = numbers.split([' ', ',', '\t']).filter(|word| !word.is_empty());
    let numbers: Vec<usize> = words.map(|word| word.parse().unwrap_or(0)).collect();
    let (is_row, is_column) = (|row| (1..=rows).contains(&row), |column| (1..=columns).contains(&column));
    match (command, &numbers[..]) {
        ("/row", &[row]) if is_row(row) => Ok(vec![tr!("Row {row}: {cells}.", row, cells = read_row(&cells[row - 1]))]),
        ("/col", &[column]) if is_column(column) => {
            let cells: Vec<String> = cells.iter().filter_map(|row| row.get(column - 1).cloned()).collect();
            Ok(vec![tr!("Column {column}: {cells}.", column, cells = read_column(&cells))])
        }
        ("/at", &[row, column]) if is_row(row) && is_column(column) => Ok(read_cell(cells, row, column)),
        ("/row", _) => Err(tr!("Say /row and a number from 1 to {rows}.", rows)),
        ("/col", _) => Err(tr!("Say /col and a number from 1 to {columns}.", columns)),
        _ => Err(tr!("Say /at, a row from 1 to {rows} and a column from 1 to {columns}.", rows, columns)),
    }
}

/// Returns each run of equal cells as its first number, its last number and the cell's name.
fn runs(cells: &[String]) -> impl Iterator<Item = (usize, usize, &String)> {
    cells.chunk_by(|one, other| one == other).scan(0, |last, run| {
        let first = *last + 1;
        *last += run.len();
        Some((first, *last, &run[0]))
    })
}

fn read_row(cells: &[String]) -> String {
    list(runs(cells).map(|(first, last, cell)| {
        if first == last {
            tr!("column {first} is {cell}", first, cell)
        } else {
            tr!("columns {first} to {last} are {cell}", first, last, cell)
        }
    }))
}

fn read_column(cells: &[String]) -> String {
    list(runs(cells).map(|(first, last, cell)| {
        if first == last {
            tr!("row {first} is {cell}", first, cell)
        } else {
            tr!("rows {first} to {last} are {cell}", first, last, cell)
        }
    }))
}

/// Names a cell, and then its neighbours with those of one kind together.
fn read_cell(cells: &[Vec<String>], row: usize, column: usize) -> Vec<String> {
    let at = |down, right| cells.get((row - 1).checked_add_signed(down)?)?.get((column - 1).checked_add_signed(right)?);
    let mut kinds: Vec<(&String, Vec<Msg>)> = Vec::new();
    for (cell, side) in NEIGHBOURS.iter().filter_map(|&(down, right, side)| Some((at(down, right)?, side))) {
        match kinds.iter_mut().find(|(kind, _)| *kind == cell) {
            Some((_, sides)) => sides.push(side),
            None => kinds.push((cell, vec![side])),
        }
    }
    let own = at(0, 0).map(|cell| tr!("Row {row}, column {column} is {cell}.", row, column, cell));
    let around = kinds.into_iter().map(|(cell, sides)| {
        trn!(
            sides.len(),
            "The cell {sides} is {cell}.",
            "The {count} cells {sides} are {cell}.",
            cell,
            sides = list(&sides)
        )
    });
    own.into_iter().chain(around).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(command: &str, numbers: &str) -> Result<String, String> {
        let row = |text: &str| text.split(' ').map(String::from).collect();
        answer(command, numbers, &[row("hidden hidden hidden 1"), row("flag 2 1 1")]).map(|lines| lines.join(" "))
    }

    #[test]
    fn runs_are_read_as_one_and_neighbours_by_kind() {
        assert_eq!(ask("/row", "1").unwrap(), "Row 1: columns 1 to 3 are hidden, column 4 is 1.");
        assert_eq!(ask("/col", "4").unwrap(), "Column 4: rows 1 to 2 are 1.");
        let corner = "Row 2, column 1 is flag. The 2 cells above, above right are hidden. The cell to the right is 2.";
        assert_eq!(ask("/at", "2, 1").unwrap(), corner);
    }

    #[test]
    fn a_number_off_the_board_is_refused_with_the_range() {
        for numbers in ["0", "3", "", "x", "1 1", "99999999999999999999999"] {
            assert_eq!(ask("/row", numbers).unwrap_err(), "Say /row and a number from 1 to 2.");
        }
    }
}
