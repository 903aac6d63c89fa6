//! Lists in JSON and RON.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::headings::{Columns, Heading};
use super::{ListError, WordList};

/// Any value of either format. Unlike theirs, its maps keep the file's order.
pub(super) enum Tree {
    Text(String),
    List(Vec<Tree>),
    Map(Vec<(String, Tree)>),
    Other,
}

/// `None` if the text is not meant as either format.
pub(super) fn parse(text: &str) -> Result<Option<Tree>, ListError> {
    let is_preamble = |line: &&str| matches!(line.trim_start().as_bytes(), [] | [b'#', ..] | [b'/', b'/', ..]);
    let preamble: Vec<&str> = text.split_inclusive('\n').take_while(is_preamble).collect();
    let body = text[preamble.iter().map(|line| line.len()).sum()..].trim();
    let first_line = body.lines().next().unwrap_or_default();
    let is_bracketed_title =
        !first_line.contains(['"', '\'']) && first_line.ends_with([']', ')']) && first_line != "[]";
    let is_certain = body.starts_with(['[', '{', '(']) && !is_bracketed_title;
    let has_a_name =
        body.trim_start_matches(char::is_alphanumeric).trim_start().starts_with('(') && body.ends_with(')');
    if !(is_certain || has_a_name && body.contains('"')) {
        return Ok(None);
    }
    // JSON Lines is one value after another.
    let json_error = match serde_json::Deserializer::from_str(body).into_iter().collect::<Result<Vec<Tree>, _>>() {
        Ok(mut values) => return Ok(if values.len() == 1 { values.pop() } else { Some(Tree::List(values)) }),
        Err(error) => error,
    };
    let ron_error = match ron::from_str(body) {
        Ok(tree) => return Ok(Some(tree)),
        Err(_) if !is_certain => return Ok(None),
        Err(error) => error,
    };
    // The parser that got further had the right format.
    let ron_place = (ron_error.span.end.line, ron_error.span.end.col);
    let (line, fault) = if ron_place > (json_error.line(), json_error.column() + 1) {
        (ron_place.0, ron_error.code.to_string())
    } else {
        (json_error.line(), json_error.to_string().split(" at line ").next().unwrap_or_default().to_owned())
    };
    Err(ListError::Malformed { line: preamble.len() + line, fault })
}

/// Remembers the columns of the last record, since the next nearly always has the same keys.
#[derive(Default)]
struct Layout {
    keys: Vec<String>,
    columns: Columns,
}

impl Layout {
    fn of(&mut self, fields: &[(String, Tree)]) -> Columns {
        if !self.keys.iter().eq(fields.iter().map(|(key, _)| key)) {
            self.keys = fields.iter().map(|(key, _)| key.clone()).collect();
            self.columns = Columns::under(&self.keys.iter().map(|key| Heading::of(key)).collect::<Vec<_>>());
        }
        self.columns
    }
}

impl Tree {
    pub fn collect_into(&self, list: &mut WordList) {
        let mut layout = Layout::default();
        match self {
            Self::List(items) => match &items[..] {
                [only @ Self::List(inner)] if inner.len() > 2 => only.collect_into(list),
                _ => items.iter().for_each(|item| item.add_as_item(list, &mut layout)),
            },
            Self::Map(fields) => match wrapped(fields) {
                Some(inner) => inner.collect_into(list),
                None => fields.iter().for_each(|(word, meaning)| list.add(word, meaning.as_definition(&mut layout))),
            },
            _ => self.add_as_item(list, &mut layout),
        }
    }

    fn as_text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    fn as_definition(&self, layout: &mut Layout) -> &str {
        match self {
            Self::List(senses) => senses.first().map_or("", Self::as_text),
            Self::Map(fields) => layout.of(fields).definition.map_or("", |at| fields[at].1.as_definition(layout)),
            _ => self.as_text(),
        }
    }

    fn add_as_item(&self, list: &mut WordList, layout: &mut Layout) {
        match self {
            Self::List(cells) => {
                let cell = |at| cells.get(at).map_or("", Self::as_text);
                list.add(cell(0), cell(1));
            }
            Self::Map(fields) => match (layout.of(fields).word, &fields[..]) {
                (Some(at), _) => list.add(fields[at].1.as_text(), self.as_definition(layout)),
                (None, [(word, meaning)]) => list.add(word, meaning.as_text()),
                (None, _) => list.skipped += 1,
            },
            _ => list.add(self.as_text(), ""),
        }
    }
}

/// The list inside `{"title": "Week 1", "words": […]}`.
fn wrapped(fields: &[(String, Tree)]) -> Option<&Tree> {
    const MOST_FIELDS: usize = 12;
    let holds_words = |(key, value): &&(String, Tree)| match value {
        Tree::List(items) if fields.len() == 1 || items.iter().any(|item| matches!(item, Tree::Map(_))) => true,
        Tree::List(_) | Tree::Map(_) => matches!(Heading::of(key), Some(Heading::Word | Heading::MaybeWord)),
        _ => false,
    };
    fields.iter().filter(|_| fields.len() <= MOST_FIELDS).find(holds_words).map(|(_, inner)| inner)
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TreeVisitor)
    }
}

struct TreeVisitor;

macro_rules! as_other {
    ($($method:ident($($value:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $value)?) -> Result<Tree, E> {
            Ok(Tree::Other)
        })*
    };
}

impl<'de> Visitor<'de> for TreeVisitor {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("words")
    }

    as_other!(visit_unit(), visit_none(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_str<E>(self, text: &str) -> Result<Tree, E> {
        Ok(Tree::Text(text.to_owned()))
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Tree, D::Error> {
        Tree::deserialize(inner)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Tree, A::Error> {
        std::iter::from_fn(|| access.next_element().transpose()).collect::<Result<_, _>>().map(Tree::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Tree, A::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = access.next_entry()? {
            fields.push((if let Tree::Text(key) = key { key } else { String::new() }, value));
        }
        Ok(Tree::Map(fields))
    }
}
