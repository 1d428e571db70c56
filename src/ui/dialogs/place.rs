//! Something that was tapped on the map, and the map enlarged.

use crate::map::{Subject, movable_at, move_command};
use crate::rules::geometry::{Edge, Spot};
use crate::rules::words::capital;
use crate::ui::context::{MapView, Select, latest, use_game, use_map_view, use_router, use_session};
use crate::ui::pages::{CounterBar, GameMap, MoveTo, RulerTool};
use crate::ui::route::Tab;
use crate::ui::systems::screens_of;
use crate::ui::widgets::{Button, ChipGroup, Modal};
use leptos::prelude::*;
/// How far one tap on an arrow moves a piece, in inches.
const NUDGE: f32 = 2.0;

#[component]
pub(crate) fn PlaceDialog(subject: Subject) -> impl IntoView {
    let (session, router, game, MapView { map, shown, drawn, .. }) =
        (use_session(), use_router(), use_game(), use_map_view());
    let words = latest(Default::default(), move || {
        map.read().place(subject).map(|place| (place.title.clone(), place.text.clone()))
    });
    let from = game.current.select(move |current| movable_at(current, shown.get(), subject).filter(|_| game.can_play));
    let nudge = move |edge: Edge| {
        let send = move || {
            let to = from.get().map(|from| Spot::nearest(from.point() - edge.inward() * NUDGE));
            let command = to.and_then(|to| move_command(&game.current.read(), shown.get(), subject, to));
            if let Some(command) = command {
                session.send(command);
            }
        };
        view! {
            <Button repeats=true on_press=send>
                {capital(edge.name())}
            </Button>
        }
    };
    let can_draw = game.current.select(move |current| {
        let is_there = current.surveyed(shown.get(), |it| subject.thing().and_then(|thing| it.ground.place_of(thing)));
        game.can_play && current.is_table_open(shown.get()) && is_there.flatten().is_some()
    });
    let draw = move || {
        drawn.set(subject.thing());
        router.go(game.route(Tab::Draw));
    };
    view! {
        <Modal title=move || words.get().0>
            <p>{move || words.get().1}</p>
            <Show when=move || from.get().is_some()>
                <ChipGroup label="Move it">{Edge::ALL.map(nudge)}</ChipGroup>
            </Show>
            {if let Subject::Counter(id) = subject { Some(view! { <MoveTo id /> }) } else { None }}
            {game.can_play.then(|| screens_of(game.system).place_actions(subject))}
            <Show when=move || can_draw.get()>
                <Button on_press=draw>"Change it by hand"</Button>
            </Show>
        </Modal>
    }
}

#[component]
pub(crate) fn EnlargedMapDialog() -> impl IntoView {
    let map = use_map_view().map;
    view! {
        <Modal title=move || map.read().title.clone() class="whole-screen" tools=RulerTool foot=CounterBar>
            <div class="enlarged">
                <GameMap />
            </div>
        </Modal>
    }
}
