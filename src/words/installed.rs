//! Finds the dictionaries that are installed on this machine.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::language_option::language_of_name;

/// Where Linux, the BSDs and macOS keep Hunspell dictionaries. Hunspell itself also looks in `DICPATH`.
const HUNSPELL_FOLDERS: [&str; 7] = [
    "/usr/share/hunspell",
    "/usr/local/share/hunspell",
    "/usr/share/myspell",
    "/usr/share/myspell/dicts",
    "/opt/homebrew/share/hunspell",
    "/Library/Spelling",
    "~/Library/Spelling",
];
const PLAIN_FOLDER: &str = "/usr/share/dict";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct InstalledDictionary {
    /// The translated name of its language, or the file's name if that does not tell.
    pub language: String,
    pub path: PathBuf,
}

/// Lists the installed dictionaries in the order of their languages. A file with several names is listed once.
pub fn installed_dictionaries() -> Vec<InstalledDictionary> {
    let home = std::env::home_dir().unwrap_or_default();
    let usual =
        HUNSPELL_FOLDERS.iter().map(|folder| folder.strip_prefix("~/").map_or(folder.into(), |it| home.join(it)));
    let chosen = std::env::var_os("DICPATH").unwrap_or_default();
    dictionaries_in(&std::env::split_paths(&chosen).chain(usual).collect::<Vec<_>>(), Path::new(PLAIN_FOLDER))
}

fn dictionaries_in(hunspell_folders: &[PathBuf], plain_folder: &Path) -> Vec<InstalledDictionary> {
    let files = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    // Hyphenation patterns are `.dic` files too, but they have no `.aff` file.
    let is_hunspell = |path: &PathBuf| path.extension() == Some("dic".as_ref()) && path.with_extension("aff").is_file();
    let is_plain = |path: &PathBuf| path.extension().is_none() && !path.ends_with("README");
    let found = hunspell_folders.iter().flat_map(|folder| files(folder)).filter(is_hunspell);
    let mut found: Vec<PathBuf> = found.chain(files(plain_folder).filter(is_plain)).filter(|it| it.is_file()).collect();
    found.sort_by_cached_key(|path| (language_of_name(path).is_none(), path.is_symlink(), path.clone()));

    let mut by_file = BTreeMap::new();
    for path in found {
        let name = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let language = language_of_name(&path).and_then(super::Alphabet::language_name).unwrap_or_else(name);
        let file = fs::canonicalize(&path).unwrap_or_else(|_| path.clone());
        by_file.entry(file).or_insert(InstalledDictionary { language: crate::ui::clean(&language), path });
    }
    let mut dictionaries = by_file.into_values().collect::<Vec<_>>();
    dictionaries.sort();
    dictionaries
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dictionaries_are_listed_by_language_and_other_files_are_not() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["es_ES.dic", "es_ES.aff", "hyph_es.dic", "french", "words", "README.txt"] {
            fs::write(folder.path().join(name), "1\nword").unwrap();
        }
        let found = dictionaries_in(&[folder.path().into(), folder.path().into()], folder.path());
        assert_eq!(found.iter().map(|it| &it.language).collect::<Vec<_>>(), ["French", "Spanish", "words"]);
    }
}
