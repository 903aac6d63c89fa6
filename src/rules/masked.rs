//! Hides a spoiler, such as the answer, from someone who glances at a save file. It is not encryption.

use std::ops::{Deref, DerefMut};

use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use serde::de::{DeserializeOwned, Error as _};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A value that is written to a save as the Base64 of its RON.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Masked<T>(pub T);

impl<T> Deref for Masked<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Masked<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}

impl<T: Serialize> Serialize for Masked<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let plain = ron::to_string(&self.0).map_err(S::Error::custom)?;
        serializer.serialize_str(&BASE64.encode(plain))
    }
}

impl<'de, T: DeserializeOwned> Deserialize<'de> for Masked<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let plain = BASE64.decode(String::deserialize(deserializer)?).map_err(D::Error::custom)?;
        ron::de::from_bytes(&plain).map(Self).map_err(D::Error::custom)
    }
}
