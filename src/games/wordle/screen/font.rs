//! Capitals five dots square, for the largest tiles. A cell holds two dots, one above the other.

use crate::ui::Size;

const SIDE: usize = 5;
pub const CELLS: Size = Size::new(SIDE as i32, SIDE.div_ceil(2) as i32);

/// A to Z, with a column between them.
const DOTS: [&str; SIDE] = [
    ".###. ####. .#### ####. ##### ##### .#### #...# .###. ..### #...# #.... #...# #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####",
    "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ...#. #..#. #.... ##.## ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
    "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ...#. ###.. #.... #.#.# #.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
    "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #..#. #..#. #.... #...# #..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...",
    "#...# ####. .#### ####. ##### #.... .###. #...# .###. .##.. #...# ##### #...# #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####",
];

/// Which of its dots are lit, for a letter from a to z.
pub fn large(letter: &str) -> Option<impl Fn(i32, i32) -> bool> {
    let index = usize::from(letter.parse::<char>().ok().filter(char::is_ascii_lowercase)? as u8 - b'a');
    Some(move |x, y| DOTS.get(y as usize).is_some_and(|row| row.as_bytes()[index * (SIDE + 1) + x as usize] == b'#'))
}
