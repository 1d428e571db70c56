//! What the rules' types share in how they are saved.

/// For `skip_serializing_if`: what has its default value is left out of a save.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
