//! The browser's localStorage, as the library's store.

use crate::browser::storage::{self, WriteError};
use crate::save::library::{StorageError, Store};
use serde_json::value::RawValue;

pub(super) struct LocalStore;

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        storage::keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage::get(key)
    }

    fn set(&self, key: &str, value: &RawValue) -> Result<(), StorageError> {
        storage::set(key, value).map_err(storage_error)
    }

    fn set_raw(&self, key: &str, text: &str) -> Result<(), StorageError> {
        storage::set_raw(key, text).map_err(storage_error)
    }

    fn remove(&self, key: &str) {
        storage::remove(key);
    }
}

fn storage_error(error: WriteError) -> StorageError {
    match error {
        WriteError::Full => StorageError::Full,
        WriteError::Blocked => StorageError::Blocked,
    }
}
