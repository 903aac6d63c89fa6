//! Translates a text into the current language, and fills in its placeholders.

use std::fmt::{self, Display, Write as _};

use super::Language;

/// English text that is translated when it is displayed. The `msg!` macro makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Msg {
    /// Tells apart two uses of the same English that are translated differently.
    context: Option<&'static str>,
    english: &'static str,
}

impl Msg {
    pub const fn new(context: Option<&'static str>, english: &'static str) -> Self {
        Self { context, english }
    }

    /// Returns the text in the current language.
    pub fn get(self) -> &'static str {
        let catalog = Language::current().catalog();
        catalog.and_then(|catalog| catalog.singular(self.context, self.english)).unwrap_or(self.english)
    }

    /// Returns the form of the text that goes with `count` in the current language.
    pub fn counted(self, plural: &'static str, count: u64) -> &'static str {
        let translated = Language::current()
            .catalog()
            .and_then(|catalog| catalog.counted(self.context, self.english, plural, count));
        translated.unwrap_or(if count == 1 { self.english } else { plural })
    }
}

impl Display for Msg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get())
    }
}

/// Translates English text that comes from a built-in data file, such as a lesson.
pub fn translate(english: &str) -> String {
    Language::current().catalog().and_then(|catalog| catalog.singular(None, english)).unwrap_or(english).to_owned()
}

/// Replaces each `{name}` in a text with its value. Braces inside a value stay as they are.
pub fn fill(text: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut pieces = text.split('{');
    let mut filled = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let placeholder = piece
            .split_once('}')
            .and_then(|(name, rest)| values.iter().find(|(known, _)| *known == name).map(|(_, value)| (value, rest)));
        let _ = match placeholder {
            Some((value, rest)) => write!(filled, "{value}{rest}"),
            None => write!(filled, "{{{piece}"),
        };
    }
    filled
}

#[cfg(test)]
mod tests {
    use crate::i18n::{tr, trn};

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
