//! localStorage by way of gloo-storage, which may be full or blocked.

use gloo_storage::errors::StorageError;
use gloo_storage::{LocalStorage, Storage};
use serde::Serialize;
use wasm_bindgen::JsValue;

const QUOTA_ERROR: &str = "QuotaExceededError";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum WriteError {
    Full,
    Blocked,
}

/// Every call of gloo-storage throws when storage is blocked, so this comes before each.
fn probe() -> Option<()> {
    web_sys::window()?.local_storage().ok()?.map(drop)
}

pub(crate) fn keys() -> Vec<String> {
    let length = probe().map_or(0, |()| LocalStorage::length());
    (0..length).filter_map(|index| LocalStorage::raw().key(index).ok()?).collect()
}

/// The stored text itself, since a value that is not JSON must still be read, or handed to its owner as it is.
pub(crate) fn get(key: &str) -> Option<String> {
    probe()?;
    LocalStorage::raw().get_item(key).ok()?
}

/// Stores a text as [`get`] gave it, which may not be JSON.
pub(crate) fn set_raw(key: &str, text: &str) -> Result<(), WriteError> {
    probe().ok_or(WriteError::Blocked)?;
    let is_full = |error: JsValue| js_sys::Error::from(error).name() == QUOTA_ERROR;
    LocalStorage::raw()
        .set_item(key, text)
        .map_err(|error| if is_full(error) { WriteError::Full } else { WriteError::Blocked })
}

pub(crate) fn set(key: &str, value: impl Serialize) -> Result<(), WriteError> {
    probe().ok_or(WriteError::Blocked)?;
    LocalStorage::set(key, value).map_err(|error| match error {
        StorageError::JsError(error) if error.name == QUOTA_ERROR => WriteError::Full,
        _ => WriteError::Blocked,
    })
}

pub(crate) fn remove(key: &str) {
    if probe().is_some() {
        LocalStorage::delete(key);
    }
}
