//! Players' names, which must be visible and easy to tell apart.

use unicode_security::skeleton;

use crate::ui::{char_width, clean, truncate};

/// The widest name that fits a seat in any game.
const NAME_COLUMNS: i32 = 12;
/// Characters that take up room but show nothing: the Hangul fillers and the blank Braille pattern.
const BLANKS: [char; 5] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}', '\u{2800}'];

/// Returns the player's login name.
pub fn default_name() -> String {
    ["USER", "USERNAME"].into_iter().find_map(|name| std::env::var(name).ok()).unwrap_or_default()
}

/// Makes a name safe to show and short enough for a seat. Returns `None` if nothing visible is left of it.
pub fn tidy_name(name: &str) -> Option<String> {
    // Marks of no width would otherwise make a name of any length.
    let visible: String =
        clean(name).trim().chars().filter(|it| !BLANKS.contains(it)).take(2 * NAME_COLUMNS as usize).collect();
    let words = visible.split_whitespace().collect::<Vec<_>>().join(" ");
    words.chars().any(|it| char_width(it) > 0).then(|| truncate(&words, NAME_COLUMNS))
}

/// Returns a form that names share if they look alike, such as `Ann`, `ANN` and `Аnn` with a Cyrillic А.
fn appearance(name: &str) -> [String; 2] {
    let shape = |text: &str| skeleton(text).filter(|&it| char_width(it) > 0).collect::<String>().to_lowercase();
    // A capital I looks like a small l, and is also the capital of i, so both readings are kept.
    [shape(name), shape(&name.to_lowercase())]
}

/// Adds a number to a name if it looks like one that is taken.
pub fn distinct_name<'a>(name: &str, taken: impl Iterator<Item = &'a str>) -> String {
    let taken: Vec<[String; 2]> = taken.map(appearance).collect();
    let numbered = (2..).map(|number| format!("{} {number}", truncate(name, NAME_COLUMNS - 3)));
    let is_free = |candidate: &String| {
        let [exact, small] = appearance(candidate);
        taken.iter().all(|[other_exact, other_small]| *other_exact != exact && *other_small != small)
    };
    std::iter::once(name.to_owned()).chain(numbered).find(is_free).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invisible_name_is_no_name() {
        for name in ["", "  ", "\u{3164}\u{3164}", "\u{2800}", "\u{301}\u{301}"] {
            assert_eq!(tidy_name(name), None, "{name:?}");
        }
        assert_eq!(tidy_name(" Ann \u{3164} Lee ").as_deref(), Some("Ann Lee"));
    }

    #[test]
    fn a_name_that_looks_like_another_gets_a_number() {
        let taken = || ["Ann", "Bill", "Ann 2"].into_iter();
        let names = ["ANN", "\u{410}nn", "BiII", "BILL", "Anna"].map(|name| distinct_name(name, taken()));
        assert_eq!(names, ["ANN 3", "\u{410}nn 3", "BiII 2", "BILL 2", "Anna"]);
    }
}
