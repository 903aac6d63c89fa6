//! Finding idioms by their pinyin, for a player who has no Chinese input method.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{ANSWERS, NO_INITIAL, OTHER_IDIOMS, Syllable, reading, simplified};

/// Every built-in idiom with its syllables, the common ones first.
static BUILT_IN: LazyLock<Vec<(&str, Vec<Syllable>)>> = LazyLock::new(|| {
    ANSWERS.lines().chain(OTHER_IDIOMS.lines()).filter_map(|idiom| Some((idiom, reading(idiom)?))).collect()
});

/// How closely typed pinyin fits an idiom, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PinyinMatch {
    /// Every syllable is spelt out: `yixinyiyi`.
    Whole,
    /// The start of the idiom is spelt out: `yixi`.
    Start,
    /// Some syllables are cut short: `yxyy`.
    Abbreviated,
}

/// Returns whether text is nothing but Latin letters, tones and separators, and has a letter.
pub fn is_pinyin(text: &str) -> bool {
    let plain = plain(text);
    plain.starts_with(|it: char| it.is_ascii_lowercase())
        && plain.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'1'..=b'5' | b' '))
}

/// Lists the idioms that fit typed pinyin, among `own` and the built-in ones. The closest come first, and among those
/// the player's own and then the common ones, as in an input method.
pub fn matching_pinyin<'a>(typed: &str, own: impl Iterator<Item = &'a str>) -> Vec<(PinyinMatch, &'a str)> {
    let (typed, mut seen) = (plain(typed), HashSet::new());
    let own = own.filter_map(|idiom| Some((fit(&typed, &reading(idiom)?)?, idiom)));
    let fitting = own.chain(BUILT_IN.iter().filter_map(|(idiom, syllables)| Some((fit(&typed, syllables)?, *idiom))));
    let mut found: Vec<_> = fitting.filter(|&(_, idiom)| seen.insert(simplified(idiom))).collect();
    found.sort_by_key(|&(fit, _)| fit);
    found
}

/// Writes pinyin in lower case without accents. Both `ü` and the `v` that stands for it become `u`.
fn plain(text: &str) -> String {
    let letters = text.nfkd().filter(|&it| !is_combining_mark(it)).flat_map(char::to_lowercase);
    letters.collect::<String>().replace('v', "u").replace('\'', " ")
}

/// Matches typed text against syllables. Each takes at least its first letter, and perhaps its tone as a digit.
fn fit(typed: &str, syllables: &[Syllable]) -> Option<PinyinMatch> {
    let typed = typed.trim_start();
    let Some((syllable, later)) = syllables.split_first() else {
        return typed.is_empty().then_some(PinyinMatch::Whole);
    };
    if typed.is_empty() {
        return Some(PinyinMatch::Start);
    }
    let spelt = || syllable.initial.trim_start_matches(NO_INITIAL).chars().chain(syllable.rime.chars());
    let shared =
        spelt().zip(typed.chars()).take_while(|&(own, other)| other == if own == 'ü' { 'u' } else { own }).count();
    let taking = |count: usize| {
        let rest = &typed[count..];
        let own = match count {
            _ if count == spelt().count() => PinyinMatch::Whole,
            _ if rest.is_empty() => PinyinMatch::Start,
            _ => PinyinMatch::Abbreviated,
        };
        Some(own.max(fit(rest.strip_prefix(syllable.tone).unwrap_or(rest), later)?))
    };
    (1..=shared).filter_map(taking).min()
}
