//! Reads a game ID of Mines from Simon Tatham's Portable Puzzle Collection, such as `5x4:2,2,u40001`.
//!
//! After the size come the column and row of the first cell, from 0, and then a bit for each cell in hexadecimal.
//! An `m` before the bits says that they are masked, so that the ID does not give the mines away.

use sha1_smol::Sha1;

use super::super::grid::{Grid, Place};
use super::{ImportedBoard, too_large};
use crate::i18n::tr;

/// Drops the spaces and quotes around an ID, and the address before it in a link to the game on the web.
fn bare_id(text: &str) -> &str {
    let text = text.trim().trim_matches('"');
    text.split_once(".html#").map_or(text, |(_, id)| id)
}

/// Splits the size from the start of an ID.
fn split_size(id: &str) -> Option<(Grid, &str)> {
    let (width, rest) = id.split_once(['x', 'X'])?;
    let (height, rest) = rest.split_at(rest.find(|it: char| !it.is_ascii_digit())?);
    Some((Grid::new(width.parse().ok()?, height.parse().ok()?), rest))
}

/// Whether the text begins like a game ID or a random seed, even one that cannot be played.
pub fn is_game_id(text: &str) -> bool {
    split_size(bare_id(text)).is_some_and(|(_, rest)| rest.contains([':', '#', '%']))
}

pub fn read(text: &str) -> Result<ImportedBoard, String> {
    let id = bare_id(text).replace("%3A", ":").replace("%2C", ",");
    let no_mines = || tr!("this ID holds no mines: open a cell in Tatham's Mines, then copy its game ID, not its seed");
    let (grid, rest) = split_size(&id).ok_or_else(no_mines)?;
    if !grid.is_allowed() {
        return Err(too_large());
    }
    let (_, description) = rest.split_once(':').filter(|(_, it)| !it.starts_with('r')).ok_or_else(no_mines)?;
    let (first, bits) = description.rsplit_once(',').unwrap_or(("", description));
    let (digits, is_masked) = (bits.trim_start_matches(['m', 'u']), bits.starts_with('m'));

    let wanted = grid.area().div_ceil(4);
    let fault = || tr!("the game ID of a {grid} board ends in {wanted} hexadecimal digits", grid, wanted);
    let mut bytes = Some(digits).filter(|digits| digits.len() == wanted).and_then(parse_hex).ok_or_else(fault)?;
    if is_masked {
        unmask(&mut bytes, grid.area());
    }
    let mines: Vec<bool> = grid.cells().map(|cell| bytes[cell / 8] & (0x80 >> (cell % 8)) != 0).collect();
    let from_one = |Place(column, row)| Some(Place(row.checked_add(1)?, column.checked_add(1)?));
    let first = Place::parse(first).and_then(from_one).and_then(|place| grid.cell(place));
    Ok(ImportedBoard::new(grid, &mines)?.starting_at(first))
}

/// Reads two digits into each byte. An odd digit at the end is the upper half of its byte.
fn parse_hex(digits: &str) -> Option<Vec<u8>> {
    let values: Vec<u8> = digits.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<_>>()?;
    Some(values.chunks(2).map(|two| two[0] << 4 | two.get(1).unwrap_or(&0)).collect())
}

/// Undoes the masking, in which each half of the bytes was combined with a hash of the other half.
fn unmask(bytes: &mut [u8], bits: usize) {
    let padding = 8 * bytes.len() - bits;
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    apply_mask(back, front);
    if let Some(last) = back.last_mut() {
        *last &= u8::MAX << padding;
    }
    apply_mask(front, back);
}

/// Combines `target` by exclusive or with the SHA-1 hashes of `seed` followed by "0", by "1", and so on.
fn apply_mask(target: &mut [u8], seed: &[u8]) {
    let hash = |counter: usize| Sha1::from([seed, counter.to_string().as_bytes()].concat()).digest().bytes();
    for (byte, mask) in target.iter_mut().zip((0..).flat_map(hash)) {
        *byte ^= mask;
    }
}
