//! Minesweeper, with boards that need no guessing and the figures that timed players use.

mod board;
mod coach;
mod deal;
mod formats;
mod grid;
mod layout;
mod moves;
mod multiplayer;
mod options;
mod rules;
mod screen;
mod solver;
mod speech;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use deal::Start;
use grid::Grid;
use moves::{Event, MOVES_HELP, Move, MoveKind};
use options::Level;
use rules::FlagUse;
pub use rules::Minesweeper;
use view::View;

use crate::engine::{Ending, Game, GameInfo, GameOptions, OptionSpec, Setup, SetupError, Showcase, StatusRow};
use crate::i18n::{msg, percent, thousands, tr, trn};
use crate::rules::{OptionValues, Outcome, Rank, Report, Rules};
use crate::ui::{Hue, Line, Style};

/// The most wrong flags that the log names.
const WRONG_FLAGS_NAMED: usize = 3;
/// The last word in the name of a record table for games without flags.
const NO_FLAGS: &str = "no-flags";

/// Names a board as results store it: `expert`, or `20×10/30`.
fn board_key(grid: Grid, mines: usize) -> String {
    Level::of(grid, mines).map_or_else(|| format!("{grid}/{mines}"), |level| level.name.to_owned())
}

fn board_label(key: &str) -> String {
    Level::named(key).map_or_else(|| key.to_owned(), |level| level.label.to_string())
}

fn board_name(view: &View) -> String {
    board_label(&board_key(view.grid(), view.mines))
}

/// Returns the figures for the results card.
fn figures(view: &View) -> Vec<StatusRow> {
    let three_bv = view.revealed.as_ref().map(|revealed| StatusRow::new("3BV", revealed.three_bv_text()));
    let clicks = [
        StatusRow::new(tr!("Clicks"), thousands(view.clicks)),
        StatusRow::new(tr!("Wasted clicks"), thousands(view.wasted_clicks)),
    ];
    let efficiency = view.efficiency().map(|share| StatusRow::new(tr!("Efficiency"), percent(share)));
    three_bv.into_iter().chain(clicks).chain(efficiency).collect()
}

impl Game for Minesweeper {
    type Screen = screen::MinesweeperScreen;
    type Coach = coach::MinesweeperCoach;

    const INFO: &'static GameInfo = &GameInfo {
        name: "mines",
        aliases: &["minesweeper"],
        title: msg!("Minesweeper"),
        tagline: msg!("Clear the field by logic, with no guessing"),
        rules: &[
            msg!(
                "Open every cell that is not a mine. An open cell shows how many of the eight round it are mines, and a blank opens its neighbours by itself. The first cell is never a mine; on a no-guessing board, reasoning alone finds all the rest."
            ),
            msg!(
                "Flag the mines that you find, or mark a cell as doubtful. Opening a number that has as many flags round it is a chord: it opens all its other neighbours, and loses if a flag was wrong. With the mouse, left opens or chords, right flags and middle marks. A button acts when you release it, so drag away to cancel."
            ),
            msg!(
                "A seeded or daily game marks a cell: start there to have the same board as everyone else. 3BV is the fewest clicks that clear a board without chords, so 3BV/s compares speeds across boards. Efficiency is 3BV divided by your clicks, wasted ones included."
            ),
        ],
        moves: MOVES_HELP,
        accent: Hue::Cyan,
        undo: true,
        clock: true,
        real_time: false,
        daily: true,
    };

    const SHOWCASE: Showcase = Showcase { seed: 1, options: &[], moves: "open 5 5;flag 3 3;flag 4 8;flag 8 5" };

    const IS_TIMED: bool = true;
    const TIMED_FIGURES: &'static [&'static str] = &["3bv/s"];
    const LESSONS: &'static str = include_str!("lessons.ron");

    fn options() -> Vec<OptionSpec> {
        options::Options::specs()
    }

    fn start(setup: &mut Setup) -> Result<Self, SetupError> {
        options::start(setup)
    }

    /// Gives the same mines with the same first cell already open, since only that one is sure to be safe.
    fn retry(&self, reached: &Self) -> Self {
        let mut again = self.clone();
        let first = reached.first.map(|place| Move { layout: reached.layout().cloned(), ..MoveKind::Open.at(place) });
        let is_under_way = first.is_some_and(|first| again.apply(&first).is_ok()) && again.outcome().is_none();
        if is_under_way && self.layout().is_none() { again } else { self.clone() }
    }

    fn settled_options(&self) -> OptionValues {
        options::settled(self)
    }

    fn spoken(played: &Move) -> String {
        played.kind.at(played.place).to_string()
    }

    fn caption(played: &Move, _: &View) -> String {
        let (row, column) = (played.place.0, played.place.1);
        match played.kind {
            MoveKind::Open => tr!("open {row},{column}", row, column),
            MoveKind::Chord => tr!("chord {row},{column}", row, column),
            // A review does not judge these.
            MoveKind::Flag | MoveKind::Mark => Self::spoken(played),
        }
    }

    fn narrate(event: &Event, _: &View) -> Option<Line> {
        Some(match *event {
            Event::Opened { from, cells } => {
                trn!(cells, "Opened {count} cell at {from}.", "Opened {count} cells from {from}.", from).into()
            }
            Event::Exploded(place) => Line::new(tr!("A mine at {place}!", place), Style::text(Hue::Red).bold()),
            Event::Flagged(place) => tr!("Flagged {place}.", place).into(),
            Event::Marked(place) => tr!("Marked {place}.", place).into(),
            Event::Cleared(place) => tr!("Cleared the flag or mark at {place}.", place).into(),
        })
    }

    fn describe(view: &View) -> Vec<String> {
        speech::describe(view)
    }

    fn describe_change(before: &View, after: &View) -> Vec<String> {
        speech::describe_change(before, after)
    }

    fn grid(view: &View) -> Option<Vec<Vec<String>>> {
        Some(speech::grid(view))
    }

    fn summary(view: &View) -> String {
        tr!("{board}, {share} cleared", board = board_name(view), share = percent(view.cleared()))
    }

    fn ending(view: &View, outcome: Outcome) -> Ending {
        let figures = figures(view);
        if outcome == Outcome::Won {
            return Ending { figures, ..Ending::new(tr!("Cleared")) };
        }
        let wrong = view.wrong_flags().into_iter().take(WRONG_FLAGS_NAMED);
        let lines = wrong.map(|place| tr!("The flag at {place} was wrong.", place)).chain([Self::summary(view)]);
        let headline = if view.board.has_exploded() { tr!("You hit a mine") } else { tr!("Game over") };
        Ending { figures, lines: lines.map(Line::from).collect(), ..Ending::new(headline) }
    }

    fn report(&self, clock: Duration) -> Report {
        let grid = self.board.grid();
        let mut table = format!("{} {}", board_key(grid, self.mines), self.start);
        if self.flag_use == FlagUse::Forbidden {
            table = format!("{table} {NO_FLAGS}");
        }
        let Some(layout) = self.layout().filter(|_| self.outcome() == Some(Outcome::Won)) else {
            return Report::new(table, None);
        };
        let three_bv = layout.needed_clicks(grid).len() as f64;
        Report::new(table, Some(Rank::Millis(clock.as_millis() as u64)))
            .figure("3bv", three_bv)
            .figure("3bv/s", three_bv / clock.as_secs_f64())
            .figure("3bv/click", three_bv / self.clicks as f64)
            .tag("style", if self.flag_use == FlagUse::Used { "flags" } else { NO_FLAGS })
    }

    fn deal_kind(table: &str) -> String {
        table.trim_end_matches(NO_FLAGS).trim_end().to_owned()
    }

    fn label(key: &str) -> Option<String> {
        match key {
            "3bv" => Some("3BV".into()),
            "3bv/s" => Some("3BV/s".into()),
            "3bv/click" => Some(tr!("Efficiency (3BV/click)")),
            "cells opened" => Some(tr!("Cells opened")),
            "style" => Some(tr!("mines" => "Style")),
            "flags" => Some(tr!("With flags")),
            NO_FLAGS => Some(tr!("No flags")),
            table => {
                let (board, start) = table.split_once(' ')?;
                let (start, style) = start.split_once(' ').unwrap_or((start, ""));
                let label = format!("{} · {}", board_label(board), start.parse::<Start>().ok()?.label());
                Some(if style == NO_FLAGS { format!("{label} · {}", tr!("No flags")) } else { label })
            }
        }
    }
}
