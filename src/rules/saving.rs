//! What the rules' types share in how they are saved.

use serde::{Serialize, Serializer};

/// For `skip_serializing_if`: what has its default value is left out of a save.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// For `serialize_with` on a variant with two named fields, which is saved as the list of the two.
pub(crate) fn as_pair<S: Serializer>(
    first: &impl Serialize,
    second: &impl Serialize,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    (first, second).serialize(serializer)
}

/// For `with` on a variant with one named field, which is saved as that field alone.
pub(crate) mod bare {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    pub(crate) fn serialize<S: Serializer>(field: &impl Serialize, serializer: S) -> Result<S::Ok, S::Error> {
        field.serialize(serializer)
    }

    pub(crate) fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
        T::deserialize(deserializer)
    }
}
