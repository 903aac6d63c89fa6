//! Checks each catalogue against the source: nothing is missing or unused, and the placeholders agree.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display};
use std::fs;
use std::path::{Path, PathBuf};

use polib::message::MessageView;
use proc_macro2::{TokenStream, TokenTree};

use super::Language;

/// A text to translate, as gettext identifies it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Message {
    english: String,
    context: Option<String>,
    plural: Option<String>,
}

/// Writes the message as an untranslated entry of a PO file.
impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        if let Some(context) = &self.context {
            writeln!(f, "msgctxt {}", quoted(context))?;
        }
        writeln!(f, "msgid {}", quoted(&self.english))?;
        match &self.plural {
            Some(plural) => writeln!(f, "msgid_plural {}\nmsgstr[0] \"\"", quoted(plural)),
            None => writeln!(f, "msgstr \"\""),
        }
    }
}

/// Finds each translatable text in the program, with a file that uses it.
fn messages_in_source() -> BTreeMap<Message, PathBuf> {
    let mut found = BTreeMap::new();
    visit(Path::new("src"), &mut found);
    found
}

fn visit(folder: &Path, found: &mut BTreeMap<Message, PathBuf>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if ["tests", "conformance", "snapshots"].iter().any(|name| path.file_stem().unwrap() == *name) {
            continue;
        }
        let mut messages = Vec::new();
        if path.is_dir() {
            visit(&path, found);
        } else if path.ends_with("lessons.ron") {
            collect_from_lessons(fs::read_to_string(&path).unwrap().parse().unwrap(), &mut messages);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            collect_from_code(fs::read_to_string(&path).unwrap().parse().unwrap(), &mut messages);
        }
        found.extend(messages.into_iter().map(|message| (message, path.clone())));
    }
}

fn string_in(token: &TokenTree) -> Option<String> {
    Some(litrs::StringLit::try_from(token).ok()?.value().to_owned())
}

/// Collects the fields of lessons that players read. RON has the same tokens as Rust.
fn collect_from_lessons(tokens: TokenStream, messages: &mut Vec<Message>) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        if let TokenTree::Group(group) = token {
            collect_from_lessons(group.stream(), messages);
        } else if ["title", "goal", "explanation", "why"].contains(&token.to_string().as_str()) {
            let english = tokens.get(index + 2).and_then(string_in);
            messages.extend(english.map(|english| Message { english, context: None, plural: None }));
        }
    }
}

fn collect_from_code(tokens: TokenStream, messages: &mut Vec<Message>) {
    let mut before = [String::new(), String::new()];
    for token in tokens {
        let TokenTree::Group(group) = &token else {
            before = [before[1].clone(), token.to_string()];
            continue;
        };
        match (before[0].as_str(), before[1].as_str()) {
            ("mod", "tests") => continue,
            (name @ ("tr" | "trn" | "msg"), "!") => messages.extend(message_in(group.stream(), name == "trn")),
            _ => {}
        }
        collect_from_code(group.stream(), messages);
        before = Default::default();
    }
}

fn message_in(arguments: TokenStream, has_plural: bool) -> Option<Message> {
    let arguments: Vec<TokenTree> = arguments.into_iter().collect();
    let has_context =
        string_in(arguments.first()?).is_some() && arguments.get(1).is_some_and(|it| it.to_string() == "=");
    let mut strings = arguments.iter().filter_map(string_in);
    let context = if has_context { strings.next() } else { None };
    Some(Message { context, english: strings.next()?, plural: strings.next().filter(|_| has_plural) })
}

/// Reads each message of a language's PO file, with the forms of its translation.
fn translations(language: Language) -> BTreeMap<Message, Vec<String>> {
    let catalog = language.catalog().expect("the PO file cannot be read");
    let entry = |found: &dyn MessageView| {
        let (context, plural) = (found.msgctxt().map(String::from), found.msgid_plural().ok().map(String::from));
        let forms = found.msgstr_plural().cloned().unwrap_or_else(|_| vec![found.msgstr().unwrap().to_owned()]);
        (Message { english: found.msgid().to_owned(), context, plural }, forms)
    };
    catalog.messages.messages().filter(|found| !found.is_fuzzy()).map(entry).collect()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0)).collect()
}

#[test]
fn every_message_is_translated_and_every_translation_is_used() {
    let used = messages_in_source();
    let mut faults = Vec::new();
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        let (tag, translated) = (language.tag(), translations(language));
        for (message, path) in &used {
            let wanted = placeholders(message.plural.as_ref().unwrap_or(&message.english));
            let fits = |form: &String| !form.is_empty() && placeholders(form) == wanted;
            if !translated.get(message).and_then(|forms| forms.last()).is_some_and(fits) {
                faults.push(format!("# {tag}: missing, or with other placeholders, for {}\n{message}", path.display()));
            }
        }
        let unused = translated.keys().filter(|message| !used.contains_key(message));
        faults.extend(unused.map(|message| format!("# {tag}: unused\n{message}")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// Returns a gettext template: every message untranslated, with a file that uses it.
fn template() -> String {
    let header = [
        "Project-Id-Version: cursesgames",
        "MIME-Version: 1.0",
        "Content-Type: text/plain; charset=UTF-8",
        "Content-Transfer-Encoding: 8bit",
    ];
    let header = format!("msgid \"\"\nmsgstr \"\"\n{}", header.map(|line| format!("\"{line}\\n\"\n")).concat());
    let entry = |(message, path): (Message, PathBuf)| {
        let second_form = if message.plural.is_some() { "msgstr[1] \"\"\n" } else { "" };
        format!("#: {}\n{message}{second_form}", path.display())
    };
    [header].into_iter().chain(messages_in_source().into_iter().map(entry)).collect::<Vec<_>>().join("\n")
}

#[test]
#[ignore = "writes the file for `make po`"]
fn write_template() {
    let template = template();
    let parsed = polib::po_file::parse_from_reader(template.as_bytes()).unwrap();
    assert_eq!(parsed.count(), messages_in_source().len());
    if let Some(path) = std::env::var_os("POT_FILE") {
        fs::write(path, template).unwrap();
    }
}
