//! The browser's localStorage, as the library's store. It may be full or blocked.

use crate::save::library::{StorageError, Store};
use gloo_storage::errors::StorageError as GlooError;
use gloo_storage::{LocalStorage, Storage};
use serde_json::value::RawValue;

pub(super) struct LocalStore;

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = probe() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        probe()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &RawValue) -> Result<(), StorageError> {
        probe().ok_or(StorageError::Blocked)?;
        LocalStorage::set(key, value).map_err(|error| match error {
            GlooError::JsError(error) => error_named(&error.name),
            _ => StorageError::Blocked,
        })
    }

    fn set_raw(&self, key: &str, text: &str) -> Result<(), StorageError> {
        let written = probe().ok_or(StorageError::Blocked)?.set_item(key, text);
        written.map_err(|error| error_named(&String::from(js_sys::Error::from(error).name())))
    }

    fn remove(&self, key: &str) {
        if probe().is_some() {
            LocalStorage::delete(key);
        }
    }
}

/// Every call of gloo-storage throws when storage is blocked, so this comes before each.
fn probe() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn error_named(name: &str) -> StorageError {
    if name == "QuotaExceededError" { StorageError::Full } else { StorageError::Blocked }
}
