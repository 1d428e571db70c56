//! Reshaping JSON that may be damaged in any way. Nothing here can panic.

use crate::save::error::LoadError;
use crate::save::format::{from_json, to_json};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Reads a value by way of its text, so that each type needs only the one reader that everything else uses.
pub(super) fn read<T: DeserializeOwned>(value: &Value) -> Result<T, LoadError> {
    from_json(to_json(value).get())
}

pub(super) fn write(value: &impl Serialize) -> Value {
    from_json(to_json(value).get()).unwrap_or_default()
}

/// Removes a field and gives it. A missing one is `Null`.
pub(super) fn take(object: &mut Value, field: &str) -> Value {
    object.as_object_mut().and_then(|object| object.remove(field)).unwrap_or_default()
}

/// Sets a field, unless the value is `Null`.
pub(super) fn put(object: &mut Value, field: &str, value: Value) {
    if let Some(object) = object.as_object_mut().filter(|_| !value.is_null()) {
        object.insert(field.into(), value);
    }
}

/// The items of a list. Anything else has none.
pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The name and the contents of an enum's variant. A variant with no fields has `Null`.
pub(super) fn variant(value: Value) -> Option<(String, Value)> {
    match value {
        Value::String(name) => Some((name, Value::Null)),
        Value::Object(object) if object.len() == 1 => object.into_iter().next(),
        _ => None,
    }
}

pub(super) fn as_variant(name: &str, contents: Value) -> Value {
    Value::Object([(name.to_owned(), contents)].into_iter().collect())
}
