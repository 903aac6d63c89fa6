//! What a player does, on any platform.

use serde::{Deserialize, Serialize};

use super::{Key, Point};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key, KeyPhase),
    Mouse(MouseAction, Point),
    #[cfg_attr(windows, allow(dead_code, reason = "the Windows console pastes by typing"))]
    Paste(String),
}

/// Most terminals report every stroke as a press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyPhase {
    Press,
    Repeat,
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    /// A button went down.
    Click(Button),
    /// The pointer moved while a button was down.
    Drag(Button),
    Release(Button),
    WheelUp,
    WheelDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyboardLayout {
    #[default]
    Qwerty,
    Azerty,
    Qwertz,
    Dvorak,
}

impl KeyboardLayout {
    pub const ALL: [Self; 4] = [Self::Qwerty, Self::Azerty, Self::Qwertz, Self::Dvorak];

    pub fn rows(self) -> [&'static str; 3] {
        match self {
            Self::Qwerty => ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
            Self::Azerty => ["azertyuiop", "qsdfghjklm", "wxcvbn"],
            Self::Qwertz => ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
            Self::Dvorak => ["pyfgcrl", "aoeuidhtns", "qjkxbmwvz"],
        }
    }
}
