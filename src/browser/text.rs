//! What the browser knows of Unicode, which would be large to ship.

/// The text with each accent as a character of its own, after its letter.
pub(crate) fn with_accents_apart(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFD").into()
}
