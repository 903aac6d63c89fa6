//! The keyboard pane: what is known about each letter, or for idioms about each sound.

use super::tiles::{Script, sound_style};
use crate::engine::{KeyCap, LetterKeys};
use crate::games::wordle::idioms::{FINALS, INITIALS};
use crate::games::wordle::lexicon::BuiltIn;
use crate::games::wordle::marks::Mark;
use crate::games::wordle::row::{Part, Row, best_mark};
use crate::games::wordle::rules::View;
use crate::ui::{Area, KeyboardLayout, Line, Size, Style, char_width, width};

/// The most columns of letters that a keyboard can show. A script with more gets keys only for the latest guesses.
const MAX_COLUMNS: i32 = 54;
const MAX_GUESSED_KEYS: usize = 27;
/// The size of the chart of initials and finals.
pub const SOUNDS_SIZE: Size = Size::new(39, 6);

/// Lists the characters that a game's lists are known to use.
fn characters(view: &View) -> impl Iterator<Item = char> {
    view.keys.chars().chain((view.lexicon.built_in == BuiltIn::English).then_some('a'))
}

pub fn script(view: &View) -> Script {
    if view.lexicon.is_idioms() {
        Script::Idioms
    } else if characters(view).next().is_none() || characters(view).any(|letter| char_width(letter) > 1) {
        // A friend's word that comes with no list may be in any script.
        Script::Wide
    } else if characters(view).all(|letter| letter.is_ascii()) {
        Script::Latin
    } else {
        Script::Narrow
    }
}

pub fn keyboard(view: &View, rows: &[Row], layout: KeyboardLayout) -> LetterKeys {
    let columns: i32 = characters(view).map(char_width).sum();
    let letters: Vec<char> = if (1..=MAX_COLUMNS).contains(&columns) {
        characters(view).collect()
    } else {
        rows.iter().rev().flat_map(|row| row.folded().chars()).take(MAX_GUESSED_KEYS).collect()
    };
    let alphabet = view.lexicon.alphabet;
    LetterKeys::from_rows(alphabet.keyboard(letters, layout), alphabet).with_editing_keys()
}

pub fn cap(rows: &[Row], letter: char) -> KeyCap {
    match best_mark(rows, Part::Letter, letter.encode_utf8(&mut [0; 4])) {
        None => KeyCap::Untried,
        Some(Mark::Absent) => KeyCap::Absent,
        Some(Mark::Present) => KeyCap::Elsewhere,
        Some(Mark::Correct) => KeyCap::Right,
    }
}

/// Draws the initials and then the finals, with dots for those that are ruled out. Returns the rows used.
pub fn draw_sounds(area: &mut Area, rows: &[Row]) -> i32 {
    let appearance = area.appearance();
    let chart = |part, sounds: &str| {
        sounds.split(' ').fold(Line::default(), |line, sound| {
            match best_mark(rows, part, sound) {
                None => line.and(sound, Style::PLAIN),
                Some(Mark::Absent) => line.and("·".repeat(width(sound) as usize), Style::BORDER),
                Some(mark) => line.and(sound, sound_style(mark, appearance)),
            }
            .and(" ", Style::PLAIN)
        })
    };
    let y = area.paragraph(0, &chart(Part::Initial, INITIALS));
    area.paragraph(y, &chart(Part::Final, FINALS))
}
