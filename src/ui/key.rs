//! Keys, and their names as players write them: `a`, `Ctrl-U`, `Shift-Left`, `F1`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::i18n::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Char(char),
    Function(u8),
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

const NAMES: [(Code, &str); 14] = [
    (Code::Char(' '), "Space"),
    (Code::Enter, "Enter"),
    (Code::Esc, "Esc"),
    (Code::Tab, "Tab"),
    (Code::Backspace, "Backspace"),
    (Code::Delete, "Delete"),
    (Code::Left, "Left"),
    (Code::Right, "Right"),
    (Code::Up, "Up"),
    (Code::Down, "Down"),
    (Code::Home, "Home"),
    (Code::End, "End"),
    (Code::PageUp, "PgUp"),
    (Code::PageDown, "PgDn"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key {
    pub code: Code,
    pub ctrl: bool,
    pub alt: bool,
    /// Never set with a character, which carries its own case.
    pub shift: bool,
}

impl Key {
    pub const fn new(code: Code) -> Self {
        Self { code, ctrl: false, alt: false, shift: false }
    }

    pub const fn char(character: char) -> Self {
        Self::new(Code::Char(character))
    }

    pub const fn ctrl(letter: char) -> Self {
        Self { ctrl: true, ..Self::char(letter) }
    }

    /// The character that this key would type.
    pub fn typed(self) -> Option<char> {
        match self.code {
            Code::Char(character) if !self.ctrl && !self.alt => Some(character),
            _ => None,
        }
    }

    /// In lower case, so that bindings work with Caps Lock on.
    pub fn folded(self) -> Self {
        match self.code {
            Code::Char(letter) => Self { code: Code::Char(letter.to_lowercase().next().unwrap_or(letter)), ..self },
            _ => self,
        }
    }

    /// Its name on screen, where arrows are arrows.
    pub fn symbol(self) -> String {
        let code = match self.code {
            Code::Left => Code::Char('←'),
            Code::Right => Code::Char('→'),
            Code::Up => Code::Char('↑'),
            Code::Down => Code::Char('↓'),
            other => other,
        };
        match (Self { code, ..self }.typed(), self.shift) {
            (Some(character), false) if character != ' ' => character.into(),
            _ => Self { code, ..self }.to_string(),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (held, prefix) in [(self.ctrl, "Ctrl-"), (self.alt, "Alt-"), (self.shift, "Shift-")] {
            if held {
                f.write_str(prefix)?;
            }
        }
        match (self.code, NAMES.iter().find(|(code, _)| *code == self.code)) {
            (_, Some((_, name))) => f.write_str(name),
            (Code::Char(letter), _) if self.ctrl => write!(f, "{}", letter.to_ascii_uppercase()),
            (Code::Char(character), _) => write!(f, "{character}"),
            (Code::Function(number), _) => write!(f, "F{number}"),
            _ => Ok(()),
        }
    }
}

impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let lower = name.to_lowercase();
        let mut rest = lower.as_str();
        let mut held = |prefix: &str| {
            let after = rest.strip_prefix(prefix).and_then(|after| after.strip_prefix(['-', '+']));
            after.map(|after| rest = after).is_some()
        };
        let (ctrl, alt, shift) = (held("ctrl"), held("alt"), held("shift"));
        let named = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(rest)).map(|&(code, _)| code);
        let code = named
            .or_else(|| rest.parse().ok().filter(|it: &char| !it.is_control()).map(Code::Char))
            .or_else(|| rest.strip_prefix('f')?.parse().ok().map(Code::Function))
            .ok_or_else(|| tr!("there is no key called \"{name}\"", name))?;
        Ok(Self { code, ctrl, alt, shift: shift && !matches!(code, Code::Char(_)) })
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_read_back() {
        for name in ["a", "-", "f", "F12", "Space", "Ctrl-U", "Ctrl-Alt-Shift-Left", "PgUp"] {
            assert_eq!(name.parse::<Key>().unwrap().to_string(), name);
        }
        assert_eq!("ctrl+u".parse(), Ok(Key::ctrl('u')));
        assert!("Hyper-x".parse::<Key>().is_err());
    }
}
