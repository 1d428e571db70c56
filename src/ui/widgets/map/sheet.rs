//! A map: its ground as markup, and above that an element for each marker and for each place that takes a tap.

use super::drag::{Drag, finger, svg_scale};
use super::zooming::{ZoomButtons, Zooming};
use crate::map::Zoom;
use crate::map::{Layer, Map, Subject};
use crate::rules::geometry::{Point, Rect, point};
use crate::ui::context::{Select, memo};
use crate::ui::widgets::keyed_list::KeyedList;
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use web_sys::PointerEvent;

#[component]
pub(crate) fn MapSheet(
    map: Memo<Map>,
    #[prop(into)] on_tap: Callback<Subject>,
    #[prop(into)] can_drag: Callback<Subject, bool>,
    /// With how far it went, in the sheet's units.
    #[prop(into)]
    on_drag: Callback<(Subject, Point)>,
    /// The part of the sheet that is shown, if not all of it.
    #[prop(optional)]
    frame: Option<Memo<Rect>>,
    /// Without this, it cannot be zoomed.
    #[prop(optional)]
    zoom: Option<RwSignal<Zoom>>,
    /// Under the ground.
    #[prop(optional, into)]
    under: Option<ViewFnOnce>,
    /// Over the ground, and under the flags and names.
    #[prop(optional, into)]
    troops: Option<ViewFnOnce>,
    /// Over all else.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (layers, markers, places) = (map.select(Map::layers), map.select(Map::markers), map.select(Map::subjects));
    let layer = move |index: usize| {
        let layer = memo(move |before: Option<&Layer>| map.read().layer(index, before));
        view! { <g class="layer" inner_html=move || layer.read().markup.clone()></g> }
    };
    let place = move |subject: Subject| {
        let can_drag = memo(move |_| can_drag.run(subject));
        view! {
            <Draggable
                class=move || if can_drag.get() { "movable" } else { "" }
                outline=map.select(move |map| map.outline(subject))
                can_drag
                on_tap=move || on_tap.run(subject)
                on_drag=move |by: Point| on_drag.run((subject, by))
            />
        }
    };
    let whole = map.select(move |map| frame.map_or(map.bounds, |frame| frame.get()));
    let view_box =
        map.select(move |map| map.view_box(Some(zoom.map_or_else(Zoom::default, |it| it.get()).frame(whole.get()))));
    let zooming = zoom.map(|zoom| Zooming::new(zoom, whole, map.select(|map| map.table.max.y)));
    let pass_on = move |handler: fn(Zooming, &PointerEvent)| {
        move |event: PointerEvent| zooming.into_iter().for_each(|zooming| handler(zooming, &event))
    };
    view! {
        <svg
            class="map"
            class:zoomable=zoom.is_some()
            class:zoomed=move || zoom.is_some_and(|zoom| zoom.get().is_in())
            role="img"
            aria-label=map.select(|map| map.title.clone())
            viewBox=view_box
            on:pointerdown=pass_on(Zooming::pointer_down)
            on:pointermove=pass_on(Zooming::pointer_move)
            on:pointerup=pass_on(Zooming::pointer_up)
            on:pointercancel=pass_on(Zooming::pointer_up)
        >
            {under.map(ViewFnOnce::run)}
            <g>
                <KeyedList each=move || 0..layers.get() key=|index| *index children=layer />
            </g>
            <KeyedList each=move || markers.get() key=|subject| *subject let:subject>
                <g inner_html=map.select(move |map| map.marker_markup(subject))></g>
            </KeyedList>
            <KeyedList each=move || places.get() key=|subject| *subject children=place />
            {troops.map(ViewFnOnce::run)}
            <g class="annotations" inner_html=map.select(Map::annotation_markup)></g>
            {children.map(|children| children())}
        </svg>
        {zooming.map(|zooming| view! { <ZoomButtons zooming /> })}
    }
}

/// An unseen area that gives the place of a tap on it, in the sheet's units.
#[component]
pub(crate) fn TapSurface(area: Memo<Rect>, #[prop(into)] on_tap: Callback<Point>) -> impl IntoView {
    let tap = move |event: MouseEvent| {
        if let Some(matrix) = event_target::<web_sys::SvgGraphicsElement>(&event).get_screen_ctm() {
            on_tap.run((finger(&event) - point(matrix.e(), matrix.f())) / matrix.a());
        }
    };
    let outline = move || area.with(|it| format!("M{} {}H{}V{}H{0}Z", it.min.x, it.min.y, it.max.x, it.max.y));
    view! { <path class="surface" d=outline on:click=tap /> }
}

/// An outline on the sheet that takes a tap, and may follow a finger.
#[component]
pub(crate) fn Draggable(
    #[prop(into)] class: Signal<&'static str>,
    #[prop(into)] outline: Signal<String>,
    #[prop(into)] can_drag: Signal<bool>,
    #[prop(into)] on_tap: Callback<()>,
    /// With how far it went, in the sheet's units.
    #[prop(into)]
    on_drag: Callback<Point>,
) -> impl IntoView {
    let drag = Drag::default();
    view! {
        <path
            class=move || format!("place {}", class.get())
            d=outline
            transform=move || drag.moved().map(|by| format!("translate({} {})", by.x, by.y))
            on:pointerdown=move |event| {
                drag.pointer_down(&event, svg_scale(&event).filter(|_| can_drag.get_untracked()))
            }
            on:pointermove=move |event| drag.pointer_move(&event)
            on:pointerup=move |_| drag.pointer_up().into_iter().for_each(|by| on_drag.run(by))
            on:pointercancel=move |_| drag.pointer_cancel()
            on:click=move |_| on_tap.run(())
        />
    }
}
