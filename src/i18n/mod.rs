//! Translation, and numbers and times as players read them.
//!
//! The English stands in the code, and each other language is a gettext PO file in `po/`. Where one
//! English text needs two translations, the code gives it a context: `tr!("tetris" => "Hold")`.

mod catalog;
#[cfg(test)]
mod coverage;
mod figures;
mod language;
mod message;

pub use figures::{clock, clock_hundredths, join_sentences, list, percent, thousands};
pub use language::Language;
#[cfg(test)]
pub use language::LanguageScope;
pub use message::{Msg, fill, translate};

/// Marks English text for translation where it must be a constant. It is translated when it is shown.
macro_rules! msg {
    ($text:literal) => {
        $crate::i18n::Msg::new(None, $text)
    };
    ($context:literal => $text:literal) => {
        $crate::i18n::Msg::new(Some($context), $text)
    };
}

/// Translates English text and fills in its placeholders: `tr!("Made {tile}", tile = 128)`.
macro_rules! translate_text {
    ($context:literal => $text:literal $($values:tt)*) => {
        $crate::i18n::filled!($crate::i18n::msg!($context => $text).get(), $text $($values)*)
    };
    ($text:literal $($values:tt)*) => {
        $crate::i18n::filled!($crate::i18n::msg!($text).get(), $text $($values)*)
    };
}

/// Translates text that has a singular and a plural form: `trn!(n, "{count} move", "{count} moves")`.
macro_rules! trn {
    (@ $message:expr, $count:expr, $plural:literal $($values:tt)*) => {{
        let count = $count.to_string();
        let form = $message.counted($plural, count.parse().unwrap_or(0));
        $crate::i18n::filled!(form, $plural, count = $crate::i18n::thousands(count) $($values)*)
    }};
    ($context:literal => $count:expr, $singular:literal, $($rest:tt)*) => {
        $crate::i18n::trn!(@ $crate::i18n::msg!($context => $singular), $count, $($rest)*)
    };
    ($count:expr, $singular:literal, $($rest:tt)*) => {
        $crate::i18n::trn!(@ $crate::i18n::msg!($singular), $count, $($rest)*)
    };
}

/// Fills in a translation, and has the compiler check the values against the English placeholders.
macro_rules! filled {
    ($translated:expr, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        if false {
            let _ = format_args!(concat!($english) $(, $name = 0)*);
        }
        $crate::i18n::fill($translated, &[$((stringify!($name), &$crate::i18n::value_of!($name $(= $value)?))),*])
    }};
}

/// Gives the value of `name = value`, or of the variable `name` where that stands alone.
macro_rules! value_of {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

pub(crate) use {filled, msg, translate_text as tr, trn, value_of};
