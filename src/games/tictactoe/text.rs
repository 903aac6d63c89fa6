//! The game in words: for the log, for line mode and for the results card.

use super::board::{Board, Mark, Square};
use super::rules::{Marked, View};
use crate::engine::{Ending, StatusRow};
use crate::i18n::{list, tr};
use crate::rules::Outcome;
use crate::ui::{Hue, Line, Style};

pub fn hue(mark: Mark) -> Hue {
    if mark == Mark::X { Hue::Blue } else { Hue::Orange }
}

pub fn move_line(Marked(mark, square): Marked) -> Line {
    Line::new(mark.to_string(), Style::text(hue(mark)).bold()).and(tr!(" takes {square}", square), Style::PLAIN)
}

/// Says that it is the turn of `mark`.
pub fn turn(view: &View, mark: Mark) -> String {
    if view.you == Some(mark) { tr!("Your move, as {mark}", mark) } else { tr!("{mark} to move", mark) }
}

/// Names each square's contents, row by row.
pub fn grid(board: Board) -> Vec<Vec<String>> {
    let name = |square| board.at(square).map_or_else(|| tr!("free square {square}", square), |mark| mark.to_string());
    Square::all().map(name).collect::<Vec<_>>().chunks(3).map(<[String]>::to_vec).collect()
}

pub fn describe(view: &View) -> Vec<String> {
    let held = [Mark::X, Mark::O].into_iter().filter(|&mark| view.board.count(mark) > 0);
    let held = held.map(|mark| tr!("{mark} has {squares}.", mark, squares = list(view.board.squares_of(mark))));
    held.chain(prompt(view)).collect()
}

/// Says whose turn it is and which squares are free, unless the game is over.
pub fn prompt(view: &View) -> Option<String> {
    let turn = turn(view, view.turn?);
    Some(if view.board == Board::default() {
        tr!("{turn}. Squares 1 to 9 are free, numbered across from the top left.", turn)
    } else {
        tr!("{turn}. Free: {squares}.", turn, squares = list(view.board.free()))
    })
}

pub fn ending(view: &View, outcome: Outcome) -> Ending {
    let headline = match view.winner {
        Some(mark) if view.you == Some(mark) => tr!("You win"),
        Some(mark) if view.is_computer(mark) => tr!("The computer wins"),
        Some(mark) => tr!("{mark} wins", mark),
        None if outcome == Outcome::Draw => tr!("A draw"),
        None => tr!("Game over"),
    };
    let mut figures = vec![
        StatusRow::new(tr!("Opponent"), view.level.label().get()),
        StatusRow::new(tr!("Squares marked"), (9 - view.board.free().count()).to_string()),
    ];
    figures.extend(view.you.map(|mark| StatusRow::new(tr!("Your mark"), mark.to_string())));
    let lines = view.winner.into_iter().flat_map(|mark| view.board.lines_of(mark));
    let lines = lines.map(|line| tr!("Three in a row: {squares}.", squares = list(line)).into()).collect();
    Ending { figures, lines, ..Ending::new(headline) }
}
