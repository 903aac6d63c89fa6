//! The moves, and their text.

use std::fmt;

use crate::rules::Timed;

pub type Move = Timed<Input>;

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

    pub fn parse(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|input| input.word().eq_ignore_ascii_case(text))
    }

    pub fn word(self) -> &'static str {
        ["left", "right", "cw", "ccw", "down", "drop", "hold"][self as usize]
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}
