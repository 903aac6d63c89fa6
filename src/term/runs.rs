//! Turns the change in one row of cells into runs of text that each have one set of colours.

use std::ops::Range;

use crate::ui::{Cell, Paint, Palette, char_width};

/// Text to be written at column `x`.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub x: usize,
    pub text: String,
    pub paint: Paint,
}

/// Returns what to write so that these columns of `old` look like those of `new`.
pub fn runs(old: &[Cell], new: &[Cell], columns: Range<usize>, palette: &Palette) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    // A new run starts after any character outside ASCII, in case curses disagrees about its width.
    let mut continues_at = None;
    for x in columns.clone().filter(|&x| old[x] != new[x]) {
        let (cell, paint) = (&new[x], palette.paint(new[x].style()));
        if cell.is_right_half() && x > columns.start {
            continue;
        }
        if continues_at != Some(x) || runs.last().is_none_or(|run| run.paint != paint) {
            runs.push(Run { x, text: String::new(), paint });
        }
        // Half of a wide character cannot be drawn, so one that lies across either end becomes a space.
        let is_cut = cell.is_right_half() || (x + 1 == columns.end && cell.characters().any(|it| char_width(it) == 2));
        if let Some(run) = runs.last_mut() {
            run.text.extend(if is_cut { &Cell::BLANK } else { cell }.characters());
        }
        continues_at = cell.characters().all(|character| character.is_ascii()).then_some(x + 1);
    }
    runs
}
