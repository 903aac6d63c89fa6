//! Numbers, times and lists as players read them.

use std::fmt::Display;
use std::time::Duration;

use super::tr;

/// Formats a whole number with commas: `27,480`.
pub fn thousands(number: impl Display) -> String {
    let mut text = number.to_string();
    let sign = usize::from(text.starts_with('-'));
    let mut end = text.len();
    while end > sign + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// Formats a time as `6:12`, or `1:06:12` past an hour.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Formats a time to the hundredth of a second: `1:02.35`.
pub fn clock_hundredths(time: Duration) -> String {
    format!("{}.{:02}", clock(time), time.subsec_millis() / 10)
}

/// Formats a share from 0 to 1 as `42%`.
pub fn percent(share: f64) -> String {
    format!("{:.0}%", share * 100.0)
}

/// Joins items as `a, b, c`, with the language's own comma.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(&tr!(", "))
}

/// Joins sentences with the space that the language puts between them.
pub fn join_sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
    sentences.reduce(|before, sentence| tr!("{before} {sentence}", before, sentence)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_usual() {
        assert_eq!([thousands(999), thousands(-123_456), thousands(1000)], ["999", "-123,456", "1,000"]);
        assert_eq!(clock(Duration::from_secs(3972)), "1:06:12");
        assert_eq!(clock_hundredths(Duration::from_millis(62_359)), "1:02.35");
    }
}
