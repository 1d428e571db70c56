//! The clipboard and the device's share sheet.

use super::device::offers;
use gloo_utils::window;
use wasm_bindgen::prelude::*;

pub(crate) async fn copy(text: &str) -> Result<(), JsValue> {
    if !offers("clipboard") {
        return Err(JsValue::NULL);
    }
    window().navigator().clipboard().write_text(text).await.map(drop)
}

pub(crate) fn can_send() -> bool {
    offers("share")
}

/// A player who closes the share sheet has had no failure.
pub(crate) async fn send_link(title: &str, link: &str) -> Result<(), JsValue> {
    let data = web_sys::ShareData::new();
    data.set_title(title);
    data.set_url(link);
    match window().navigator().share_with_data(&data).await {
        Err(error) if error.dyn_ref::<js_sys::Error>().is_none_or(|error| error.name() != "AbortError") => Err(error),
        _ => Ok(()),
    }
}
