//! A store in memory, with a quota.
use crate::save::library::{StorageError, Store};
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

/// Its clones share one set of keys, as two tabs do.
#[derive(Clone)]
pub(crate) struct MemoryStore {
    values: Arc<Mutex<BTreeMap<String, String>>>,
    quota: Arc<Mutex<usize>>,
    is_blocked: Arc<AtomicBool>,
    written: Arc<AtomicUsize>,
    reads: Arc<AtomicUsize>,
    listings: Arc<AtomicUsize>,
}

impl MemoryStore {
    pub(crate) fn new() -> MemoryStore {
        MemoryStore {
            values: Arc::default(),
            quota: Arc::new(Mutex::new(usize::MAX)),
            is_blocked: Arc::default(),
            written: Arc::default(),
            reads: Arc::default(),
            listings: Arc::default(),
        }
    }

    /// With the keys of a fixture.
    pub(crate) fn holding(json: &str) -> MemoryStore {
        let store = MemoryStore::new();
        *store.values.lock().unwrap() = serde_json::from_str(json).unwrap();
        store
    }

    /// Stores any text, whatever the quota.
    pub(crate) fn plant(&self, key: &str, text: &str) {
        self.values.lock().unwrap().insert(key.into(), text.into());
    }

    pub(crate) fn limit_to(&self, quota: usize) {
        *self.quota.lock().unwrap() = quota;
    }

    /// Makes every write fail, or stops doing so.
    pub(crate) fn block(&self, is_blocked: bool) {
        self.is_blocked.store(is_blocked, Ordering::Relaxed);
    }

    /// Another store with the same keys and no quota, to see what a reload would find without changing this one.
    pub(crate) fn copy(&self) -> MemoryStore {
        let copy = MemoryStore::new();
        *copy.values.lock().unwrap() = self.contents();
        copy
    }

    /// How many bytes have been written in all.
    pub(crate) fn written(&self) -> usize {
        self.written.load(Ordering::Relaxed)
    }

    pub(crate) fn contents(&self) -> BTreeMap<String, String> {
        self.values.lock().unwrap().clone()
    }

    /// How often a value has been read.
    pub(crate) fn reads(&self) -> usize {
        self.reads.load(Ordering::Relaxed)
    }

    /// How often the keys have been listed.
    pub(crate) fn listings(&self) -> usize {
        self.listings.load(Ordering::Relaxed)
    }

    pub(crate) fn used(&self) -> usize {
        self.values.lock().unwrap().iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Store for MemoryStore {
    fn keys(&self) -> Vec<String> {
        self.listings.fetch_add(1, Ordering::Relaxed);
        self.values.lock().unwrap().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.reads.fetch_add(1, Ordering::Relaxed);
        self.values.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, value: &RawValue) -> Result<(), StorageError> {
        self.set_raw(key, value.get())
    }

    fn set_raw(&self, key: &str, value: &str) -> Result<(), StorageError> {
        if self.is_blocked.load(Ordering::Relaxed) {
            return Err(StorageError::Blocked);
        }
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        if self.used() - freed + key.len() + value.len() > *self.quota.lock().unwrap() {
            return Err(StorageError::Full);
        }
        self.written.fetch_add(value.len(), Ordering::Relaxed);
        self.values.lock().unwrap().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.values.lock().unwrap().remove(key);
    }
}
