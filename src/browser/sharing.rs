//! The clipboard and the device's share sheet.

use super::device::offers;
use gloo_utils::window;
use js_sys::{Object, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

pub(crate) async fn copy(text: &str) -> Result<(), JsValue> {
    if !offers("clipboard") {
        return Err(JsValue::NULL);
    }
    window().navigator().clipboard().write_text(text).await.map(drop)
}

/// Safari lets only a tap write to the clipboard, so the HTML is promised at once and made afterwards.
pub(crate) async fn copy_rich(
    text: &str,
    html: impl Future<Output = Result<String, JsValue>> + 'static,
) -> Result<(), JsValue> {
    if !offers("clipboard") {
        return Err(JsValue::NULL);
    }
    let blob = |text: &str, kind| JsValue::from(gloo_file::Blob::new_with_options(text, Some(kind)));
    let kinds = Object::new();
    Reflect::set(&kinds, &"text/plain".into(), &Promise::resolve(&blob(text, "text/plain")))?;
    Reflect::set(&kinds, &"text/html".into(), &future_to_promise(async move { Ok(blob(&html.await?, "text/html")) }))?;
    let item = web_sys::ClipboardItem::new_with_record_from_str_to_blob_promise(&kinds)?;
    window().navigator().clipboard().write(&js_sys::Array::of1(&item)).await.map(drop)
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
