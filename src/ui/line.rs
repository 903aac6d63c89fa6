//! A line of styled text, and how it is shortened and wrapped.

use std::borrow::Cow;
use std::ops::Range;

use super::{Style, char_width, truncate, width};

/// Text made of spans, each with its own style.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    spans: Vec<(String, Style)>,
}

impl Line {
    pub fn new(text: impl Into<String>, style: Style) -> Self {
        Self { spans: vec![(text.into(), style)] }
    }

    pub fn and(mut self, text: impl Into<String>, style: Style) -> Self {
        self.spans.push((text.into(), style));
        self
    }

    pub fn spans(&self) -> &[(String, Style)] {
        &self.spans
    }

    pub fn width(&self) -> i32 {
        self.spans.iter().map(|(text, _)| width(text)).sum()
    }

    pub fn text(&self) -> String {
        self.spans.iter().map(|(text, _)| text.as_str()).collect()
    }

    /// Returns the line shortened to `columns`, ending with an ellipsis if anything was cut.
    pub fn truncated(&self, columns: i32) -> Cow<'_, Self> {
        if self.width() <= columns {
            return Cow::Borrowed(self);
        }
        let mut kept = Self::default();
        for (text, style) in &self.spans {
            let room = columns - kept.width();
            if width(text) >= room {
                return Cow::Owned(kept.and(truncate(&format!("{text} "), room), *style));
            }
            kept = kept.and(text, *style);
        }
        Cow::Owned(kept)
    }

    /// Breaks the line into rows of at most `columns`. Each row after the first starts with `indent` spaces.
    pub fn wrap(&self, columns: i32, indent: i32) -> Vec<Self> {
        if self.width() <= columns {
            return vec![self.clone()];
        }
        let text = self.text();
        let breaks: Vec<usize> = break_offsets(&text).collect();
        let (mut rows, mut start) = (Vec::new(), 0);
        while start < text.len() {
            let margin = if rows.is_empty() { 0 } else { indent };
            let limit = start + fitting_length(&text[start..], columns - margin);
            // Spaces at the end of a row are dropped, so they need not fit.
            let after_spaces = |offset: usize| text.len() - text[offset..].trim_start_matches(' ').len();
            let last_break = breaks[..breaks.partition_point(|&offset| offset <= after_spaces(limit))].last();
            let end = last_break.copied().filter(|&offset| offset > start).unwrap_or(limit);
            let mut row = Self::new(" ".repeat(margin as usize), Style::PLAIN);
            row.spans.extend(self.spans_in(start..start + text[start..end].trim_end_matches(' ').len()));
            rows.push(row);
            start = after_spaces(end);
        }
        rows
    }

    /// Returns the parts of the spans that lie within a range of bytes of the whole text.
    fn spans_in(&self, range: Range<usize>) -> impl Iterator<Item = (String, Style)> {
        let mut offset = 0;
        self.spans.iter().filter_map(move |(text, style)| {
            let [start, end] = [range.start, range.end].map(|edge| edge.saturating_sub(offset).min(text.len()));
            offset += text.len();
            (start < end).then(|| (text[start..end].to_owned(), *style))
        })
    }
}

/// Returns the byte offsets at which Unicode's line breaking rules let a row end. A break between two
/// ASCII characters needs a space, so that `--plain`, `Ctrl-U` and paths stay whole.
fn break_offsets(text: &str) -> impl Iterator<Item = usize> {
    let splits_word = |offset: usize| {
        text.as_bytes().get(offset - 1..=offset).is_some_and(|sides| sides.iter().all(u8::is_ascii_graphic))
    };
    unicode_linebreak::linebreaks(text).map(|(offset, _)| offset).filter(move |&offset| !splits_word(offset))
}

/// Returns how many bytes of the text fit in `columns`. The first character always counts, so that wrapping ends.
fn fitting_length(text: &str, columns: i32) -> usize {
    let mut used = 0;
    let first_too_many = text.char_indices().find(|&(offset, character)| {
        used += char_width(character);
        used > columns && offset > 0
    });
    first_too_many.map_or(text.len(), |(offset, _)| offset)
}

impl<T: Into<String>> From<T> for Line {
    fn from(text: T) -> Self {
        Self::new(text, Style::PLAIN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    fn rows(text: &str, columns: i32) -> Vec<String> {
        Line::from(text).wrap(columns, 1).iter().map(Line::text).collect()
    }

    #[test]
    fn wraps_english_at_spaces_and_chinese_anywhere_but_before_a_comma() {
        assert_eq!(rows("keeps 512 in its corner", 12), ["keeps 512 in", " its corner"]);
        assert_eq!(rows("天黑请，闭眼", 6), ["天黑", " 请，", " 闭眼"]);
        assert_eq!(rows("or use --plain now", 10), ["or use", " --plain", " now"]);
    }

    #[test]
    fn styles_follow_their_text_across_rows() {
        let rows = Line::from("ab c").and("d ef", Style::BOLD).wrap(3, 0);
        assert_eq!(rows[1], Line::from("").and("c", Style::PLAIN).and("d", Style::BOLD));
    }

    proptest! {
        #![proptest_config(crate::seeded_cases(200))]

        #[test]
        fn wrapping_fits_and_loses_only_spaces(text in "[a-c 狼，]{0,60}", columns in 3..20) {
            let rows = rows(&text, columns);
            prop_assert!(rows.iter().all(|row| width(row) <= columns));
            prop_assert_eq!(rows.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
