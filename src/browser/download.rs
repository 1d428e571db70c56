//! Handing the player a file: as a download, or through the share sheet in an installed iOS app, which has none.

use super::{device, sharing};
use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use gloo_utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement};

/// How long a browser is given to start a download, in milliseconds.
const PATIENCE: u32 = 60_000;

pub(crate) async fn text(name: &str, media_type: &str, text: &str) -> Result<(), JsValue> {
    save(name, Blob::new_with_options(text, Some(media_type))).await
}

/// The SVG must state its width and height.
pub(crate) async fn png(name: &str, svg: &str) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    image.decode().await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    let brush: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    brush.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    let blob = js_sys::Promise::new(&mut |done, failed| {
        if let Err(error) = canvas.to_blob(&done) {
            _ = failed.call1(&JsValue::NULL, &error);
        }
    });
    save(name, blob.await?.dyn_into::<web_sys::Blob>()?.into()).await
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
