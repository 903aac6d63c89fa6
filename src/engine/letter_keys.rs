//! The keyboard pane of the word games: a key for each letter, with what is known of it.

use std::collections::BTreeSet;

use crate::ui::{
    Appearance, Area, ClickTarget, Code, Glyphs, Hue, Key, KeyHint, KeyboardLayout, Rect, Size, Style, char_width,
    draw_key_hints, width,
};
use crate::words::capital;

const ROWS: usize = 3;
const RUSSIAN: [&str; ROWS] = ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбюё"];
/// Keys stand apart while that leaves the hints this much room.
const HINTS_LEAST: i32 = 22;
const HINTS_GAP: i32 = 3;

/// How a key looks. Each kind reads without colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyCap {
    /// ` A `
    Untried,
    /// `[A]`
    Right,
    /// `(A)`
    Elsewhere,
    /// ` a `, off its key; `-a-` where that would not show.
    Absent,
    /// The letter between any two characters.
    Marked(Style, [char; 2]),
}

impl KeyCap {
    fn face(self, letter: char, appearance: Appearance) -> (String, Style) {
        let (style, [left, right]) = match self {
            Self::Untried => (Style::soft(Hue::Grey).bold(), [' ', ' ']),
            Self::Right => (Style::fill(Hue::Green).bold(), ['[', ']']),
            Self::Elsewhere => (Style::fill(Hue::Yellow).bold(), ['(', ')']),
            Self::Absent if appearance.colours >= 256 && capital(letter) != letter => (Style::DIM, [' ', ' ']),
            Self::Absent => (Style::DIM, ['-', '-']),
            Self::Marked(style, sides) => (style, sides),
        };
        (format!("{left}{}{right}", if self == Self::Absent { letter } else { capital(letter) }), style)
    }
}

struct DrawnKey {
    face: String,
    style: Style,
    key: Key,
}

#[derive(Clone, Debug)]
pub struct LetterKeys {
    rows: [Vec<char>; ROWS],
    editing: bool,
}

impl LetterKeys {
    /// For [`PaneNeeds::keys`](crate::ui::Needs): the alphabet and one column of hints.
    pub const NEEDS: Size = Size::new(54, ROWS as i32);

    /// Keys for these lower-case letters, in any order. Given any of a–z there are keys for all,
    /// with the other letters beside them. Those that do not fit the pane are left out.
    pub fn new(letters: impl IntoIterator<Item = char>, layout: KeyboardLayout) -> Self {
        let mut letters: BTreeSet<char> = letters.into_iter().filter(|&letter| char_width(letter) > 0).collect();
        let count_on = |rows: &[&str; ROWS]| rows.concat().chars().filter(|letter| letters.contains(letter)).count();
        let keyboard = [RUSSIAN, layout.rows()].into_iter().filter(|rows| count_on(rows) > 0).max_by_key(count_on);
        let mut rows = keyboard.unwrap_or_default().map(|row| row.chars().collect::<Vec<_>>());
        letters.retain(|letter| !rows.iter().any(|row| row.contains(letter)));
        let others = Vec::from_iter(letters);
        let in_a_row = others.len().div_ceil(ROWS).max(if keyboard.is_some() { 1 } else { 10 });
        // A lone extra letter joins the middle row, where Spanish keyboards have ñ.
        let order = if keyboard.is_some() { [1, 0, 2] } else { [0, 1, 2] };
        for (row, extra) in order.into_iter().zip(others.chunks(in_a_row)) {
            rows[row].extend(extra);
        }
        Self { rows, editing: false }
    }

    /// Adds Enter and Backspace to the bottom row.
    pub fn with_editing_keys(self) -> Self {
        Self { editing: true, ..self }
    }

    /// Draws the keys, which take clicks as key presses, and the hints to their right.
    pub fn draw(&self, area: &mut Area, hints: &[KeyHint], accent: Hue, cap: impl Fn(char) -> KeyCap) {
        let keys_width = self.draw_keys(area, HINTS_GAP + HINTS_LEAST, cap);
        let (_, beside) = area.rect().split_left(if keys_width > 0 { keys_width + HINTS_GAP } else { 0 });
        draw_key_hints(&mut area.part(beside), hints, accent);
    }

    /// The room that the keys take by themselves, standing `apart` or not.
    pub fn size(&self, apart: bool) -> Size {
        let appearance = Appearance { glyphs: Glyphs::Unicode, colours: 0 };
        let widths = (0..ROWS).map(|row| row_width(&self.row(row, appearance, |_| KeyCap::Untried), i32::from(apart)));
        Size::new(widths.max().unwrap_or(0), ROWS as i32)
    }

    /// Draws the keys alone, apart if that leaves `spare` columns. Returns their width.
    pub fn draw_keys(&self, area: &mut Area, spare: i32, cap: impl Fn(char) -> KeyCap) -> i32 {
        let mut rows: Vec<Vec<DrawnKey>> = (0..ROWS).map(|row| self.row(row, area.appearance(), &cap)).collect();
        let widest = |rows: &[Vec<DrawnKey>], gap| rows.iter().map(|row| row_width(row, gap)).max().unwrap_or(0);
        let gap = i32::from(widest(&rows, 1) + spare <= area.width());
        for row in &mut rows {
            let mut room = area.width();
            row.retain(|drawn| {
                room -= width(&drawn.face);
                room >= 0
            });
        }
        let keys_width = widest(&rows, gap);
        for (y, row) in (0..).zip(&rows) {
            let mut x = (keys_width - row_width(row, gap)) / 2;
            for DrawnKey { face, style, key } in row {
                area.spot(Rect::new(x, y, width(face) + gap, 1), ClickTarget::Key(*key));
                x = area.text(x, y, face, *style) + gap;
            }
        }
        keys_width
    }

    fn row(&self, row: usize, appearance: Appearance, cap: impl Fn(char) -> KeyCap) -> Vec<DrawnKey> {
        let letter_key = |&letter: &char| {
            let (face, style) = cap(letter).face(letter, appearance);
            DrawnKey { face, style, key: Key::char(letter) }
        };
        let mut keys: Vec<DrawnKey> = self.rows[row].iter().map(letter_key).collect();
        if self.editing && row == ROWS - 1 {
            let control =
                |face: &str, code| DrawnKey { face: face.into(), style: Style::soft(Hue::Grey), key: Key::new(code) };
            keys.insert(0, control(" Enter ", Code::Enter));
            keys.push(control(" ← ", Code::Backspace));
        }
        keys
    }
}

fn row_width(row: &[DrawnKey], gap: i32) -> i32 {
    (row.iter().map(|drawn| width(&drawn.face) + gap).sum::<i32>() - gap).max(0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Canvas, Point};

    fn drawn(keys: &LetterKeys) -> Canvas {
        let mut canvas = Canvas::new(Size::new(76, 3), Appearance { glyphs: Glyphs::Unicode, colours: 0 });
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
        let canvas = drawn(&LetterKeys::new("añ".chars(), KeyboardLayout::Qwerty).with_editing_keys());
        let rows = [
            "[Q] (W) -e-  R   T   Y   U   I   O   P    ? help\n",
            " A   S   D   F   G   H   J   K   L   Ñ\n",
            " Enter   Z   X   C   V   B   N   M   ←\n",
        ];
        assert_eq!(canvas.text(), rows.concat());
        assert_eq!(canvas.spot_at(Point { x: 37, y: 1 }), Some(ClickTarget::Key(Key::char('ñ'))));
        assert_eq!(canvas.spot_at(Point { x: 37, y: 2 }), Some(ClickTarget::Key(Key::new(Code::Backspace))));
    }

    #[test]
    fn other_scripts_get_their_own_keys() {
        let text = |letters: &str| drawn(&LetterKeys::new(letters.chars(), KeyboardLayout::Qwerty)).text();
        assert!(text("мир").starts_with(" Й   Ц   У"));
        assert_eq!(text("水山水"), "[山] -水-   ? help\n\n\n");
    }
}
