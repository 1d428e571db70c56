//! A finger or a mouse that drags something, told apart from a tap.

use crate::rules::geometry::{Point, point};
use leptos::ev::{MouseEvent, PointerEvent, TouchEvent};
use leptos::prelude::*;

/// A drag shorter than this, in pixels, is a tap.
const SLIP: f32 = 8.0;

#[derive(Clone, Copy)]
struct Grip {
    pointer: i32,
    /// In pixels.
    start: Point,
    scale: f32,
    /// Nothing until it is more than a tap.
    moved: Option<Point>,
}

/// Its methods are the handlers of the events that they name.
#[derive(Clone, Copy, Default)]
pub(crate) struct Drag {
    grip: RwSignal<Option<Grip>>,
    was_dragged: StoredValue<bool>,
}

impl Drag {
    /// `scale` is the pixels to one of the units that it is measured in. With none, this can only be a tap.
    pub(crate) fn pointer_down(self, event: &PointerEvent, scale: Option<f32>) {
        self.was_dragged.set_value(false);
        // A second finger makes a pinch of it.
        let scale = scale.filter(|_| event.is_primary() && event.button() == 0);
        if scale.is_some() {
            _ = event_target::<web_sys::Element>(event).set_pointer_capture(event.pointer_id());
        }
        self.grip.set(scale.map(|scale| Grip {
            pointer: event.pointer_id(),
            start: finger(event),
            scale,
            moved: None,
        }));
    }

    pub(crate) fn pointer_move(self, event: &PointerEvent) {
        if let Some(grip) = self.grip.get_untracked().filter(|grip| grip.pointer == event.pointer_id()) {
            let way = finger(event) - grip.start;
            self.grip.set(Some(Grip { moved: (way.length() >= SLIP).then_some(way / grip.scale), ..grip }));
        }
    }

    /// How far it went, if it was more than a tap.
    pub(crate) fn pointer_up(self) -> Option<Point> {
        let moved = self.grip.write().take().and_then(|grip| grip.moved);
        self.was_dragged.set_value(moved.is_some());
        moved
    }

    pub(crate) fn pointer_cancel(self) {
        self.grip.set(None);
    }

    /// Keeps the page from scrolling, since not every browser heeds `touch-action` inside an SVG.
    pub(crate) fn touch_move(self, event: &TouchEvent) {
        if self.grip.get_untracked().is_some() && event.cancelable() {
            event.prevent_default();
        }
    }

    /// Whether it is a tap or a key, and not the end of a drag.
    pub(crate) fn click(self, event: &MouseEvent) -> bool {
        event.detail() == 0 || !self.was_dragged.get_value()
    }

    /// How far it has gone so far.
    pub(crate) fn moved(self) -> Option<Point> {
        self.grip.get()?.moved
    }
}

/// In pixels.
pub(crate) fn finger(event: &MouseEvent) -> Point {
    point(event.client_x() as f32, event.client_y() as f32)
}

/// The pixels to one unit of the SVG in which an event fell.
pub(crate) fn svg_scale(event: &MouseEvent) -> Option<f32> {
    Some(event_target::<web_sys::SvgGraphicsElement>(event).get_screen_ctm()?.a())
}
