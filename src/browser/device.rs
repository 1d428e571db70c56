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

fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

/// An iPad says that it is a Mac, but a Mac has no touch screen.
fn is_ios() -> bool {
    let agent = user_agent();
    let is_ipad = agent.contains("iPad") || (agent.contains("Mac") && window().navigator().max_touch_points() > 1);
    is_ipad || agent.contains("iPhone")
}

/// The major and minor version of iOS, from "iPhone OS 18_3 like", or from an iPad's "Version/18.3".
pub(super) fn ios_version() -> Option<(u32, u32)> {
    let agent = user_agent();
    ["Version/", " OS "].into_iter().find_map(|prefix| {
        let mut numbers = agent.split_once(prefix)?.1.split(['.', '_', ' ']).map(str::parse);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
    })
}

/// Other browsers name Safari too, but only Safari has "Version/".
fn is_safari_on_a_mac() -> bool {
    let agent = user_agent();
    ["Macintosh", "Version/", "Safari/"].iter().all(|part| agent.contains(part)) && !is_ios()
}

/// In a tab on iOS or in Safari on a Mac, where a site's storage is cleared after a week without a visit.
pub(crate) fn may_lose_storage() -> bool {
    (is_ios() || is_safari_on_a_mac()) && !is_installed_on_ios() && !matches("(display-mode: standalone)")
}

/// The steps that make this an installed app, whose storage Safari keeps.
pub(crate) fn how_to_install() -> &'static str {
    if is_safari_on_a_mac() {
        "choose File, then Add to Dock (from macOS 14)"
    } else {
        "tap Safari’s Share, then Add to Home Screen"
    }
}

/// Asks the browser to keep the saves for good. Most decide in silence, and may say yes after more visits. Firefox
/// puts the question to the player, so it is asked only once.
pub(crate) fn persist_storage() {
    if !offers("storage") || (user_agent().contains("Firefox/") && !is_first_time_to_ask()) {
        return;
    }
    if let Ok(asked) = window().navigator().storage().persist() {
        spawn_local(async { _ = asked.await });
    }
}

/// Records the question. It is false if that cannot be recorded, since it would then be asked every time.
fn is_first_time_to_ask() -> bool {
    // The answer holds for the whole origin, so the key is not among the app's own.
    const KEY: &str = "sandtable:asked-to-persist";
    let Ok(Some(storage)) = window().local_storage() else { return false };
    storage.get_item(KEY).is_ok_and(|asked| asked.is_none()) && storage.set_item(KEY, "yes").is_ok()
}

/// Takes the focus from a field that is being typed in, which then hands in its text.
pub(crate) fn leave_field() {
    if let Some(field) = document().active_element().filter(|it| it.matches("input, textarea").unwrap_or(false)) {
        _ = field.unchecked_into::<web_sys::HtmlElement>().blur();
    }
}
