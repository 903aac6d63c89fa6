//! The moves of a real-time game.

use std::fmt;

use super::parse_ticks;

/// Something that the player does, or time passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timed<Input> {
    Input(Input),
    Tick(u32),
}

impl<Input> Timed<Input> {
    /// Reads `tick`, `tick N`, or else what `parse_input` does.
    pub fn parse(text: &str, parse_input: impl Fn(&str) -> Option<Input>) -> Option<Self> {
        parse_input(text).map(Self::Input).or_else(|| parse_ticks(&text.to_ascii_lowercase()).map(Self::Tick))
    }

    pub fn ticks(&self) -> Option<u32> {
        if let Self::Tick(count) = *self { Some(count) } else { None }
    }
}

impl<Input: fmt::Display> fmt::Display for Timed<Input> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(input) => input.fmt(f),
            Self::Tick(1) => f.write_str("tick"),
            Self::Tick(count) => write!(f, "tick {count}"),
        }
    }
}
