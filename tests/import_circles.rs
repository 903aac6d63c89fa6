//! No files import each other in a circle.
//!
//! An import is followed through re-exports to the file that defines the item. A submodule is a part of its parent, so
//! what it imports from its own parents does not count.
#![allow(clippy::unwrap_used, reason = "this is a test")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::{Item, UseTree};

/// The names that lead from the crate's root to a module or an item.
type ItemPath = Vec<String>;

/// Each module that has a file, with what it imports: the full path of each item, by the name that it gets.
type Imports = BTreeMap<ItemPath, BTreeMap<String, ItemPath>>;

fn read_modules(folder: &Path, module: &[String], found: &mut Imports) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        if ["tests", "conformance", "training"].contains(&name.as_str()) {
            continue;
        }
        let own = if name == "mod" || name == "lib" { module.to_vec() } else { [module, &[name]].concat() };
        if path.is_dir() {
            read_modules(&path, &own, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let imports = found.entry(own.clone()).or_default();
            for item in syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap().items {
                if let Item::Use(item) = item {
                    read_imports(&item.tree, own.clone(), imports);
                }
            }
        }
    }
}

fn read_imports(tree: &UseTree, mut prefix: ItemPath, imports: &mut BTreeMap<String, ItemPath>) {
    let (name, local_name) = match tree {
        UseTree::Path(path) => {
            match path.ident.to_string().as_str() {
                "crate" => prefix.clear(),
                "super" => drop(prefix.pop()),
                "self" => {}
                name => prefix.push(name.to_owned()),
            }
            return read_imports(&path.tree, prefix, imports);
        }
        UseTree::Group(group) => {
            return group.items.iter().for_each(|tree| read_imports(tree, prefix.clone(), imports));
        }
        UseTree::Name(name) if name.ident != "self" => (name.ident.to_string(), name.ident.to_string()),
        UseTree::Rename(rename) => (rename.ident.to_string(), rename.rename.to_string()),
        UseTree::Name(_) | UseTree::Glob(_) => return drop(imports.insert(prefix.last().unwrap().clone(), prefix)),
    };
    prefix.push(name);
    imports.insert(local_name, prefix);
}

/// Returns the module that defines an item.
fn definer(item: &[String], modules: &Imports) -> ItemPath {
    let length = (0..=item.len()).rfind(|&length| modules.contains_key(&item[..length])).unwrap();
    let module = &item[..length];
    match item.get(length).and_then(|name| modules[module].get(name)) {
        Some(source) if !item.starts_with(source) => definer(source, modules),
        _ => module.to_vec(),
    }
}

/// Returns every module that `start` depends on, directly or not.
fn dependencies(start: &ItemPath, modules: &Imports) -> BTreeSet<ItemPath> {
    let (mut found, mut to_visit) = (BTreeSet::new(), vec![start.clone()]);
    while let Some(module) = to_visit.pop() {
        for imported in modules[&module].values().map(|item| definer(item, modules)) {
            if !module.starts_with(&imported) && found.insert(imported.clone()) {
                to_visit.push(imported);
            }
        }
    }
    found
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut modules = Imports::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut modules);
    assert!(dependencies(&vec!["cli".to_owned()], &modules).len() > 100);
    let is_in_a_circle = |module: &&ItemPath| dependencies(module, &modules).contains(*module);
    let in_circles: Vec<String> = modules.keys().filter(is_in_a_circle).map(|module| module.join("::")).collect();
    assert!(in_circles.is_empty(), "these import each other: {in_circles:#?}");
}
