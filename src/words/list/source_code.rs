//! Finds the named arrays in a program's source, as web games keep their words: `const ANSWERS = ['melon', …];`.

use super::error::ListError;
use super::tree::{Budget, Tree};

const SAMPLE_LINES: usize = 200;
const KEYWORDS: [&str; 9] = ["export", "const", "let", "var", "static", "pub", "final", "val", "local"];
/// Literals that are not words beyond this many end the search, since each failure to parse one takes time.
const MOST_LITERALS: usize = 1000;

/// Returns a map of the arrays by their names, or `None` if the text is not source code with words in it.
pub(super) fn parse(text: &str) -> Result<Option<Tree>, ListError> {
    let Some(start) = text.split_inclusive('\n').take(SAMPLE_LINES).position(is_declaration) else { return Ok(None) };
    let code = &text[text.split_inclusive('\n').take(start).map(str::len).sum()..];
    let budget = Budget::new();
    let has_words = |tree: &Tree| match tree {
        Tree::List(items) => items.first().is_some_and(|item| !matches!(item, Tree::Other)),
        _ => false,
    };
    let parsed = array_literals(code).take(MOST_LITERALS).filter_map(|(start, end)| {
        let tree = budget.parse_json5(&without_hash_comments(&code[start..end])).filter(has_words)?;
        Some((name_before(&code[..start]).into(), tree))
    });
    let mut arrays: Vec<(Box<str>, Tree)> = parsed.collect();
    if arrays.is_empty() {
        // The words may be the keys of an object, with their meanings as its values.
        let object = code.find('{').and_then(|start| budget.parse_json5(&code[start..]));
        arrays.extend(object.map(|object| ("words".into(), object)));
    }
    budget.check()?;
    Ok((!arrays.is_empty()).then(|| Tree::Map(arrays.into())))
}

/// Whether a line begins to give an array or an object a name, or to export one.
fn is_declaration(line: &str) -> bool {
    let (name, value) = line.split_once('=').unwrap_or_default();
    let name = name.split(':').next().unwrap_or(name).trim();
    let is_identifier = !name.is_empty() && name.chars().all(|it| it.is_ascii_alphanumeric() || "_.$".contains(it));
    let is_declared = name.split_once(' ').is_some_and(|(keyword, _)| KEYWORDS.contains(&keyword));
    ((is_identifier || is_declared) && value.contains(['[', '{'])) || line.starts_with("export default ")
}

/// Gives the start and the end of each outermost pair of square brackets that is not in a string or a comment.
fn array_literals(code: &str) -> impl Iterator<Item = (usize, usize)> {
    let (bytes, mut at) = (code.as_bytes(), 0);
    std::iter::from_fn(move || {
        let (mut start, mut depth) = (0, 0_usize);
        while let Some(&byte) = bytes.get(at) {
            at += 1;
            let skip_to = |end: &str| code[at..].find(end).map_or(code.len(), |length| at + length + end.len());
            match (byte, bytes.get(at)) {
                (b'#', _) | (b'/', Some(b'/')) => at = skip_to("\n"),
                (b'/', Some(b'*')) => at = skip_to("*/"),
                (b'"' | b'\'', _) => at = end_of_string(bytes, at, byte),
                (b'[', _) => (start, depth) = (if depth == 0 { at - 1 } else { start }, depth + 1),
                (b']', _) if depth == 1 => return Some((start, at)),
                (b']', _) => depth = depth.saturating_sub(1),
                _ => {}
            }
        }
        None
    })
}

/// Finds the place after a string's closing quote. One that is not closed ends with its line.
fn end_of_string(bytes: &[u8], mut at: usize, quote: u8) -> usize {
    while let Some(&byte) = bytes.get(at) {
        at += if byte == b'\\' { 2 } else { 1 };
        if byte == quote || byte == b'\n' {
            break;
        }
    }
    at
}

/// Removes Python's comments from an array, where they follow its last string on a line.
fn without_hash_comments(literal: &str) -> String {
    let code = |line| {
        str::split_once(line, '#')
            .filter(|(before, _)| before.matches(['"', '\'']).count() % 2 == 0)
            .map_or(line, |it| it.0)
    };
    literal.lines().flat_map(|line| [code(line), "\n"]).collect()
}

/// Finds the name that is given to the value after this code: `WORDS: string[] = `, `"valid": `.
fn name_before(code: &str) -> &str {
    let statement = code.trim_end().rsplit([';', ',', '{', '\n']).next().unwrap_or_default();
    let is_part = |it: char| it.is_alphanumeric() || it == '_' || it == '$';
    let named = statement.split([':', '=']).next().unwrap_or_default();
    named.rsplit(|it| !is_part(it)).find(|name| !name.is_empty()).unwrap_or_default()
}
