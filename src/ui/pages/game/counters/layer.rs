//! The counters, over the ground of a map.

use crate::map::{Map, Subject};
use crate::rules::battle::UnitId;
use crate::rules::counters::{End, Hand};
use crate::rules::geometry::Point;
use crate::ui::context::{PerUnit, Select, memo, use_counters, use_game, use_map_view};
use crate::ui::route::Tab;
use crate::ui::widgets::{Drag, KeyedList, svg_scale};
use leptos::ev::PointerEvent;
use leptos::prelude::*;

/// How far off the table a counter may be dropped, in the sheet's units. It then stops at the edge.
const MARGIN: f32 = 30.0;

#[component]
pub(crate) fn CounterLayer(
    /// For a counter that can be neither moved nor measured now.
    #[prop(into)]
    on_tap: Callback<Subject>,
) -> impl IntoView {
    let (counters, game, map) = (use_counters(), use_game(), use_map_view().map);
    let can_move = memo(move |_| counters.can_move.get() && game.tab.get() != Tab::Lay);
    let (drag, gripped) = (Drag::default(), RwSignal::new(None::<UnitId>));
    let is_dragging = memo(move |_| drag.moved().is_some());
    let dragged = memo(move |_| gripped.get().filter(|_| is_dragging.get()).map(|id| counters.party(id)));
    let picked = counters.hand.select(move |hand| {
        let measured = hand.ruler().into_iter().flatten().flatten();
        let measured = measured.filter_map(|end| if let End::Counter(id) = end { Some(id) } else { None });
        hand.counter().into_iter().flat_map(|id| counters.party(id)).chain(measured).collect::<Vec<_>>()
    });

    let drop = move |_| {
        let (Some(by), Some(id)) = (drag.pointer_up(), gripped.get()) else { return };
        // One that shares its spot is drawn a little aside, and one with no place is drawn off the table.
        let stand = counters.scene.read().as_ref().and_then(|scene| scene.stand(id));
        let from = map.with(|map| stand.map(|it| map.on_sheet(it.place())).or(Some(map.counter_area(id)?.centre())));
        // To let go well off the table is to think better of it.
        let to = from.map(|from| from + by).filter(|&to| map.read().table.grown(MARGIN).contains(to));
        if let Some(to) = to.map(|to| map.read().on_ground(to)) {
            counters.put(id, to);
        }
    };
    let drawn = PerUnit::new(move || {
        let map = map.read();
        map.counters().into_iter().map(|id| (id, [map.counter_markup(id), map.counter_outline(id)])).collect()
    });
    let counter = move |id: UnitId| {
        let drawn = drawn.row(id)?;
        let is_dragged = dragged.select(move |party| party.as_ref().is_some_and(|party| party.contains(&id)));
        let shift = move || is_dragged.get().then(|| drag.moved()).flatten();
        let grip = move |event: PointerEvent| {
            gripped.set(Some(id));
            let is_picked_up = matches!(counters.hand.get(), Hand::Aiming(lead) if counters.party(lead).contains(&id));
            drag.pointer_down(&event, svg_scale(&event).filter(|_| can_move.get()));
            if !is_picked_up {
                drag.give_way_to_scrolling(&event);
            }
        };
        let tap = move |_| {
            if can_move.get() || counters.hand.get().wants_a_place() {
                counters.tap_counter(id);
            } else {
                on_tap.run(Subject::Counter(id));
            }
        };
        let is_picked = picked.select(move |all| all.contains(&id));
        Some(view! {
            <g transform=move || shift().map(|Point { x, y }| format!("translate({x} {y})"))>
                <g inner_html=move || drawn.read()[0].clone()></g>
                <path
                    class="place grip"
                    class:held=is_picked
                    data-unit=untrack(|| counters.name(id))
                    d=move || drawn.read()[1].clone()
                    on:pointerdown=grip
                    on:click=tap
                />
            </g>
        })
    };
    let ids = map.select(Map::counters);
    view! {
        <g
            class="counters"
            class:loose=can_move
            on:pointermove=move |event| drag.pointer_move(&event)
            on:pointerup=drop
            on:pointercancel=move |_| drag.pointer_cancel()
            on:touchmove=move |event| drag.touch_move(&event)
        >
            <KeyedList each=move || ids.get() key=|id| *id children=counter />
        </g>
    }
}
