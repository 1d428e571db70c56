//! What the rules' types share in how they are saved.

use serde::{Deserialize, Serialize};

/// What an army, a table or a maker is known by, through any change of its name. It is random, so that two players' differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct BelongingId(pub(crate) u32);

/// For `skip_serializing_if`: what has its default value is left out of a save.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
