//! The address and the history.

use gloo_utils::{history, window};
use wasm_bindgen::JsValue;

pub(crate) fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The app's own address, with no query or fragment.
pub(crate) fn of_the_app() -> String {
    let href = window().location().href().unwrap_or_default();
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
    _ = match step {
        HistoryStep::Add => history().push_state_with_url(&JsValue::NULL, "", Some(fragment)),
        HistoryStep::Replace => history().replace_state_with_url(&JsValue::NULL, "", Some(fragment)),
    };
}

/// A dialog has a step in the history, so that Back closes it.
pub(crate) fn add_dialog_step() {
    _ = history().push_state(&JsValue::TRUE, "");
}

pub(crate) fn is_on_dialog_step() -> bool {
    history().state().is_ok_and(|state| state.is_truthy())
}

/// The browser goes back a moment later, and then sends `popstate`.
pub(crate) fn drop_dialog_step() {
    _ = history().replace_state(&JsValue::NULL, "").and_then(|()| history().back());
}

/// Leaves it to the app to say where a screen is scrolled to.
pub(crate) fn stop_restoring_scroll() {
    _ = history().set_scroll_restoration(web_sys::ScrollRestoration::Manual);
}
