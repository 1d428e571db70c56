//! Text under keys, as localStorage keeps it.

/// Every key of ours starts with this. Other sites may share the origin, and their keys are never touched.
pub(crate) const PREFIX: &str = "sandtable:";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum StorageError {
    Full,
    Blocked,
}

pub(crate) trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// The same up to its first line break, which a store may be able to give without copying the rest.
    fn first_line(&self, key: &str) -> Option<String> {
        Some(self.get(key)?.split('\n').next()?.into())
    }
    /// Stores all of the value or none of it.
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str);
}

/// Records that were taken out of the store, and can still be read.
pub(crate) struct Records(pub(crate) Vec<(String, String)>);

impl Store for Records {
    fn keys(&self) -> Vec<String> {
        self.0.iter().map(|(key, _)| key.clone()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value.clone())
    }

    fn set(&self, _: &str, _: &str) -> Result<(), StorageError> {
        Err(StorageError::Blocked)
    }

    fn remove(&self, _: &str) {}
}
