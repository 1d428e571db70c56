//! What the JavaScript in `scripts` offers: files, sharing, the wake lock and the service worker.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = sandtable)]
extern "C" {
    /// Replaces the page with a plain message.
    pub(crate) fn fail(detail: &str);
    /// After a render: sets the title and the wake lock, opens or closes the dialog, and scrolls a new screen to its top.
    #[wasm_bindgen(js_name = afterRender)]
    pub(crate) fn after_render(title: &str, awake: bool, screen: &str);
    pub(crate) fn download(name: &str, kind: &str, text: &str);
    #[wasm_bindgen(js_name = downloadPng)]
    pub(crate) fn download_png(name: &str, svg: &str);
    pub(crate) fn copy(text: &str);
    #[wasm_bindgen(js_name = canShare)]
    pub(crate) fn can_share() -> bool;
    pub(crate) fn share(title: &str, link: &str);
    pub(crate) fn print();
    /// Asks the browser to keep the saves for good.
    pub(crate) fn persist();
    /// On iOS in a tab, where Safari clears a site's storage after a week.
    #[wasm_bindgen(js_name = isAtRisk)]
    pub(crate) fn is_at_risk() -> bool;
    #[wasm_bindgen(js_name = applyUpdate)]
    pub(crate) fn apply_update();
    /// A date and time, in the device's own style.
    pub(crate) fn when(seconds: u32) -> String;
    /// The text of `style/map.css`.
    #[wasm_bindgen(js_name = mapStyles)]
    pub(crate) fn map_styles() -> String;
    /// Keeps the main action from answering for a moment, so that a double tap counts once.
    pub(crate) fn debounce();
    fn listen(listener: &JsValue);
}

/// Something that the player or the browser did.
pub(crate) enum BrowserEvent {
    /// The control with this number was tapped or changed, and now has this value.
    Used(usize, String),
    /// The two ways to leave a dialog without a button.
    Escape,
    Backdrop,
    /// Back, Forward or a link.
    Moved,
    Hidden,
    /// Another tab wrote to this key.
    Stored(String),
    UpdateReady,
    FileChosen(web_sys::File),
    /// The place with this index was dragged by these shares of its map's width and height.
    Dragged(usize, f32, f32),
    Copied,
    CopyFailed,
    PictureFailed,
}

pub(crate) fn on_event(react: fn(BrowserEvent)) {
    let listener = Closure::<dyn Fn(String, String, JsValue, f32, f32)>::new(
        move |kind: String, text: String, file: JsValue, x, y| {
            react(match kind.as_str() {
                "used" => BrowserEvent::Used(x as usize, text),
                "escape" => BrowserEvent::Escape,
                "backdrop" => BrowserEvent::Backdrop,
                "moved" => BrowserEvent::Moved,
                "hidden" => BrowserEvent::Hidden,
                "stored" => BrowserEvent::Stored(text),
                "update" => BrowserEvent::UpdateReady,
                "file" => BrowserEvent::FileChosen(file.unchecked_into()),
                "dragged" => BrowserEvent::Dragged(text.parse().unwrap_or(usize::MAX), x, y),
                "copied" => BrowserEvent::Copied,
                "copy failed" => BrowserEvent::CopyFailed,
                "picture failed" => BrowserEvent::PictureFailed,
                _ => return,
            });
        },
    );
    listen(&listener.into_js_value());
}
