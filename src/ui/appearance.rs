//! The characters and colours that a terminal can show, and substitutes for the characters that it cannot.

use unicode_width::UnicodeWidthChar;

/// Which characters may be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Unicode,
    /// Lines and symbols are drawn in ASCII because the player asked for that. Letters of any script are kept.
    AsciiArt,
    /// This is like `AsciiArt`, for a terminal that draws East Asian ambiguous-width characters two columns wide.
    /// Curses counts one column for them, so they are replaced, and accents are sent apart from their letters.
    Unambiguous,
    /// Only ASCII is drawn, because the locale has no other characters.
    Ascii,
}

impl Glyphs {
    /// Returns the character itself, or its substitute.
    pub(super) fn showable(self, character: char) -> char {
        match (character, self) {
            (' '..='~', _) => character,
            _ if character.is_control() || matches!(character, '\u{2028}' | '\u{2029}') => '?',
            (_, Self::Unicode) => character,
            (_, Self::AsciiArt) => ascii_symbol(character).unwrap_or(character),
            (_, Self::Unambiguous) => {
                let other_symbol = (character.width_cjk() != character.width()).then_some('*');
                ascii_symbol(character).or_else(|| ascii_letter(character)).or(other_symbol).unwrap_or(character)
            }
            (_, Self::Ascii) => ascii_symbol(character).or_else(|| ascii_letter(character)).unwrap_or('?'),
        }
    }
}

/// What the terminal can show, for screens that draw differently without it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appearance {
    pub glyphs: Glyphs,
    /// The number of colours: 0, 8, 16 or 256.
    pub colours: u16,
    /// Whether the theme asks for marks even though there is colour.
    marks: bool,
}

impl Appearance {
    pub const fn new(glyphs: Glyphs, colours: u16) -> Self {
        Self { glyphs, colours, marks: false }
    }

    /// Returns the same appearance for a theme that does or does not ask for marks.
    pub const fn with_marks(self, marks: bool) -> Self {
        Self { marks, ..self }
    }

    /// Whether state must be shown by brackets and other marks, because colour alone cannot carry it.
    pub fn marks(self) -> bool {
        self.marks || self.colours == 0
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
        '↑' | '▲' | '△' | '▴' => '^',
        '↓' | '▼' | '▾' => 'v',
        '•' | '★' | '☆' | '✓' | '◆' | '♥' | '✱' => '*',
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

/// Returns the ASCII letter that is left when accents are taken off.
fn ascii_letter(letter: char) -> Option<char> {
    unicode_normalization::UnicodeNormalization::nfd(letter).next().filter(char::is_ascii_graphic)
}
