//! Zooming and panning a map, by two fingers, by one, or by buttons.

use super::drag::{SLIP, finger};
use crate::browser::gestures;
use crate::map::Zoom;
use crate::rules::geometry::{Point, Rect, point};
use crate::ui::widgets::{Button, Icon, Tool};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{PointerEvent, SvgGraphicsElement};

/// How many times larger the Zoom tool makes the map.
const FIRST_ZOOM: f32 = 2.2;
/// How many times larger each further tap makes it.
const ZOOM_STEP: f32 = 1.6;
/// How far one tap pans, as a share of what is shown.
const PAN_STEP: f32 = 0.35;

/// Its methods are the handlers of the events that they name, on the map's `svg`.
#[derive(Clone, Copy)]
pub(crate) struct Zooming {
    zoom: RwSignal<Zoom>,
    whole: Memo<Rect>,
    /// Where the table ends on the sheet.
    foot: Memo<f32>,
    /// Each pointer that is down, and where it last was, in pixels.
    fingers: StoredValue<Vec<(i32, Point)>>,
    /// The touch is more than a tap.
    has_moved: StoredValue<bool>,
}

impl Zooming {
    pub(super) fn new(zoom: RwSignal<Zoom>, whole: Memo<Rect>, foot: Memo<f32>) -> Zooming {
        on_cleanup(|| gestures::set_pinching(false));
        Zooming { zoom, whole, foot, fingers: StoredValue::default(), has_moved: StoredValue::default() }
    }

    fn show(self, zoom: Zoom) {
        self.zoom.set(zoom.stopped_at(self.whole.get_untracked(), self.foot.get_untracked()));
    }

    pub(super) fn pointer_down(self, event: &PointerEvent) {
        let mut fingers = self.fingers.write_value();
        if event.is_primary() {
            fingers.clear();
            self.has_moved.set_value(false);
        }
        fingers.push((event.pointer_id(), finger(event)));
        gestures::set_pinching(fingers.len() > 1);
    }

    pub(super) fn pointer_move(self, event: &PointerEvent) {
        let mut fingers = self.fingers.write_value();
        let index = fingers.iter().position(|(id, _)| *id == event.pointer_id()).filter(|_| event.buttons() != 0);
        let matrix = || event.current_target()?.unchecked_into::<SvgGraphicsElement>().get_screen_ctm();
        let Some((index, matrix)) = index.and_then(|index| Some((index, matrix()?))) else { return };
        let on_sheet = |pixel: Point| (pixel - point(matrix.e(), matrix.f())) / matrix.a();
        let [from, to] = [fingers[index].1, finger(event)];
        let whole = self.whole.get_untracked();
        let zoom = self.zoom.get_untracked();
        let next = match fingers.iter().find(|(id, _)| *id != event.pointer_id()) {
            Some(&(_, other)) => {
                let factor = to.distance(other).max(1.0) / from.distance(other).max(1.0);
                let scaled = zoom.scaled(whole, factor, on_sheet(from.midpoint(other)));
                scaled.panned(whole, (from - to) / 2.0 / matrix.a() * zoom.scale / scaled.scale)
            }
            None if zoom.is_in() && (self.has_moved.get_value() || from.distance(to) >= SLIP) => {
                zoom.panned(whole, (from - to) / matrix.a())
            }
            None => return,
        };
        fingers[index].1 = to;
        self.has_moved.set_value(true);
        self.show(next);
    }

    /// For `pointercancel` too.
    pub(super) fn pointer_up(self, event: &PointerEvent) {
        let mut fingers = self.fingers.write_value();
        fingers.retain(|(id, _)| *id != event.pointer_id());
        if fingers.is_empty() {
            gestures::set_pinching(false);
        }
        if self.has_moved.get_value() {
            gestures::ignore_click_after_drag();
        }
    }
}

/// Zooms in on a place of the sheet, or out to the whole of it.
#[component]
pub(crate) fn ZoomTool(
    zoom: RwSignal<Zoom>,
    /// Gives the whole sheet, and the place.
    #[prop(into)]
    target: Callback<(), (Rect, Point)>,
) -> impl IntoView {
    let toggle = move || {
        let (whole, place) = target.run(());
        let close = Zoom::default().scaled(whole, FIRST_ZOOM, place).centred_on(whole, place);
        zoom.update(|zoom| *zoom = if zoom.is_in() { Zoom::default() } else { close });
    };
    view! { <Tool icon=Icon::Magnifier label="Zoom" pressed=move || zoom.get().is_in() on_press=toggle /> }
}

/// The buttons lie over the foot of a map while it is zoomed.
#[component]
pub(super) fn ZoomButtons(zooming: Zooming) -> impl IntoView {
    let Zooming { zoom, whole, .. } = zooming;
    let change =
        move |change: &dyn Fn(Zoom, Rect) -> Zoom| zooming.show(change(zoom.get_untracked(), whole.get_untracked()));
    let scale = move |name: &'static str, label: &'static str, factor: f32| {
        let press = move || change(&|zoom, whole| zoom.scaled(whole, factor, zoom.frame(whole).centre()));
        view! { <Button repeats=true name label on_press=press /> }
    };
    let pan = move |name: &'static str, label: &'static str, way: Point| {
        let press = move || change(&|zoom, whole| zoom.panned(whole, zoom.frame(whole).size() * way * PAN_STEP));
        view! { <Button repeats=true name label on_press=press /> }
    };
    view! {
        <Show when=move || zoom.get().is_in()>
            <div class="zoom-buttons">
                {pan("Look left", "←", Point::NEG_X)} {pan("Look up", "↑", Point::NEG_Y)}
                {pan("Look down", "↓", Point::Y)} {pan("Look right", "→", Point::X)}
                {scale("Zoom out", "−", 1.0 / ZOOM_STEP)} {scale("Zoom in", "+", ZOOM_STEP)}
            </div>
        </Show>
    }
}
