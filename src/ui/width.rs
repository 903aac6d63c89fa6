//! Measures how many columns a text takes, and makes text from outside the program safe to show.

use unicode_width::UnicodeWidthChar;

/// The marks that curses gives a column, as the C library does, although `unicode-width` gives them none.
/// Most are vowel signs, such as those of Bengali and Tamil.
const SPACING_MARKS: &str = "\u{9be}\u{9d7}\u{b3e}\u{b57}\u{bbe}\u{bd7}\u{cc0}\u{cc2}\u{cc7}\u{cc8}\u{cca}\u{ccb}\
    \u{cd5}\u{cd6}\u{d3e}\u{d4e}\u{d57}\u{dcf}\u{ddf}\u{1715}\u{1734}\u{1b35}\u{1b3b}\u{1b3d}\
    \u{1b43}\u{1b44}\u{1baa}\u{1bf2}\u{1bf3}\u{a953}\u{a9c0}\u{ff9e}\u{ff9f}";

/// Returns the columns that a character takes: 0 for a combining mark, 2 for a Chinese character.
pub fn char_width(character: char) -> i32 {
    match character.width() {
        Some(0) => i32::from(SPACING_MARKS.contains(character)),
        Some(columns) => columns.min(2) as i32,
        None => 1,
    }
}

/// Returns the columns that a text takes. It adds up the characters one by one, as curses does.
pub fn width(text: &str) -> i32 {
    text.chars().map(char_width).sum()
}

/// Replaces the control characters that a terminal might obey, and the characters that change the direction of text.
pub fn clean(text: &str) -> String {
    text.chars()
        .map(|character| match character {
            '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
            '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
            _ if character.is_control() => '?',
            _ => character,
        })
        .collect()
}

/// Shortens a text to `columns`, ending with an ellipsis if anything was cut.
pub fn truncate(text: &str, columns: i32) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut room = columns - 1;
    let kept = text.chars().take_while(|&character| {
        room -= char_width(character);
        room >= 0
    });
    kept.chain((columns > 0).then_some('…')).collect()
}

/// Adds spaces on the right, up to `columns`.
pub fn pad(text: &str, columns: i32) -> String {
    format!("{text}{}", " ".repeat((columns - width(text)).max(0) as usize))
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    #[test]
    fn chinese_is_double_width() {
        assert_eq!(truncate("狼人杀 game", 6), "狼人…");
        assert_eq!(pad("狼", 4), "狼  ");
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(200))]

        #[test]
        fn truncated_text_fits(text in any::<String>(), columns in 0..30) {
            prop_assert!(width(&truncate(&text, columns)) <= columns);
        }

        #[test]
        fn cleaned_text_has_no_controls(text in "[\\x00-\\xa0]*") {
            prop_assert!(!clean(&text).chars().any(char::is_control));
        }
    }
}
