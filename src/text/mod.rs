//! Text for players: translation, display widths and figures.

mod bulk;
mod catalog;
#[cfg(test)]
mod coverage;
mod drawing;
mod encoding;
mod figures;
mod file;
mod language;
mod width;

pub(crate) use bulk::bulk;
pub use catalog::Msg;
pub use drawing::drawn_rows;
pub use encoding::decode;
pub use figures::{clock, clock_hundredths, list, percent, thousands};
pub use file::{MAX_FILE_BYTES, cause_of, fault_in, is_absent, read_file};
pub use language::Language;
pub use width::{char_width, clean, pad, truncate, width};

/// Marks English text for translation, where it must be a constant. It is translated when shown.
macro_rules! msg {
    ($text:literal) => {
        $crate::text::Msg::new(module_path!(), $text)
    };
}

/// Translates English text and fills its `{name}` places: `tr!("Made {tile}", tile = 128)`.
macro_rules! tr {
    ($text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        // Never run: it has the compiler check that the places and the values agree.
        if false {
            #[allow(clippy::useless_format)]
            let _ = format!(concat!($text) $(, $name = 0)*);
        }
        $crate::text::msg!($text)
            .fill(&[$((stringify!($name), &$crate::text::value_of!($name $(= $value)?))),*])
    }};
}

/// Like `tr!`, choosing by `{count}`: `trn!(n, "{count} move", "{count} moves")`.
/// Catalogues translate the plural only.
macro_rules! trn {
    ($count:expr, $one:literal, $many:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let count = $crate::text::thousands($count);
        if count == "1" && $crate::text::Language::current() == $crate::text::Language::English {
            $crate::text::tr!($one, count = count $(, $name $(= $value)?)*)
        } else {
            $crate::text::tr!($many, count = count $(, $name $(= $value)?)*)
        }
    }};
}

macro_rules! value_of {
    ($name:ident) => {
        $name
    };
    ($name:ident = $value:expr) => {
        $value
    };
}

pub(crate) use {msg, tr, trn, value_of};
