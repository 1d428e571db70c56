//! Keeping the screen on. web-sys has this only among its unstable bindings.

use super::device::offers;
use std::cell::OnceCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    async fn request(kind: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// The screen stays on until this is dropped, or until the page is hidden.
pub(crate) struct WakeLock {
    _granted: Rc<OnceCell<Granted>>,
}

struct Granted(Sentinel);

impl Drop for Granted {
    fn drop(&mut self) {
        self.0.release();
    }
}

impl WakeLock {
    pub(crate) fn request() -> WakeLock {
        let granted = Rc::new(OnceCell::new());
        let lock = WakeLock { _granted: granted.clone() };
        wasm_bindgen_futures::spawn_local(async move {
            if offers("wakeLock")
                && let Ok(sentinel) = request("screen").await
            {
                _ = granted.set(Granted(sentinel.unchecked_into()));
            }
        });
        lock
    }
}
