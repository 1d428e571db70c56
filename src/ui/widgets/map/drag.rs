//! A finger or a mouse that drags something, told apart from a tap and from a scroll.

use crate::browser::gestures;
use crate::rules::geometry::{Point, point};
use leptos::ev::{MouseEvent, PointerEvent, TouchEvent};
use leptos::prelude::*;

/// A drag shorter than this, in pixels, is a tap.
pub(super) const SLIP: f32 = 8.0;
/// A finger that rests for this many milliseconds before it moves is dragging, and not scrolling.
const HOLD: f64 = 250.0;

#[derive(Clone, Copy)]
struct Grip {
    pointer: i32,
    /// In pixels.
    start: Point,
    scale: f32,
    /// If the pointer sets off before this time, it may be scrolling. `None` once it is known to be a drag.
    may_scroll_until: Option<f64>,
    /// Nothing until it is more than a tap.
    moved: Option<Point>,
}

/// Its methods are the handlers of the events that they name.
#[derive(Clone, Copy, Default)]
pub(crate) struct Drag {
    grip: RwSignal<Option<Grip>>,
}

impl Drag {
    /// `scale` is the pixels to one of the units that it is measured in. With none, this can only be a tap.
    pub(crate) fn pointer_down(self, event: &PointerEvent, scale: Option<f32>) {
        // A second finger makes a pinch of it.
        let scale = scale.filter(|_| event.is_primary() && event.button() == 0);
        if scale.is_some() {
            _ = event_target::<web_sys::Element>(event).set_pointer_capture(event.pointer_id());
        }
        self.grip.set(scale.map(|scale| Grip {
            pointer: event.pointer_id(),
            start: finger(event),
            scale,
            may_scroll_until: None,
            moved: None,
        }));
    }

    /// Call after `pointer_down` to let a swipe scroll the page. A finger then drags only if it rests first, or if it
    /// goes a way that the page cannot scroll. The element needs `touch_move`, and no `touch-action: none`.
    pub(crate) fn give_way_to_scrolling(self, event: &PointerEvent) {
        if let Some(grip) = self.grip.write().as_mut().filter(|_| event.pointer_type() != "mouse") {
            grip.may_scroll_until = Some(event.time_stamp() + HOLD);
        }
    }

    pub(crate) fn pointer_move(self, event: &PointerEvent) {
        let Some(grip) = self.grip.get_untracked().filter(|grip| grip.pointer == event.pointer_id()) else { return };
        if gestures::is_pinching() {
            return self.grip.set(None);
        }
        // A zoomed map pans by the moves that reach it.
        event.stop_propagation();
        let way = finger(event) - grip.start;
        if way.length() < SLIP {
            return self.grip.set(Some(Grip { moved: None, ..grip }));
        }
        let is_scroll = grip.may_scroll_until.is_some_and(|time| event.time_stamp() < time)
            && gestures::can_scroll(event_target(event), way.y.abs() >= way.x.abs());
        self.grip.set((!is_scroll).then_some(Grip { moved: Some(way / grip.scale), may_scroll_until: None, ..grip }));
    }

    /// How far it went, if it was more than a tap. No click then follows.
    pub(crate) fn pointer_up(self) -> Option<Point> {
        let moved = self.grip.write().take()?.moved.filter(|_| !gestures::is_pinching())?;
        gestures::ignore_click_after_drag();
        Some(moved)
    }

    pub(crate) fn pointer_cancel(self) {
        self.grip.set(None);
    }

    /// Keeps the page from scrolling during a drag.
    pub(crate) fn touch_move(self, event: &TouchEvent) {
        let is_drag = |grip: Grip| grip.may_scroll_until.is_none_or(|time| event.time_stamp() >= time);
        if self.grip.get_untracked().is_some_and(is_drag) && event.cancelable() {
            event.prevent_default();
        }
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
