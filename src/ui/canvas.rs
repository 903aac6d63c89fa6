//! One frame, off screen: its cells, its panes and what a click lands on.

use super::{Area, Key, Point, Rect, Size, Style};
use crate::text::char_width;

/// Which characters may be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    /// Lines and symbols in ASCII, by choice; letters of any script.
    AsciiArt,
    /// The locale has nothing else.
    Ascii,
}

/// What the terminal can show, for screens that draw differently without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Looks {
    pub glyphs: Glyphs,
    /// 0, 8, 16 or 256.
    pub colours: u16,
}

impl Looks {
    pub fn unicode(self) -> bool {
        self.glyphs == Glyphs::Unicode
    }
}

/// What clicking somewhere means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    /// The same as pressing this key.
    Key(Key),
    /// Whatever the screen that drew it numbers so.
    Item(usize),
}

/// What could be clicked in a frame.
#[derive(Debug, Default)]
pub struct Spots(Vec<(Rect, Spot)>);

impl Spots {
    /// The one drawn last at this place.
    pub fn at(&self, point: Point) -> Option<Spot> {
        self.0.iter().rev().find(|(rect, _)| rect.contains(point)).map(|&(_, spot)| spot)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// A character and its combining marks, padded with NULs; all NULs right of a wide one.
    characters: [char; 3],
    pub style: Style,
}

impl Cell {
    pub const BLANK: Self = Self::new(' ', Style::PLAIN);

    const fn new(character: char, style: Style) -> Self {
        Self { characters: [character, '\0', '\0'], style }
    }

    pub fn characters(&self) -> impl Iterator<Item = char> {
        self.characters.into_iter().take_while(|&character| character != '\0')
    }

    pub fn is_right_half(&self) -> bool {
        self.characters[0] == '\0'
    }

    pub fn is_space(&self) -> bool {
        self.characters == Self::BLANK.characters
    }
}

#[derive(Clone, Debug)]
pub struct Canvas {
    size: Size,
    pub looks: Looks,
    cells: Vec<Cell>,
    /// Each becomes a curses window. They do not overlap.
    pub panes: Vec<Rect>,
    pub(super) spots: Vec<(Rect, Spot)>,
    /// Where the terminal's cursor shows, which is where an input method opens.
    pub caret: Option<Point>,
    /// Texts with letters that ran out of their area.
    #[cfg(test)]
    pub cut_off: Vec<String>,
}

impl Canvas {
    pub fn new(size: Size, looks: Looks) -> Self {
        let size = Rect::of(size).size();
        let cells = vec![Cell::BLANK; (size.width * size.height) as usize];
        Self {
            size,
            looks,
            cells,
            panes: Vec::new(),
            spots: Vec::new(),
            caret: None,
            #[cfg(test)]
            cut_off: Vec::new(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn area(&mut self) -> Area<'_> {
        Area::new(self)
    }

    pub fn row(&self, y: i32) -> &[Cell] {
        &self.cells[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    #[cfg(test)]
    pub fn spot_at(&self, point: Point) -> Option<Spot> {
        Spots(self.spots.clone()).at(point)
    }

    pub fn take_spots(&mut self) -> Spots {
        Spots(std::mem::take(&mut self.spots))
    }

    /// Prepares for a dialogue on top: what is under it takes no clicks, and since it crosses
    /// the panes' edges, the frame becomes one window.
    pub fn cover(&mut self) {
        self.spots.clear();
        self.panes.clear();
        self.caret = None;
    }

    /// The frame without its styles.
    #[cfg(test)]
    pub fn text(&self) -> String {
        let row = |y| self.row(y).iter().flat_map(Cell::characters).collect::<String>();
        (0..self.size.height).map(|y| row(y).trim_end().to_owned() + "\n").collect()
    }

    /// Draws a character that the caller has checked fits, mending any wide one that it splits.
    pub(super) fn put(&mut self, x: i32, y: i32, character: char, columns: i32, style: Style) {
        let shown = if matches!(character, ' '..='~') { character } else { self.showable(character) };
        let row = &mut self.cells[(y * self.size.width) as usize..][..self.size.width as usize];
        let (x, end) = (x as usize, (x + columns) as usize);
        if row[x].is_right_half() {
            row[x - 1] = Cell::new(' ', row[x - 1].style);
        }
        if let Some(after) = row.get_mut(end).filter(|cell| cell.is_right_half()) {
            *after = Cell::new(' ', after.style);
        }
        row[x] = Cell::new(shown, style);
        if columns == 2 {
            row[x + 1] = Cell::new(if char_width(shown) == 2 { '\0' } else { ' ' }, style);
        }
    }

    /// Like `count` calls of `put` for a narrow character. Only the two ends can split a wide one.
    pub(super) fn put_run(&mut self, x: i32, y: i32, character: char, count: i32, style: Style) {
        let start = (y * self.size.width + x) as usize;
        self.put(x, y, character, 1, style);
        if count > 1 {
            self.put(x + count - 1, y, character, 1, style);
            let cell = self.cells[start];
            self.cells[start..][..count as usize].fill(cell);
        }
    }

    pub(super) fn add_mark(&mut self, x: i32, y: i32, mark: char) {
        // Format characters are also of no width, and some reorder the text around them.
        if self.looks.glyphs != Glyphs::Ascii && unicode_normalization::char::is_combining_mark(mark) {
            let cell = &mut self.cells[(y * self.size.width + x) as usize];
            if let Some(free) = cell.characters.iter_mut().find(|it| **it == '\0') {
                *free = mark;
            }
        }
    }

    fn showable(&self, character: char) -> char {
        match (character, self.looks.glyphs) {
            _ if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') => '?',
            (_, Glyphs::Unicode) => character,
            (_, Glyphs::AsciiArt) => ascii_symbol(character).unwrap_or(character),
            (_, Glyphs::Ascii) => ascii_symbol(character).or_else(|| ascii_letter(character)).unwrap_or('?'),
        }
    }
}

fn ascii_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        '─' | '━' | '–' | '—' | '−' | '┄' | '╌' => '-',
        '═' | '▃' | '▄' | '▀' => '=',
        '│' | '┃' | '║' | '┊' | '▏' | '▕' | '▌' | '▐' => '|',
        '╱' => '/',
        '╲' => '\\',
        '\u{2500}'..='\u{257f}' | '†' | '±' => '+',
        '▁' | '▂' => '_',
        '░' | '▒' => ':',
        '\u{2580}'..='\u{259f}' | '■' => '#',
        '·' | '…' | '∙' => '.',
        '←' | '◀' | '◂' | '‹' | '«' => '<',
        '→' | '▶' | '▸' | '›' | '»' => '>',
        '↑' | '▲' | '▴' => '^',
        '↓' | '▼' | '▾' => 'v',
        '•' | '★' | '✓' | '◆' | '♥' | '✱' => '*',
        '●' => '@',
        '○' | '◇' | '□' => 'o',
        '×' | '✗' => 'x',
        '⚑' => 'F',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '\u{a0}' => ' ',
        _ => return None,
    })
}

fn ascii_letter(letter: char) -> Option<char> {
    unicode_normalization::UnicodeNormalization::nfd(letter).next().filter(char::is_ascii_graphic)
}
