//! Turns the HTML of a flashcard's field into plain text.

use std::borrow::Cow;

/// The tags that begin a new line, which becomes a semicolon.
const LINE_TAGS: [&str; 7] = ["br", "div", "p", "li", "tr", "hr", "dd"];
/// The tags whose contents are not part of the text. `rt` and `rp` hold furigana.
const HIDDEN_TAGS: [&str; 4] = ["style", "script", "rt", "rp"];
const SIGNS_OF_HTML: [&str; 7] = ["</", "<br", "<img", "&nbsp;", "&amp;", "&#", "[sound:"];

/// Converts a cell to plain text if it is plainly HTML, as in the exports of Anki before it wrote a header.
pub(super) fn plain_text_if_html(cell: &str) -> Cow<'_, str> {
    let is_html = cell.contains(['<', '&', '[']) && SIGNS_OF_HTML.iter().any(|sign| cell.contains(sign));
    if is_html { plain_text(cell).into() } else { cell.into() }
}

/// Removes the tags, pictures and sounds, and decodes the entities.
pub(super) fn plain_text(html: &str) -> String {
    let (mut text, mut is_hidden) = (String::new(), false);
    let mut pieces = html.split('<');
    text += pieces.next().unwrap_or_default();
    for piece in pieces {
        let is_tag = piece.starts_with(|it: char| it.is_ascii_alphabetic() || "/!".contains(it));
        let Some((tag, after)) = piece.split_once('>').filter(|_| is_tag) else {
            text.extend(["<", piece]);
            continue;
        };
        let name = tag.trim_start_matches('/').split([' ', '/', '\n']).next().unwrap_or_default().to_ascii_lowercase();
        if HIDDEN_TAGS.contains(&name.as_str()) {
            is_hidden = !tag.starts_with('/');
        } else if LINE_TAGS.contains(&name.as_str()) {
            text.push('\n');
        }
        text += if is_hidden { "" } else { after };
    }
    join_lines(&without_sounds(&html_escape::decode_html_entities(&text)))
}

pub(super) fn without_sounds(text: &str) -> String {
    let mut pieces = text.split("[sound:");
    let first = pieces.next().unwrap_or_default();
    [first].into_iter().chain(pieces.map(|piece| piece.split_once(']').map_or(piece, |(_, after)| after))).collect()
}

fn join_lines(text: &str) -> String {
    let mut joined = String::new();
    for line in text.lines().map(str::trim).filter(|line| !line.is_empty()) {
        if !joined.is_empty() {
            joined += if joined.ends_with([';', ',', ':', '；', '，']) { " " } else { "; " };
        }
        joined += line;
    }
    joined
}
