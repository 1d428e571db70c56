//! Keeping a drag apart from the scroll and the click that a browser may make of the same touch.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::{document, window};
use std::cell::{Cell, RefCell};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

thread_local! {
    /// Set from the end of a drag until its click, or until the next press, which this listens for.
    static AFTER_DRAG: RefCell<Option<EventListener>> = const { RefCell::new(None) };
}

/// A browser takes a short drag for a tap too, and clicks whatever the dragged thing has left under the finger.
pub(crate) fn ignore_click_after_drag() {
    let first = EventListenerOptions::run_in_capture_phase();
    AFTER_DRAG.set(Some(EventListener::once_with_options(&window(), "pointerdown", first, |_| AFTER_DRAG.set(None))));
}

/// Stops the click that ends a drag, and says whether this was it. A click by the keyboard never is.
pub(super) fn stop_if_end_of_drag(click: &Event) -> bool {
    let is_by_pointer = click.dyn_ref::<MouseEvent>().is_some_and(|click| click.detail() > 0);
    let is_end_of_drag = AFTER_DRAG.take().is_some() && is_by_pointer;
    if is_end_of_drag {
        click.prevent_default();
        click.stop_immediate_propagation();
    }
    is_end_of_drag
}

/// Whether a swipe on this element would scroll the page or a box round it.
pub(crate) fn can_scroll(element: Element, is_vertical: bool) -> bool {
    let overflows = |element: &Element| match is_vertical {
        true => element.scroll_height() > element.client_height() + 1,
        false => element.scroll_width() > element.client_width() + 1,
    };
    let scrolls = |element: &Element| {
        let style = window().get_computed_style(element).ok().flatten();
        let property = if is_vertical { "overflow-y" } else { "overflow-x" };
        let overflow = style.and_then(|style| style.get_property_value(property).ok()).unwrap_or_default();
        overflow == "auto" || overflow == "scroll" || document().document_element().as_ref() == Some(element)
    };
    std::iter::successors(Some(element), |element| element.parent_element()).any(|it| overflows(&it) && scrolls(&it))
}

thread_local! {
    static IS_PINCHING: Cell<bool> = const { Cell::new(false) };
}

/// Whether two fingers are on a map. Whatever the first had hold of is then let go.
pub(crate) fn is_pinching() -> bool {
    IS_PINCHING.get()
}

pub(crate) fn set_pinching(is_pinching: bool) {
    IS_PINCHING.set(is_pinching);
}
