//! A store in memory, with a quota.
use crate::save::library::{StorageError, Store};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

/// Its clones share one set of keys, as two tabs do.
#[derive(Clone)]
pub(crate) struct Memory {
    pub(crate) values: Arc<Mutex<BTreeMap<String, String>>>,
    pub(crate) quota: Arc<Mutex<usize>>,
}

impl Memory {
    pub(crate) fn new() -> Memory {
        Memory { values: Arc::default(), quota: Arc::new(Mutex::new(usize::MAX)) }
    }

    pub(crate) fn contents(&self) -> BTreeMap<String, String> {
        self.values.lock().unwrap().clone()
    }

    pub(crate) fn used(&self) -> usize {
        self.values.lock().unwrap().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Store for Memory {
    fn keys(&self) -> Vec<String> {
        self.values.lock().unwrap().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.values.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        if self.used() - freed + key.len() + value.len() > *self.quota.lock().unwrap() {
            return Err(StorageError::Full);
        }
        self.values.lock().unwrap().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.lock().unwrap().remove(key);
    }
}
