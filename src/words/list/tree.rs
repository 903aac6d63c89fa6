//! Parses JSON, JSON Lines, JSON5 and RON into one kind of tree, within limits on its size and depth.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::MOST_ITEMS;
use super::error::ListError;
use super::report::Format;

const MOST_DEPTH: usize = 32;

/// Any value of these formats. Unlike the libraries' own values, its maps keep the file's order.
pub(super) enum Tree {
    Text(Box<str>),
    List(Box<[Tree]>),
    Map(Box<[(Box<str>, Tree)]>),
    Other,
}

/// Counts the values that one file may still have.
pub(super) struct Budget(Cell<usize>);

impl Budget {
    pub fn new() -> Self {
        Self(Cell::new(MOST_ITEMS))
    }

    pub fn check(&self) -> Result<(), ListError> {
        if self.0.get() == 0 { Err(ListError::TooLong) } else { Ok(()) }
    }

    fn builder(&self) -> TreeBuilder<'_> {
        TreeBuilder { budget: self, depth: 0 }
    }

    /// Parses the value that a text begins with as JSON5, which covers the literals of JavaScript and Python.
    pub fn parse_json5(&self, text: &str) -> Option<Tree> {
        self.builder().deserialize(&mut json5::Deserializer::from_str(text)).ok()
    }

    fn parse_json(&self, text: &str) -> Result<Tree, serde_json::Error> {
        let mut deserializer = serde_json::Deserializer::from_str(text);
        let first = self.builder().deserialize(&mut deserializer)?;
        if deserializer.end().is_ok() {
            return Ok(first);
        }
        // JSON Lines is one value after another.
        let mut stream = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>();
        let (mut values, mut start) = (Vec::new(), 0);
        while stream.next().transpose()?.is_some() {
            let value = &text[start..stream.byte_offset()];
            values.push(self.builder().deserialize(&mut serde_json::Deserializer::from_str(value))?);
            start = stream.byte_offset();
        }
        Ok(Tree::List(values.into()))
    }
}

/// Parses a text, or returns `None` if it is not meant as one of these formats.
pub(super) fn parse(text: &str) -> Result<Option<(Format, Tree)>, ListError> {
    let is_preamble = |line: &&str| matches!(line.trim_start().as_bytes(), [] | [b'#', ..] | [b'/', b'/', ..]);
    let preamble = text.split_inclusive('\n').take_while(is_preamble);
    let (preamble_lines, start) = preamble.fold((0, 0), |(lines, bytes), line| (lines + 1, bytes + line.len()));
    let body = text[start..].trim();
    let first_line = body.lines().next().unwrap_or_default();
    let is_bracketed_title =
        !first_line.contains(['"', '\'']) && first_line.ends_with([']', ')']) && first_line != "[]";
    let is_certain = body.starts_with(['[', '{', '(']) && !is_bracketed_title;
    let has_a_name =
        body.trim_start_matches(char::is_alphanumeric).trim_start().starts_with('(') && body.ends_with(')');
    if !(is_certain || has_a_name && body.contains('"')) {
        return Ok(None);
    }

    let budget = Budget::new();
    let json_error = match budget.parse_json(body) {
        Ok(tree) => return Ok(Some((Format::Json, tree))),
        Err(error) => budget.check().map(|()| error)?,
    };
    let budget = Budget::new();
    let ron_error = match ron::Options::default().from_str_seed(body, budget.builder()) {
        Ok(tree) => return Ok(Some((Format::Ron, tree))),
        Err(error) => budget.check().map(|()| error)?,
    };
    let budget = Budget::new();
    if let Some(tree) = budget.parse_json5(body).filter(|_| body.ends_with([']', '}', ';']) && !is_json_lines(body)) {
        return Ok(Some((Format::Json, tree)));
    }
    budget.check()?;
    if !is_certain {
        return Ok(None);
    }
    // The parser that got further had the right format.
    let json_place = (json_error.line(), json_error.column() + 1);
    let (line, fault) = match Some(ron_error).filter(|error| (error.span.end.line, error.span.end.col) > json_place) {
        Some(error) => (error.span.end.line, error.code.to_string()),
        None => (json_error.line(), json_error.to_string().split(" at line ").next().unwrap_or_default().to_owned()),
    };
    Err(ListError::Malformed { line: preamble_lines + line, fault })
}

/// Whether the first line is a whole value and more follows, all of which the JSON5 parser would ignore.
fn is_json_lines(body: &str) -> bool {
    body.split_once('\n').is_some_and(|(first, _)| Budget::new().parse_json5(first).is_some())
}

#[derive(Clone, Copy)]
struct TreeBuilder<'a> {
    budget: &'a Budget,
    depth: usize,
}

impl<'de> DeserializeSeed<'de> for TreeBuilder<'_> {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Tree, D::Error> {
        self.budget.0.set(self.budget.0.get().saturating_sub(1));
        if self.budget.check().is_err() || self.depth > MOST_DEPTH {
            return Err(D::Error::custom("it is nested too deeply"));
        }
        deserializer.deserialize_any(Self { depth: self.depth + 1, ..self })
    }
}

macro_rules! as_other {
    ($($method:ident($($value:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $value)?) -> Result<Tree, E> {
            Ok(Tree::Other)
        })*
    };
}

impl<'de> Visitor<'de> for TreeBuilder<'_> {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("words")
    }

    as_other!(visit_unit(), visit_none(), visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_f64(f64));

    fn visit_str<E>(self, text: &str) -> Result<Tree, E> {
        Ok(Tree::Text(text.into()))
    }

    fn visit_some<D: Deserializer<'de>>(self, inner: D) -> Result<Tree, D::Error> {
        self.deserialize(inner)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Tree, A::Error> {
        std::iter::from_fn(|| access.next_element_seed(self).transpose()).collect::<Result<_, _>>().map(Tree::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Tree, A::Error> {
        let mut fields = Vec::new();
        while let Some(key) = access.next_key_seed(self)? {
            // A key and its value count as one.
            self.budget.0.set(self.budget.0.get() + 1);
            fields.push((if let Tree::Text(key) = key { key } else { "".into() }, access.next_value_seed(self)?));
        }
        Ok(Tree::Map(fields.into()))
    }
}
