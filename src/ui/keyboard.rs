//! The layouts of the Latin letters, and how the default keys move with them.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Key;
use super::latin::QWERTY;

/// An arrangement of the Latin letters on a keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "UPPERCASE")]
pub enum KeyboardLayout {
    #[default]
    Qwerty,
    Azerty,
    Qwertz,
    Dvorak,
}

impl KeyboardLayout {
    /// Returns the rows of letters, from the top.
    pub fn rows(self) -> [&'static str; 3] {
        match self {
            Self::Qwerty => QWERTY,
            Self::Azerty => ["azertyuiop", "qsdfghjklm", "wxcvbn"],
            Self::Qwertz => ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
            Self::Dvorak => ["pyfgcrl", "aoeuidhtns", "qjkxbmwvz"],
        }
    }

    /// Returns the key that does a default key's job in this layout, so that the keys chosen for their
    /// place, such as `wasd`, stay under the same fingers. Keys are swapped in pairs, so none is bound twice.
    pub fn adapt(self, key: Key) -> Key {
        let swaps: &[(char, char)] = match self {
            Self::Qwerty => &[],
            Self::Azerty => &[('w', 'z'), ('a', 'q')],
            Self::Qwertz => &[('z', 'y')],
            Self::Dvorak => &[('w', ','), ('s', 'o'), ('d', 'e'), ('z', ';')],
        };
        let mut both_ways = swaps.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
        both_ways.find(|&(from, _)| key.typed() == Some(from)).map_or(key, |(_, to)| Key::char(to))
    }
}
