//! The moves, and their text.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::rules::Timed;

pub type Move = Timed<Input>;

/// One press of a key that acts on the falling piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Input {
    Left,
    Right,
    Cw,
    Ccw,
    /// One row of soft drop.
    Down,
    /// A hard drop, which locks the piece.
    Drop,
    Hold,
    /// A turn of 180°.
    Flip,
    /// As far left as the piece can go.
    WallLeft,
    WallRight,
    /// As far down as the piece can go, without locking it.
    Sonic,
}

impl Input {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    pub fn word(self) -> &'static str {
        self.into()
    }
}
