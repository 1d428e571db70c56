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

pub(crate) async fn send_link(title: &str, link: &str) -> Result<(), JsValue> {
    let data = web_sys::ShareData::new();
    data.set_title(title);
    data.set_url(link);
    send(data).await
}

pub(super) async fn send_file(file: &gloo_file::File) -> Result<(), JsValue> {
    let (data, file): (_, &web_sys::File) = (web_sys::ShareData::new(), file.as_ref());
    data.set_files(&js_sys::Array::of1(file));
    send(data).await
}

/// A player who closes the share sheet has had no failure.
async fn send(data: web_sys::ShareData) -> Result<(), JsValue> {
    match window().navigator().share_with_data(&data).await {
        Err(error) if error.dyn_ref::<js_sys::Error>().is_none_or(|error| error.name() != "AbortError") => Err(error),
        _ => Ok(()),
    }
}
