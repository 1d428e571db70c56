//! The browser's localStorage, as the library's store.

use crate::browser::storage;
use crate::save::library::{StorageError, Store};

pub(super) struct LocalStore;

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        storage::keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage::get(key)
    }

    fn first_line(&self, key: &str) -> Option<String> {
        storage::first_line(key)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        storage::set(key, value).map_err(|full| if full { StorageError::Full } else { StorageError::Blocked })
    }

    fn remove(&self, key: &str) {
        storage::remove(key);
    }
}
