//! Handing the player a file: as a download, or through the share sheet in an installed iOS app, which has none.

use super::{device, picture, sharing};
use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use gloo_utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlAnchorElement;

/// How long a browser is given to start a download, in milliseconds.
const PATIENCE: u32 = 60_000;

pub(crate) async fn text(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    save(name, Blob::new_with_options(text, Some(media_type))).await
}

pub(crate) async fn bytes(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    save(name, Blob::new_with_options(bytes, Some(media_type))).await
}

pub(crate) async fn png(name: &str, svg: &str) -> Result<(), JsValue> {
    save(name, picture::png(svg).await?).await
}

async fn save(name: &str, blob: Blob) -> Result<(), JsValue> {
    if device::is_installed_on_ios() && sharing::can_send() {
        let media_type = blob.raw_mime_type();
        return sharing::send_file(&gloo_file::File::new_with_options(name, blob, Some(&media_type), None)).await;
    }
    let (link, url): (HtmlAnchorElement, _) = (document().create_element("a")?.unchecked_into(), ObjectUrl::from(blob));
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(PATIENCE, move || drop(url)).forget();
    Ok(())
}
