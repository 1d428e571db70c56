//! What a system rolls with next: its options, the player's collection, and house rules.

use super::house_rules::stand_in;
use super::route::Route;
use super::shell::{self, Screen};
use super::state::State;
use super::view::*;
use super::{sides_and_table, system, transfer};
use crate::rules::collection::{Collection, Model, Stock};
use crate::rules::side::Side;
use crate::rules::system::System;
use crate::rules::words::capital;
use crate::save::settings::Preset;
use std::rc::Rc;

/// A collection's stepper shows "plenty" one step past this.
const MOST_OWNED: i32 = 30;

pub(super) fn screen(state: &State, system: System) -> Screen {
    let roll = main_button("Roll with these options").on(move |state| {
        state.list_games();
        state.roll(state.settings.options(system));
    });
    Screen {
        footer: views![div("bar", views![roll])],
        ..shell::screen(&format!("{system} options"), pages(state, system))
    }
}

pub(super) fn pages(state: &State, system: System) -> Views {
    let yours = views![
        button("Sides, table and solo").opens(move |state| sides_and_table::of_options(state, system)),
        button("My collection").opens(move |state| collection(state, system)),
        (system != System::ThreeTable).then(|| link_button("Cut-outs to print", &Route::CutOuts(system).fragment())),
    ];
    views![
        aside("These are for the next scenario that you roll. A game keeps the rules that it began with."),
        system::own_options(&state.settings.options(system)),
        card("Yours", views![row(yours)]),
        presets(state, system),
    ]
}

fn change_collection(state: &mut State, system: System, change: &dyn Fn(&mut Collection)) {
    let mut options = state.settings.options(system);
    change(options.shared_mut().collection_mut());
    state.set_options(options);
}

fn collection(state: &State, system: System) -> DialogContent {
    let (options, profile) = (state.settings.options(system), system.profile());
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
        change_collection(state, system, &|owned| *owned = Collection::default())
    })
}

fn presets(state: &State, system: System) -> View {
    let own = state.settings.presets.iter().enumerate().filter(|(_, preset)| preset.options.system() == system);
    let kept = each(own, |(index, preset)| {
        let options = preset.options.clone();
        let apply = button("Use").label(&format!("Use {}", preset.name)).on(move |state| {
            state.set_options(options.clone().replacing(&state.settings.options(system)));
            state.toast = Some("Those options are now in use".into());
        });
        let forget = button("Forget")
            .label(&format!("Forget {}", preset.name))
            .on(move |state| state.change_settings(&|settings| _ = settings.presets.remove(index)));
        line(&preset.name, "", views![apply, forget])
    });
    let keep = name_field("Keep these options under a name", "", move |state, name| {
        let preset = Preset { name, options: state.settings.options(system) };
        state.change_settings(&|settings| settings.presets.extend((!preset.name.is_empty()).then(|| preset.clone())));
    });
    let export = button("Export house rules").on(move |state| {
        transfer::export_preset(Preset {
            name: format!("{system} house rules"),
            options: state.settings.options(system).for_a_club(),
        });
    });
    let reset = button("Reset house rules")
        .on(move |state| state.set_options(system.default_options().replacing(&state.settings.options(system))));
    card(
        "Sets of options",
        views![
            kept,
            keep,
            aside("An exported set leaves out your names, table and collection. Import one on Home."),
            row(views![export, reset])
        ],
    )
}
