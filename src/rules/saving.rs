//! What the rules' types share in how they are saved.

use serde::{Deserialize, Deserializer, de::Error};

/// For `skip_serializing_if`: what has its default value is left out of a save.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Reads one of `ids`. Every kind of term shares this, which keeps the download small.
pub(crate) fn read_term<'de, D: Deserializer<'de>>(
    deserializer: D,
    ids: &'static [&'static str],
) -> Result<usize, D::Error> {
    let id = String::deserialize(deserializer)?;
    ids.iter().position(|known| *known == id).ok_or_else(|| D::Error::unknown_variant(&id, ids))
}
