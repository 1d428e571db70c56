//! The clock.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Date, Intl, Object, Reflect};
use wasm_bindgen::prelude::*;

/// In seconds since 1970.
pub(crate) fn now() -> u32 {
    (Date::now() / 1000.0) as u32
}

/// A date and time, in the device's own style.
pub(crate) fn date_and_time(seconds: u32) -> String {
    thread_local! {
        // Making a format takes far longer than using one.
        static FORMAT: js_sys::Function = {
            let options = Object::new();
            _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
            _ = Reflect::set(&options, &"timeStyle".into(), &"short".into());
            Intl::DateTimeFormat::new(&Array::new(), &options).format()
        };
    }
    let formatted = FORMAT.with(|format| format.call1(&JsValue::NULL, &(f64::from(seconds) * 1000.0).into()));
    formatted.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// For work that the player need not wait for before he sees the screen.
pub(crate) fn after_paint(work: impl FnOnce() + 'static) {
    let in_the_frame = Closure::once_into_js(move || _ = Timeout::new(0, work).forget());
    _ = gloo_utils::window().request_animation_frame(in_the_frame.unchecked_ref());
}

/// Waits until what is on the screen now has been painted.
pub(crate) async fn painted() {
    let painted = js_sys::Promise::new(&mut |done, _| after_paint(move || _ = done.call0(&JsValue::NULL)));
    _ = painted.await;
}
