//! Imports point one way, and only `term` knows the platform.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module, and all that it may import.
const LAYERS: [(&str, &[&str]); 12] = [
    ("i18n", &[]),
    ("ui", &["i18n"]),
    ("rules", &["i18n"]),
    ("files", &["i18n", "ui"]),
    ("term", &["i18n", "ui"]),
    ("words", &["i18n", "ui", "files", "rules"]),
    ("engine", &["i18n", "ui", "files", "rules", "words"]),
    ("games", &["i18n", "ui", "files", "rules", "words", "engine"]),
    ("store", &["i18n", "ui", "files", "rules", "engine", "games"]),
    ("net", &["i18n", "ui", "files", "rules", "engine", "games", "store"]),
    ("tui", &["i18n", "ui", "files", "rules", "words", "engine", "games", "store", "net", "term"]),
    ("cli", &["i18n", "ui", "files", "rules", "words", "engine", "games", "store", "net", "term", "tui"]),
];

/// Returns the files in a folder and their code, without their tests.
fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let read = |path: PathBuf| match fs::read_to_string(&path) {
        Ok(text) if path.extension().is_some_and(|extension| extension == "rs") => {
            vec![(path, text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default().to_owned())]
        }
        _ => sources(&path),
    };
    paths
        .filter(|path| {
            path.file_stem().is_some_and(|name| name != "tests" && name != "conformance" && name != "training")
        })
        .flat_map(read)
        .collect()
}

fn module(name: &str) -> Vec<(PathBuf, String)> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name))
}

/// Lists the names that follow `prefix`, alone or first in each item of a `{…}` list.
fn names_after<'a>(code: &'a str, prefix: &'a str) -> impl Iterator<Item = &'a str> {
    let first_word = |text: &'a str| text.trim_start().split(|it: char| !it.is_alphanumeric() && it != '_').next();
    code.split(prefix).skip(1).flat_map(move |rest| {
        match rest.strip_prefix('{').and_then(|list| list.split_once('}')) {
            Some((list, _)) => list.split(',').filter_map(first_word).collect(),
            None => Vec::from_iter(first_word(rest)),
        }
    })
}

#[test]
fn imports_point_one_way() {
    for (name, allowed) in LAYERS {
        for (path, code) in module(name) {
            for import in names_after(&code, "crate::").filter(|import| LAYERS.iter().any(|layer| layer.0 == *import)) {
                assert!(import == name || allowed.contains(&import), "{} imports {import}", path.display());
            }
        }
    }
    assert!(module("tui").len() > 10);
}

#[test]
fn only_term_knows_curses_or_the_platform() {
    for (path, code) in LAYERS.iter().filter(|layer| layer.0 != "term").flat_map(|layer| module(layer.0)) {
        for word in ["pancurses", "cfg(unix)", "cfg(windows)", "std::os::", "unsafe {"] {
            assert!(!code.contains(word), "{} has {word}", path.display());
        }
    }
}

#[test]
fn rules_and_coaches_see_no_file_socket_or_clock() {
    let is_pure = |path: &Path| {
        path.iter().any(|part| ["rules", "coach", "bots"].contains(&part.to_string_lossy().trim_end_matches(".rs")))
    };
    let pure: Vec<_> = [module("games"), module("rules")]
        .concat()
        .into_iter()
        .filter(|(path, _)| is_pure(path.strip_prefix(env!("CARGO_MANIFEST_DIR")).unwrap()))
        .collect();
    assert!(pure.len() > 20);
    for (path, code) in pure {
        for word in ["std::fs", "std::net", "Instant", "SystemTime"] {
            assert!(!code.contains(word), "{} has {word}", path.display());
        }
    }
}
