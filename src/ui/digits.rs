//! Draws numbers in large digits made of block characters.

use super::{Area, Rect, Style, width};

/// The characters of [`FONT`], in order.
const LETTERS: &str = "0123456789-?,";
/// The width of a digit in dots: three, and one for the gap after it.
pub const PITCH: i32 = 4;
const FONT: [&str; 6] = [
    "###  #  ### ### # # ### ### ### ### ###     ###     ",
    "# # ##    #   # # # #   #     # # # # #       #     ",
    "# #  #  ### ### ### ### ###   # ### ### ###  ##     ",
    "# #  #  #     #   #   # # #   # # #   #             ",
    "### ### ### ###   # ### ###   # ### ###      #   #  ",
    "                                                #   ",
];

/// The rows of the screen that the digits take at a scale of 1.
pub const HEIGHT: i32 = FONT.len() as i32 / 2;

/// Centres the text in the area, as large as fits.
pub fn draw(area: &mut Area, text: &str, style: Style) {
    let dots_wide = PITCH * width(text) - 1;
    let scale = (area.width() / dots_wide.max(1)).min(area.height() / HEIGHT);
    if scale == 0 || (scale % 2 == 1 && !area.appearance().unicode()) {
        return area.text_centred(area.height() / 2, text, style.bold());
    }
    let places: Vec<Option<usize>> = text.chars().map(|letter| LETTERS.find(letter)).collect();
    let rect = Rect::new(
        (area.width() - scale * dots_wide) / 2,
        (area.height() - scale * HEIGHT) / 2,
        scale * dots_wide,
        scale * HEIGHT,
    );
    area.dots(rect, style, |x, y| {
        let (letter, column, row) = (x / scale / PITCH, x / scale % PITCH, y / scale);
        places[letter as usize]
            .is_some_and(|place| FONT[row as usize].as_bytes()[place * PITCH as usize + column as usize] == b'#')
    });
}
