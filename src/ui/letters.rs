//! Draws large capitals made of block characters, for the word games' largest tiles.

use super::{Appearance, Area, Rect, Size, Style};

/// The width and height of a letter in dots. A cell holds two dots, one above the other.
const SIDE: usize = 5;
/// The size of a tile that holds a letter and a margin. A filled tile gives up its lowest half row, so that the letter is centred.
pub const TILE: Size = Size::new(9, 5);

/// The shapes of A to Z, with an empty column between them.
const DOTS: [&str; SIDE] = [
    ".###. ####. .#### ####. ##### ##### .#### #...# .###. ..### #...# #.... #...# #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####",
    "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ...#. #..#. #.... ##.## ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
    "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ...#. ###.. #.... #.#.# #.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
    "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #..#. #..#. #.... #...# #..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...",
    "#...# ####. .#### ####. ##### #.... .###. #...# .###. .##.. #...# ##### #...# #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####",
];

pub fn can_show(appearance: Appearance) -> bool {
    appearance.unicode() && appearance.colours > 0
}

/// Draws a letter from a to z on a [`TILE`]. Returns false, and draws nothing, for any other text.
pub fn draw(area: &mut Area, tile: Rect, letter: &str, style: Style) -> bool {
    let &[letter @ b'a'..=b'z'] = letter.as_bytes() else { return false };
    let left = usize::from(letter - b'a') * (SIDE + 1);
    let rect = tile.centre(Size::new(SIDE as i32, SIDE.div_ceil(2) as i32));
    area.dots(rect, style, |x, y| DOTS.get(y as usize).is_some_and(|row| row.as_bytes()[left + x as usize] == b'#'));
    true
}
