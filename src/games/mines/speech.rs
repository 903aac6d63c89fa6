//! The board and its changes in words that read well aloud.

use super::board::Tile;
use super::deal::Start;
use super::grid::Cell;
use super::view::View;
use crate::i18n::{join_sentences, list, thousands, tr};

/// Cells that are alike are told as a range of columns from this many in a row.
const SHORTEST_RUN: usize = 3;
/// After a move that shows more numbers than this, only the extent of the opening is told.
const MOST_NUMBERS_TOLD: usize = 24;

fn cell_word(view: &View, cell: Cell) -> String {
    match view.board[cell] {
        Tile::Exploded => tr!("exploded mine"),
        _ if view.shows_mine(cell) => tr!("mines" => "mine"),
        _ if view.is_wrong_flag(cell) => tr!("wrong flag"),
        Tile::Hidden => tr!("mines" => "hidden"),
        Tile::Flag => tr!("mines" => "flag"),
        Tile::Mark => tr!("question mark"),
        Tile::Open(0) => tr!("mines" => "blank"),
        Tile::Open(number) => number.to_string(),
    }
}

/// Names each cell, row by row.
pub fn grid(view: &View) -> Vec<Vec<String>> {
    let words: Vec<String> = view.grid().cells().map(|cell| cell_word(view, cell)).collect();
    words.chunks(view.grid().width).map(<[String]>::to_vec).collect()
}

/// Tells cells that stand side by side, the first of them in `column`.
fn tell_cells(column: usize, words: &[String]) -> String {
    if let [word] = words {
        tr!("column {column} is {word}", column, word)
    } else {
        tr!("columns {from} to {to} read {words}", from = column, to = column + words.len() - 1, words = list(words))
    }
}

/// Tells a row as ranges of like cells, with the cells between those listed one by one.
fn tell_row(words: &[String]) -> String {
    let (mut parts, mut told, mut reached) = (Vec::new(), 0, 0);
    for run in words.chunk_by(PartialEq::eq) {
        let (from, to, word) = (reached + 1, reached + run.len(), &run[0]);
        if run.len() == words.len() {
            return tr!("mines" => "all {word}", word);
        }
        if run.len() >= SHORTEST_RUN {
            parts.extend((told < reached).then(|| tell_cells(told + 1, &words[told..reached])));
            // A number straight after the range would be heard as part of it.
            parts.push(if word.starts_with(|it: char| it.is_ascii_digit()) {
                tr!("columns {from} to {to} each show {word}", from, to, word)
            } else {
                tr!("mines" => "columns {from} to {to} {word}", from, to, word)
            });
            told = to;
        }
        reached = to;
    }
    parts.extend((told < reached).then(|| tell_cells(told + 1, &words[told..])));
    parts.join("; ")
}

fn tell_counts(view: &View) -> Option<String> {
    let (mines, cells) = (thousands(view.mines_left()), thousands(view.to_open()));
    view.revealed.is_none().then(|| tr!("Mines left: {mines}. Cells to open: {cells}.", mines, cells))
}

pub fn describe(view: &View) -> Vec<String> {
    let (rows, columns) = (view.grid().height, view.grid().width);
    let (mut lines, mut reached) = (vec![tr!("mines" => "Rows: {rows}. Columns: {columns}.", rows, columns)], 0);
    for alike in grid(view).chunk_by(PartialEq::eq) {
        let (from, to, cells) = (reached + 1, reached + alike.len(), tell_row(&alike[0]));
        lines.push(if from == to {
            tr!("mines" => "Row {row}: {cells}.", row = from, cells)
        } else {
            tr!("mines" => "Rows {from} to {to}: {cells}.", from, to, cells)
        });
        reached = to;
    }
    let start = view.start_at.map(|place| {
        if view.start == Start::Layout {
            tr!("Start at {place}.", place)
        } else {
            tr!("Start at {place} for the same board as everyone else.", place)
        }
    });
    lines.into_iter().chain(tell_counts(view)).chain(start).collect()
}

/// Tells the numbers that a move showed, and then the counts. The log has already said what the move was.
pub fn describe_change(before: &View, after: &View) -> Vec<String> {
    let grid = after.grid();
    if before.grid() != grid || before.board.opened() > after.board.opened() {
        return describe(after);
    }
    let is_new = |&cell: &Cell| before.board[cell].is_covered() && after.board[cell].number().is_some();
    let opened: Vec<Cell> = grid.cells().filter(is_new).collect();
    let numbers: Vec<Cell> = opened.iter().copied().filter(|&cell| after.board[cell] != Tile::Open(0)).collect();
    let news = match (opened.as_slice(), numbers.len()) {
        _ if after.revealed.is_some() => None,
        ([], _) => None,
        (&[cell], _) if after.last == Some(grid.place(cell)) => {
            Some(tr!("It shows {word}.", word = cell_word(after, cell)))
        }
        (_, 1..=MOST_NUMBERS_TOLD) => Some(tr!("New numbers. {rows}", rows = tell_numbers(after, &numbers))),
        (&[first, .., last] | &[first @ last], _) => {
            let columns = || opened.iter().map(|&cell| grid.place(cell).1);
            Some(tr!(
                "The opening spans rows {top} to {bottom} and columns {left} to {right}.",
                top = grid.place(first).0,
                bottom = grid.place(last).0,
                left = columns().min().unwrap_or(1),
                right = columns().max().unwrap_or(1)
            ))
        }
    };
    news.into_iter().chain(tell_counts(after)).collect()
}

/// Tells some cells, which are in reading order, row by row.
fn tell_numbers(view: &View, cells: &[Cell]) -> String {
    let place = |cell| view.grid().place(cell);
    let tell_run =
        |run: &[Cell]| tell_cells(place(run[0]).1, &run.iter().map(|&it| cell_word(view, it)).collect::<Vec<_>>());
    let tell_row = |row: &[Cell]| {
        let runs: Vec<String> = row.chunk_by(|one, two| one + 1 == *two).map(tell_run).collect();
        tr!("mines" => "Row {row}: {cells}.", row = place(row[0]).0, cells = runs.join("; "))
    };
    join_sentences(cells.chunk_by(|&one, &two| place(one).0 == place(two).0).map(tell_row))
}
