//! Writes that leave either the old file or the new one, whenever the power fails.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::rules::Dice;

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Where the contents before the last write are.
pub(super) fn backup_of(path: &Path) -> PathBuf {
    with_suffix(path, ".bak")
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// For a file that this process has locked: the draft has one name, so a kill leaves no litter.
pub(super) fn write_with_backup(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    replace(path, &with_suffix(path, ".new"), bytes, || {
        let backup = backup_of(path);
        if path.exists() {
            let _absent = fs::remove_file(&backup);
            let _best_effort = fs::hard_link(path, &backup).or_else(|_| fs::copy(path, &backup).map(drop));
        }
    })
}

/// Makes sure of a file that only its owner can read, as a temporary file is.
pub(super) fn create_private(path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let _there_already = tempfile::NamedTempFile::new_in(folder_of(path))?.persist_noclobber(path);
    Ok(())
}

/// Like [`write_with_backup`], for what other users of a shared server must not read.
pub(super) fn write_privately_with_backup(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_private(&with_suffix(path, ".new"))?;
    write_with_backup(path, bytes)
}

/// For a file in the store that another process may be writing too.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    write_named_file(path, bytes)
}

/// For a path that a player chose, which may be a link, a pipe or a device.
pub fn write_named_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    replace(&path, &with_suffix(&path, &format!(".{:08x}.new", Dice::entropy() as u32)), bytes, || ())
}

fn replace(path: &Path, draft: &Path, bytes: &[u8], before_rename: impl FnOnce()) -> io::Result<()> {
    let attempt = || {
        let mut file = File::create(draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        before_rename();
        fs::rename(draft, path)
    };
    attempt().inspect_err(|_| drop(fs::remove_file(draft)))?;
    // Not every platform can open a folder, and the rename has happened either way.
    let _best_effort = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}
