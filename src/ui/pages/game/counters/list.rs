//! The counters as a list: their text equivalent, and another way to pick one up.

use crate::map::Subject;
use crate::rules::battle::UnitId;
use crate::rules::counters::Hand;
use crate::rules::side::Side;
use crate::ui::context::{Select, use_counters, use_dialogs, use_game, use_map_view};
use crate::ui::dialogs::place_dialog;
use crate::ui::pages::game::map_panel::PlaceText;
use crate::ui::widgets::{Button, Hint, KeyedList, Panel, Show};
use leptos::prelude::*;

#[component]
pub(crate) fn TroopList() -> impl IntoView {
    let (counters, has_any) = (use_counters(), use_map_view().map.select(|map| !map.counters().is_empty()));
    view! {
        <Show when=move || has_any.get()>
            <Panel title="The troops">
                <Show when=move || counters.can_move.get()>
                    <Hint>
                        "If you like, keep the map up with the table. Hold a counter and drag it, or tap it and then tap where it goes."
                    </Hint>
                </Show>
                {Side::ALL.map(|side| view! { <SideList side /> })}
            </Panel>
        </Show>
    }
}

/// A large army's rows are made only once it is unfolded.
#[component]
fn SideList(side: Side) -> impl IntoView {
    let (counters, dialogs, game, is_open) = (use_counters(), use_dialogs(), use_game(), RwSignal::new(false));
    let ids = use_map_view()
        .map
        .select(move |map| map.counters().into_iter().filter(|id| id.side() == side).collect::<Vec<_>>());
    let pick = move |id: UnitId| match counters.hand.get() {
        Hand::Measuring(_) => counters.tap_counter(id),
        _ if counters.can_move.get() => counters.set(Hand::Aiming(id)),
        _ => dialogs.open(place_dialog(Subject::Counter(id))),
    };
    let show_the_map = || window().scroll_to_with_x_and_y(0.0, 0.0);
    view! {
        <details
            class="counter-list"
            on:toggle=move |event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"))
        >
            <summary>{move || format!("{} counters ({})", game.name(side), ids.read().len())}</summary>
            <KeyedList each=move || if is_open.get() { ids.get() } else { Vec::new() } key=|id| *id let:id>
                <Button
                    class="entry"
                    on_press=move || {
                        pick(id);
                        show_the_map();
                    }
                >
                    <PlaceText subject=Subject::Counter(id) />
                </Button>
            </KeyedList>
        </details>
    }
}
