//! The board in play, with a counter for every unit on it or beside it.

use super::counter::{Board, Counter};
use super::use_battle;
use crate::map::{Map, MapStyle, Viewpoint, draw};
use crate::rules::belle_epoque::{Command, ROWS, Square, UnitId};
use crate::rules::counters::CounterId;
use crate::rules::geometry::{Point, rect};
use crate::rules::side::Side;
use crate::session::{Cover, Session};
use crate::ui::context::{Select, latest, memo, use_counters, use_game, use_map_view, use_session};
use crate::ui::pages::{PlaceTaps, RulerMarks};
use crate::ui::route::Tab;
use crate::ui::widgets::{Icon, IconButton};
use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

/// How many counters wait in one row beside the board.
const IN_A_ROW: usize = 8;
/// Any more are left to the list of forces, or they would push the board off the screen.
const MOST_WAITING: usize = IN_A_ROW * 3 - 2;

#[component]
pub(crate) fn BoardInPlay() -> impl IntoView {
    let (session, game, battle, facing) = (use_session(), use_game(), use_battle(), use_map_view().facing);
    let (counters, picked, squares) = (use_counters(), RwSignal::new(None), NodeRef::<html::Div>::new());
    let turn = battle.select(|battle| battle.following_turn());
    Effect::watch(move || turn.get(), move |_, _, _| picked.set(None), false);

    // No tap in play changes the ground, so it is drawn again only when it is turned round.
    let ground = memo(move |_| {
        let viewpoint = Viewpoint { facing: facing.get(), style: MapStyle::Board, ..Viewpoint::default() };
        game.colour(Side::South);
        draw(&game.current.read_untracked(), viewpoint)
    });
    let files = battle.select(|battle| battle.board.files);
    let on_drop = Callback::new(move |(id, pixel): (CounterId, Point)| {
        let Some(it) = squares.get().map(|squares| squares.get_bounding_client_rect()) else { return };
        let area = rect(it.left() as f32, it.top() as f32, it.right() as f32, it.bottom() as f32);
        picked.set(None);
        if area.contains(pixel) {
            let (side, unit) = (id.side, UnitId::of_counter(id));
            if battle.read().available(side).contains(&unit) {
                session.send(Command::BringOn { side, unit });
            }
            counters.put(id, ground.with(|map| map.on_ground((pixel - area.min) / area.size() * map.table.size())));
        }
    });
    let board = Board { picked, is_arriving: RwSignal::new(false), on_drop };
    let occupants = battle.select(move |battle| battle.occupants(picked.get()));
    let on_square = move |(id, first): (CounterId, Square)| {
        let square = latest(first, move || occupants.read().iter().find(|(other, _)| *other == id).map(|(_, it)| *it));
        let seen = move || match (facing.get(), square.get()) {
            (Side::South, square) => square,
            (Side::North, square) => Square::new(files.get() - 1 - square.file, ROWS - 1 - square.row),
        };
        let style = move || {
            let (Square { file, row }, last) = (seen(), f32::from(files.get() - 1));
            format!("grid-area: {} / {}; --across: {}", row + 1, file + 1, f32::from(file) / last)
        };
        view! {
            <div class="spot" class:high=move || { seen().row < 2 } style=style>
                <Counter id board />
            </div>
        }
    };
    view! {
        <div
            class="chart board"
            style=move || format!("--files: {}", files.get())
            on:keydown=move |event: KeyboardEvent| {
                if event.key() == "Escape" {
                    picked.set(None);
                }
            }
        >
            {move || view! { <BesideTheBoard side=facing.get().enemy() is_far=true occupants board /> }}
            <div class="squares" node_ref=squares>
                <div class="ground" inner_html=ground.select(Map::svg) on:click=move |_| picked.set(None)></div>
                <svg class="map overlay" aria-hidden="true" viewBox=ground.select(|map| map.view_box(None))>
                    <PlaceTaps map=ground />
                    <RulerMarks map=ground />
                </svg>
                <For each=move || occupants.get() key=|(id, _)| *id children=on_square />
            </div>
            {move || view! { <BesideTheBoard side=facing.get() is_far=false occupants board /> }}
        </div>
    }
}

/// Those that have yet to come on, and those that share a square and have no room there to be tapped.
#[component]
fn BesideTheBoard(side: Side, is_far: bool, occupants: Memo<Vec<(CounterId, Square)>>, board: Board) -> impl IntoView {
    let (session, game, battle) = (use_session(), use_game(), use_battle());
    let beside = battle.select(move |battle| {
        let units = battle.forces[side].units.iter_enumerated().map(|(id, unit)| (id.counter(side), unit));
        let shown = units.filter(|(id, unit)| unit.lost < unit.sp || board.picked.get() == Some(*id));
        shown.map(|(id, _)| id).filter(|id| occupants.read().iter().all(|(other, _)| other != id)).collect::<Vec<_>>()
    });
    let units = beside.select(|units| units.iter().copied().take(MOST_WAITING).enumerate().collect::<Vec<_>>());
    let rest = beside.select(|units| units.len().saturating_sub(MOST_WAITING));
    let waiting = move |(place, id): (usize, CounterId)| {
        let across = (place % IN_A_ROW) as f32 / (IN_A_ROW - 1) as f32;
        view! {
            <div class="spot" class:high=is_far style=format!("--across: {across}")>
                <Counter id board is_beside=true />
            </div>
        }
    };
    let cover = session.select(move |session| session.cover(side));
    let has_cover = battle
        .select(move |battle| matches!(cover.get(), Cover::Open | Cover::Closed) && battle.has_hidden_troops(side));
    let is_open = move || cover.get() == Cover::Open;
    let toggle =
        move || if is_open() { session.act(Session::cover_up) } else { session.act(|session| session.uncover(side)) };
    view! {
        <div
            class=move || game.tinted("baseline", side)
            class:far=is_far
            role="group"
            aria-label=move || format!("{} troops beside the board", game.name(side))
        >
            <For each=move || units.get() key=|counter| *counter children=waiting />
            <Show when=move || { rest.get() > 0 }>
                <a
                    class="button"
                    href=game.route(Tab::Forces).fragment()
                    aria-label=move || format!("+{} more {} units, under Forces", rest.get(), game.name(side))
                >
                    {move || format!("+{}", rest.get())}
                </a>
            </Show>
            <Show when=move || has_cover.get()>
                <IconButton
                    icon=Icon::Eye
                    name=move || {
                        format!("{} {} flank and reserves", if is_open() { "Hide" } else { "Show" }, game.name(side))
                    }
                    on_press=toggle
                />
            </Show>
            <Show when=move || { units.read().len() + usize::from(has_cover.get()) < IN_A_ROW - 1 }>
                <span class="whose">{move || game.name(side)}</span>
            </Show>
        </div>
    }
}
