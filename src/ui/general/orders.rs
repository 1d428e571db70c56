//! The general's orders: as a list, and as marks on the map.

use crate::browser::time::after_paint;
use leptos::prelude::*;

use super::ask::AskDialog;
use super::overrule::OverruleDialog;
use crate::map::{Map, current_map};
use crate::report::{OrderWords, orders_in_words, placements};
use crate::rules::battle::BattleStage;
use crate::rules::general::{GeneralCommand, Setback};
use crate::rules::system::Game;
use crate::ui::context::{Select, memo, use_counters, use_dialogs, use_game, use_map_view, use_session};
use crate::ui::pages::{GameMap, has_room_for_a_map};
use crate::ui::systems::screens_of;
use crate::ui::widgets::{Button, KeyedList, Show};

/// Where the orders stand on a dashboard. They come first while the player has to carry them out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Position {
    First,
    Last,
}

/// Shows the orders of a solo battle, if this is now their place.
#[component]
pub(crate) fn Orders(position: Position) -> impl IntoView {
    let game = use_game();
    // `Some` while there is something to carry out.
    let occasion = game.select(|game| {
        let general = game.battle().general.as_ref().filter(|general| general.is_acting)?;
        Some((game.battle().number, general.occasion()))
    });
    let has_general = game.select(|game| game.battle().general.is_some());
    let is_pressing = memo(move |_| occasion.get().is_some() && occasion.get() != game.orders_put_away.get());
    let is_here = move || has_general.get() && is_pressing.get() == (position == Position::First);
    if position == Position::First {
        let scroll_up = move |now: &Option<_>, _: Option<&_>, _| {
            now.inspect(|_| window().scroll_to_with_x_and_y(0.0, 0.0));
        };
        Effect::watch(move || occasion.get(), scroll_up, false);
    }
    let put_away = move || game.orders_put_away.set(occasion.get_untracked());
    view! {
        <Show when=is_here>
            <OrdersPanel position put_away />
        </Show>
    }
}

#[component]
fn OrdersPanel(position: Position, #[prop(into)] put_away: Callback<()>) -> impl IntoView {
    let (session, dialogs, game) = (use_session(), use_dialogs(), use_game());
    let general = game.select(|game| game.battle().general.as_ref().map(|it| (it.side, it.temperament)));
    let tint = move || general.get().map(|(side, _)| game.tinted("orders", side));
    let who = move || general.get().map(|(side, nature)| format!("{} general, {nature}", game.name(side)));
    let to_do = game.current.select(to_do_first);
    let orders = game.select(orders_in_words);
    let has_moves_due = game.select(|game| game.battle().general.as_ref().is_some_and(|it| it.has_moves_due()));
    let has_room = has_room_for_a_map();
    let needs_a_map = move || position == Position::First && screens_of(game.system).board.is_none() && !has_room.get();
    let row = move |detachment: usize| {
        let words =
            orders.select(move |all| all.iter().find(|it| it.detachment == detachment).cloned().unwrap_or_default());
        view! { <OrderRow detachment words /> }
    };
    let detachments = orders.select(|all| all.iter().map(|it| it.detachment).collect::<Vec<_>>());
    view! {
        <section class=tint aria-label="Orders" style=move || format!("--orders: {}", orders.read().len())>
            <div class="line">
                <h2>"Orders"</h2>
                <span class="grow muted">{who}</span>
            </div>
            <Show when=needs_a_map>
                <SmallMap />
            </Show>
            <ToDo sentences=to_do />
            <ol>
                <KeyedList each=move || detachments.get() key=|index| *index children=row />
            </ol>
            <div class="row even">
                <Button
                    disabled=move || !has_moves_due.get() || !game.can_play
                    on_press=move || session.send(GeneralCommand::MoveAsOrdered)
                    label="Move them as ordered"
                />
                <Button disabled=!game.can_play on_press=move || dialogs.open(AskDialog) label="Ask the general" />
                {(position == Position::First).then(|| view! { <Button on_press=put_away label="Put away" /> })}
            </div>
        </section>
    }
}

/// What the player has to put on the table, before he carries out any order.
pub(super) fn to_do_first(game: &Game) -> Vec<String> {
    let troops = game.scenario().map(|scenario| placements(scenario, scenario.battle()));
    [troops.unwrap_or_default(), game.solo_notes()].concat()
}

#[component]
pub(super) fn ToDo(sentences: Memo<Vec<String>>) -> impl IntoView {
    let paragraphs = move || sentences.get().into_iter().map(|sentence| view! { <p>{sentence}</p> }).collect_view();
    view! {
        <div class="to-do" role="status">
            {paragraphs}
        </div>
    }
}

#[component]
fn OrderRow(detachment: usize, words: Memo<OrderWords>) -> impl IntoView {
    let (session, dialogs, can_play) = (use_session(), use_dialogs(), use_game().can_play);
    let report = move |setback: Setback, label: &'static str| {
        view! {
            <Button
                class="setback"
                name=move || format!("{label}: {}", words.read().troops)
                disabled=move || !can_play || (setback == Setback::HeldUp && !words.read().is_on_the_move)
                on_press=move || session.send(GeneralCommand::Report(detachment, setback))
                label
            />
        }
    };
    let details = move || words.get().details.into_iter().map(|detail| view! { <span>{detail}</span> }).collect_view();
    let overrule = move || {
        if can_play {
            dialogs.open(move || view! { <OverruleDialog detachment words=words.get_untracked() /> });
        }
    };
    view! {
        <li>
            <Button class="order" on_press=overrule>
                <span class="disc">{move || words.read().number}</span>
                <span class="grow">
                    <b class:unseen=move || words.read().is_by_unit>{move || words.read().troops.clone()}</b>
                    " "
                    <span>{move || words.read().order.clone()}</span>
                    " "
                    <span class="muted">{move || words.read().reason.clone()}</span>
                </span>
            </Button>
            {report(Setback::HeldUp, "Held up")}
            {report(Setback::DrivenBack, "Driven back")}
            <div class="details">{details}</div>
        </li>
    }
}

/// The table alone, for a screen that has no room for the whole map beside the dashboard. A map takes longer to draw
/// than all the orders, so they are painted first, round its empty frame.
#[component]
fn SmallMap() -> impl IntoView {
    let game = use_game();
    let map_view = use_map_view();
    map_view.shown.set(game.current.with_untracked(current_map));
    let is_due = RwSignal::new(false);
    after_paint(move || _ = is_due.try_set(true));
    let aspect = game.select(|game| {
        let size = game.battlefield(game.battle()).ruler.size;
        format!("--aspect: {} / {}", size.width, size.depth)
    });
    view! {
        <div class="sheet" style=aspect>
            <Show when=move || is_due.get()>
                <GameMap zoom=RwSignal::default() frame=map_view.map.select(|map| map.table.grown(8.0)) />
            </Show>
        </div>
    }
}

/// Goes inside a map's `svg`.
#[component]
pub(crate) fn OrderMarks(map: Memo<Map>) -> impl IntoView {
    let (game, scene, map_view) = (use_game(), use_counters().scene, use_map_view());
    let general = game.select(move |game| {
        let battle = game.battle_on(map_view.shown.get());
        battle.general.clone().filter(|_| battle.stage() == BattleStage::Fighting && !map_view.hides_troops.get())
    });
    let markup = general.select(move |general| {
        let general = general.as_ref()?;
        Some(map.read().orders_markup(general, scene.read().as_ref()?, game.colour(general.side)))
    });
    view! { <g class="order-marks" inner_html=move || markup.get().unwrap_or_default()></g> }
}
