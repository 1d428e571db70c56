//! Keeping the screen on. web-sys has this only among its unstable bindings.

use super::device::{ios_version, is_installed_on_ios, offers};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::document;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    async fn request(kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);

    #[wasm_bindgen(method, getter)]
    fn released(this: &Sentinel) -> bool;
}

/// Whether this browser can keep the screen on. Before iOS 18.4, a Home Screen app is offered a lock that does nothing.
pub(crate) fn is_supported() -> bool {
    offers("wakeLock") && !(is_installed_on_ios() && ios_version().is_some_and(|version| version < (18, 4)))
}

/// The screen stays on until this is dropped, or until the page is hidden.
///
/// Safari refuses a lock until the page has been tapped, and any device may take one back. So a tap asks again.
pub(crate) struct WakeLock {
    _taps: EventListener,
}

enum State {
    Wanted,
    Asked,
    Granted(Sentinel),
}

impl Drop for State {
    fn drop(&mut self) {
        if let State::Granted(sentinel) = self {
            sentinel.release();
        }
    }
}

impl WakeLock {
    pub(crate) fn request() -> WakeLock {
        let (state, first) = (Rc::new(RefCell::new(State::Wanted)), EventListenerOptions::run_in_capture_phase());
        ask(state.clone());
        WakeLock { _taps: EventListener::new_with_options(&document(), "click", first, move |_| ask(state.clone())) }
    }
}

fn ask(state: Rc<RefCell<State>>) {
    let is_needed = match &*state.borrow() {
        State::Wanted => is_supported(),
        State::Asked => false,
        State::Granted(sentinel) => sentinel.released(),
    };
    if is_needed {
        state.replace(State::Asked);
        wasm_bindgen_futures::spawn_local(async move {
            state.replace(request("screen").await.map_or(State::Wanted, |it| State::Granted(it.unchecked_into())));
        });
    }
}
