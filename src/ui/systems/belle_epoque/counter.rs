//! One counter on the board or beside it, and what a tap on it offers.

use super::forces::{StrengthButtons, use_secrets};
use super::use_battle;
use crate::rules::belle_epoque::{BelleEpoqueGame, Command, Placement, UnitId};
use crate::rules::counters::{CounterId, End, Hand, Symbol};
use crate::rules::geometry::Point;
use crate::rules::side::{Secrets, Side};
use crate::rules::words::capital;
use crate::session::{Cover, Session};
use crate::ui::context::{Select, latest, memo, use_counters, use_game, use_session};
use crate::ui::widgets::{ArmSymbol, Button, CommandButton, Drag, Hint, ItemRow, LatestNews, Pips, finger};
use leptos::ev::PointerEvent;
use leptos::html;
use leptos::prelude::*;

/// What the counters of one board share.
#[derive(Clone, Copy)]
pub(super) struct Board {
    /// The counter whose buttons are showing.
    pub(super) picked: RwSignal<Option<CounterId>>,
    /// That one has just come on.
    pub(super) is_arriving: RwSignal<bool>,
    /// Takes a counter that was let go at this pixel.
    pub(super) on_drop: Callback<(CounterId, Point)>,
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

fn unit_face(battle: &BelleEpoqueGame, side: Side, id: UnitId, secrets: Secrets, is_beside: bool) -> Option<UnitFace> {
    let force = &battle.forces[side];
    let (unit, is_known) = (force.units.get(id)?, secrets == Secrets::Shown);

    let own_card = battle.card().filter(|(_, turn)| turn.side == side);
    let is_card_target = own_card.is_some() && battle.card_targets().contains(&id);
    let touched_by = own_card.filter(|(_, turn)| turn.touched.contains(&id)).map(|(card, _)| card.name.to_string());
    let can_come_on = is_known && battle.available(side).contains(&id);
    let has_just_come =
        battle.card().is_some_and(|(_, turn)| turn.side == side && turn.arrivals.iter().any(|(other, _)| *other == id));
    let badge = match unit.placement {
        _ if can_come_on => Some("+".into()),
        _ if touched_by.is_some() => Some("!".into()),
        _ if has_just_come && !is_beside => Some("new".into()),
        Placement::Reserve(Some(turn)) if is_known => Some(format!("T{turn}")),
        Placement::Flank => Some("flank".into()),
        placement if !placement.is_off_table() && is_beside => {
            Some(battle.square_of(side, id).map_or("on".into(), |square| square.name()))
        }
        _ => None,
    };
    Some(UnitFace {
        name: format!("{} {}", battle.names()[side], force.name(id)),
        caption: force.caption(id),
        symbol: unit.arm.symbol(),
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
pub(super) fn Counter(id: CounterId, board: Board, #[prop(optional)] is_beside: bool) -> impl IntoView {
    let (side, unit, Board { picked, is_arriving, on_drop }) = (id.side, UnitId::of_counter(id), board);
    let (session, counters, game, battle) = (use_session(), use_counters(), use_game(), use_battle());
    let secrets = use_secrets(side);
    let read = move || unit_face(&battle.read(), side, unit, secrets.get(), is_beside);
    let face = latest(untrack(read)?, read);
    let is_picked = memo(move |_| picked.get() == Some(id));
    let is_held = counters.hand.select(move |hand| {
        hand.counter() == Some(id) || hand.ruler().is_some_and(|ends| ends.contains(&Some(End::Counter(id))))
    });
    let is_on_board = face.select(|face| face.waiting.is_none() && face.left > 0);
    let tap = move || {
        // A tap on one of the enemy's counters may well be the enemy's.
        if session.with_untracked(|session| session.cover(side.enemy()) == Cover::Open) {
            session.act(Session::cover_up);
        }
        if counters.hand.get().wants_a_place() && is_on_board.get() {
            return counters.tap_counter(id);
        }
        counters.let_go();
        is_arriving.set(face.get().can_come_on && game.can_play);
        picked.set((is_arriving.get() || !is_picked.get()).then_some(id));
        if is_arriving.get() {
            session.act(|session| session.send_under_cover(Command::BringOn { side, unit }));
        }
    };
    // One that goes from beside the board to a square is a new button, and takes the focus with it.
    let button = NodeRef::<html::Button>::new();
    if is_picked.get_untracked() {
        button.on_load(|button| _ = button.focus());
    }
    let (drag, is_loose) = (Drag::default(), move || game.can_play && (is_on_board.get() || face.read().can_come_on));
    let drop = move |event: PointerEvent| {
        if drag.pointer_up().is_some() {
            on_drop.run((id, finger(&event)));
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
            () if face.is_card_target || is_held.get() => "counter ready",
            () => "counter",
        };
        game.tinted(state, side)
    };
    let drawn = move || {
        let UnitFace { caption, symbol, left, sp, badge, .. } = face.get();
        view! {
            <ArmSymbol symbol />
            <span style=format!("--letters: {}", caption.chars().count())>{caption.clone()}</span>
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
            node_ref=button
            data-loose=is_loose
            style:translate=move || drag.moved().map(|by| format!("{}px {}px", by.x, by.y))
            on:pointerdown=move |event| {
                drag.pointer_down(&event, is_loose().then_some(1.0));
                drag.give_way_to_scrolling(&event);
            }
            on:pointermove=move |event| drag.pointer_move(&event)
            on:pointerup=drop
            on:pointercancel=move |_| drag.pointer_cancel()
            on:touchmove=move |event| drag.touch_move(&event)
            on:click=move |_| tap()
        >
            {drawn}
        </button>
        <Show when=move || is_picked.get()>
            <CounterActions id face board />
        </Show>
    })
}

#[component]
fn CounterActions(id: CounterId, face: Memo<UnitFace>, board: Board) -> impl IntoView {
    let (counters, game, battle, side, unit) =
        (use_counters(), use_game(), use_battle(), id.side, UnitId::of_counter(id));
    let take_up = move |hand| {
        board.picked.set(None);
        counters.set(hand);
    };
    let can_lift =
        use_session().select(move |session| session.cover(side) == Cover::Closed && session.is_held_by(side));
    let is_covered = move || can_lift.get() && battle.read().hides(side) && face.read().waiting.is_some();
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
            {board.is_arriving.get_untracked().then(LatestNews)}
            <Show when=is_covered>
                <Hint>"Tap the eye to see whether it may come on."</Hint>
            </Show>
            <Hint>{battle.select(move |battle| battle.restriction(side).map(|it| format!("Exhausted: {it}.")))}</Hint>
            <Show when=move || face.read().is_card_target>
                <CommandButton command=Command::UseCard(unit) class="primary" />
            </Show>
            <Show when=move || face.with(|face| face.waiting.is_none() && face.left > 0)>
                <div class="row even">
                    {game
                        .can_play
                        .then(|| view! { <Button on_press=move || take_up(Hand::Aiming(id))>"Move"</Button> })}
                    <Button on_press=move || take_up(
                        Hand::Measuring([Some(End::Counter(id)), None]),
                    )>"Sight and range"</Button>
                </div>
            </Show>
        </div>
    }
}
