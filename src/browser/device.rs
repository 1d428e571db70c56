//! What kind of device this is, and what it offers.

use gloo_utils::{document, window};
use js_sys::Reflect;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;

pub(crate) fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| js_sys::Math::random().to_bits())
}

/// Whether `navigator` has a property. web-sys takes it for granted, but an old browser or a page without HTTPS may not.
pub(super) fn offers(name: &str) -> bool {
    Reflect::has(&window().navigator(), &name.into()).unwrap_or(false)
}

pub(crate) fn matches(media_query: &str) -> bool {
    window().match_media(media_query).ok().flatten().is_some_and(|query| query.matches())
}

/// It was opened from the Home Screen, where `display-mode` does not always say so.
pub(super) fn is_installed_on_ios() -> bool {
    Reflect::get(&window().navigator(), &"standalone".into()).is_ok_and(|standalone| standalone.is_truthy())
}

/// On iOS in a tab, where Safari clears a site's storage after a week.
pub(crate) fn may_lose_storage() -> bool {
    let navigator = window().navigator();
    let agent = navigator.user_agent().unwrap_or_default();
    let is_ipad = agent.contains("iPad") || (agent.contains("Mac") && navigator.max_touch_points() > 1);
    (is_ipad || agent.contains("iPhone")) && !is_installed_on_ios() && !matches("(display-mode: standalone)")
}

/// Asks the browser to keep the saves for good.
pub(crate) fn persist_storage() {
    if let Some(Ok(asked)) = offers("storage").then(|| window().navigator().storage().persist()) {
        spawn_local(async { _ = asked.await });
    }
}

/// Takes the focus from a field that is being typed in, which then hands in its text.
pub(crate) fn leave_field() {
    if let Some(field) = document().active_element().filter(|it| it.matches("input, textarea").unwrap_or(false)) {
        _ = field.unchecked_into::<web_sys::HtmlElement>().blur();
    }
}
