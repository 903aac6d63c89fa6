//! Keys, and their names as players write them: `a`, `Ctrl-U`, `Shift-Left`, `F1`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString};

use super::{clean, latin, truncate};
use crate::i18n::tr;

/// A key without its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Code {
    #[strum(disabled)]
    Char(char),
    #[strum(disabled)]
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
    #[strum(serialize = "PgUp")]
    PageUp,
    #[strum(serialize = "PgDn")]
    PageDown,
    /// Either Shift key by itself. It is reported only along with key releases.
    Shift,
}

/// A key with the modifiers that were held.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key {
    pub code: Code,
    pub ctrl: bool,
    pub alt: bool,
    /// Whether Shift was held. It is never set with a character, which carries its own case.
    pub shift: bool,
    /// For a character outside ASCII, what its key types on a US keyboard, if the terminal reported that.
    pub base: Option<char>,
}

impl Key {
    pub const fn new(code: Code) -> Self {
        Self { code, ctrl: false, alt: false, shift: false, base: None }
    }

    pub const fn char(character: char) -> Self {
        Self::new(Code::Char(character))
    }

    pub const fn ctrl(letter: char) -> Self {
        Self { ctrl: true, ..Self::char(letter) }
    }

    /// Returns the character that this key would type.
    pub fn typed(self) -> Option<char> {
        match self.code {
            Code::Char(character) if !self.ctrl && !self.alt => Some(character),
            _ => None,
        }
    }

    /// Returns the key as a binding stores it. A letter is in lower case, so that bindings work with Caps Lock on.
    pub fn folded(self) -> Self {
        let code = match self.code {
            Code::Char(letter) => Code::Char(letter.to_lowercase().next().unwrap_or(letter)),
            other => other,
        };
        Self { code, base: None, ..self }
    }

    /// Returns the ASCII key in the same place on the keyboard, for a character outside ASCII: `q` for `й`.
    pub fn latin_equivalent(self) -> Option<Self> {
        let Code::Char(character @ '\u{80}'..) = self.folded().code else { return None };
        let equivalent = self.base.or_else(|| latin::on_same_key(character))?;
        Some(Self { code: Code::Char(equivalent), base: None, ..self })
    }

    /// Returns advice to switch keyboard layouts, if this key is a letter with no known Latin equivalent.
    pub fn layout_advice(self) -> Option<String> {
        let letter =
            self.typed().filter(|it| it.is_alphabetic() && !it.is_ascii() && self.latin_equivalent().is_none())?;
        Some(tr!("{letter} does nothing here. Switch your keyboard or input method to Latin letters.", letter))
    }

    /// Returns the key's name for the screen, where the arrow keys are shown as arrows.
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
        match self.code {
            Code::Char(' ') => f.write_str("Space"),
            Code::Char(letter) if self.ctrl => write!(f, "{}", letter.to_ascii_uppercase()),
            Code::Char(character) => write!(f, "{character}"),
            Code::Function(number) => write!(f, "F{number}"),
            named => f.write_str(named.as_ref()),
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
        let named = if rest == "space" { Some(Code::Char(' ')) } else { rest.parse().ok() };
        let code = named
            .or_else(|| rest.parse().ok().filter(|it: &char| !it.is_control()).map(Code::Char))
            .or_else(|| rest.strip_prefix('f')?.parse().ok().map(Code::Function))
            .ok_or_else(|| tr!("there is no key called \"{name}\"", name = truncate(&clean(name), 40)))?;
        Ok(Self { code, ctrl, alt, shift: shift && !matches!(code, Code::Char(_) | Code::Shift), base: None })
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
        for name in ["a", "-", "f", "F12", "Space", "Ctrl-U", "Ctrl-Alt-Shift-Left", "PgUp", "Shift", "Shift-Tab"] {
            assert_eq!(name.parse::<Key>().unwrap().to_string(), name);
        }
        assert_eq!("ctrl+u".parse(), Ok(Key::ctrl('u')));
        assert!("Hyper-x".parse::<Key>().is_err());
    }

    #[test]
    fn letters_of_other_scripts_have_latin_equivalents() {
        let equivalents =
            |text: &str| text.chars().filter_map(|it| Key::char(it).latin_equivalent()?.typed()).collect::<String>();
        for typed in ["цфыв", "ЦФІВ", "ςασδ", "صشسي", "ㅈㅁㄴㅇ", "ｗＡｓｄ"] {
            assert_eq!(equivalents(typed), "wasd", "{typed}");
        }
        assert_eq!(equivalents("？\u{3000}שa 狼"), "? a");
        assert_eq!(Key { base: Some('a'), ..Key::char('а') }.latin_equivalent(), Some(Key::char('a')));
    }

    #[test]
    fn only_a_letter_without_an_equivalent_gets_advice() {
        assert_eq!(
            ['狼', 'й', 'a', '§'].map(|it| Key::char(it).layout_advice().is_some()),
            [true, false, false, false]
        );
    }
}
