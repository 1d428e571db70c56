//! Settings that hold for every game.

use super::route::Route;
use super::shell::{self, Screen};
use super::state::State;
use super::transfer::export_everything;
use super::view::*;
use crate::rules::dice::Roller;
use crate::rules::system::System;

pub(super) fn roller(state: &State) -> View {
    radios("Who rolls", &names(Roller::ALL, Roller::name), state.session.settings().roller as usize, |state, index| {
        state.session.set_roller(Roller::ALL[index]);
    })
}

pub(super) fn screen(state: &State) -> Screen {
    let awake = checkbox("Keep the screen awake during a game", state.session.settings().keep_awake, |state, on| {
        state.session.set_keep_awake(on);
    });
    let options = each(System::ALL, |system| link_button(system.name(), &Route::Options(system).fragment()));
    let backup = row(views![button("Export everything").on(export_everything), file_field("Import")]);
    shell::screen(
        "Settings",
        views![
            card(
                "Dice and cards",
                views![
                    roller(state),
                    aside("When you roll, the app asks what came up. You can change this in mid-game."),
                ],
            ),
            card("At the table", views![awake]),
            card("Your figures, table and house rules", views![aside("Each system keeps its own."), row(options)]),
            card(
                "Backup",
                views![
                    aside(
                        "One file holds every game, collection, roster and set of house rules. Importing adds, and overwrites nothing.",
                    ),
                    backup,
                ],
            ),
        ],
    )
}
