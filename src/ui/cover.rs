//! A side's secrets, behind a cover. What is covered is not in the page at all.

use super::state::State;
use super::view::*;
use crate::rules::side::Side;
use crate::session::Cover;

/// `noun` finishes "Show French …".
pub(super) fn cover(state: &State, side: Side, noun: &str, secret: &dyn Fn() -> Views) -> View {
    let Some(game) = state.game() else { return text("") };
    let (name, cover) = (game.names()[side], state.session.cover(side));
    let contents = match cover {
        Cover::Withheld => views![aside(&format!("The {name} side keeps its {noun} to itself."))],
        Cover::Unneeded => secret(),
        Cover::Open => views![button(&format!("Hide {name} {noun}")).on(|state| state.session.cover_up()), secret()],
        Cover::Closed => {
            views![button(&format!("Show {name} {noun}")).class("cover").on(move |state| state.session.uncover(side))]
        }
    };
    div(&format!("covered {}{}", game.colours()[side], if cover == Cover::Open { " lifted" } else { "" }), contents)
}
