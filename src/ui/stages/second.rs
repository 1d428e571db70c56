//! The second stage: rolling a battle of a built-in system, and showing it as it was rolled.

use crate::browser::address::HistoryStep;
use crate::browser::device;
use crate::rules::system::System;
use crate::save::library::GameId;
use crate::ui::context::{use_router, use_session};
use crate::ui::pages::GamePages;
use crate::ui::route::{Route, Tab};
use crate::ui::systems::opening_of_built_in;
use leptos::prelude::*;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

pub(super) struct SecondStage {
    /// Rolls a game and shows it. It gives false, and does nothing, if the roll needs the last stage.
    pub(super) roll: fn(System) -> bool,
    /// Makes the page for the game that `roll` made.
    pub(super) game_page: fn(GameId) -> Option<AnyView>,
}

/// Downloads this stage and gives its table. `wasm_split` turns the function into an `async` one.
#[wasm_split(second, fallible)]
pub(super) fn load() -> Result<&'static SecondStage, SplitLoaderError> {
    Ok(&SecondStage { roll, game_page })
}

fn roll(system: System) -> bool {
    let Some(id) = use_session().act(|session| session.roll_early(system)) else { return false };
    use_router().show(Route::Game(id, Tab::Battle), HistoryStep::Add);
    device::persist_storage();
    true
}

fn game_page(id: GameId) -> Option<AnyView> {
    let system = use_session().with_untracked(|session| Some(session.game()?.system()))?;
    let opening = opening_of_built_in(system)?;
    Some(view! { <GamePages id opening /> }.into_any())
}
