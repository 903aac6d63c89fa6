//! What a cell is for. Themes and terminals decide what colour that is.

use bytemuck::NoUninit;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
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

impl Hue {
    pub const ALL: [Self; 9] = [
        Self::Red,
        Self::Orange,
        Self::Yellow,
        Self::Green,
        Self::Cyan,
        Self::Blue,
        Self::Purple,
        Self::Pink,
        Self::Grey,
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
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
    /// Solid tiles of rising heat, from 0; the last colour repeats.
    Ramp(u8),
    /// As `Edge` is to `Fill`.
    RampEdge(u8),
    /// For `▀`: the fill colours of a cell's upper and lower halves.
    Halves(Hue, Hue),
    /// For `▀` and `▄` at the edge of a tile: its fill colour on the terminal's own background.
    Edge(Hue),
}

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

    pub const fn reverse(self) -> Self {
        Self { reverse: !self.reverse, ..self }
    }
}

/// A style as plain bytes, since every cell of a frame is compared with the last frame's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, NoUninit)]
#[repr(transparent)]
pub(super) struct PackedStyle([u8; 4]);

impl PackedStyle {
    pub const fn of(style: Style) -> Self {
        let [kind, first, second] = match style.ink {
            Ink::Plain => [0, 0, 0],
            Ink::Dim => [1, 0, 0],
            Ink::Border => [2, 0, 0],
            Ink::Text(hue) => [3, hue as u8, 0],
            Ink::Fill(hue) => [4, hue as u8, 0],
            Ink::Soft(hue) => [5, hue as u8, 0],
            Ink::Edge(hue) => [6, hue as u8, 0],
            Ink::Halves(upper, lower) => [7, upper as u8, lower as u8],
            Ink::Ramp(heat) => [8, heat, 0],
            Ink::RampEdge(heat) => [9, heat, 0],
        };
        Self([kind, first, second, style.bold as u8 | (style.underline as u8) << 1 | (style.reverse as u8) << 2])
    }

    pub fn unpack(self) -> Style {
        let [kind, first, second, flags] = self.0;
        let hue = |number: u8| Hue::ALL[usize::from(number)];
        let ink = match kind {
            0 => Ink::Plain,
            1 => Ink::Dim,
            2 => Ink::Border,
            3 => Ink::Text(hue(first)),
            4 => Ink::Fill(hue(first)),
            5 => Ink::Soft(hue(first)),
            6 => Ink::Edge(hue(first)),
            7 => Ink::Halves(hue(first), hue(second)),
            8 => Ink::Ramp(first),
            _ => Ink::RampEdge(first),
        };
        Style { ink, bold: flags & 1 != 0, underline: flags & 2 != 0, reverse: flags & 4 != 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_style_survives_packing() {
        let of_hue =
            |hue| [Ink::Text(hue), Ink::Fill(hue), Ink::Soft(hue), Ink::Edge(hue), Ink::Halves(Hue::Pink, hue)];
        let others = [Ink::Plain, Ink::Dim, Ink::Border, Ink::Ramp(255), Ink::RampEdge(3)];
        for plain in Hue::ALL.into_iter().flat_map(of_hue).chain(others).map(Style::of) {
            for style in [plain, plain.bold(), plain.underline(), plain.reverse()] {
                assert_eq!(PackedStyle::of(style).unpack(), style);
            }
        }
    }
}
