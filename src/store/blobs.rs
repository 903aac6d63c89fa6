//! The blob store on disk, which is the folder `shelf`.

use std::path::PathBuf;

use super::{Store, atomic};
use crate::files::read_file;
use crate::rules::{BlobStore, MemoryBlobStore};

/// Keeps each blob as a file. The folder's name, `shelf`, is that of the first release.
pub struct DiskBlobStore {
    folder: PathBuf,
    writable: bool,
    /// The blobs that could not be written, which are kept in memory so that this run still has them.
    unwritten: MemoryBlobStore,
}

impl Store {
    pub fn blobs(&self) -> DiskBlobStore {
        DiskBlobStore { folder: self.data.join("shelf"), writable: true, unwritten: MemoryBlobStore::default() }
    }

    /// Returns the blob store for a run that stores nothing. What is put in it stays in memory.
    pub fn read_only_blobs(&self) -> DiskBlobStore {
        DiskBlobStore { writable: false, ..self.blobs() }
    }
}

impl DiskBlobStore {
    /// Returns where a blob is kept. Names come from saves, so one must not be able to lead out of the folder.
    fn path_of(&self, name: &str) -> Option<PathBuf> {
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        is_plain.then(|| self.folder.join(name))
    }
}

impl BlobStore for DiskBlobStore {
    fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.unwritten.get(name).or_else(|| read_file(&self.path_of(name)?).ok())
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        let Some(path) = self.path_of(name).filter(|_| self.writable) else { return self.unwritten.put(name, bytes) };
        if read_file(&path).is_ok_and(|held| held == bytes) {
            return;
        }
        if let Err(error) = atomic::write(&path, bytes) {
            log::warn!("{}: {error}", path.display());
            self.unwritten.put(name, bytes);
        }
    }
}
