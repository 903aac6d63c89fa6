//! Minesweeper.

mod board;
mod coach;
mod deal;
mod grid;
mod layout;
mod logic;
mod moves;
mod multiplayer;
mod options;
mod rules;
mod screen;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use deal::Start;
use grid::Grid;
use moves::{Event, Move, Verb};
use options::Level;
pub use rules::Minesweeper;
use view::View;

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase};
use crate::i18n::{msg, percent, thousands, tr, trn};
use crate::rules::{OptionValues, Outcome, Rank, Report, Rules};
use crate::ui::{Hue, Line, Style};

/// The most wrong flags that the log names.
const WRONG_FLAGS_NAMED: usize = 3;

/// `expert`, or `20×10/30`.
fn board_key(grid: Grid, mines: usize) -> String {
    Level::of(grid, mines).map_or_else(|| format!("{grid}/{mines}"), |level| level.name.to_owned())
}

fn board_label(key: &str) -> String {
    Level::named(key).map_or_else(|| key.to_owned(), |level| level.label.to_string())
}

fn board_name(view: &View) -> String {
    board_label(&board_key(view.grid(), view.mines))
}

/// Column numbers, written downwards so that each stands over its column.
fn column_heads(grid: Grid, margin: usize) -> impl Iterator<Item = String> {
    (0..=grid.width.ilog10()).rev().map(move |power| {
        let digit = |column: usize| match column / 10_usize.pow(power) {
            0 => "  ".to_owned(),
            leading => format!(" {}", leading % 10),
        };
        " ".repeat(margin + 1) + &(1..=grid.width).map(digit).collect::<String>()
    })
}

impl Game for Minesweeper {
    type Screen = screen::Minefield;
    type Coach = coach::Sapper;

    const INFO: &'static GameInfo = &GameInfo {
        name: "mines",
        aliases: &["minesweeper"],
        title: msg!("Minesweeper"),
        pitch: msg!("Clear the field by logic, with no guessing"),
        rules: &[
            msg!(
                "Open every cell that is not a mine. An open cell shows how many of the eight round it are mines, and a blank opens its neighbours by itself. The first cell is never a mine; on a no-guessing board, reasoning alone finds all the rest."
            ),
            msg!(
                "Flag the mines that you find, or mark a cell as doubtful. Opening a number that has as many flags round it is a chord: it opens all its other neighbours, and loses if a flag was wrong. With the mouse, left opens or chords, right flags and middle marks."
            ),
            msg!(
                "A seeded or daily game marks a cell: start there to have the same board as everyone else. 3BV is the fewest clicks that clear a board without chords, so 3BV/s compares speeds across boards."
            ),
        ],
        moves: msg!("A move is open, chord, flag or mark, then a row and a column: open 3 5."),
        accent: Hue::Cyan,
        undo: true,
        clock: true,
        real_time: false,
        daily: true,
    };

    const SHOWCASE: Showcase = Showcase { seed: 1, options: &[], moves: "open 5 5;flag 3 3;flag 4 8;flag 8 5" };

    fn options() -> Vec<OptionSpec> {
        options::Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        options::start(setup)
    }

    /// The same mines, with the same first cell already open, since only that one is sure to be safe.
    fn retry(&self, reached: &Self) -> Self {
        let mut again = self.clone();
        let first = reached.first.map(|place| Move { lays: reached.layout().cloned(), ..Verb::Open.at(place) });
        let is_under_way = first.is_some_and(|first| again.apply(&first).is_ok()) && again.outcome().is_none();
        if is_under_way && self.layout().is_none() { again } else { self.clone() }
    }

    fn settled_options(&self) -> OptionValues {
        options::settled(self)
    }

    fn spoken(played: &Move) -> String {
        played.verb.at(played.place).to_string()
    }

    fn caption(played: &Move, _: &View) -> String {
        let (row, column) = (played.place.0, played.place.1);
        match played.verb {
            Verb::Open => tr!("open {row},{column}", row, column),
            Verb::Chord => tr!("chord {row},{column}", row, column),
            // A review passes over these.
            Verb::Flag | Verb::Mark => Self::spoken(played),
        }
    }

    fn narrate(event: &Event, _: &View) -> Option<Line> {
        Some(match *event {
            Event::Opened { from, cells } => {
                trn!(cells, "Opened {count} cell at {from}.", "Opened {count} cells from {from}.", from).into()
            }
            Event::Blown(place) => Line::new(tr!("A mine at {place}!", place), Style::text(Hue::Red).bold()),
            Event::Flagged(place) => tr!("Flagged {place}.", place).into(),
            Event::Marked(place) => tr!("Marked {place}.", place).into(),
            Event::Wiped(place) => tr!("Took it off {place}.", place).into(),
        })
    }

    fn describe(view: &View) -> Vec<String> {
        let margin = view.grid().height.to_string().len();
        let spaced = |row: String| row.chars().flat_map(|symbol| [' ', symbol]).collect::<String>();
        let rows = (1..).zip(view.rows()).map(|(number, row)| format!("{number:>margin$}:{}", spaced(row)));
        let (mines, cells) = (thousands(view.mines_left()), thousands(view.to_open()));
        let counts = view.revealed.is_none().then(|| tr!("Mines left: {mines}. Cells to open: {cells}.", mines, cells));
        let start = view.start_at.map(|place| tr!("Start at {place} for the same board as everyone else.", place));
        column_heads(view.grid(), margin).chain(rows).chain(counts).chain(start).collect()
    }

    fn summary(view: &View) -> String {
        tr!("{board}, {share} cleared", board = board_name(view), share = percent(view.cleared()))
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        if let (Outcome::Won, Some(revealed)) = (outcome, &view.revealed) {
            let least = thousands(revealed.least_clicks);
            let line = trn!(view.clicks, "3BV {least}, in {count} click.", "3BV {least}, in {count} clicks.", least);
            return Ending { lines: vec![line.into()], ..Ending::new(tr!("Cleared")) };
        }
        let wrong = view.wrong_flags().into_iter().take(WRONG_FLAGS_NAMED);
        let lines = wrong.map(|place| tr!("The flag at {place} was wrong.", place)).chain([Self::summary(view)]);
        let headline = if view.board.is_blown() { tr!("You hit a mine") } else { tr!("Game over") };
        Ending { lines: lines.map(Line::from).collect(), ..Ending::new(headline) }
    }

    fn report(&self, clock: Duration) -> Report {
        let grid = self.board.grid();
        let table = format!("{} {}", board_key(grid, self.mines), self.start);
        let Some(layout) = self.layout().filter(|_| self.outcome() == Some(Outcome::Won)) else {
            return Report::new(table, None);
        };
        let least = layout.least_clicks(grid) as f64;
        Report::new(table, Some(Rank::Millis(clock.as_millis() as u64)))
            .figure("3bv", least)
            .figure("3bv/s", least / clock.as_secs_f64())
            .figure("3bv/click", least / self.clicks as f64)
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "3bv" => Some("3BV".into()),
            "3bv/s" => Some("3BV/s".into()),
            "3bv/click" => Some(tr!("3BV/click")),
            "cells opened" => Some(tr!("Cells opened")),
            table => {
                let (board, start) = table.split_once(' ')?;
                Some(format!("{} · {}", board_label(board), start.parse::<Start>().ok()?.label()))
            }
        }
    }
}
