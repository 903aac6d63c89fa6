//! Writes that leave either the old file or the new one, whenever the power fails.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::rules::Dice;

const DRAFT_SUFFIX: &str = ".new";
/// A draft that is younger than this may be about to be locked or renamed.
const DRAFT_GRACE: std::time::Duration = std::time::Duration::from_secs(1);
/// The error with which macOS refuses a full sync on a network volume.
const MACOS_ENOTSUP: i32 = 45;

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Returns the path of the copy that holds what a file had before its last write.
pub(super) fn backup_of(path: &Path) -> PathBuf {
    with_suffix(path, ".bak")
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Replaces a file that this process has locked, and keeps the old contents as its backup.
pub(super) fn write_with_backup(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    replace(path, &with_suffix(path, DRAFT_SUFFIX), bytes, || {
        let backup = backup_of(path);
        if path.exists() {
            let _absent = fs::remove_file(&backup);
            let _best_effort = fs::hard_link(path, &backup).or_else(|_| fs::copy(path, &backup).map(drop));
        }
    })
}

/// Creates an empty file that only its owner can read, unless the file exists.
pub(super) fn create_private(path: &Path) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let _there_already = tempfile::NamedTempFile::new_in(folder_of(path))?.persist_noclobber(path);
    Ok(())
}

/// Like [`write_with_backup`], for what other users of a shared server must not read.
pub(super) fn write_privately_with_backup(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_private(&with_suffix(path, DRAFT_SUFFIX))?;
    write_with_backup(path, bytes)
}

/// Replaces a file in the store that another process may be writing too.
pub(super) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    write_named_file(path, bytes)
}

/// Replaces a file that may be a link, and keeps its permissions.
pub(super) fn write_named_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    replace(&path, &with_suffix(&path, &format!(".{:08x}{DRAFT_SUFFIX}", Dice::entropy() as u32)), bytes, || ())
}

/// Waits until a file is on the disk. Some network volumes cannot promise that, and are trusted to do their best.
pub(super) fn sync(file: &File) -> io::Result<()> {
    let is_unsupported = |error: &io::Error| {
        matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
            || (cfg!(target_os = "macos") && error.raw_os_error() == Some(MACOS_ENOTSUP))
    };
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

fn replace(path: &Path, draft: &Path, bytes: &[u8], before_rename: impl FnOnce()) -> io::Result<()> {
    let attempt = || {
        let mut file = File::create(draft)?;
        // The lock shows that the draft is in use, and not left behind by a process that was killed.
        let _unsupported_here = file.lock();
        if let Ok(old) = fs::metadata(path) {
            let _unsupported_here = file.set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        sync(&file)?;
        before_rename();
        drop(file);
        fs::rename(draft, path)
    };
    attempt().inspect_err(|_| drop(fs::remove_file(draft)))?;
    // Not every platform can open a folder, and the rename has happened either way.
    let _best_effort = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Removes the drafts that killed processes have left in a folder.
pub(super) fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_old = || {
            entry
                .metadata()
                .and_then(|it| it.modified())
                .is_ok_and(|at| at.elapsed().is_ok_and(|age| age > DRAFT_GRACE))
        };
        let is_unlocked = || File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        let name = entry.file_name().to_string_lossy().into_owned();
        // The data folder may be one that the player uses for other things too.
        let is_draft = name.strip_suffix(DRAFT_SUFFIX).is_some_and(|stem| {
            let mark = stem.rsplit_once('.').map_or("", |(_, mark)| mark);
            mark == "ron" || (mark.len() == 8 && mark.bytes().all(|byte| byte.is_ascii_hexdigit()))
        });
        if is_draft && entry.file_type().is_ok_and(|kind| kind.is_file()) && is_old() && is_unlocked() {
            let _removed_by_another = fs::remove_file(entry.path());
        }
    }
}
