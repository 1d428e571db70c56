//! The ruler: its tool, its marks on the map, and its reading.

use crate::map::Map;
use crate::rules::counters::{End, Hand, SIGHT, hidden_squares};
use crate::rules::geometry::Point;
use crate::ui::context::{Select, memo, use_counters, use_game};
use crate::ui::systems::screens_of;
use crate::ui::widgets::{Choice, Icon, IconButton, Look, Show, TapSurface, Tool};
use leptos::prelude::*;

#[component]
pub(crate) fn RulerTool() -> impl IntoView {
    let (counters, game) = (use_counters(), use_game());
    let has_troops = counters.scene.select(move |scene| scene.is_some() && !game.is_untouched.get());
    let is_on = counters.hand.select(|hand| hand.ruler().is_some());
    let switch = move || match counters.hand.get() {
        Hand::Measuring(_) => counters.let_go(),
        hand => counters.set(Hand::Measuring([hand.counter().map(End::Counter), None])),
    };
    view! {
        <Show when=move || has_troops.get()>
            <Tool icon=Icon::Ruler label="Ruler" pressed=is_on on_press=switch />
        </Show>
    }
}

/// Under the counters: it shades the squares that are out of sight, and takes a tap as a place while one is wanted.
#[component]
pub(crate) fn PlaceTaps(map: Memo<Map>) -> impl IntoView {
    let counters = use_counters();
    let hidden = counters.hand.select(move |hand| {
        let (from, scene) = (hand.ruler()?[0]?, counters.scene.get()?);
        let squares = hidden_squares(scene.battlefield, scene.ground_of(from)?.centre(), &counters.landmarks.read());
        Some(map.read().path_round(&squares))
    });
    let is_wanted = counters.hand.select(|hand| hand.wants_a_place());
    let tap = move |on_sheet: Point| counters.tap_place(map.with(|map| map.on_ground(on_sheet)));
    view! {
        <Show when=move || is_wanted.get()>
            <path class="out-of-sight" d=hidden />
            <TapSurface area=map.select(|map| map.table.grown(20.0)) on_tap=tap />
        </Show>
    }
}

#[component]
pub(crate) fn RulerMarks(map: Memo<Map>) -> impl IntoView {
    let counters = use_counters();
    let line = counters.hand.select(move |hand| {
        let places = match (&*counters.measurement.read(), hand.ruler()?) {
            (Some(measurement), _) => measurement.line.to_vec(),
            (None, [Some(End::Place(place)), _]) => vec![place],
            _ => return None,
        };
        Some(map.read().path_through(&places))
    });
    view! {
        <path class="tape halo" d=line />
        <path class="tape" d=line />
    }
}

#[component]
pub(super) fn RulerBar() -> impl IntoView {
    let (counters, game) = (use_counters(), use_game());
    let ends = counters.hand.select(|hand| hand.ruler().unwrap_or_default());
    let reading = counters.scene.select(move |scene| match (&*counters.measurement.read(), ends.get(), scene) {
        (Some(measurement), ..) => measurement.sentence(),
        (_, [Some(_), Some(_)], _) => "A counter that is not placed cannot be measured.".into(),
        (_, [None, _], _) => "Tap a counter or a place to measure from.".into(),
        (.., Some(scene)) if scene.battlefield.squares.is_some() => format!("{SIGHT} Tap a square to measure to."),
        _ => "Tap a counter or a place to measure to.".into(),
    });
    let named = memo(move |_| {
        let placed = counters.scene.get().into_iter().flat_map(|scene| scene.counters).filter(|it| it.stand.is_some());
        let units = placed.map(|it| (Some(End::Counter(it.id)), counters.name(it.id)));
        let places = counters.destinations().into_iter().map(|(place, name)| (Some(End::Place(place)), name));
        units.chain(places).collect::<Vec<_>>()
    });
    let end = move |(place, label): (usize, &'static str)| {
        let value = move || ends.get()[place];
        let options = memo(move |_| {
            let is_tapped = value().is_some() && named.read().iter().all(|(end, _)| *end != value());
            let first = if is_tapped { (value(), "A place on the map".into()) } else { (None, format!("{label}…")) };
            [first].into_iter().chain(named.get()).collect::<Vec<_>>()
        });
        let choose = move |end: Option<End>| {
            let mut ends = ends.get();
            ends[place] = end;
            counters.set(Hand::Measuring(ends));
        };
        view! { <Choice label look=Look::Dropdown options=move || options.get() value on_change=choose /> }
    };
    let pair = ends.select(move |&ends| match ends {
        [Some(End::Counter(from)), Some(End::Counter(to))] if counters.can_move.get() => Some((from, to)),
        _ => None,
    });
    view! {
        <div class="hand ruler" role="group" aria-label="Ruler">
            <div class="row">
                <p class="distance" role="status">
                    {reading}
                </p>
                {move || pair.get().and_then(|(from, to)| (screens_of(game.system).action_between)(from, to))}
            </div>
            <div class="row">
                {[(0, "From"), (1, "To")].map(end)}
                <IconButton icon=Icon::Close name="Put the ruler away" on_press=move || counters.let_go() />
            </div>
        </div>
    }
}
