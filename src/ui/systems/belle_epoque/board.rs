//! The board in play, with a counter for every unit on it or beside it.

use super::forces::{StrengthButtons, use_secrets};
use super::use_battle;
use crate::map::{MapStyle, Symbol, Viewpoint, draw, symbol_of};
use crate::rules::belle_epoque::{Arm, BelleEpoqueGame, Command, Placement, ROWS, Square, UnitId};
use crate::rules::side::{Secrets, Side};
use crate::rules::words::capital;
use crate::session::{Cover, Session};
use crate::ui::context::{Select, latest, memo, use_game, use_map_view, use_session};
use crate::ui::route::Tab;
use crate::ui::widgets::{ArmSymbol, CommandButton, Hint, Icon, IconButton, ItemRow, LatestNews, Pips};
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

/// How many counters wait in one row beside the board.
const IN_A_ROW: usize = 8;
/// Any more are left to the list of forces, or they would push the board off the screen.
const MOST_WAITING: usize = IN_A_ROW * 3 - 2;

/// The counter whose buttons are showing.
type Picked = RwSignal<Option<(Side, UnitId)>>;

#[component]
pub(crate) fn BoardInPlay() -> impl IntoView {
    let (game, battle, facing) = (use_game(), use_battle(), use_map_view().facing);
    let picked: Picked = RwSignal::new(None);
    let turn = battle.select(|battle| battle.following_turn());
    Effect::watch(move || turn.get(), move |_, _, _| picked.set(None), false);

    // No tap in play changes the ground, so it is drawn again only when it is turned round.
    let ground = memo(move |_| {
        let viewpoint = Viewpoint { facing: facing.get(), style: MapStyle::Board, ..Viewpoint::default() };
        game.colour(Side::South);
        draw(&game.current.read_untracked(), viewpoint).svg()
    });
    let files = battle.select(|battle| battle.board.files);
    let on_squares = battle.select(|battle| {
        let units =
            Side::ALL.into_iter().flat_map(|side| battle.forces[side].units.indices().map(move |unit| (side, unit)));
        units.filter_map(|(side, unit)| Some((side, unit, own_square(battle, side, unit)?))).collect::<Vec<_>>()
    });
    let on_square = move |(side, unit, square): (Side, UnitId, Square)| {
        let seen = move || match facing.get() {
            Side::South => square,
            Side::North => Square::new(files.get() - 1 - square.file, ROWS - 1 - square.row),
        };
        let style = move || {
            let (Square { file, row }, last) = (seen(), f32::from(files.get() - 1));
            format!("grid-area: {} / {}; --across: {}", row + 1, file + 1, f32::from(file) / last)
        };
        view! {
            <div class="spot" class:high=move || { seen().row < 2 } style=style>
                <Counter side unit picked />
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
            {move || view! { <BesideTheBoard side=facing.get().enemy() is_far=true picked /> }}
            <div class="squares">
                <div class="ground" inner_html=ground on:click=move |_| picked.set(None)></div>
                <For each=move || on_squares.get() key=|counter| *counter children=on_square />
            </div>
            {move || view! { <BesideTheBoard side=facing.get() is_far=false picked /> }}
        </div>
    }
}

/// A general who shares a square waits beside the board, where there is room to tap him.
fn own_square(battle: &BelleEpoqueGame, side: Side, id: UnitId) -> Option<Square> {
    let units = &battle.forces[side].units;
    let (unit, square) = units.get(id).and_then(|unit| Some((unit, unit.placement.square()?)))?;
    let is_shared = units.iter().filter(|other| other.placement.square() == Some(square)).count() > 1;
    (unit.arm != Arm::General || !is_shared).then_some(square)
}

#[component]
fn BesideTheBoard(side: Side, is_far: bool, picked: Picked) -> impl IntoView {
    let (session, game, battle) = (use_session(), use_game(), use_battle());
    let beside = battle.select(move |battle| {
        battle.forces[side].units.indices().filter(|&unit| own_square(battle, side, unit).is_none()).collect::<Vec<_>>()
    });
    let units = beside.select(|units| units.iter().copied().take(MOST_WAITING).enumerate().collect::<Vec<_>>());
    let rest = beside.select(|units| units.len().saturating_sub(MOST_WAITING));
    let waiting = move |(place, unit): (usize, UnitId)| {
        let across = (place % IN_A_ROW) as f32 / (IN_A_ROW - 1) as f32;
        view! {
            <div class="spot" class:high=is_far style=format!("--across: {across}")>
                <Counter side unit picked />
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

#[derive(Clone, PartialEq)]
struct UnitFace {
    name: String,

    caption: String,
    symbol: Symbol,
    left: u8,
    sp: u8,
    /// Where it waits, as far as whoever holds the phone may know.
    waiting: Option<String>,
    can_come_on: bool,
    /// The name of this turn's card, if that touches it.
    touched_by: Option<String>,
    is_card_target: bool,
    badge: Option<String>,
}

fn unit_face(battle: &BelleEpoqueGame, side: Side, id: UnitId, secrets: Secrets) -> Option<UnitFace> {
    let force = &battle.forces[side];
    let (unit, is_known) = (force.units.get(id)?, secrets == Secrets::Shown);

    let own_card = battle.card().filter(|(_, turn)| turn.side == side);
    let is_card_target = own_card.is_some() && battle.card_targets().contains(&id);
    let touched_by = own_card.filter(|(_, turn)| turn.touched.contains(&id)).map(|(card, _)| card.name.to_string());
    let can_come_on = is_known && battle.available(side).contains(&id);
    let badge = match unit.placement {
        _ if can_come_on => Some("+".into()),
        _ if touched_by.is_some() => Some("!".into()),
        Placement::Reserve(Some(turn)) if is_known => Some(format!("T{turn}")),
        Placement::Flank => Some("flank".into()),
        placement if !placement.is_off_table() && own_square(battle, side, id).is_none() => {
            Some(placement.square().map_or("on".into(), |square| square.name()))
        }
        _ => None,
    };
    Some(UnitFace {
        name: format!("{} {}", battle.names()[side], force.name(id)),
        caption: force.caption(id),
        symbol: symbol_of(unit.arm),
        left: unit.sp - unit.lost,
        sp: unit.sp,
        waiting: unit.placement.is_off_table().then(|| battle.whereabouts(side, id, secrets)),
        can_come_on,
        touched_by,
        is_card_target,
        badge,
    })
}

/// One that may come on does so at a tap, and says where. Any other then offers what can be done with it.
#[component]
fn Counter(side: Side, unit: UnitId, picked: Picked) -> impl IntoView {
    let (session, game, battle, secrets) = (use_session(), use_game(), use_battle(), use_secrets(side));
    let read = move || unit_face(&battle.read(), side, unit, secrets.get());
    let face = latest(untrack(read)?, read);
    let is_picked = memo(move |_| picked.get() == Some((side, unit)));
    let is_arriving = RwSignal::new(false);
    let tap = move || {
        is_arriving.set(face.get().can_come_on && game.can_play);
        picked.set((is_arriving.get() || !is_picked.get()).then_some((side, unit)));
        if is_arriving.get() {
            session.send(Command::BringOn { side, unit });
        }
    };
    let name = move || match &*face.read() {
        UnitFace { name, can_come_on: true, .. } => format!("Bring on {name}"),
        UnitFace { name, waiting: Some(waiting), .. } => format!("{name}, {waiting}"),
        UnitFace { name, left, sp, touched_by: Some(card), .. } => format!("{name}, {left} of {sp} SP, {card}"),
        UnitFace { name, left, sp, .. } => format!("{name}, {left} of {sp} SP"),
    };
    let class = move || {
        let face = face.read();
        let state = match () {
            () if face.left == 0 => "counter destroyed",
            () if face.can_come_on => "counter waiting ready",
            () if face.waiting.is_some() => "counter waiting",
            () if face.is_card_target => "counter ready",
            () => "counter",
        };
        game.tinted(state, side)
    };
    let drawn = move || {
        let UnitFace { caption, symbol, left, sp, badge, .. } = face.get();
        view! {
            <ArmSymbol symbol />
            <span>{caption}</span>
            <Pips left of=sp />
            {badge.map(|badge| view! { <small class="badge">{badge}</small> })}
        }
    };
    Some(view! {
        <button
            type="button"
            class=class
            aria-label=name
            aria-expanded=move || is_picked.get().to_string()
            on:click=move |_| tap()
        >
            {drawn}
        </button>
        <Show when=move || is_picked.get()>
            <CounterActions side unit face is_arriving=is_arriving.get_untracked() />
        </Show>
    })
}

#[component]
fn CounterActions(side: Side, unit: UnitId, face: Memo<UnitFace>, is_arriving: bool) -> impl IntoView {
    let (game, battle) = (use_game(), use_battle());
    let cover = use_session().select(move |session| session.cover(side));
    let is_covered = move || cover.get() == Cover::Closed && battle.read().hides(side) && face.read().waiting.is_some();
    let detail = move || match &*face.read() {
        UnitFace { waiting: Some(waiting), .. } => capital(waiting),
        UnitFace { left, sp, touched_by: Some(card), .. } => format!("{left} of {sp} SP · {card}"),
        UnitFace { left, sp, .. } => format!("{left} of {sp} SP"),
    };
    view! {
        <div class="counter-actions">
            <ItemRow name=move || battle.read().forces[side].name(unit) detail>
                <Show when=move || game.can_play && face.read().waiting.is_none()>
                    <StrengthButtons side unit />
                </Show>
            </ItemRow>
            {is_arriving.then(LatestNews)}
            <Show when=is_covered>
                <Hint>"Tap the eye to see whether it may come on."</Hint>
            </Show>
            <Hint>{battle.select(move |battle| battle.restriction(side).map(|it| format!("Exhausted: {it}.")))}</Hint>
            <Show when=move || face.read().is_card_target>
                <CommandButton command=Command::UseCard(unit) class="primary" />
            </Show>
        </div>
    }
}
