//! The moves, and their text.

use std::fmt;

use crate::play::parse_ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Left,
    Right,
    Cw,
    Ccw,
    Down,
    Drop,
    Hold,
}

impl Input {
    pub const ALL: [Self; 7] = [Self::Left, Self::Right, Self::Cw, Self::Ccw, Self::Down, Self::Drop, Self::Hold];

    pub fn word(self) -> &'static str {
        ["left", "right", "cw", "ccw", "down", "drop", "hold"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Input(Input),
    Tick(u32),
}

impl Move {
    pub fn parse(text: &str) -> Option<Self> {
        let input = Input::ALL.into_iter().find(|input| input.word().eq_ignore_ascii_case(text));
        input.map(Self::Input).or_else(|| parse_ticks(&text.to_ascii_lowercase()).map(Self::Tick))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(input) => f.write_str(input.word()),
            Self::Tick(count) => write!(f, "tick {count}"),
        }
    }
}
