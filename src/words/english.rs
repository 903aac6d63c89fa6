//! The built-in English lists. They are searched in place as sorted text, so nothing is parsed at start.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

/// The lengths that have answers and guesses.
pub const LENGTHS: RangeInclusive<usize> = 4..=8;

macro_rules! by_length {
    ($name:literal) => {
        by_length!($name, 4 5 6 7 8)
    };
    ($name:literal, $($length:literal)*) => {
        [$(include_str!(concat!("../../data/words/", $name, "-", $length, ".txt"))),*]
    };
}

static ANSWERS: [&str; 5] = by_length!("answers");
static GUESSES: [&str; 5] = by_length!("guesses");
static DEFINITIONS: &str = include_str!("../../data/words/definitions.tsv");
static DENIED: &str = include_str!("../../data/words/denied.txt");

fn of_length(files: &[&'static str], length: usize) -> &'static str {
    length.checked_sub(*LENGTHS.start()).and_then(|index| files.get(index)).map_or("", |file| *file)
}

/// Lists the common, inoffensive words of a length, in order.
pub fn answers(length: usize) -> Vec<&'static str> {
    of_length(&ANSWERS, length).lines().collect()
}

/// Lists every word of a length that may be guessed, in order. The answers are among them.
pub fn guesses(length: usize) -> Vec<&'static str> {
    of_length(&GUESSES, length).lines().collect()
}

pub fn is_word(word: &str) -> bool {
    look_up(of_length(&GUESSES, word.len()), word).is_some()
}

/// Whether a word is an answer, or one with a regular ending. That is as near as the lists come to saying that
/// everyone knows it.
pub fn is_familiar(word: &str) -> bool {
    const ENDINGS: [(&str, &str); 8] =
        [("", ""), ("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ing", ""), ("ing", "e")];
    let mut stems = ENDINGS.iter().filter_map(|(ending, lost)| Some(word.strip_suffix(ending)?.to_owned() + lost));
    stems.any(|stem| look_up(of_length(&ANSWERS, stem.len()), &stem).is_some())
}

/// Lists the offensive words of a length, in order. They may be guessed, but are never an answer or a hint.
pub fn denied(length: usize) -> Vec<&'static str> {
    DENIED.lines().filter(|word| word.len() == length).collect()
}

pub fn definition(word: &str) -> Option<&'static str> {
    look_up(DEFINITIONS, word)
}

/// Bisects sorted lines of `word` or `word<tab>rest`, and returns the rest.
fn look_up(mut lines: &'static str, word: &str) -> Option<&'static str> {
    while !lines.is_empty() {
        let before_middle = &lines.as_bytes()[..lines.len() / 2];
        let start = before_middle.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let (line, after) = lines[start..].split_once('\n').unwrap_or((&lines[start..], ""));
        let (key, rest) = line.split_once('\t').unwrap_or((line, ""));
        lines = match word.cmp(key) {
            Ordering::Less => &lines[..start],
            Ordering::Equal => return Some(rest),
            Ordering::Greater => after,
        };
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_answer_is_an_inoffensive_guess_with_a_definition() {
        assert!(answers(5).len() >= 1800 && guesses(5).len() >= 11_000);
        for length in LENGTHS {
            assert!(guesses(length).is_sorted() && answers(length).len() > 1000);
            let denied = denied(length);
            assert!(denied.is_sorted());
            for word in answers(length) {
                assert!(word.len() == length && is_word(word) && !denied.contains(&word), "{word}");
                assert!(definition(word).is_some_and(|text| !text.is_empty()), "{word}");
            }
        }
    }

    #[test]
    fn words_are_found_at_both_ends_and_nowhere_else() {
        let all = guesses(5);
        assert!([all[0], all[all.len() - 1], "salet", "lynch"].into_iter().all(is_word));
        assert!(!["", "aaaaa", "zzzzz", "cat", "cafés", "a\nb\tc"].into_iter().any(is_word));
        let is_denied = |word: &str| denied(word.len()).contains(&word);
        assert!(is_denied("lynch") && is_denied("wenches") && !is_denied("queen") && !is_denied("spiced"));
    }

    #[test]
    fn answers_and_their_regular_forms_are_familiar() {
        assert!(["crane", "pipes", "baked", "cities", "baking", "torches"].into_iter().all(is_familiar));
        assert!(!["stilb", "salet", "carns", "s", ""].into_iter().any(is_familiar));
    }
}
