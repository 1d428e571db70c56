//! Text under keys, as localStorage keeps it.

/// Every key of ours starts with this. Other sites may share the origin, and their keys are never touched.
pub(crate) const PREFIX: &str = "sandtable:";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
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
    fn set(&self, key: &str, value: &str) -> Result<(), Refusal>;
    fn remove(&self, key: &str);
}

/// Records that were taken out of the store, and can still be read.
pub(super) struct Records(pub(super) Vec<(String, String)>);

impl Store for Records {
    fn keys(&self) -> Vec<String> {
        self.0.iter().map(|(key, _)| key.clone()).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.iter().find(|(known, _)| known == key).map(|(_, value)| value.clone())
    }

    fn set(&self, _: &str, _: &str) -> Result<(), Refusal> {
        Err(Refusal::Blocked)
    }

    fn remove(&self, _: &str) {}
}

#[cfg(test)]
pub(super) mod memory {
    use super::*;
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

        fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
            let freed = self.get(key).map_or(0, |old| key.len() + old.len());
            if self.used() - freed + key.len() + value.len() > *self.quota.lock().unwrap() {
                return Err(Refusal::Full);
            }
            self.values.lock().unwrap().insert(key.into(), value.into());
            Ok(())
        }

        fn remove(&self, key: &str) {
            self.values.lock().unwrap().remove(key);
        }
    }
}
