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
    let paints = paints(&new[columns.clone()], palette);
    // A new run starts after any character outside ASCII, in case curses disagrees about its width.
    let mut continues_at = None;
    for (x, paint) in columns.clone().zip(paints).filter(|&(x, _)| old[x] != new[x]) {
        let cell = &new[x];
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

/// Returns each cell's paint. A stretch that is all spaces gets no text colour, which it could not show and
/// which would double the bytes that a change of background takes.
fn paints(cells: &[Cell], palette: &Palette) -> impl Iterator<Item = Paint> {
    cells.chunk_by(|a, b| a.style() == b.style()).flat_map(|stretch| {
        let paint = palette.paint(stretch[0].style());
        let is_blank = stretch.iter().all(|cell| cell.characters().eq([' ']));
        std::iter::repeat_n(if is_blank { visible_on_space(paint) } else { paint }, stretch.len())
    })
}

/// Removes the text colour and boldness, unless reverse video or an underline shows them on a space.
pub fn visible_on_space(paint: Paint) -> Paint {
    if paint.reverse || paint.underline { paint } else { Paint { text: None, bold: false, ..paint } }
}
