//! The board in play, with a counter for every unit on it or beside it.

use super::counter::{Board, CardInPlay, Counter};
use super::use_battle;
use crate::map::{Map, MapStyle, Viewpoint, draw};
use crate::rules::battle::UnitId;
use crate::rules::belle_epoque::{ROWS, Square};
use crate::rules::geometry::{Facing, Point, Stand, rect};
use crate::rules::scenario::BattleCommand;
use crate::rules::side::{Side, Sides};
use crate::session::Cover;
use crate::ui::battle::{CoverButton, UnitFaces};
use crate::ui::context::{Select, latest, memo, use_counters, use_game, use_map_view, use_session};
use crate::ui::general::OrderMarks;
use crate::ui::pages::{PlaceTaps, RulerMarks};
use crate::ui::widgets::{Button, KeyedList, Show};
use itertools::Itertools;
use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

/// How many counters and buttons fit in the row beside the board. A second row would be pushed off a phone's screen.
const IN_A_ROW: usize = 8;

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
    let files = battle.select(|battle| battle.board().files);
    let on_drop = Callback::new(move |(id, pixel): (UnitId, Point)| {
        let Some(it) = squares.get().map(|squares| squares.get_bounding_client_rect()) else { return };
        let area = rect(it.left() as f32, it.top() as f32, it.right() as f32, it.bottom() as f32);
        picked.set(None);
        if !area.contains(pixel) {
            return;
        }
        let place = ground.with(|map| map.on_ground((pixel - area.min) / area.size() * map.table.size()));
        if battle.read().battle.unit(id).is_some_and(|unit| unit.state.is_awaited()) {
            let stand = Stand::moved(place, Facing::toward_the_enemy(id.side()));
            counters.let_go();
            session.send_under_cover(BattleCommand::BringOn(id, Some(stand)));
        } else {
            counters.put(id, place);
        }
    });
    let card = battle.select(|battle| {
        let Some((card, turn)) = battle.card() else { return CardInPlay::default() };
        CardInPlay { name: card.name.to_string(), touched: turn.touched.clone(), targets: battle.card_targets() }
    });
    let faces = Sides::each(|side| UnitFaces::new(side, None));
    let board = Board { faces, card, picked, is_arriving: RwSignal::new(false), on_drop };
    let occupants = battle.select(move |battle| battle.occupants(picked.get()));
    let on_square = move |(id, first): (UnitId, Square)| {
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
            <div class="spot" class:high=move || { seen().row < ROWS / 2 } style=style>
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
                <KeyedList each=move || occupants.get() key=|(id, _)| *id children=on_square />
                <svg class="map overlay" aria-hidden="true" viewBox=ground.select(|map| map.view_box(None))>
                    <OrderMarks map=ground />
                </svg>
            </div>
            {move || view! { <BesideTheBoard side=facing.get() is_far=false occupants board /> }}
        </div>
    }
}

/// The units that have yet to come on, and those that share a square and have no room there to be tapped.
#[component]
fn BesideTheBoard(side: Side, is_far: bool, occupants: Memo<Vec<(UnitId, Square)>>, board: Board) -> impl IntoView {
    let (session, game, battle) = (use_session(), use_game(), use_battle());
    let beside = occupants.select(move |occupants| {
        let faces = board.faces[side];
        let picked = board.picked.get();
        let others = faces.ids_where(|face| {
            let is_shown = !face.state.is_lost() || picked == Some(face.id);
            is_shown && !face.can_come_on && occupants.iter().all(|&(other, _)| other != face.id)
        });
        [faces.ids_where(|face| face.can_come_on), others].concat()
    });
    // Only the side that holds the phone has an eye here. The other's cover is under Forces.
    let can_toggle = session.select(move |session| match session.cover(side) {
        Cover::Open => true,
        Cover::Closed => session.is_held_by(side),
        Cover::Unneeded | Cover::Withheld => false,
    });
    let has_eye = battle.select(move |battle| can_toggle.get() && battle.has_hidden_troops(side));

    // Those that do not fit are on further pages. Those that may come on are on the first.
    let page = RwSignal::new(0);
    let turn = battle.select(|battle| battle.following_turn());
    let reader = game.reader_of(side);
    Effect::watch(move || (turn.get(), reader.get()), move |_, _, _| page.set(0), false);
    let units = beside.select(move |units| {
        let room = IN_A_ROW - usize::from(has_eye.get());
        let pages = units.chunks(if units.len() > room { room - 1 } else { room });
        pages.cycle().nth(page.get()).unwrap_or_default().iter().copied().enumerate().collect_vec()
    });
    let rest = memo(move |_| beside.read().len().saturating_sub(units.read().len()));
    let next_page = move || {
        board.picked.set(None);
        page.update(|page| *page += 1);
    };
    let waiting = move |(place, unit): (usize, UnitId)| {
        let across = place as f32 / (IN_A_ROW - 1) as f32;
        view! {
            <div class="spot" class:high=is_far style=format!("--across: {across}")>
                <Counter id=unit board is_beside=true />
            </div>
        }
    };
    view! {
        <div
            class=move || game.tinted("baseline", side)
            class:far=is_far
            role="group"
            aria-label=move || format!("{} troops beside the board", game.name(side))
        >
            <Show when=move || has_eye.get()>
                <CoverButton side noun="flank and reserves" caption="Reserves" />
            </Show>
            <KeyedList each=move || units.get() key=|counter| *counter children=waiting />
            <Show when=move || { rest.get() > 0 }>
                <Button
                    class="next-page"
                    name=move || format!("+{} more {} units", rest.get(), game.name(side))
                    on_press=next_page
                    label=move || format!("+{}", rest.get())
                />
            </Show>
            <Show when=move || { beside.read().len() + usize::from(has_eye.get()) < IN_A_ROW - 1 }>
                <span class="whose">{move || game.name(side)}</span>
            </Show>
        </div>
    }
}
