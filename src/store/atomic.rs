//! Writes files atomically, so that a power failure at any moment leaves either the old file or the new one. The bytes
//! go to a temporary file, which is then renamed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::rules::Dice;

const TEMPORARY_SUFFIX: &str = ".new";
/// A temporary file that is younger than this may be about to be locked or renamed, so it is never removed.
const TEMPORARY_GRACE: std::time::Duration = std::time::Duration::from_secs(1);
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
    replace(path, &with_suffix(path, TEMPORARY_SUFFIX), bytes, || {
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

/// Does what [`write_with_backup`] does, with a file that other users of the machine cannot read.
pub(super) fn write_privately_with_backup(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_private(&with_suffix(path, TEMPORARY_SUFFIX))?;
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
    replace(&path, &unique_temporary(&path), bytes, || ())
}

/// Does what [`write`] does, with a file that other users of the machine cannot read.
pub(super) fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let temporary = unique_temporary(path);
    create_private(&temporary)?;
    replace(path, &temporary, bytes, || ())
}

fn unique_temporary(path: &Path) -> PathBuf {
    with_suffix(path, &format!(".{:08x}{TEMPORARY_SUFFIX}", Dice::entropy() as u32))
}

/// Waits until a file is on the disk. Some network volumes cannot promise that, and are trusted to do their best.
pub(super) fn sync(file: &File) -> io::Result<()> {
    let is_unsupported = |error: &io::Error| {
        matches!(error.kind(), io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput)
            || (cfg!(target_os = "macos") && error.raw_os_error() == Some(MACOS_ENOTSUP))
    };
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// Writes the bytes to the temporary file, waits until they are on the disk, and renames it to `path`.
fn replace(path: &Path, temporary: &Path, bytes: &[u8], before_rename: impl FnOnce()) -> io::Result<()> {
    let attempt = || {
        let mut file = File::create(temporary)?;
        // The lock shows that the temporary file is in use, and was not left behind by a process that was killed.
        let _unsupported_here = file.lock();
        if let Ok(old) = fs::metadata(path) {
            let _unsupported_here = file.set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        sync(&file)?;
        before_rename();
        drop(file);
        fs::rename(temporary, path)
    };
    attempt().inspect_err(|_| drop(fs::remove_file(temporary)))?;
    // Not every platform can open a folder, and the rename has happened either way.
    let _best_effort = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Removes the temporary files that killed processes have left in a folder.
pub(super) fn remove_abandoned_temporaries(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_old = || {
            entry
                .metadata()
                .and_then(|it| it.modified())
                .is_ok_and(|at| at.elapsed().is_ok_and(|age| age > TEMPORARY_GRACE))
        };
        let is_unlocked = || File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok());
        let name = entry.file_name().to_string_lossy().into_owned();
        // The name is checked closely, because the player may keep other files in the data folder too.
        let is_temporary = name.strip_suffix(TEMPORARY_SUFFIX).is_some_and(|stem| {
            let mark = stem.rsplit_once('.').map_or("", |(_, mark)| mark);
            mark == "ron" || (mark.len() == 8 && mark.bytes().all(|byte| byte.is_ascii_hexdigit()))
        });
        if is_temporary && entry.file_type().is_ok_and(|kind| kind.is_file()) && is_old() && is_unlocked() {
            let _removed_by_another = fs::remove_file(entry.path());
        }
    }
}
