//! Looking up translations. Each game, and each top-level module, has a catalogue of its own,
//! because one English word is several Chinese ones; `common` serves them all.

use std::collections::HashMap;
use std::fmt::{self, Display, Write as _};
use std::sync::OnceLock;

use super::Language;

// `SOURCES`: each catalogue's name and text.
include!(concat!(env!("OUT_DIR"), "/chinese.rs"));

pub(super) const COMMON: &str = "common";

type Catalog = HashMap<String, String>;

/// Each is read when it is first needed.
static CHINESE: [OnceLock<Catalog>; SOURCES.len()] = [const { OnceLock::new() }; SOURCES.len()];

/// English text that is translated when displayed. Made by `msg!`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg {
    module: &'static str,
    english: &'static str,
}

impl Msg {
    pub const fn new(module: &'static str, english: &'static str) -> Self {
        Self { module, english }
    }

    pub fn get(self) -> &'static str {
        match Language::current() {
            Language::English => self.english,
            Language::Chinese => {
                chinese(area_of(self.module.split("::").skip(1)), self.english).unwrap_or(self.english)
            }
        }
    }

    /// Fills each `{name}`, in one pass: braces inside a value stay as they are.
    pub fn fill(self, values: &[(&str, &dyn Display)]) -> String {
        if values.is_empty() {
            return self.get().into();
        }
        let mut pieces = self.get().split('{');
        let mut filled = String::from(pieces.next().unwrap_or_default());
        for piece in pieces {
            let place = piece.split_once('}').and_then(|(name, rest)| {
                values.iter().find(|(known, _)| *known == name).map(|(_, value)| (value, rest))
            });
            let _ = match place {
                Some((value, rest)) => write!(filled, "{value}{rest}"),
                None => write!(filled, "{{{piece}"),
            };
        }
        filled
    }
}

impl Display for Msg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get())
    }
}

/// The catalogue for a module, given its path below the crate.
pub(super) fn area_of<'a>(mut path: impl Iterator<Item = &'a str>) -> &'a str {
    match path.next() {
        Some("games") => path.next().unwrap_or(COMMON),
        top => top.unwrap_or(COMMON),
    }
}

pub(super) fn chinese(area: &str, english: &str) -> Option<&'static str> {
    let catalog = |area: &str| {
        let ((_, source), read) = SOURCES.iter().zip(&CHINESE).find(|((known, _), _)| *known == area)?;
        Some(read.get_or_init(|| ron::from_str(source).unwrap_or_default()))
    };
    [area, COMMON].iter().find_map(|area| catalog(area)?.get(english)).map(String::as_str)
}

#[cfg(test)]
mod tests {
    use crate::text::{tr, trn};

    #[test]
    fn braces_in_a_value_are_not_filled() {
        assert_eq!(tr!("{a} and {b}", a = "{b}", b = 2), "{b} and 2");
    }

    #[test]
    fn counts_choose_their_form() {
        let moves = |count: u32| trn!(count, "{count} move", "{count} moves");
        assert_eq!([moves(1), moves(1200)], ["1 move", "1,200 moves"]);
    }
}
