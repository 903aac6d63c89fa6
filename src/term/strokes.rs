//! Turns the change in one row of cells into runs of text, each in one paint.

use std::ops::Range;

use crate::ui::{Cell, Paint, Palette};

/// How far a space looks for text whose paint it can share, on a coloured background and on none.
const REACH_ON_COLOUR: usize = 12;
const REACH: usize = 2;

#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    pub x: usize,
    pub text: String,
    pub paint: Paint,
}

/// What to write so that these columns of `old` look like those of `new`.
pub fn runs(old: &[Cell], new: &[Cell], columns: Range<usize>, palette: &Palette) -> Vec<Run> {
    let (old, new) = (&old[columns.clone()], &new[columns.clone()]);
    let mut runs: Vec<Run> = Vec::new();
    // After anything but ASCII the place is given afresh, in case curses disagrees about a width.
    let mut continues_at = None;
    for (x, cell) in new.iter().enumerate() {
        if looks_same(&old[x], cell, palette) || (cell.is_right_half() && x > 0) {
            continue;
        }
        let paint = paint_at(new, x, palette);
        if continues_at != Some(x) || runs.last().is_none_or(|run| run.paint != paint) {
            runs.push(Run { x: columns.start + x, text: String::new(), paint });
        }
        let is_cut = cell.is_right_half() || (x + 1 == new.len() && cell.characters().any(is_wide));
        if let Some(run) = runs.last_mut() {
            if is_cut {
                run.text.push(' ');
            } else {
                run.text.extend(cell.characters());
            }
        }
        continues_at = cell.characters().all(|character| character.is_ascii()).then_some(x + 1);
    }
    runs
}

fn is_wide(character: char) -> bool {
    crate::text::char_width(character) == 2
}

fn looks_same(old: &Cell, new: &Cell, palette: &Palette) -> bool {
    let bare = |cell: &Cell| bare_paint(palette.paint(cell.style));
    old == new || (old.is_space() && new.is_space() && bare(old) == bare(new))
}

/// Without what cannot be seen on a space.
pub fn bare_paint(paint: Paint) -> Paint {
    if paint.reverse || paint.underline { paint } else { Paint { text: None, bold: false, ..paint } }
}

/// A space shows no text colour, so it borrows that of the text beside it: a change of colour
/// costs up to 22 bytes.
fn paint_at(row: &[Cell], x: usize, palette: &Palette) -> Paint {
    let own = palette.paint(row[x].style);
    if !row[x].is_space() {
        return own;
    }
    let bare = bare_paint(own);
    let reach = if own.background.is_some() { REACH_ON_COLOUR } else { REACH };
    let lender = |cells: &mut dyn Iterator<Item = &Cell>| {
        let painted = cells.take(reach).map(|cell| (cell, palette.paint(cell.style)));
        painted.take_while(|&(_, paint)| bare_paint(paint) == bare).find(|(cell, _)| !cell.is_space()).map(|it| it.1)
    };
    lender(&mut row[x + 1..].iter()).or_else(|| lender(&mut row[..x].iter().rev())).unwrap_or(bare)
}
