//! The keyboard pane: what is known of each letter, or for idioms of each sound.

use std::collections::BTreeSet;

use super::tiles::{Script, mark_style};
use crate::engine::{KeyCap, LetterKeys};
use crate::games::wordle::idioms::{FINALS, INITIALS};
use crate::games::wordle::lexicon::{Lexicon, Tongue};
use crate::games::wordle::marks::Mark;
use crate::games::wordle::row::{Part, Row, best_mark};
use crate::ui::{Area, KeyboardLayout, Line, Size, Style, char_width, width};

/// Columns of letters that a keyboard can show. A script with more has keys for the latest guesses.
const COLUMNS_MOST: i32 = 54;
const GUESSED_KEYS_MOST: usize = 27;
pub const SOUNDS_SIZE: Size = Size::new(39, 6);

/// The letters that a game's lists are written in.
#[derive(Default)]
pub struct Alphabet {
    /// Empty if there are too many to show.
    letters: BTreeSet<char>,
    pub script: Script,
}

impl Alphabet {
    pub fn of(lexicon: &Lexicon) -> Self {
        let mut letters = BTreeSet::new();
        let is_known = |character: &char| character.is_ascii() && lexicon.tongue == Tongue::English;
        letters.extend(lexicon.own_characters().filter(|character| !is_known(character)));
        letters.extend((lexicon.tongue == Tongue::English).then_some('a'));
        let script = match lexicon.tongue {
            Tongue::Idioms => Script::Idioms,
            // A friend's word with no list may be in any script.
            _ if letters.is_empty() || letters.iter().any(|&letter| char_width(letter) > 1) => Script::Wide,
            _ if letters.iter().all(char::is_ascii) => Script::Latin,
            _ => Script::Narrow,
        };
        if letters.iter().map(|&letter| char_width(letter)).sum::<i32>() > COLUMNS_MOST {
            letters.clear();
        }
        Self { letters, script }
    }

    pub fn keyboard(&self, rows: &[Row], layout: KeyboardLayout) -> LetterKeys {
        let guessed = rows.iter().rev().flat_map(|row| row.word.chars());
        let guessed = guessed.take(if self.letters.is_empty() { GUESSED_KEYS_MOST } else { 0 });
        LetterKeys::new(self.letters.iter().copied().chain(guessed), layout).with_editing_keys()
    }
}

pub fn cap(rows: &[Row], letter: char) -> KeyCap {
    match best_mark(rows, Part::Letter, letter.encode_utf8(&mut [0; 4])) {
        None => KeyCap::Untried,
        Some(Mark::Absent) => KeyCap::Absent,
        Some(Mark::Present) => KeyCap::Elsewhere,
        Some(Mark::Correct) => KeyCap::Right,
    }
}

/// The initials and then the finals, with dots for those that are ruled out. Returns the rows used.
pub fn draw_sounds(area: &mut Area, rows: &[Row]) -> i32 {
    let chart = |part, sounds: &str| {
        sounds.split(' ').fold(Line::default(), |line, sound| {
            match best_mark(rows, part, sound) {
                None => line.and(sound, Style::PLAIN),
                Some(Mark::Absent) => line.and("·".repeat(width(sound) as usize), Style::BORDER),
                Some(mark) => line.and(sound, mark_style(mark)),
            }
            .and(" ", Style::PLAIN)
        })
    };
    let y = area.paragraph(0, &chart(Part::Initial, INITIALS));
    area.paragraph(y, &chart(Part::Final, FINALS))
}
