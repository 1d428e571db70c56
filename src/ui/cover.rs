//! A side's secrets, behind a cover. What is covered is not in the page at all.

use super::state::State;
use super::view::*;
use crate::rules::side::{Side, Sides};

/// Whether a side's secrets may be shown now.
pub(super) fn is_open(state: &State, side: Side) -> bool {
    state.view_state.viewpoint.uncovered[side] || state.game().is_some_and(|game| !game.keeps_secrets())
}

/// `noun` finishes "Show French …". The app's own side, and the enemy in a briefing, have no cover to lift.
pub(super) fn cover(state: &State, side: Side, noun: &str, secret: &dyn Fn() -> Views) -> View {
    let Some((saved, game)) = state.saved().map(|saved| (saved, saved.game())) else { return text("") };
    let name = game.names()[side];
    let contents = if saved.briefing == Some(side.enemy()) || (game.solo() == Some(side) && game.keeps_secrets()) {
        views![aside(&format!("The {name} side keeps its {noun} to itself."))]
    } else if !game.keeps_secrets() {
        secret()
    } else if is_open(state, side) {
        views![button(&format!("Hide {name} {noun}")).on(State::cover_up), secret()]
    } else {
        views![
            button(&format!("Show {name} {noun}")).class("cover").on(move |state| state
                .view_state
                .viewpoint
                .uncovered =
                Sides::each(|other| other == side)),
        ]
    };
    let lifted = if game.keeps_secrets() && is_open(state, side) { " lifted" } else { "" };
    div(&format!("covered {}{lifted}", game.colours()[side]), contents)
}
