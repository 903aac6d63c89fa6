//! Reads the board of a replay in RAWVF, the text format of the Minesweeper rankings.
//!
//! A replay has lines of `Name: value`, then `Board:` and rows of `0` and `*`, then `Events:` and a line for each
//! movement of the mouse.

use super::super::grid::Place;
use super::{ImportedBoard, drawn};
use crate::i18n::tr;

/// The most lines that are searched for the `Board:` heading.
const LONGEST_HEADER: usize = 500;

fn is_heading(line: &str, name: &str) -> bool {
    line.split_once(':').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case(name))
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

pub fn is_replay(text: &str) -> bool {
    lines(text).take(LONGEST_HEADER).any(|line| is_heading(line, "RawVF_Version") || is_heading(line, "Board"))
}

pub fn read(text: &str) -> Result<ImportedBoard, String> {
    let heading = lines(text).take(LONGEST_HEADER).position(|line| is_heading(line, "Board"));
    let heading = heading.ok_or_else(|| tr!("this RAWVF replay has no line \"Board:\""))?;
    let mut rest = lines(text).skip(heading + 1);
    let rows: String = rest.by_ref().take_while(|line| !line.contains(':')).flat_map(|line| [line, "\n"]).collect();
    let board = drawn::read(&rows, heading + 1)?;

    let actual =
        [("Width", board.grid.width), ("Height", board.grid.height), ("Mines", board.layout.count(board.grid))];
    for (name, found) in actual {
        let line = lines(text).take(heading).find(|line| is_heading(line, name));
        let stated = line.and_then(|line| line.split_once(':')?.1.trim().parse::<usize>().ok());
        if let Some(stated) = stated.filter(|&stated| stated != found) {
            return Err(tr!("the replay says \"{name}: {stated}\", but its board has {found}", name, stated, found));
        }
    }
    let first = rest.find_map(left_release).and_then(|place| board.grid.cell(place));
    Ok(board.starting_at(first))
}

/// Reads the cell of an event such as `0.00 lr 5 3 (72 40)`, which releases the left button on column 5, row 3.
fn left_release(event: &str) -> Option<Place> {
    let mut words = event.split_whitespace().skip(1);
    words.next().filter(|&kind| kind == "lr")?;
    let (column, row) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
    Some(Place(row, column))
}
