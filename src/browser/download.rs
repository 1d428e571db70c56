//! Handing the player a file.

use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use gloo_utils::document;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement};

/// How long a browser is given to start a download, in milliseconds.
const PATIENCE: u32 = 60_000;

pub(crate) fn text(name: &str, media_type: &str, text: &str) {
    _ = save(name, Blob::new_with_options(text, Some(media_type)));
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
    save(name, blob.await?.dyn_into::<web_sys::Blob>()?.into())
}

fn save(name: &str, blob: Blob) -> Result<(), JsValue> {
    let (link, url): (HtmlAnchorElement, _) = (document().create_element("a")?.unchecked_into(), ObjectUrl::from(blob));
    link.set_href(&url);
    link.set_download(name);
    link.click();
    Timeout::new(PATIENCE, move || drop(url)).forget();
    Ok(())
}
