//! Turns the change in one row of cells into runs of text, each in one paint.

use std::ops::Range;

use crate::ui::{Cell, Paint, Palette};

/// How far a space looks for text whose paint it can share, on a coloured background and on none.
const REACH_ON_COLOUR: usize = 12;
const REACH: usize = 4;

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub x: usize,
    pub text: String,
    pub paint: Paint,
}

/// From the first column in which two rows differ to the last, with room for spaces to look around.
pub fn changed_columns(old: &[Cell], new: &[Cell]) -> Option<Range<usize>> {
    if Cell::all_same(old, new) {
        return None;
    }
    let differ = |(old, new): (&Cell, &Cell)| old != new;
    let (first, last) = (old.iter().zip(new).position(differ)?, old.iter().zip(new).rposition(differ)?);
    Some(first.saturating_sub(REACH_ON_COLOUR)..last + 1 + REACH_ON_COLOUR)
}

/// What to write so that these columns of `old` look like those of `new`.
pub fn runs(old: &[Cell], new: &[Cell], columns: Range<usize>, palette: &Palette) -> Vec<Run> {
    let (old, new) = (&old[columns.clone()], &new[columns.clone()]);
    if Cell::all_same(old, new) {
        return Vec::new();
    }
    let paints = paints(new, palette);
    let mut runs: Vec<Run> = Vec::new();
    // After anything but ASCII the place is given afresh, in case curses disagrees about a width.
    let mut continues_at = None;
    for (x, cell) in new.iter().enumerate().filter(|&(x, cell)| old[x] != *cell) {
        let is_same_space =
            old[x].is_space() && cell.is_space() && bare_paint(palette.paint(old[x].style())) == bare_paint(paints[x]);
        if is_same_space || (cell.is_right_half() && x > 0) {
            continue;
        }
        let paint = if cell.is_space() { borrowed_paint(new, &paints, x) } else { paints[x] };
        if continues_at != Some(x) || runs.last().is_none_or(|run| run.paint != paint) {
            runs.push(Run { x: columns.start + x, text: String::new(), paint });
        }
        let is_cut = cell.is_right_half() || (x + 1 == new.len() && cell.characters().any(is_wide));
        if let Some(run) = runs.last_mut() {
            run.text.extend(if is_cut { &Cell::BLANK } else { cell }.characters());
        }
        continues_at = cell.characters().all(|character| character.is_ascii()).then_some(x + 1);
    }
    runs
}

fn paints(row: &[Cell], palette: &Palette) -> Vec<Paint> {
    let mut paints = Vec::with_capacity(row.len());
    for stretch in row.chunk_by(Cell::has_style_of) {
        paints.resize(paints.len() + stretch.len(), palette.paint(stretch[0].style()));
    }
    paints
}

fn is_wide(character: char) -> bool {
    crate::ui::char_width(character) == 2
}

/// Without what cannot be seen on a space.
pub fn bare_paint(paint: Paint) -> Paint {
    if paint.reverse || paint.underline { paint } else { Paint { text: None, bold: false, ..paint } }
}

/// A space shows no text colour, so it borrows that of the text beside it: a change of colour
/// costs up to 22 bytes.
fn borrowed_paint(row: &[Cell], paints: &[Paint], x: usize) -> Paint {
    let bare = bare_paint(paints[x]);
    let reach = if bare.background.is_some() { REACH_ON_COLOUR } else { REACH };
    let is_text = |x: &usize| !row[*x].is_space();
    let is_joined = |between: &[Paint]| between.iter().all(|&paint| bare_paint(paint) == bare);
    let right = (x + 1..row.len()).take(reach).find(is_text).filter(|&text| is_joined(&paints[x..=text]));
    let left = || (0..x).rev().take(reach).find(is_text).filter(|&text| is_joined(&paints[text..x]));
    right.or_else(left).map_or(bare, |text| paints[text])
}
