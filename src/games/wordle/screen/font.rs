//! Capitals five dots square, for the largest tiles. A cell holds two dots, one above the other.

const SIDE: usize = 5;

/// A to Z, with a column between them.
const DOTS: [&str; SIDE] = [
    ".###. ####. .#### ####. ##### ##### .#### #...# .###. ..### #...# #.... #...# #...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####",
    "#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ...#. #..#. #.... ##.## ##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.",
    "##### ####. #.... #...# ####. ####. #..## ##### ..#.. ...#. ###.. #.... #.#.# #.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..",
    "#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #..#. #..#. #.... #...# #..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...",
    "#...# ####. .#### ####. ##### #.... .###. #...# .###. .##.. #...# ##### #...# #...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####",
];

/// Three rows of five cells, for a letter from a to z.
pub fn large(letter: &str) -> Option<[String; 3]> {
    let index = usize::from(letter.parse::<char>().ok().filter(char::is_ascii_lowercase)? as u8 - b'a');
    let dot = |x: usize, y: usize| DOTS.get(y).is_some_and(|row| row.as_bytes()[index * (SIDE + 1) + x] == b'#');
    let cell = |x, y| [' ', '▀', '▄', '█'][usize::from(dot(x, y)) + 2 * usize::from(dot(x, y + 1))];
    Some([0, 2, 4].map(|y| (0..SIDE).map(|x| cell(x, y)).collect()))
}
