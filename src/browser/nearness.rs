//! Whether something in a dialog is in view, or nearly.

use wasm_bindgen::prelude::{Closure, JsCast};
use web_sys::{Element, IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};

/// How far out of view is still near.
const MARGIN: &str = "200px";

/// Dropping this stops the watching.
pub(crate) struct Watch {
    observer: IntersectionObserver,
    _callback: Closure<dyn FnMut(js_sys::Array)>,
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

pub(crate) fn watch(element: &Element, on_change: impl Fn(bool) + 'static) -> Option<Watch> {
    let callback = Closure::<dyn FnMut(js_sys::Array)>::new(move |entries: js_sys::Array| {
        on_change(entries.at(-1).unchecked_into::<IntersectionObserverEntry>().is_intersecting());
    });
    let options = IntersectionObserverInit::new();
    options.set_root(element.closest("dialog > .body").ok()?.as_ref());
    options.set_root_margin(MARGIN);
    let observer = IntersectionObserver::new_with_options(callback.as_ref().unchecked_ref(), &options).ok()?;
    observer.observe(element);
    Some(Watch { observer, _callback: callback })
}
