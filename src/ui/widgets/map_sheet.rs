//! A map: its ground as markup, and above that an element for each marker and for each place that takes a tap.

use crate::map::{Map, Subject};
use crate::rules::geometry::{Point, point};
use crate::ui::context::Select;
use leptos::ev::PointerEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// A drag shorter than this, in pixels, is a tap.
const SLIP: f32 = 8.0;

#[component]
pub(crate) fn MapSheet(
    map: Memo<Map>,
    #[prop(into)] on_tap: Callback<Subject>,
    #[prop(into, default = Callback::new(|_| false))] can_drag: Callback<Subject, bool>,
    /// With how far it went, in the sheet's units.
    #[prop(into, default = Callback::new(|_| ()))]
    on_drag: Callback<(Subject, Point)>,
) -> impl IntoView {
    let (ground, markers, places) =
        (map.select(Map::ground_markup), map.select(Map::markers), map.select(Map::subjects));
    view! {
        <svg class="map" role="img" aria-label=map.select(|map| map.title.clone()) viewBox=map.select(Map::view_box)>
            <g inner_html=ground></g>
            <For each=move || markers.get() key=|subject| *subject let:subject>
                <g inner_html=map.select(move |map| map.marker_markup(subject))></g>
            </For>
            <For each=move || places.get() key=|subject| *subject let:subject>
                <PlaceOutline map subject on_tap can_drag on_drag />
            </For>
        </svg>
    }
}

#[derive(Clone, Copy)]
struct Drag {
    /// In pixels.
    start: Point,
    /// Pixels to one of the sheet's units.
    scale: f32,
    /// In the sheet's units. Nothing until it is more than a tap.
    moved: Option<Point>,
}

#[component]
fn PlaceOutline(
    map: Memo<Map>,
    subject: Subject,
    on_tap: Callback<Subject>,
    can_drag: Callback<Subject, bool>,
    on_drag: Callback<(Subject, Point)>,
) -> impl IntoView {
    let (drag, was_dragged) = (RwSignal::new(None::<Drag>), StoredValue::new(false));
    let finger = |event: &PointerEvent| point(event.client_x() as f32, event.client_y() as f32);
    let begin = move |event: PointerEvent| {
        was_dragged.set_value(false);
        if let Some(outline) = event.target().and_then(|target| target.dyn_into::<web_sys::SvgGraphicsElement>().ok())
            && can_drag.run(subject)
        {
            _ = outline.set_pointer_capture(event.pointer_id());
            let scale = outline.get_screen_ctm().map_or(1.0, |matrix| matrix.a());
            drag.set(Some(Drag { start: finger(&event), scale, moved: None }));
        }
    };
    let follow = move |event: PointerEvent| {
        if let Some(now) = drag.get_untracked() {
            let way = finger(&event) - now.start;
            drag.set(Some(Drag { moved: (way.length() >= SLIP).then_some(way / now.scale), ..now }));
        }
    };
    let finish = move |_| {
        let moved = drag.write().take().and_then(|drag| drag.moved);
        if let Some(moved) = moved {
            was_dragged.set_value(true);
            on_drag.run((subject, moved));
        }
    };
    view! {
        <path
            class=move || if can_drag.run(subject) { "place movable" } else { "place" }
            d=map.select(move |map| map.outline(subject))
            transform=move || drag.get()?.moved.map(|by| format!("translate({} {})", by.x, by.y))
            on:pointerdown=begin
            on:pointermove=follow
            on:pointerup=finish
            on:pointercancel=move |_| drag.set(None)
            on:click=move |_| {
                if !was_dragged.get_value() {
                    on_tap.run(subject);
                }
            }
        />
    }
}
