//! Serialisation for the enums that moves and saves both spell as one lower-case word.

/// Implements `Serialize` and `Deserialize` as a string, through the type's `Display` and `FromStr`.
/// The derived forms would write a bare identifier in RON, where released saves have a quoted word.
macro_rules! serde_as_string {
    ($name:ident) => {
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let word = <String as serde::Deserialize>::deserialize(deserializer)?;
                word.parse().map_err(|_| serde::de::Error::custom(concat!("not a known ", stringify!($name))))
            }
        }
    };
}

pub(super) use serde_as_string;
