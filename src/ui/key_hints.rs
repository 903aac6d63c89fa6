//! Draws the keyboard pane, which lists the keys that can be pressed now.

use super::{Area, ClickTarget, Code, Hue, Key, Rect, Style, width};

/// An entry in the keyboard pane: `←↓↑→ slide`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    pub keys: Vec<Key>,
    pub word: String,
}

impl KeyHint {
    pub fn new(key: Key, word: impl Into<String>) -> Self {
        Self { keys: vec![key], word: word.into() }
    }

    fn symbols(&self) -> String {
        let is_arrow = |key: &Key| [Code::Left, Code::Down, Code::Up, Code::Right].map(Key::new).contains(key);
        let gap = if self.keys.iter().all(is_arrow) { "" } else { " " };
        self.keys.iter().map(|key| key.symbol()).reduce(|all, next| all + gap + &next).unwrap_or_default()
    }
}

/// A key hint with the widths of its two parts.
struct MeasuredHint<'a> {
    hint: &'a KeyHint,
    symbols: String,
    symbols_width: i32,
    word_width: i32,
}

impl<'a> MeasuredHint<'a> {
    fn new(hint: &'a KeyHint) -> Self {
        let symbols = hint.symbols();
        Self { hint, symbols_width: width(&symbols), word_width: width(&hint.word), symbols }
    }
}

/// Returns where a column's labels begin, and where the column ends.
fn column_widths(column: &[MeasuredHint]) -> (i32, i32) {
    let words_at = column.iter().map(|entry| entry.symbols_width).max().unwrap_or(0) + 1;
    (words_at, words_at + column.iter().map(|entry| entry.word_width).max().unwrap_or(0))
}

/// Draws key hints in aligned, clickable columns. If they do not all fit, the last two are kept and those
/// before them are dropped, because the last two lead to the help and the menu, which list all the others.
pub fn draw_key_hints(area: &mut Area, hints: &[KeyHint], accent: Hue) {
    const GAP: i32 = 2;
    let total =
        |shown: &[MeasuredHint], rows| shown.chunks(rows).map(|it| column_widths(it).1 + GAP).sum::<i32>() - GAP;
    let most_rows = area.height().max(1) as usize;
    let mut shown: Vec<_> = hints.iter().map(MeasuredHint::new).collect();
    while shown.len() > 1 && total(&shown, most_rows) > area.width() {
        shown.remove(shown.len().saturating_sub(3));
    }
    let rows = shown.len().div_ceil(shown.len().div_ceil(most_rows).max(1)).max(1);
    let rows = if total(&shown, rows) > area.width() { most_rows } else { rows };
    let spare = ((area.width() - total(&shown, rows)) / shown.chunks(rows).len().max(1) as i32).clamp(0, 4);
    let mut x = 0;
    for column in shown.chunks(rows) {
        let (words_at, column_width) = column_widths(column);
        for (y, MeasuredHint { hint, symbols, .. }) in (0..).zip(column) {
            area.text(x, y, symbols, Style::text(accent).bold());
            let end = area.text(x + words_at, y, &hint.word, Style::PLAIN);
            if let [key] = hint.keys[..] {
                area.click_target(Rect::new(x, y, end - x, 1), ClickTarget::Key(key));
            }
        }
        x += column_width + GAP + spare;
    }
}
