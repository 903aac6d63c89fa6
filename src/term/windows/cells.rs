//! Reads the console's colours, and redraws the cells that PDCurses draws wrongly. PDCurses gives a wide character one
//! cell rather than two, garbles combining marks, and shows an underline as blue on black.

use std::collections::BTreeSet;

use windows_sys::Win32::Foundation::HANDLE;
use windows_sys::Win32::System::Console::{
    CHAR_INFO, CHAR_INFO_0, COMMON_LVB_LEADING_BYTE, COMMON_LVB_TRAILING_BYTE, COMMON_LVB_UNDERSCORE,
    CONSOLE_SCREEN_BUFFER_INFO, COORD, GetConsoleScreenBufferInfo, GetStdHandle, SMALL_RECT, STD_OUTPUT_HANDLE,
    WriteConsoleOutputW,
};

use crate::ui::{Canvas, Cell, Paint, Palette, Shade, Size};

const BRIGHT: u16 = 8;
const GREY_ON_BLACK: u16 = 0x07;

unsafe extern "C" {
    /// The screen buffer that PDCurses draws on.
    static mut pdc_con_out: HANDLE;
}

/// Converts between ANSI's colour numbers and the console's, in either direction.
fn swap_red_and_blue(colour: u16) -> u16 {
    colour & 0b1010 | (colour & 1) << 2 | (colour >> 2) & 1
}

/// Returns the console's text and background colours by ANSI number. PDCurses takes its blue for red.
pub fn own_colours() -> (i16, i16) {
    let mut buffer = CONSOLE_SCREEN_BUFFER_INFO { wAttributes: GREY_ON_BLACK, ..Default::default() };
    // SAFETY: the pointer is to the structure that it fills.
    unsafe { GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &raw mut buffer) };
    (swap_red_and_blue(buffer.wAttributes) as i16, swap_red_and_blue(buffer.wAttributes >> 4) as i16)
}

pub fn shade() -> Shade {
    if matches!(own_colours().1, 7 | 10 | 11 | 14 | 15) { Shade::Light } else { Shade::Dark }
}

/// Returns as much of a paint as PDCurses shows well. Its bold brightens the text, which fades reversed text.
pub fn drawable(paint: Paint) -> Paint {
    Paint { underline: false, bold: paint.bold && !paint.reverse, ..paint }
}

/// Writes the rows that PDCurses gets wrong straight to the console, over what PDCurses drew.
#[derive(Default)]
pub struct RowFixer {
    rewritten: BTreeSet<i32>,
}

impl RowFixer {
    pub fn fix(&mut self, frame: &Canvas, palette: &Palette, room: Size) {
        let Size { width, height } = frame.size().min(room);
        let wrong: BTreeSet<_> = (0..height).filter(|&y| frame.row(y).iter().any(is_drawn_wrongly)).collect();
        // The rows that the last frame needed are rewritten too, since curses cannot know that an underline has gone.
        let mut rows = wrong.union(&self.rewritten).filter(|&&y| y < height).peekable();
        if rows.peek().is_some() {
            let own = own_colours();
            rows.for_each(|&y| write_row(y, &console_cells(&frame.row(y)[..width as usize], palette, own)));
        }
        self.rewritten = wrong;
    }
}

fn is_drawn_wrongly(cell: &Cell) -> bool {
    cell.style().underline || cell.is_right_half() || cell.characters().map(char::len_utf16).sum::<usize>() > 1
}

/// Returns each cell's UTF-16 unit and attributes. A wide character is given twice, marked as its two halves.
fn console_cells(row: &[Cell], palette: &Palette, own: (i16, i16)) -> Vec<(u16, u16)> {
    let mut cells: Vec<(u16, u16)> = Vec::with_capacity(row.len());
    for cell in row {
        let attributes = attributes(palette.paint(cell.style()), own);
        let unit = cell.characters().next().and_then(|character| u16::try_from(character).ok());
        let next = match (unit, cells.last_mut()) {
            (Some(unit), _) => (unit, attributes),
            (None, Some(left)) if cell.is_right_half() && left.0 > 0x7f => {
                left.1 |= COMMON_LVB_LEADING_BYTE;
                (left.0, attributes | COMMON_LVB_TRAILING_BYTE)
            }
            // A cell has no room for an emoji.
            (None, _) => (b'?'.into(), attributes),
        };
        cells.push(next);
    }
    cells
}

fn attributes(paint: Paint, own: (i16, i16)) -> u16 {
    let colour = |chosen: Option<u8>, own: i16| swap_red_and_blue(chosen.map_or(own as u16, u16::from));
    let (text, background) = (colour(paint.text, own.0), colour(paint.background, own.1));
    let (text, background) = if paint.reverse { (background, text) } else { (text, background) };
    let bright = if drawable(paint).bold { BRIGHT } else { 0 };
    text | bright | background << 4 | if paint.underline { COMMON_LVB_UNDERSCORE } else { 0 }
}

fn write_row(y: i32, cells: &[(u16, u16)]) {
    let native = |&(unit, attributes)| CHAR_INFO { Char: CHAR_INFO_0 { UnicodeChar: unit }, Attributes: attributes };
    let cells: Vec<_> = cells.iter().map(native).collect();
    let (size, y) = (COORD { X: cells.len() as i16, Y: 1 }, y as i16);
    let mut region = SMALL_RECT { Left: 0, Top: y, Right: size.X - 1, Bottom: y };
    // SAFETY: curses is started, and there are as many cells as `size` says.
    unsafe { WriteConsoleOutputW(pdc_con_out, cells.as_ptr(), size, COORD::default(), &raw mut region) };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Appearance, ColourDepth, Glyphs, Hue, Style, Theme};

    #[test]
    fn wide_characters_take_two_cells_and_underlines_keep_their_colour() {
        let mut canvas = Canvas::new(Size::new(6, 1), Appearance::new(Glyphs::Unicode, 16));
        canvas.area().text(0, 0, "狼😀e\u{301}", Style::PLAIN);
        canvas.area().text(5, 0, "x", Style::text(Hue::Red).underline());
        let palette = Palette::new(Theme::built_in("dark", None).unwrap(), ColourDepth::Sixteen, None);
        let (wolf, grey_on_blue) = ('狼' as u16, 0x17);
        let expected = [
            (wolf, grey_on_blue | COMMON_LVB_LEADING_BYTE),
            (wolf, grey_on_blue | COMMON_LVB_TRAILING_BYTE),
            ('?' as u16, grey_on_blue),
            ('?' as u16, grey_on_blue),
            ('e' as u16, grey_on_blue),
            ('x' as u16, 0x1c | COMMON_LVB_UNDERSCORE),
        ];
        assert_eq!(console_cells(canvas.row(0), &palette, (7, 4)), expected);
    }
}
