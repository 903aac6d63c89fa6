//! The on-screen keyboard of the word games: a key for each letter, coloured by what is known about it.

use crate::ui::{
    Appearance, Area, ClickTarget, Code, Hue, Key, KeyHint, Rect, Size, Style, char_width, draw_key_hints, width,
};
use crate::words::Alphabet;

const ROWS: usize = 3;
/// The rows that the keyboard takes when it has a blank one between its rows of keys.
const SPACED_ROWS: i32 = 2 * ROWS as i32 - 1;
/// Keys have gaps between them only if that leaves this many columns for the key hints beside them.
const MIN_HINT_COLUMNS: i32 = 22;
const GAP_BEFORE_HINTS: i32 = 3;
const PLAIN_KEY: Style = Style::soft(Hue::Grey);

/// What is known about a letter, which decides how its key looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyCap {
    Untried,
    /// The key is green. Where colour is not enough, it reads `[A]`.
    Right,
    /// The key is yellow. Where colour is not enough, it reads `(A)`.
    Elsewhere,
    /// The key is gone, and only a faint letter is left. Where that would not show, it reads `-a-`.
    Absent,
    /// The key has this style. Where colour is not enough, its letter stands between these two characters.
    Marked(Style, [char; 2]),
}

impl KeyCap {
    fn style(self) -> Style {
        match self {
            Self::Untried => PLAIN_KEY.bold(),
            Self::Right => Style::fill(Hue::Green).bold(),
            Self::Elsewhere => Style::fill(Hue::Yellow).bold(),
            Self::Absent => Style::BORDER,
            Self::Marked(style, _) => style,
        }
    }

    fn label(self, letter: char, alphabet: Alphabet, appearance: Appearance) -> String {
        let [left, right] = match self {
            // With fewer than 256 colours, an untried key has no background to tell it from an absent one.
            Self::Absent if appearance.colours < 256 => return format!("-{letter}-"),
            Self::Right if appearance.marks() => ['[', ']'],
            Self::Elsewhere if appearance.marks() => ['(', ')'],
            Self::Marked(_, sides) if appearance.marks() => sides,
            _ => [' ', ' '],
        };
        format!("{left}{}{right}", alphabet.capitals(&letter.to_string()))
    }
}

/// A keyboard of three centred rows. A click on a key presses it.
#[derive(Clone, Debug)]
pub struct LetterKeys {
    rows: [Vec<Key>; ROWS],
    alphabet: Alphabet,
}

impl LetterKeys {
    /// The smallest pane that holds the Latin alphabet with one column of hints beside it.
    pub const NEEDS: Size = Size::new(54, SPACED_ROWS);

    /// Makes a keyboard from rows of lower-case letters, such as [`Alphabet::keyboard`] gives.
    pub fn from_rows(rows: [Vec<char>; ROWS], alphabet: Alphabet) -> Self {
        let keys = |row: Vec<char>| row.into_iter().filter(|&letter| char_width(letter) > 0).map(Key::char).collect();
        Self { rows: rows.map(keys), alphabet }
    }

    /// Adds Enter and Backspace to the ends of the bottom row.
    pub fn with_editing_keys(mut self) -> Self {
        self.rows[ROWS - 1].insert(0, Key::new(Code::Enter));
        self.rows[ROWS - 1].push(Key::new(Code::Backspace));
        self
    }

    /// Returns the size of the keyboard in `room`. It has gaps between its keys, and blank rows, where they fit.
    pub fn size_in(&self, room: Size) -> Size {
        Size::new(self.width(self.gap_in(room)), if room.height >= SPACED_ROWS { SPACED_ROWS } else { ROWS as i32 })
    }

    /// Draws the keyboard, and the key hints to its right. An area that is too low for the keyboard has only the hints.
    pub fn draw(&self, area: &mut Area, hints: &[KeyHint], accent: Hue, cap: impl Fn(char) -> KeyCap) {
        if area.height() < ROWS as i32 {
            return draw_key_hints(area, hints, accent);
        }
        let size = self.size_in(area.size().plus(-GAP_BEFORE_HINTS - MIN_HINT_COLUMNS, 0));
        self.draw_keys(&mut area.part(Rect::of(size.min(area.size()))), cap);
        let (_, beside) = area.rect().split_left(if size.width > 0 { size.width + GAP_BEFORE_HINTS } else { 0 });
        draw_key_hints(&mut area.part(beside), hints, accent);
    }

    /// Draws the keyboard alone, centred at the top of the area. Keys that do not fit are left out.
    pub fn draw_keys(&self, area: &mut Area, cap: impl Fn(char) -> KeyCap) {
        let (size, gap) = (self.size_in(area.size()), self.gap_in(area.size()));
        let mut area = area.part(Rect { y: 0, ..area.rect().centre(size) });
        let row_pitch = if size.height == SPACED_ROWS { 2 } else { 1 };
        if row_pitch == 1 {
            // Staggered rows that touch would make a jagged outline, so they get a plain background.
            area.fill(area.rect(), ' ', PLAIN_KEY);
        }
        for (y, row) in (0..).step_by(row_pitch).zip(&self.rows) {
            let mut x = ((area.width() - row_width(row, gap)) / 2).max(0);
            for &key in row {
                let (label, style) = match key.code {
                    Code::Char(letter) => {
                        (cap(letter).label(letter, self.alphabet, area.appearance()), cap(letter).style())
                    }
                    _ => (editing_label(key).to_owned(), PLAIN_KEY),
                };
                if x + key_width(key) <= area.width() {
                    area.click_target(Rect::new(x, y, key_width(key) + gap, 1), ClickTarget::Key(key));
                    area.text(x, y, &label, style);
                }
                x += key_width(key) + gap;
            }
        }
    }

    fn gap_in(&self, room: Size) -> i32 {
        i32::from(self.width(1) <= room.width)
    }

    fn width(&self, gap: i32) -> i32 {
        self.rows.iter().map(|row| row_width(row, gap)).max().unwrap_or(0)
    }
}

fn editing_label(key: Key) -> &'static str {
    if key.code == Code::Enter { "Enter" } else { "  ←  " }
}

fn key_width(key: Key) -> i32 {
    match key.code {
        Code::Char(letter) => char_width(letter) + 2,
        _ => width(editing_label(key)),
    }
}

fn row_width(row: &[Key], gap: i32) -> i32 {
    (row.iter().map(|&key| key_width(key) + gap).sum::<i32>() - gap).max(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::KeyboardLayout;
    use crate::ui::{Canvas, Glyphs, Point};

    fn drawn(keys: &LetterKeys, height: i32, colours: u16) -> Canvas {
        let mut canvas = Canvas::new(Size::new(76, height), Appearance::new(Glyphs::Unicode, colours));
        let cap = |letter| match letter {
            'q' | '山' => KeyCap::Right,
            'w' => KeyCap::Elsewhere,
            'e' | '水' => KeyCap::Absent,
            _ => KeyCap::Untried,
        };
        keys.draw(&mut canvas.area(), &[KeyHint::new(Key::char('?'), "help")], Hue::Green, cap);
        canvas
    }

    #[test]
    fn marks_read_without_colour_and_keys_take_clicks() {
        let canvas = drawn(
            &LetterKeys::from_rows(Alphabet::NONE.keyboard("añ".chars(), KeyboardLayout::Qwerty), Alphabet::NONE)
                .with_editing_keys(),
            3,
            0,
        );
        let rows = [
            "[Q] (W) -e-  R   T   Y   U   I   O   P    ? help\n",
            " A   S   D   F   G   H   J   K   L   Ñ\n",
            "Enter  Z   X   C   V   B   N   M    ←\n",
        ];
        assert_eq!(canvas.text(), rows.concat());
        assert_eq!(canvas.click_target_at(Point { x: 37, y: 1 }), Some(ClickTarget::Key(Key::char('ñ'))));
        assert_eq!(canvas.click_target_at(Point { x: 37, y: 2 }), Some(ClickTarget::Key(Key::new(Code::Backspace))));
    }

    #[test]
    fn in_colour_the_keys_are_clean_and_a_tall_pane_spaces_the_rows() {
        let text = drawn(
            &LetterKeys::from_rows(Alphabet::NONE.keyboard(['a'], KeyboardLayout::Qwerty), Alphabet::NONE),
            5,
            256,
        )
        .text();
        let starts: Vec<&str> = text.lines().map(|row| row.get(..11).unwrap_or(row)).collect();
        assert_eq!(starts, [" Q   W   E ", "", "   A   S   ", "", "       Z   "]);
    }

    #[test]
    fn each_alphabet_gets_its_own_keys_and_capitals() {
        let text = |code: &str, letters: &str| {
            let alphabet: Alphabet = code.parse().unwrap();
            drawn(&LetterKeys::from_rows(alphabet.keyboard(letters.chars(), KeyboardLayout::Qwerty), alphabet), 3, 0)
                .text()
        };
        assert!(text("none", "мир").starts_with(" Й   Ц   У"));
        assert!(text("tr", "ışık").contains("U   I   O") && text("tr", "ışık").contains("Ş   İ"));
        assert_eq!(text("none", "水山水"), "[山] -水-   ? help\n\n\n");
    }
}
