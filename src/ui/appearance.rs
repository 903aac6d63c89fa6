//! What a terminal can show, and what stands in for the rest.

/// Which characters may be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    /// Lines and symbols in ASCII, by choice; letters of any script.
    AsciiArt,
    /// The locale has nothing else.
    Ascii,
}

impl Glyphs {
    /// The character itself, or what stands in for it.
    pub(super) fn showable(self, character: char) -> char {
        match (character, self) {
            (' '..='~', _) => character,
            _ if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') => '?',
            (_, Self::Unicode) => character,
            (_, Self::AsciiArt) => ascii_symbol(character).unwrap_or(character),
            (_, Self::Ascii) => ascii_symbol(character).or_else(|| ascii_letter(character)).unwrap_or('?'),
        }
    }
}

/// What the terminal can show, for screens that draw differently without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub glyphs: Glyphs,
    /// 0, 8, 16 or 256.
    pub colours: u16,
}

impl Appearance {
    pub const fn new(glyphs: Glyphs, colours: u16) -> Self {
        Self { glyphs, colours }
    }

    /// Whether state must be shown by brackets and other marks, because colour alone cannot carry it.
    pub fn marks(self) -> bool {
        self.colours == 0
    }

    pub fn unicode(self) -> bool {
        self.glyphs == Glyphs::Unicode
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
