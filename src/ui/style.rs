//! Styles, which give a cell's role. The theme and the terminal decide which colours that role gets.

use serde::Deserialize;
use strum::VariantArray;

/// A colour by name. Each theme chooses its exact shade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Hue {
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Pink,
    Grey,
}

/// The role of a cell's colours, which a theme turns into real ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    /// The terminal's own text and background colours.
    #[default]
    Plain,
    Dim,
    Border,
    /// Coloured text on the terminal's own background.
    Text(Hue),
    /// A solid tile with legible text on it; reverse video where there is no colour.
    Fill(Hue),
    /// A faint tint behind legible text. With fewer than 256 colours it is only coloured text.
    Soft(Hue),
    /// A solid tile in the nth colour of a scale, as 2048's tiles are. Past the end, the last colour repeats.
    Ramp(u8),
    /// The fill colours of a cell's upper and lower halves, for drawing `▀`.
    Halves(Hue, Hue),
    /// A tile's fill colour on the terminal's own background, for drawing its edge with `▀` or `▄`.
    Edge(Hue),
}

/// How a piece of text is drawn: the role of its colours, and its attributes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub ink: Ink,
    pub bold: bool,
    pub underline: bool,
    pub reverse: bool,
}

impl Style {
    pub const PLAIN: Self = Self::of(Ink::Plain);
    pub const BOLD: Self = Self::PLAIN.bold();
    pub const DIM: Self = Self::of(Ink::Dim);
    pub const BORDER: Self = Self::of(Ink::Border);

    pub const fn of(ink: Ink) -> Self {
        Self { ink, bold: false, underline: false, reverse: false }
    }

    pub const fn text(hue: Hue) -> Self {
        Self::of(Ink::Text(hue))
    }

    pub const fn fill(hue: Hue) -> Self {
        Self::of(Ink::Fill(hue))
    }

    pub const fn soft(hue: Hue) -> Self {
        Self::of(Ink::Soft(hue))
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn underline(self) -> Self {
        Self { underline: true, ..self }
    }

    /// Swaps text and background. Doing it twice swaps them back.
    pub const fn reverse(self) -> Self {
        Self { reverse: !self.reverse, ..self }
    }
}
