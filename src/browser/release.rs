//! What `release.js` knows of the files of this release.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = isReleaseReplaced)]
    async fn ask_if_replaced() -> JsValue;

    #[wasm_bindgen(js_name = isReleaseStored)]
    async fn ask_if_stored() -> JsValue;
}

/// Whether the host now has another release, so that the stages of this one will never come.
pub(crate) async fn is_replaced() -> bool {
    ask_if_replaced().await.is_truthy()
}

/// Whether the page and every stage are in the offline copy.
pub(crate) async fn is_stored() -> bool {
    ask_if_stored().await.is_truthy()
}
