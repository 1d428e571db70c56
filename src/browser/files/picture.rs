//! Pictures by way of a canvas: a map as PNG or JPEG, and a photo made small. An SVG must state its width and height.

use gloo_file::{Blob, ObjectUrl};
use gloo_utils::document;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement};

/// A canvas that gives its memory back when it is dropped. iOS limits the total of all canvases, and counts one that
/// is no longer used until it has been garbage-collected.
struct Canvas(HtmlCanvasElement);

impl Drop for Canvas {
    fn drop(&mut self) {
        self.0.set_width(0);
        self.0.set_height(0);
    }
}

impl Canvas {
    /// On white, since a JPEG has nothing that is clear.
    fn showing(image: &HtmlImageElement, scale: f64) -> Result<Canvas, JsValue> {
        let [width, height] =
            [image.natural_width(), image.natural_height()].map(|it| (f64::from(it) * scale).round().max(1.0));
        let canvas = Canvas(document().create_element("canvas")?.unchecked_into());
        canvas.0.set_width(width as u32);
        canvas.0.set_height(height as u32);
        let brush: CanvasRenderingContext2d = canvas.0.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
        js_sys::Reflect::set(&brush, &"imageSmoothingQuality".into(), &"high".into())?;
        brush.set_fill_style_str("#fff");
        brush.fill_rect(0.0, 0.0, width, height);
        brush.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width, height)?;
        Ok(canvas)
    }

    /// `quality` is from 0 to 1, and means nothing to a PNG.
    async fn encoded(&self, media_type: &str, quality: f64) -> Result<Vec<u8>, JsValue> {
        let blob = js_sys::Promise::new(&mut |done, failed| {
            if let Err(error) = self.0.to_blob_with_type_and_encoder_options(&done, media_type, &quality.into()) {
                _ = failed.call1(&JsValue::NULL, &error);
            }
        });
        let blob = Blob::from(blob.await?.dyn_into::<web_sys::Blob>()?);
        gloo_file::futures::read_as_bytes(&blob).await.map_err(|error| error.to_string().into())
    }
}

async fn decoded(address: &str) -> Result<HtmlImageElement, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(address);
    image.decode().await?;
    Ok(image)
}

async fn decoded_svg(svg: &str) -> Result<HtmlImageElement, JsValue> {
    decoded(&format!("data:image/svg+xml,{}", js_sys::encode_uri_component(svg))).await
}

pub(crate) async fn png_bytes(svg: &str) -> Result<Vec<u8>, JsValue> {
    Canvas::showing(&decoded_svg(svg).await?, 1.0)?.encoded("image/png", 1.0).await
}

/// The best JPEG of an SVG that has no more than so many bytes. It gives up some quality first, and then some size.
pub(crate) async fn jpeg_within(svg: &str, most_bytes: usize) -> Result<Vec<u8>, JsValue> {
    let image = decoded_svg(svg).await?;
    for (scale, quality) in [(1.0, 0.85), (1.0, 0.7), (0.85, 0.7), (0.7, 0.6), (0.5, 0.5), (0.3, 0.5)] {
        let jpeg = Canvas::showing(&image, scale)?.encoded("image/jpeg", quality).await?;
        if jpeg.len() <= most_bytes {
            return Ok(jpeg);
        }
    }
    Err(JsValue::NULL)
}

/// A picture's file as a JPEG with no side longer than `longest` pixels, and that JPEG's width and height.
///
/// The browser turns it upright as it decodes it. A canvas holds only pixels, so nothing that the camera recorded is kept.
pub(crate) async fn shrunk(file: &gloo_file::File, longest: u32) -> Result<(Vec<u8>, [u16; 2]), JsValue> {
    let address = ObjectUrl::from(file.clone());
    let image = decoded(&address).await?;
    let scale = f64::from(longest) / f64::from(image.natural_width().max(image.natural_height()).max(longest));
    let canvas = Canvas::showing(&image, scale)?;
    // The browser can then let go of all its megapixels.
    image.remove_attribute("src")?;
    Ok((canvas.encoded("image/jpeg", 0.82).await?, [canvas.0.width(), canvas.0.height()].map(|it| it as u16)))
}
