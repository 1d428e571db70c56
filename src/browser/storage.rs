//! localStorage, which may be full or blocked.

use gloo_storage::{LocalStorage, Storage};
use js_sys::JsString;
use wasm_bindgen::JsCast;

/// gloo-storage throws when storage is blocked, so it is probed first.
fn open() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()??;
    Some(LocalStorage::raw())
}

pub(crate) fn keys() -> Vec<String> {
    let Some(storage) = open() else { return Vec::new() };
    (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
}

pub(crate) fn get(key: &str) -> Option<String> {
    open()?.get_item(key).ok()?
}

/// Only the line is copied into WebAssembly's memory, which for a long value saves most of the time.
pub(crate) fn first_line(key: &str) -> Option<String> {
    let value: JsString = js_sys::Reflect::get(open()?.as_ref(), &key.into()).ok()?.dyn_into().ok()?;
    value.split_limit("\n", 1).get(0).as_string()
}

/// An error says whether the store was full, rather than blocked.
pub(crate) fn set(key: &str, value: &str) -> Result<(), bool> {
    open().ok_or(false)?.set_item(key, value).map_err(|error| {
        let name = js_sys::Reflect::get(&error, &"name".into()).ok().and_then(|name| name.as_string());
        name.as_deref() != Some("SecurityError")
    })
}

pub(crate) fn remove(key: &str) {
    open().map(|storage| storage.remove_item(key));
}
