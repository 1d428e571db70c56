//! A game's options or a system's, with the player's collection and his sets of options.

use super::house_rules::stand_in;
use super::route::{Route, Tab};
use super::shell::{self, Screen};
use super::state::State;
use super::view::*;
use super::{sides_and_table, system, transfer};
use crate::rules::collection::{Collection, Model, Stock};
use crate::rules::options::Belonging;
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::rules::words::capital;
use std::rc::Rc;

/// A collection's stepper shows "plenty" one step past this.
const MOST_OWNED: i32 = 30;

pub(super) fn screen(state: &State, system: System) -> Screen {
    let roll = main_button("Roll with these options").on(move |state| state.roll(system));
    Screen {
        footer: views![div("bar", views![roll])],
        ..shell::screen(&format!("{system} options"), pages(state, system))
    }
}

pub(super) fn pages(state: &State, system: System) -> Views {
    let (cut_outs, about) = match state.route {
        Route::Game(id, _) => (
            Route::Game(id, Tab::CutOuts),
            "These are this game’s own, except for your collection and rosters. What is already rolled stays until you roll it again.",
        ),
        _ => (Route::CutOuts(system), "These are for the next game that you roll. A game keeps its own."),
    };
    let yours = views![
        button("Sides, table and solo").opens(move |state| sides_and_table::of_options(state, system)),
        button("My collection").opens(move |state| collection(state, system)),
        (system != System::ThreeTable).then(|| link_button("Cut-outs to print", &cut_outs.fragment())),
    ];
    views![
        aside(about),
        system::own_options(&state.options(system)),
        card("Yours", views![row(yours)]),
        presets(state, system),
    ]
}

fn change_collection(state: &mut State, system: System, change: &dyn Fn(&mut Collection)) {
    let mut collection = state.session.settings().belongings.collection(system);
    change(&mut collection);
    state.session.set_belonging(Belonging::Collection { system, collection });
}

fn collection(state: &State, system: System) -> DialogContent {
    let (options, profile) = (state.options(system), system.profile());
    let (sides_and_table, owned) = (options.shared().sides_and_table(), options.shared().collection());
    let shelf = |title: &str, items: &'static [Model], stock: &Stock, side: Option<Side>| {
        let item = |&item: &Model| {
            let limit = stock.limit(item).map(i32::from);
            let set = move |state: &mut State, number: i32| {
                // From "plenty", the first step down is to a number that a collection may really have.
                let limit = (number <= MOST_OWNED).then_some(if limit.is_none() {
                    if side.is_some() { 6 } else { 2 }
                } else {
                    number as u8
                });
                change_collection(state, system, &|owned| {
                    side.map_or(&mut owned.terrain, |side| &mut owned.figures[side]).set_limit(item, limit)
                });
            };
            let shown = limit.map_or("plenty".into(), |limit| limit.to_string());
            stepper_showing(
                &capital(item.label),
                &shown,
                limit.unwrap_or(MOST_OWNED + 1),
                (0, MOST_OWNED + 1),
                Rc::new(set),
            )
        };
        group("", title, views![subheading(title), each(items, item)])
    };
    let names = sides_and_table.names_or(system.sides());
    let body = views![
        aside("Say what you are short of, and the app rolls only what you can put on the table."),
        each(Side::ALL, |side| shelf(
            &format!("{} figures", names[side]),
            profile.figures,
            &owned.figures[side],
            Some(side)
        )),
        shelf("Terrain", profile.terrain, &owned.terrain, None),
    ];
    stand_in("My collection", body, move |state| {
        state.session.replace_belonging(Belonging::Collection { system, collection: Collection::default() })
    })
}

fn presets(state: &State, system: System) -> View {
    let scope = state.scope(system);
    let kept = each(state.session.presets(system), |preset| {
        let [to_use, to_forget] = [(); 2].map(|()| preset.clone());
        let apply = button("Use")
            .label(&format!("Use {}", preset.name))
            .on(move |state| state.session.use_preset(scope, &to_use));
        let forget = button("Forget")
            .label(&format!("Forget {}", preset.name))
            .removes(move |state| state.session.forget_preset(&to_forget));
        let take = |belonging: Belonging| {
            let title = belonging.title();
            let take = button("Take")
                .label(&format!("Take the {title} in the set “{}”", preset.name))
                .on(move |state| state.session.replace_belonging(belonging.clone()));
            line("", &format!("This set has a different {title}."), views![take])
        };
        div(
            "",
            views![
                line(&preset.name, "", views![apply, forget]),
                each(state.session.other_belongings_in(preset), take)
            ],
        )
    });
    let keep =
        name_field("Keep these options under a name", "", move |state, name| state.session.keep_preset(scope, name));
    let export =
        button("Export house rules").on(move |state| transfer::download(state.session.export_house_rules(scope)));
    let reset = button("Reset house rules").on(move |state| state.session.reset_house_rules(scope));
    card(
        "Sets of options",
        views![
            kept,
            keep,
            aside(
                "Use and Reset leave your collection and rosters alone. An exported set leaves out your names, table and collection. Import one on Home."
            ),
            row(views![export, reset, super::trash::opener()])
        ],
    )
}
