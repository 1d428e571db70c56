//! The map that is drawn on, with the handles of whatever is picked.

use super::tracing::{TracedPicture, use_tracing};
use super::{Mode, use_drawing};
use crate::map::Map;
use crate::map::Subject;
use crate::rules::geometry::{Point, Rect, Spot, point};
use crate::rules::terrain::{Course, GroundEdit, Thing, Way};
use crate::ui::context::{Select, latest};
use crate::ui::widgets::ZoomTool;
use crate::ui::widgets::{Draggable, KeyedList, MapSheet, Show, TapSurface};
use leptos::prelude::*;

/// In the sheet's units, before any zoom.
const HANDLE: f32 = 15.0;

#[component]
pub(super) fn DrawingSheet(mode: Memo<Mode>) -> impl IntoView {
    let (drawing, tracing) = (use_drawing(), use_tracing());
    let map = drawing.view.map;
    let frame = map.select(whole_frame);
    // A zoomed map follows what is picked, when that is out of view.
    let follow = move |place: &Option<Spot>, _: Option<&Option<Spot>>, _| {
        let (zoom, whole) = (drawing.zoom.get_untracked(), frame.get_untracked());
        let at = place.map(|spot| map.read_untracked().on_sheet(spot.point()));
        if let Some(at) = at.filter(|&at| !zoom.frame(whole).contains(at)) {
            drawing.zoom.set(zoom.centred_on(whole, at));
        }
    };
    Effect::watch(move || drawing.place(), follow, false);
    let under = move || {
        view! {
            <TracedPicture />
            <TapSurface area=frame on_tap=move |_: Point| drawing.pick(None) />
        }
    };
    let on_drag = move |subject: Subject, by: Point| {
        drawing.pick(subject.thing());
        if let Some(from) = drawing.place() {
            drawing.put_at(map.read_untracked().drag(from, by));
        }
    };
    let outline = map.select(move |map| drawing.picked.get().map(|thing| map.outline(thing.into())));
    view! {
        <div class="sheet editing" class:tracing=move || tracing.is_shown() style=move || tracing.style()>
            <MapSheet
                map
                frame
                zoom=drawing.zoom
                on_tap=move |subject: Subject| drawing.pick(subject.thing())
                can_drag=|subject: Subject| matches!(subject, Subject::Terrain(_) | Subject::Objective(_))
                on_drag
                under
            >
                <path class="picked halo" d=outline />
                <path class="picked" d=outline />
                <Show when=move || mode.get() == Mode::Picking fallback=move || view! { <TapAnywhere mode /> }>
                    <Handles />
                </Show>
            </MapSheet>
        </div>
    }
}

fn whole_frame(map: &Map) -> Rect {
    map.table.grown(40.0)
}

#[component]
pub(super) fn ZoomToPicked() -> impl IntoView {
    let drawing = use_drawing();
    let target = move || {
        let map = drawing.view.map.read_untracked();
        (whole_frame(&map), drawing.place().map_or(map.table.centre(), |spot| map.on_sheet(spot.point())))
    };
    view! { <ZoomTool zoom=drawing.zoom target /> }
}

/// It lies over the whole map, and takes a tap as a place.
#[component]
fn TapAnywhere(mode: Memo<Mode>) -> impl IntoView {
    let drawing = use_drawing();
    let (map, table) = (drawing.view.map, drawing.landscape.table);
    let on_tap = move |on_sheet: Point| {
        let place = map.read_untracked().on_ground(on_sheet);
        let next = Course::place_near(table, place);
        let is_a_step = |last: Spot| last.point().distance(next.point()) >= 2.0;
        match mode.get_untracked() {
            Mode::Placing => {
                let is_a_way = matches!(drawing.picked.get_untracked(), Some(Thing::Way(_)));
                drawing.mode.set(Mode::Picking);
                drawing.put_at(if is_a_way { next } else { Spot::nearest(place) });
            }
            Mode::Starting(kind, None) => drawing.mode.set(Mode::Starting(kind, Some(next))),
            Mode::Starting(kind, Some(first)) if is_a_step(first) => {
                drawing.edit(GroundEdit::AddWay(Way::new(kind, Course { places: vec![first, next] })));
                if let Some(Thing::Way(id)) = drawing.picked.get_untracked() {
                    drawing.point.set(usize::MAX);
                    drawing.mode.set(Mode::Extending(id));
                }
            }
            Mode::Extending(id) => {
                let way = drawing.ground.read_untracked().ways.get(id).cloned();
                if let Some(mut way) = way.filter(|way| way.course.places.last().copied().is_some_and(is_a_step)) {
                    way.course.places.push(next);
                    drawing.edit(GroundEdit::SetWay(id, way));
                }
            }
            Mode::Starting(..) | Mode::Picking => {}
        }
    };
    let last = map.select(move |map| {
        let last = if let Mode::Starting(_, first) = mode.get() { first } else { drawing.place() };
        last.map(|spot| disc(map.on_sheet(spot.point()), HANDLE * 0.7))
    });
    view! {
        <path class="handle" d=last />
        <TapSurface area=map.select(whole_frame) on_tap />
    }
}

/// One for each point of a way, or one at a corner of a piece to resize it by.
#[component]
fn Handles() -> impl IntoView {
    let drawing = use_drawing();
    let map = drawing.view.map;
    let places = map.select(move |map| match (drawing.picked.get(), &*drawing.ground.read()) {
        (Some(Thing::Way(id)), ground) => {
            ground.ways[id].course.places.iter().map(|it| map.on_sheet(it.point())).collect()
        }
        (Some(Thing::Piece(id)), ground) if !ground.pieces[id].feature.is_crossing() => {
            vec![map.on_sheet(ground.pieces[id].corner())]
        }
        _ => Vec::new(),
    });
    // A corner's handle stands clear of its piece, or it would take every drag of a small one.
    let stand_off = map.select(move |map| match (drawing.picked.get(), drawing.place(), places.read().first()) {
        (Some(Thing::Piece(_)), Some(centre), Some(&corner)) => {
            (corner - map.on_sheet(centre.point())).normalize_or_zero() * HANDLE * 1.5
        }
        _ => Point::ZERO,
    });
    let handle = move |index: usize| {
        let at = latest(Point::ZERO, move || places.read().get(index).copied());
        let radius = move || HANDLE / drawing.zoom.get().scale.sqrt();
        let on_drag = move |by: Point| {
            let to = map.read_untracked().on_ground(at.get_untracked() + by);
            drawing.point.set(index);
            match drawing.picked.get_untracked() {
                Some(Thing::Piece(id)) => {
                    let piece = drawing.ground.read_untracked().pieces[id].with_corner_at(to);
                    drawing.edit(GroundEdit::SetPiece(id, piece));
                }
                _ => drawing.put_at(Course::place_near(drawing.landscape.table, to)),
            }
        };
        let is_picked = move || drawing.point.get().min(places.read().len().saturating_sub(1)) == index;
        view! {
            <Draggable
                class=move || if is_picked() { "handle on" } else { "handle" }
                outline=move || disc(at.get() + stand_off.get(), radius())
                can_drag=true
                on_tap=move || drawing.point.set(index)
                on_drag
            />
        }
    };
    view! { <KeyedList each=move || 0..places.read().len() key=|index| *index children=handle /> }
}

fn disc(centre: Point, radius: f32) -> String {
    let (left, width) = (centre - point(radius, 0.0), radius * 2.0);
    format!("M{} {}a{radius} {radius} 0 1 0 {width} 0a{radius} {radius} 0 1 0 -{width} 0Z", left.x, left.y)
}
