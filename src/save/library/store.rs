//! JSON under keys, as localStorage keeps it.

use serde_json::value::RawValue;
use std::cell::RefCell;
use thiserror::Error;

/// Every key of ours starts with this. Other sites may share the origin, and their keys are never touched.
pub(crate) const PREFIX: &str = "sandtable:";

#[derive(Clone, Copy, Debug, PartialEq, Error)]
pub(crate) enum StorageError {
    #[error("This browser’s storage is full")]
    Full,
    #[error("This browser blocks storage")]
    Blocked,
    /// The record that would be replaced was written by a later release.
    #[error("A newer version of Sandtable has used this storage")]
    Newer,
}

pub(crate) trait Store {
    fn keys(&self) -> Vec<String>;
    /// The text just as it is stored. It may not be JSON, if it is damaged or of an old format.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores all of the value or none of it.
    fn set(&self, key: &str, value: &RawValue) -> Result<(), StorageError>;
    /// Stores a text just as [`get`](Self::get) gave it.
    fn set_raw(&self, key: &str, text: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
}

/// A key, with the value that it had before a write.
type Overwritten = (String, Option<String>);

/// A store whose writes can be taken back, from [`begin`](Self::begin) until they are committed.
pub(in crate::save) struct UndoableStore {
    store: Box<dyn Store>,
    log: RefCell<Option<Vec<Overwritten>>>,
}

impl UndoableStore {
    pub(super) fn new(store: Box<dyn Store>) -> UndoableStore {
        UndoableStore { store, log: RefCell::default() }
    }

    /// Starts to log writes. Refuses if the store will not even take a value that it already has, since nothing that
    /// is removed from such a store could be written back.
    pub(super) fn begin(&self) -> Result<(), StorageError> {
        let key = self.keys().into_iter().find(|key| key.starts_with(PREFIX)).ok_or(StorageError::Full)?;
        self.store.set_raw(&key, &self.get(&key).ok_or(StorageError::Full)?)?;
        self.log.replace(Some(Vec::new()));
        Ok(())
    }

    pub(super) fn commit(&self) {
        self.log.take();
    }

    /// Takes back every write since `begin`, the latest first. It can fail only if the room was taken meanwhile.
    pub(super) fn roll_back(&self) -> Result<(), StorageError> {
        for (key, value) in self.log.take().into_iter().flatten().rev() {
            match value {
                Some(value) => self.store.set_raw(&key, &value)?,
                None => self.store.remove(&key),
            }
        }
        Ok(())
    }

    fn logged(&self, key: &str, write: &dyn Fn() -> Result<(), StorageError>) -> Result<(), StorageError> {
        let Some(log) = &mut *self.log.borrow_mut() else { return write() };
        let before = self.store.get(key);
        write()?;
        log.push((key.into(), before));
        Ok(())
    }
}

impl Store for UndoableStore {
    fn keys(&self) -> Vec<String> {
        self.store.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    fn set(&self, key: &str, value: &RawValue) -> Result<(), StorageError> {
        self.logged(key, &|| self.store.set(key, value))
    }

    fn set_raw(&self, key: &str, text: &str) -> Result<(), StorageError> {
        self.logged(key, &|| self.store.set_raw(key, text))
    }

    fn remove(&self, key: &str) {
        _ = self.logged(key, &|| {
            self.store.remove(key);
            Ok(())
        });
    }
}
