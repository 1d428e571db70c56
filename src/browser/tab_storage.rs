//! sessionStorage, which lasts until its tab is closed. If it is full or blocked, nothing is kept.

use gloo_storage::{SessionStorage, Storage};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// gloo-storage throws when storage is blocked.
fn probe() -> Option<()> {
    web_sys::window()?.session_storage().ok()?.map(drop)
}

pub(crate) fn get<T: DeserializeOwned>(key: &str) -> Option<T> {
    probe()?;
    SessionStorage::get(key).ok()
}

pub(crate) fn set(key: &str, value: impl Serialize) {
    if probe().is_some() && SessionStorage::set(key, value).is_err() {
        SessionStorage::delete(key);
    }
}
