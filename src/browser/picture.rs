//! SVG as PNG. The SVG must state its width and height.

use gloo_file::Blob;
use gloo_utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

pub(crate) async fn png(svg: &str) -> Result<Blob, JsValue> {
    let canvas = painted(svg).await?;
    let blob = js_sys::Promise::new(&mut |done, failed| {
        if let Err(error) = canvas.to_blob(&done) {
            _ = failed.call1(&JsValue::NULL, &error);
        }
    });
    Ok(blob.await?.dyn_into::<web_sys::Blob>()?.into())
}

pub(crate) async fn png_bytes(svg: &str) -> Result<Vec<u8>, JsValue> {
    gloo_file::futures::read_as_bytes(&png(svg).await?).await.map_err(|error| error.to_string().into())
}

/// A `data:` address.
pub(crate) async fn png_address(svg: &str) -> Result<String, JsValue> {
    painted(svg).await?.to_data_url()
}

async fn painted(svg: &str) -> Result<HtmlCanvasElement, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg)));
    image.decode().await?;

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.width());
    canvas.set_height(image.height());
    let brush: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    brush.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    Ok(canvas)
}
