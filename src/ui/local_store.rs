//! The browser's localStorage, as the library's store. It may be full or blocked.

use crate::save::library::{StorageError, Store};
use gloo_storage::errors::StorageError as GlooError;
use gloo_storage::{LocalStorage, Storage};
use serde_json::value::RawValue;

pub(super) struct LocalStore;

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        let length = probe().map_or(0, |()| LocalStorage::length());
        (0..length).filter_map(|index| LocalStorage::raw().key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        probe()?;
        LocalStorage::raw().get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &RawValue) -> Result<(), StorageError> {
        probe().ok_or(StorageError::Blocked)?;
        LocalStorage::set(key, value).map_err(|error| match error {
            GlooError::JsError(error) => error_named(&error.name),
            _ => StorageError::Blocked,
        })
    }

    fn set_raw(&self, key: &str, text: &str) -> Result<(), StorageError> {
        probe().ok_or(StorageError::Blocked)?;
        let written = LocalStorage::raw().set_item(key, text);
        written.map_err(|error| error_named(&String::from(js_sys::Error::from(error).name())))
    }

    fn remove(&self, key: &str) {
        if probe().is_some() {
            LocalStorage::delete(key);
        }
    }
}

/// Every call of gloo-storage throws when storage is blocked, so this comes before each.
fn probe() -> Option<()> {
    web_sys::window()?.local_storage().ok()?.map(drop)
}

fn error_named(name: &str) -> StorageError {
    if name == "QuotaExceededError" { StorageError::Full } else { StorageError::Blocked }
}
