//! The address, the history and the clock.

use wasm_bindgen::JsValue;

fn location() -> Option<web_sys::Location> {
    Some(web_sys::window()?.location())
}

fn history() -> Option<web_sys::History> {
    web_sys::window()?.history().ok()
}

pub(crate) fn fragment() -> String {
    location().and_then(|location| location.hash().ok()).unwrap_or_default()
}

/// The app's own address, with no query or fragment.
pub(crate) fn address() -> String {
    let href = location().and_then(|location| location.href().ok()).unwrap_or_default();
    href.split(['#', '?']).next().unwrap_or_default().into()
}

/// What a change of address leaves for Back.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HistoryStep {
    Add,
    Replace,
}

/// Changes the address without any event.
pub(crate) fn set_fragment(fragment: &str, step: HistoryStep) {
    let Some(history) = history() else { return };
    _ = match step {
        HistoryStep::Add => history.push_state_with_url(&JsValue::NULL, "", Some(fragment)),
        HistoryStep::Replace => history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)),
    };
}

/// A dialog has a step in the history, so that Back closes it.
pub(crate) fn add_dialog_step() {
    history().filter(|_| !is_on_dialog_step()).map(|history| history.push_state(&JsValue::TRUE, ""));
}

pub(crate) fn is_on_dialog_step() -> bool {
    history().and_then(|history| history.state().ok()).is_some_and(|state| state.is_truthy())
}

pub(crate) fn drop_dialog_step() {
    if let Some(history) = history().filter(|_| is_on_dialog_step()) {
        _ = history.replace_state(&JsValue::NULL, "").and_then(|()| history.back());
    }
}

/// In seconds since 1970.
pub(crate) fn now() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}

pub(crate) fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}
