//! Finds the words in a parsed tree: arrays of words, records, maps from words to meanings, and named arrays.

use super::collector::{Collector, Found};
use super::headings::{Columns, Heading};
use super::html::plain_text_if_html;
use super::report::Notice;
use super::tree::Tree;

/// A map with more fields than this is a dictionary, and not a wrapper around one.
const MOST_WRAPPER_FIELDS: usize = 12;
/// A word's senses beyond this many are ignored.
const MOST_SENSES: usize = 8;
/// In source code, an array this many times shorter than the longest is something else, such as a keyboard's row.
const MINOR_ARRAY: usize = 20;

type Fields = [(Box<str>, Tree)];

/// What an array is for, by the parts of its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Unwanted,
    Guesses,
    Answers,
    Unstated,
}

impl Purpose {
    fn of(name: &str) -> Self {
        let parts: [(&[&str], Self); 3] = [
            (&["invalid", "banned", "blocked", "blacklist", "denied", "offensive"], Self::Unwanted),
            (&["answer", "solution", "target", "secret", "daily", "puzzle"], Self::Answers),
            (&["valid", "allow", "guess", "accept", "legal", "dictionary"], Self::Guesses),
        ];
        let name = name.to_lowercase();
        parts
            .into_iter()
            .find(|(parts, _)| parts.iter().any(|part| name.contains(part)))
            .map_or(Self::Unstated, |it| it.1)
    }
}

/// Reads the tree of a JSON or RON file.
pub(super) fn read(tree: &Tree, collector: &mut Collector) {
    match tree {
        Tree::List(items) => match &items[..] {
            [only @ Tree::List(inner)] if inner.len() > 2 => read(only, collector),
            _ => (1..).zip(items).for_each(|(number, item)| add_item(number, item, collector)),
        },
        Tree::Map(fields) if has_answers_and_guesses(fields) => read_arrays(tree, collector),
        Tree::Map(fields) => match wrapped(fields) {
            Some(inner) => read(inner, collector),
            None => (1..).zip(fields).for_each(|(number, (word, meaning))| add(number, word, meaning, "", collector)),
        },
        _ => add_item(1, tree, collector),
    }
}

/// Reads a map of named arrays, some of which may hold words that are only to be guessed.
pub(super) fn read_arrays(tree: &Tree, collector: &mut Collector) {
    let Tree::Map(fields) = tree else { return };
    let longest = fields.iter().map(|(_, array)| array.items().len()).max().unwrap_or(0);
    let mut arrays: Vec<(Purpose, &str, &Tree)> =
        fields.iter().map(|(name, tree)| (Purpose::of(name), &**name, tree)).collect();
    arrays.retain(|&(purpose, name, tree)| match purpose {
        Purpose::Unwanted => false,
        _ if fields.len() == 1 => true,
        _ if tree.items().is_empty() => false,
        Purpose::Unstated if Heading::of(name).is_none() => tree.items().len() * MINOR_ARRAY >= longest,
        _ => true,
    });
    // A minified program has short names that say nothing.
    if let [first, second] = &mut arrays[..]
        && first.1.len().max(second.1.len()) <= 2
    {
        let shorter = if first.2.items().len() <= second.2.items().len() { first } else { second };
        shorter.0 = Purpose::Answers;
        collector.assume(Notice::ShorterArrayIsAnswers);
    }
    let purposes = [Purpose::Answers, Purpose::Unstated, Purpose::Guesses];
    let of_answers = purposes.into_iter().find(|purpose| arrays.iter().any(|array| array.0 == *purpose));
    let (answers, guesses): (Vec<_>, Vec<_>) = arrays.into_iter().partition(|array| Some(array.0) == of_answers);
    for (_, _, tree) in answers {
        read(tree, collector);
    }
    for (number, item) in (1..).zip(guesses.into_iter().flat_map(|(_, _, tree)| tree.items())) {
        collector.add_guess(number, item.as_text());
    }
}

/// Whether a map has several arrays, and their names tell answers from guesses.
fn has_answers_and_guesses(fields: &Fields) -> bool {
    let arrays = fields.iter().filter(|(_, value)| !value.items().is_empty());
    let is_understood = |name: &str| Purpose::of(name) != Purpose::Unstated || Heading::of(name) == Some(Heading::Word);
    fields.len() <= MOST_WRAPPER_FIELDS && arrays.filter(|(name, _)| is_understood(name)).count() > 1
}

/// Finds the list inside `{"title": "Week 1", "words": […]}`.
fn wrapped(fields: &Fields) -> Option<&Tree> {
    let holds_words = |(key, value): &&(Box<str>, Tree)| match value {
        Tree::List(items) if fields.len() == 1 || items.iter().any(|item| matches!(item, Tree::Map(_))) => true,
        Tree::List(_) | Tree::Map(_) => matches!(Heading::of(key), Some(Heading::Word | Heading::MaybeWord)),
        _ => false,
    };
    fields.iter().filter(|_| fields.len() <= MOST_WRAPPER_FIELDS).find(holds_words).map(|(_, inner)| inner)
}

fn add_item(number: usize, item: &Tree, collector: &mut Collector) {
    match item {
        Tree::List(cells) => {
            let cell = |at| cells.get(at).unwrap_or(&Tree::Other);
            add(number, cell(0).as_text(), cell(1), "", collector);
        }
        Tree::Map(fields) => {
            let columns = Columns::under(fields.iter().map(|(key, _)| &**key));
            let reading = columns.reading.map_or("", |at| fields[at].1.as_text());
            let meaning = columns.definition.map_or(item, |at| &fields[at].1);
            match (columns.word, &fields[..]) {
                (Some(at), _) => add(number, fields[at].1.as_text(), meaning, reading, collector),
                (None, [(word, meaning)]) => add(number, word, meaning, "", collector),
                (None, _) => add(number, "", meaning, reading, collector),
            }
        }
        _ => add(number, item.as_text(), &Tree::Other, "", collector),
    }
}

fn add(number: usize, word: &str, meaning: &Tree, reading: &str, collector: &mut Collector) {
    collector.add(Found { number, word, meaning: &plain_text_if_html(&meaning.as_meaning()), reading });
}

impl Tree {
    fn as_text(&self) -> &str {
        if let Self::Text(text) = self { text } else { "" }
    }

    fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// Reads a value as a meaning: a text, a list of senses, or a record that has a definition at some depth.
    fn as_meaning(&self) -> String {
        match self {
            Self::List(senses) => {
                let senses = senses.iter().take(MOST_SENSES).map(Self::as_meaning).filter(|sense| !sense.is_empty());
                senses.collect::<Vec<_>>().join("; ")
            }
            Self::Map(fields) => {
                if let Some((_, named)) = fields.iter().find(|(key, _)| Heading::of(key) == Some(Heading::Definition)) {
                    return named.as_meaning();
                }
                let nested = fields.iter().filter(|(_, value)| matches!(value, Self::Map(_)));
                nested.map(|(_, value)| value.as_meaning()).find(|meaning| !meaning.is_empty()).unwrap_or_default()
            }
            _ => self.as_text().to_owned(),
        }
    }
}
