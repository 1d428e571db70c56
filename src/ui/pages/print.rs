//! Pages for paper: a briefing, and tiles and cards to cut out.

use super::rules::{HouseRulesInForce, RulesChapter};
use super::screen::Screen;
use crate::map::{Map, Place, Viewpoint, draw, maps_of};
use crate::rules::collection::Tally;
use crate::rules::scenario::{ListedUnit, UnitList};
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::rules::words::capital;
use crate::session::Scope;
use crate::ui::context::{Select, provide_options, use_game, use_map_view, use_options};
use crate::ui::dialogs::{GameQrCode, WhatToHandOver};
use crate::ui::route::{Route, Tab};
use crate::ui::systems::screens_of;
use crate::ui::widgets::{GridTable, Hint, ItemRow, MainButton, Panel};
use leptos::prelude::*;
#[component]
fn Printable(#[prop(into)] title: Signal<String>, back: (Route, &'static str), children: Children) -> impl IntoView {
    let footer = || {
        view! {
            <div class="bar">
                <MainButton label="Print" on_press=|| _ = window().print() />
            </div>
        }
    };
    view! {
        <Screen title back footer>
            <div class="paper-page">{children()}</div>
        </Screen>
    }
}

#[component]
pub(crate) fn CutOutsPage(system: System) -> impl IntoView {
    provide_options(Scope::System(system), system);
    view! { <CutOuts back=(Route::Options(system), "Back to the options") /> }
}

#[component]
pub(crate) fn CutOuts(back: (Route, &'static str)) -> impl IntoView {
    let system = use_options().system;
    view! {
        <Printable title=format!("{system} cut-outs") back>
            {screens_of(system).cut_outs().map(|cut_outs| cut_outs())}
        </Printable>
    }
}

/// It shows no secret of either side, though the QR code of a whole game carries them.
#[component]
pub(crate) fn PrintedBriefing() -> impl IntoView {
    let (game, facing) = (use_game(), use_map_view().facing);
    let book = &game.system.profile().rulebook;
    let maps = move || {
        let game = game.current.read();
        let viewpoint = |map| Viewpoint { map, facing: facing.get(), ..Viewpoint::default() };
        maps_of(&game)
            .into_iter()
            .map(|(map, _)| view! { <PrintedMap map=draw(&game, viewpoint(map)) /> })
            .collect_view()
    };
    let forces = move |side: Side| {
        let lists =
            game.current.select(move |game| game.scenario().map(|it| it.order_of_battle(side)).unwrap_or_default());
        view! {
            <Panel title=move || format!("{} order of battle", game.name(side))>
                <UnitLists lists />
            </Panel>
        }
    };
    let chapters = book.chapters.iter().filter(|chapter| chapter.in_briefing);
    view! {
        <Printable title=game.title back=(game.route(Tab::Battle), "Back to the game")>
            <div class="screen-only">
                <WhatToHandOver />
            </div>
            {maps}
            <div class="halves">{Side::ALL.map(forces)}</div>
            <div class="halves">
                <PrintedKit />
                <Panel title="Open this game on a phone">
                    <GameQrCode />
                </Panel>
            </div>
            <div class="columns">
                <HouseRulesInForce />
                {chapters
                    .map(|chapter| view! { <RulesChapter title=chapter.title passages=chapter.search("") /> })
                    .collect_view()}
            </div>
            <Hint>{book.credit}</Hint>
        </Printable>
    }
}

#[component]
fn PrintedMap(map: Map) -> impl IntoView {
    let describe = |place: &Place| {
        view! {
            <p>
                <b>{place.title.clone()}</b>
                ". "
                {place.text.clone()}
            </p>
        }
    };
    view! {
        <Panel title=map.title.clone()>
            <div class="sheet" inner_html=map.svg()></div>
            <div class="columns">{map.ground().into_iter().map(describe).collect_view()}</div>
        </Panel>
    }
}

#[component]
fn PrintedKit() -> impl IntoView {
    let game = use_game();
    let tables = move || {
        let kit = game.current.read().scenario()?.kit();
        let table = |heading: String, tally: &Tally| {
            let rows = tally.needed().map(|(model, number)| vec![capital(model.label), number.to_string()]);
            view! { <GridTable grid=[vec![heading, "Number".into()]].into_iter().chain(rows).collect() /> }
        };
        Some(view! {
            {Side::ALL.map(|side| table(game.name(side), &kit.figures[side]))}
            {table("Terrain".into(), &kit.terrain)}
            <Hint>{kit.remark}</Hint>
        })
    };
    view! {
        <Panel title="To get out of the box">
            <div class="kit">{tables}</div>
        </Panel>
    }
}

/// Each unit has a box to tick for each loss that it can take.
#[component]
pub(crate) fn UnitLists(lists: Memo<Vec<UnitList>>) -> impl IntoView {
    let unit = |ListedUnit { name, note, boxes }| {
        view! {
            <ItemRow name detail=note>
                {(0..boxes).map(|_| view! { <span class="box"></span> }).collect_view()}
            </ItemRow>
        }
    };
    let list = move |UnitList { heading, units }| {
        view! {
            <div class="unit-list">
                <h3>{heading}</h3>
                {units.into_iter().map(unit).collect_view()}
            </div>
        }
    };
    move || lists.get().into_iter().map(list).collect_view()
}
