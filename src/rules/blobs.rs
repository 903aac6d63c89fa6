//! Lets games keep data beside their saves, without knowing where it is stored.

use std::collections::HashMap;
use std::sync::Mutex;

use serde::{Deserialize, Serialize};

/// A hash that names a file by its contents.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Fingerprint(String);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        Self(format!("{:032x}", xxhash_rust::xxh3::xxh3_128(bytes)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Stores named bytes that outlast a game, such as copies of players' word lists and the answers already played. Names
/// are of letters, digits and hyphens. A failed write is logged and play goes on.
pub trait BlobStore: Sync {
    fn get(&self, name: &str) -> Option<Vec<u8>>;
    fn put(&self, name: &str, bytes: &[u8]);
}

/// A blob store in memory, for games that store nothing.
#[derive(Debug, Default)]
pub struct MemoryBlobStore(Mutex<HashMap<String, Vec<u8>>>);

impl BlobStore for MemoryBlobStore {
    fn get(&self, name: &str) -> Option<Vec<u8>> {
        self.0.lock().ok()?.get(name).cloned()
    }

    fn put(&self, name: &str, bytes: &[u8]) {
        if let Ok(mut items) = self.0.lock() {
            items.insert(name.to_owned(), bytes.to_vec());
        }
    }
}
