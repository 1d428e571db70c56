//! The one guard against double taps.
//!
//! For a moment after a tap, the control that was tapped takes no other, and nor does whatever has come to lie under
//! the finger. A control marked `data-repeats` opts out, since two taps on it mean two.

use super::gestures;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use gloo_utils::{document, window};
use itertools::iproduct;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

/// How many frames the screen may take to answer a tap: a link is followed, its page drawn, and that page scrolled.
const FRAMES: u8 = 3;
/// In milliseconds, from the last of those.
const MOMENT: u32 = 300;
/// How far from the first tap the second may fall, in pixels, across and down. Chrome moves a touch this far to reach a
/// control.
const STRAY: f32 = 16.0;
const CONTROLS: &str = "button, a, summary, input, select, .place, dialog";
/// These are marked as disabled while they are held.
const PRESSABLE: &str = "button, a, summary, [type=checkbox], [type=radio]";
const EXEMPT: &str = "[data-repeats], dialog, select, [type=text], [type=search]";

struct Guard {
    held: Vec<Element>,
    /// Until the screen has answered. A key press has none.
    finger: Option<(f32, f32)>,
    _frame: AnimationFrame,
    _end: Option<Timeout>,
}

thread_local! {
    static GUARD: RefCell<Option<Guard>> = const { RefCell::new(None) };
}

pub(crate) fn install() {
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), "click", first, |event| {
        if !gestures::stop_if_end_of_drag(event) && !stop_if_second(event) {
            begin(event);
        }
    })
    .forget();
    // A field takes the focus, and a list drops down, before any click.
    EventListener::new_with_options(&window(), "mousedown", first, |event| _ = stop_if_second(event)).forget();
}

fn stop_if_second(event: &Event) -> bool {
    let is_second = GUARD.with_borrow(|guard| guard.as_ref().is_some_and(|guard| guard.holds(event)));
    if is_second {
        event.prevent_default();
        event.stop_immediate_propagation();
    }
    is_second
}

fn begin(event: &Event) {
    let Some(control) = control_of(event) else { return };
    // The tap that closes a dialog from its backdrop is a first tap like any other.
    let is_backdrop = is(&control, "dialog") && event.target().is_some_and(|target| target == **control);
    if is(&control, EXEMPT) && !is_backdrop {
        return;
    }
    // The last guard lets go first, since it may hold this same control.
    GUARD.take();
    let mut guard = Guard { held: Vec::new(), finger: finger_of(event), _frame: watch(FRAMES), _end: None };
    guard.hold(control);
    GUARD.set(Some(guard));
}

/// Holds what lies under the finger as the screen answers, and then starts the clock. The first frame has enough to do.
fn watch(frames: u8) -> AnimationFrame {
    request_animation_frame(move |_| {
        GUARD.with_borrow_mut(|guard| {
            let Some(guard) = guard else { return };
            if frames < FRAMES {
                guard.hold_what_is_under_the_finger();
            }
            if frames > 1 {
                guard._frame = watch(frames - 1);
            } else {
                guard.finger = None;
                guard._end = Some(Timeout::new(MOMENT, || GUARD.set(None)));
            }
        });
    })
}

impl Guard {
    fn holds(&self, event: &Event) -> bool {
        let is_near =
            |((x, y), (other_x, other_y)): ((f32, f32), (f32, f32))| (x - other_x).hypot(y - other_y) <= STRAY;
        control_of(event).is_some_and(|control| self.held.contains(&control))
            || self.finger.zip(finger_of(event)).is_some_and(is_near)
    }

    fn hold(&mut self, control: Element) {
        if is(&control, PRESSABLE) {
            _ = control.set_attribute("aria-disabled", "true");
        }
        self.held.push(control);
    }

    fn hold_what_is_under_the_finger(&mut self) {
        if let Some((x, y)) = self.finger {
            let around = iproduct!([-STRAY, 0.0, STRAY], [-STRAY, 0.0, STRAY]);
            let under = around.filter_map(|(across, down)| document().element_from_point(x + across, y + down));
            for control in under.filter_map(|element| element.closest(CONTROLS).ok()?) {
                self.hold(control);
            }
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        for control in &self.held {
            _ = control.remove_attribute("aria-disabled");
        }
    }
}

fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

fn control_of(event: &Event) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()?
}

fn finger_of(event: &Event) -> Option<(f32, f32)> {
    let tap = event.dyn_ref::<MouseEvent>().filter(|tap| tap.detail() > 0)?;
    Some((tap.client_x() as f32, tap.client_y() as f32))
}
