//! Holds the catalogues to the source: nothing untranslated, nothing stale, the same places.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};

use super::catalog::{COMMON, SOURCES, area_of, chinese};

/// Each translatable text in the program, with its catalogue's name.
fn texts_in_source() -> BTreeSet<(String, String)> {
    let mut found = BTreeSet::new();
    visit(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut found);
    found
}

fn visit(folder: &Path, module: &[String], found: &mut BTreeSet<(String, String)>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        if ["tests", "conformance", "snapshots"].contains(&name.as_str()) {
            continue;
        }
        let module = [module, &[name]].concat();
        if path.is_dir() {
            visit(&path, &module, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let area = area_of(module.iter().map(String::as_str).filter(|&name| name != "mod"));
            let mut texts = Vec::new();
            collect(fs::read_to_string(&path).unwrap().parse().unwrap(), &mut texts);
            found.extend(texts.into_iter().map(|text| (area.to_owned(), text)));
        }
    }
}

fn collect(tokens: TokenStream, texts: &mut Vec<String>) {
    let mut before = [String::new(), String::new()];
    for token in tokens {
        let TokenTree::Group(group) = &token else {
            before = [before[1].clone(), token.to_string()];
            continue;
        };
        let mut literals = group.stream().into_iter().filter_map(|token| match token {
            TokenTree::Literal(literal) => litrs::StringLit::parse(literal.to_string()).ok(),
            _ => None,
        });
        let text = match (before[0].as_str(), before[1].as_str()) {
            ("mod", "tests") => continue,
            ("tr" | "msg", "!") => literals.next(),
            ("trn", "!") => literals.nth(1),
            _ => None,
        };
        texts.extend(text.map(|literal| literal.value().to_owned()));
        collect(group.stream(), texts);
        before = Default::default();
    }
}

fn file_of(area: &str) -> String {
    let is_game = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/games").join(area).is_dir();
    if is_game { format!("src/games/{area}/zh.ron") } else { format!("data/lang/zh/{area}.ron") }
}

fn places(text: &str) -> BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0)).collect()
}

#[test]
fn every_text_is_translated_with_the_same_places() {
    let faults: Vec<_> = texts_in_source()
        .into_iter()
        .filter(|(area, text)| chinese(area, text).is_none_or(|it| places(it) != places(text)))
        .map(|(area, text)| format!("{}    {text:?}: \"\",", file_of(&area)))
        .collect();
    assert!(faults.is_empty(), "missing or mismatched:\n{}", faults.join("\n"));
}

#[test]
fn catalogues_parse_and_hold_nothing_unused() {
    let used = texts_in_source();
    let mut stale = Vec::new();
    for &(area, ref source) in &SOURCES {
        let catalog: BTreeMap<String, String> =
            ron::from_str(source).unwrap_or_else(|error| panic!("{}: {error}", file_of(area)));
        let is_used = |text: &String| used.iter().any(|(place, it)| it == text && (area == COMMON || place == area));
        stale.extend(catalog.keys().filter(|it| !is_used(it)).map(|it| format!("{} {it:?}", file_of(area))));
    }
    assert!(stale.is_empty(), "unused:\n{}", stale.join("\n"));
}
