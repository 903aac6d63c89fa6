//! A run of styled text.

use std::borrow::Cow;

use super::{Style, char_width, truncate, width};

/// Closing marks that must not begin a row of Chinese.
const NEVER_FIRST: &str = "，。、；：！？）」”…";
/// Opening marks that must not end one.
const NEVER_LAST: &str = "（「“";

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

    /// Shortened to `columns`, ending with an ellipsis if anything was cut.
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

    /// Breaks at spaces and between Chinese characters; rows after the first get `indent`.
    pub fn wrap(&self, columns: i32, indent: i32) -> Vec<Self> {
        if self.width() <= columns {
            return vec![self.clone()];
        }
        let styled = self.spans.iter().flat_map(|(text, style)| text.chars().map(|it| (it, *style)));
        let characters: Vec<_> = styled.collect();
        let mut rest = characters.as_slice();
        let mut rows = Vec::new();
        while !rest.is_empty() {
            let margin = if rows.is_empty() { 0 } else { indent };
            let (row, after) = rest.split_at(break_point(rest, columns - margin));
            let mut line = Self::new(" ".repeat(margin as usize), Style::PLAIN);
            for run in row.chunk_by(|a, b| a.1 == b.1) {
                line = line.and(run.iter().map(|it| it.0).collect::<String>(), run[0].1);
            }
            rows.push(line);
            rest = &after[after.iter().take_while(|it| it.0 == ' ').count()..];
        }
        rows
    }
}

/// How many characters go on a row; at least one, so that wrapping always ends.
fn break_point(characters: &[(char, Style)], columns: i32) -> usize {
    let (mut used, mut last_break) = (0, None);
    for (index, &(character, _)) in characters.iter().enumerate() {
        let wide = char_width(character) == 2 || (index > 0 && char_width(characters[index - 1].0) == 2);
        let may_part = || !NEVER_FIRST.contains(character) && !NEVER_LAST.contains(characters[index - 1].0);
        if index > 0 && (character == ' ' || (wide && may_part())) {
            last_break = Some(index);
        }
        used += char_width(character);
        if used > columns {
            return last_break.unwrap_or(index.max(1));
        }
    }
    characters.len()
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
