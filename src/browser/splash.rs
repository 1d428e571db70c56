//! The page that `splash.js` keeps before the app starts, and after it stops.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Replaces the app with a plain message.
    #[wasm_bindgen(js_name = showPanic)]
    pub(crate) fn show_panic(detail: &str);
}

pub(crate) fn remove() {
    if let Some(splash) = gloo_utils::document().get_element_by_id("splash") {
        splash.remove();
    }
}
