//! Turns styles into the colours that one terminal has.

use super::{Hue, Ink, Shade, Style, Theme};

const BLACK: u8 = 0;
const WHITE: u8 = 7;
const BRIGHT: u8 = 8;
const BASIC_RAMP: [Hue; 7] = [Hue::Grey, Hue::Cyan, Hue::Green, Hue::Yellow, Hue::Red, Hue::Purple, Hue::Blue];
/// The text and background of each `Ramp` tile with 16 colours: from grey through the greens and reds to the blues.
const BRIGHT_RAMP: [(u8, u8); 12] =
    [(0, 7), (0, 11), (0, 10), (0, 3), (0, 9), (15, 1), (15, 13), (15, 5), (15, 4), (15, 12), (0, 14), (0, 2)];

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    None = 0,
    Eight = 8,
    Sixteen = 16,
    Full = 256,
}

/// The real colours and attributes of a cell. Colours are ANSI numbers, and `None` is the terminal's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paint {
    pub text: Option<u8>,
    pub background: Option<u8>,
    pub bold: bool,
    pub underline: bool,
    pub reverse: bool,
}

/// A theme fitted to a terminal. With fewer than 256 colours, fixed ones replace the theme's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    theme: Theme,
    depth: ColourDepth,
    shade: Option<Shade>,
}

impl Palette {
    pub fn new(theme: Theme, depth: ColourDepth, shade: Option<Shade>) -> Self {
        let depth = if theme.is_monochrome() { ColourDepth::None } else { depth };
        Self { theme, depth, shade }
    }

    pub fn colours(&self) -> u16 {
        self.depth as u16
    }

    /// Whether the theme asks for state to be shown by marks as well as by colour.
    pub fn marks(&self) -> bool {
        self.theme.marks
    }

    /// Returns the real colours and attributes for a style.
    pub fn paint(&self, style: Style) -> Paint {
        let (text, background) = match self.depth {
            ColourDepth::None => (None, None),
            ColourDepth::Eight | ColourDepth::Sixteen => self.basic(style.ink),
            ColourDepth::Full => self.themed(style.ink),
        };
        let solid = matches!(style.ink, Ink::Fill(_) | Ink::Ramp(_));
        let paper = self.theme.paper.filter(|_| self.depth == ColourDepth::Full);
        // Many terminals show bold black as grey, which is lost on a coloured tile.
        let bold = style.bold && text != Some(BLACK);
        Paint {
            text: text.or(paper.map(|paper| paper.0)),
            background: background.or(paper.map(|paper| paper.1)),
            bold,
            underline: style.underline,
            reverse: style.reverse != (solid && background.is_none()),
        }
    }

    fn themed(&self, ink: Ink) -> (Option<u8>, Option<u8>) {
        let theme = &self.theme;
        let fill = |hue| theme.fill.get(&hue).map(|pair| pair.1);
        match ink {
            Ink::Plain => (None, None),
            Ink::Dim => (theme.dim, None),
            Ink::Border => (theme.border, None),
            Ink::Text(hue) => (theme.text.get(&hue).copied(), None),
            Ink::Fill(hue) => theme.fill.get(&hue).copied().unzip(),
            Ink::Soft(hue) => theme.soft.get(&hue).copied().unzip(),
            Ink::Ramp(step) => theme.ramp.get(usize::from(step)).or(theme.ramp.last()).copied().unzip(),
            Ink::Halves(upper, lower) => (fill(upper), fill(lower)),
            Ink::Edge(hue) => (fill(hue), None),
        }
    }

    fn basic(&self, ink: Ink) -> (Option<u8>, Option<u8>) {
        let has_bright = self.depth == ColourDepth::Sixteen;
        match ink {
            Ink::Border => (has_bright.then_some(BLACK + BRIGHT), None),
            Ink::Plain | Ink::Dim | Ink::Text(Hue::Grey) | Ink::Soft(Hue::Grey) => (None, None),
            Ink::Text(hue) | Ink::Soft(hue) => (self.basic_text(hue), None),
            Ink::Fill(hue) => {
                let is_dark = matches!(hue, Hue::Red | Hue::Blue | Hue::Purple) || (has_bright && hue == Hue::Pink);
                let text = if is_dark { WHITE + BRIGHT * u8::from(has_bright) } else { BLACK };
                let is_bright = has_bright && matches!(hue, Hue::Yellow | Hue::Pink | Hue::Green | Hue::Cyan);
                (Some(text), Some(ansi(hue) + BRIGHT * u8::from(is_bright)))
            }
            Ink::Ramp(step) if has_bright => Some(BRIGHT_RAMP[usize::from(step) % BRIGHT_RAMP.len()]).unzip(),
            Ink::Ramp(step) => self.basic(Ink::Fill(BASIC_RAMP[usize::from(step) % BASIC_RAMP.len()])),
            Ink::Halves(upper, lower) => (self.basic(Ink::Fill(upper)).1, self.basic(Ink::Fill(lower)).1),
            Ink::Edge(hue) => (self.basic(Ink::Fill(hue)).1, None),
        }
    }

    /// Chooses a text colour among the first 16. Plain blue cannot be read on black, nor yellow and cyan on white.
    fn basic_text(&self, hue: Hue) -> Option<u8> {
        match (self.shade, hue) {
            (Some(Shade::Light), Hue::Yellow) => None,
            (Some(Shade::Light), Hue::Orange) => Some(ansi(Hue::Red)),
            (Some(Shade::Light), Hue::Cyan) => Some(ansi(Hue::Blue)),
            (Some(Shade::Light), _) | (_, Hue::Orange) => Some(ansi(hue)),
            _ if self.depth == ColourDepth::Sixteen => Some(ansi(hue) + BRIGHT),
            (_, Hue::Blue) => Some(ansi(Hue::Cyan)),
            _ => Some(ansi(hue)),
        }
    }
}

fn ansi(hue: Hue) -> u8 {
    match hue {
        Hue::Red => 1,
        Hue::Green => 2,
        Hue::Orange | Hue::Yellow => 3,
        Hue::Blue => 4,
        Hue::Purple | Hue::Pink => 5,
        Hue::Cyan => 6,
        Hue::Grey => WHITE,
    }
}
