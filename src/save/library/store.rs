//! JSON under keys, as localStorage keeps it.

use serde_json::value::RawValue;
use thiserror::Error;

/// Every key of ours starts with this. Other sites may share the origin, and their keys are never touched.
pub(crate) const PREFIX: &str = "sandtable:";

#[derive(Clone, Copy, Debug, PartialEq, Error)]
pub(crate) enum StorageError {
    #[error("This browser’s storage is full")]
    Full,
    #[error("This browser blocks storage")]
    Blocked,
}

pub(crate) trait Store {
    fn keys(&self) -> Vec<String>;
    /// The text just as it is stored. It may not be JSON, if it is damaged or a game of format 1.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores all of the value or none of it.
    fn set(&self, key: &str, value: &RawValue) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
}
