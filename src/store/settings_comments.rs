//! Writes the settings file with comments. A new file gets the program's own comments, and later writes keep whatever
//! comments the file has.

use std::collections::HashMap;
use std::io;

use crate::i18n::{Language, tr};

const INDENT: &str = "    ";

/// Returns the comment that a setting gets when it is first written.
fn comment_on(field: &str) -> Option<String> {
    Some(match field {
        "(" => tr!("Settings for cursesgames. Anything left out has its default."),
        "theme" => tr!("auto, dark, light, colour-blind, high-contrast, monochrome, or a file's name in themes/"),
        "language" => Language::choices(),
        "ascii" => tr!("Draw lines and symbols in ASCII"),
        "ambiguous_wide" => {
            tr!("Turn on if frames are scrambled because the terminal draws lines and symbols double width")
        }
        "animation" => tr!("The rest of these switches are true or false too"),
        "keyboard" => {
            tr!("qwerty, azerty, qwertz or dvorak. Choosing one on the settings page also moves the letter keys")
        }
        "das_ms" => tr!("Where key releases are reported: the wait before a held key repeats, then between repeats"),
        "soft_drop" => tr!("Tetris: how many times faster than gravity a soft drop is; 0 is instant"),
        "repeat_drop_guard_ms" => tr!("Tetris: milliseconds after a hard drop in which another is ignored"),
        "lock_drop_guard_ms" => {
            tr!("Tetris: milliseconds after a piece locks by itself in which a hard drop is ignored")
        }
        "confirm_help" => tr!("The first hint or undo of a game takes a second press"),
        "effort" => tr!("How hard the coach thinks: fast, normal or deep"),
        "repeat_board" => tr!("Whether --plain gives the whole board after every move"),
        "keys" => tr!("Your own keys, such as: {example}", example = r#"{"tetris": {"hold": ["v", "F9"]}}"#),
        "last_options" => tr!("What each game was last started with from the menu"),
        _ => return None,
    })
}

/// Splits a line into its code and its comment.
fn split_comment(line: &str) -> (&str, Option<&str>) {
    let is_outside_text =
        |&(at, _): &(usize, &str)| line[..at].replace("\\\"", "").matches('"').count().is_multiple_of(2);
    line.match_indices("//")
        .find(is_outside_text)
        .map_or((line, None), |(at, _)| (&line[..at], Some(line[at..].trim_end())))
}

/// Returns the name that comments above this code are filed under: a setting, or the bracket at either end of the file.
fn anchor_of(code: &str) -> Option<&str> {
    let name = code.trim().trim_start_matches('(').split(':').next()?.trim();
    let is_setting = code.contains(':') && name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
    if is_setting { Some(name) } else { ["(", ")"].into_iter().find(|end| *end == code.trim()) }
}

/// Collects a file's comments. Each belongs to the setting on its line, or else to the next one.
fn comments_in(text: &str) -> HashMap<&str, Vec<&str>> {
    let (mut comments, mut waiting) = (HashMap::<_, Vec<_>>::new(), Vec::new());
    for (code, comment) in text.lines().map(split_comment).chain([(")", None)]) {
        waiting.extend(comment);
        if let Some(anchor) = anchor_of(code) {
            comments.entry(anchor).or_default().append(&mut waiting);
        }
    }
    comments
}

/// Returns the text of the settings file, with the comments of `old_text` carried over.
pub fn write(settings: &impl serde::Serialize, old_text: &str) -> io::Result<String> {
    let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n").indentor(INDENT);
    let (old_comments, mut text) = (comments_in(old_text), String::new());
    for line in ron::ser::to_string_pretty(settings, style).map_err(io::Error::other)?.lines() {
        let comments: Vec<String> = match anchor_of(line).map(|anchor| (anchor, old_comments.get(anchor))) {
            Some((_, Some(old))) => old.iter().map(|&comment| comment.to_owned()).collect(),
            Some((anchor, None)) => comment_on(anchor).map(|comment| format!("// {comment}")).into_iter().collect(),
            None => Vec::new(),
        };
        let indent = if line == "(" { "" } else { INDENT };
        text.extend(comments.iter().flat_map(|comment| [indent, comment, "\n"]).chain([line, "\n"]));
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Settings;

    #[test]
    fn a_players_comments_outlive_any_number_of_writes() {
        let own = "// top\n(\n  // loud\n  bell: true, // really\n  theme: \"a//b\",\n)\n// end\n";
        let once = write(&Settings::default(), own).unwrap();
        assert!(
            once.starts_with("// top\n(")
                && once.contains("    // loud\n    // really\n    bell")
                && once.contains("// end")
        );
        assert!(once.contains("// auto, en, zh") && !once.contains("//b"));
        assert_eq!(write(&Settings::default(), &once).unwrap(), once);
    }
}
