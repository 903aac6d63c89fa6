//! Takes apart a line that was not written as a table: `1. apple - a fruit`, `apple [ˈæpl] n. 苹果`, `apple 1024`.

use super::meaning::after_part_of_speech;
use crate::ui::char_width;
use crate::words::is_letter;

/// What people type between a word and its meaning.
const SEPARATORS: [&str; 8] = [" - ", " – ", " — ", ":", "=", "：", "，", "\t"];
/// A word ends within this many bytes, which bounds the work on a huge line.
const SEARCHED_BYTES: usize = 1024;

/// The kinds of writing, as far as a change from one to another shows where a word ends and its translation begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Latin,
    /// Chinese, Japanese and Korean.
    Wide,
    Other,
}

impl Script {
    /// Finds the script of a text's first letter.
    pub fn of(text: &str) -> Option<Self> {
        Some(match text.chars().take(SEARCHED_BYTES).find(|it| it.is_alphabetic())? {
            'A'..='\u{2ff}' | '\u{1e00}'..='\u{1eff}' | 'Ａ'..='ｚ' => Self::Latin,
            letter if char_width(letter) == 2 => Self::Wide,
            _ => Self::Other,
        })
    }
}

/// Splits a line into its word and the rest, without any number or bullet before the word or comment after it.
pub(super) fn split(line: &str) -> (&str, &str) {
    if line.is_ascii() && line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return (line, "");
    }
    if line.chars().all(is_letter) {
        return line.split_at(unspaced_end(line).unwrap_or(line.len()));
    }
    let line = without_number(line.split(" #").next().unwrap_or(line));
    let separated = SEPARATORS.iter().filter_map(|it| line.split_once(it)).min_by_key(|(word, _)| word.len());
    let (word, meaning) = separated.unwrap_or((line, ""));
    let spaces = word.match_indices(char::is_whitespace).map(|(at, _)| at).take_while(|&at| at < SEARCHED_BYTES);
    let spaced_end = spaces.into_iter().find(|&at| begins_meaning(&line[..at], line[at..].trim_start()));
    match spaced_end.into_iter().chain(unspaced_end(word)).min() {
        Some(end) => (&line[..end], line[end..].trim_start()),
        None => (word, meaning),
    }
}

fn without_number(line: &str) -> &str {
    let unnumbered = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let marks: &[&str] = if unnumbered.len() < line.len() { &[".", ")", "、", " "] } else { &["- ", "* ", "•"] };
    marks.iter().find_map(|mark| unnumbered.strip_prefix(mark)).unwrap_or(line).trim_start()
}

/// Whether what follows a space is no longer part of the word.
fn begins_meaning(word: &str, rest: &str) -> bool {
    let Some(script) = Script::of(word) else { return false };
    let is_aside = rest.starts_with(|it: char| it.is_ascii_digit() || "([/（［【".contains(it));
    let changes_script = rest.starts_with(char::is_alphabetic) && Script::of(rest) != Some(script);
    is_aside || changes_script || after_part_of_speech(rest).is_some_and(|after| !after.is_empty() || rest != "a.")
}

/// Finds where a word in small Latin letters runs into its phonetics or its Chinese: `apple[ˈæpl]`, `apple苹果`.
fn unspaced_end(line: &str) -> Option<usize> {
    let end = line.find(|it: char| !it.is_ascii_alphabetic() && !" -'*".contains(it))?;
    let (word, rest) = line.split_at(end);
    let is_word = word.len() > 2 && word.ends_with(|it: char| it.is_ascii_lowercase());
    let is_phonetics = rest.starts_with('[') || (rest.starts_with('/') && rest.matches('/').count() == 2);
    (is_word && (is_phonetics || rest.starts_with(|it| ('一'..='鿿').contains(&it)))).then_some(end)
}
