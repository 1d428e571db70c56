//! The banks of army morale points (AMP), which a house rule keeps from the enemy.

use super::use_piquet;
use crate::rules::piquet::Command;
use crate::rules::side::Side;
use crate::session::Cover;
use crate::ui::context::{Select, use_game, use_session};
use crate::ui::widgets::{CommandButton, Covered};
use leptos::prelude::*;

/// A side's place on the scoreboard.
#[component]
pub(crate) fn ArmyMorale(side: Side) -> impl IntoView {
    let game = use_piquet().game;
    // A solo player, or the reader of a briefing, has nobody to hide his own bank from.
    let may_look = use_session().select(move |session| match session.cover(side) {
        Cover::Closed => session.cover(side.enemy()) == Cover::Withheld,
        cover => cover != Cover::Withheld,
    });
    let bank = game.select(move |game| match game.hides_bank(side) && !may_look.get() {
        true => "? AMP".into(),
        false => format!("{} AMP", game.state.amp[side]),
    });
    let detail =
        game.select(move |game| format!("{} IP · objectives {}", game.state.ip(side), game.objectives_held()[side]));
    view! {
        <b class="figure">{bank}</b>
        <span class="detail">{detail}</span>
    }
}

/// Lifting a side's cover puts its secret bank on the scoreboard.
#[component]
pub(crate) fn BankCovers() -> impl IntoView {
    let (can_play, game) = (use_game().can_play, use_piquet().game);
    let covered = game.select(move |game| {
        let has_two_players = can_play && game.options.sides_and_table.solo.is_none();
        Side::ALL.into_iter().filter(|&side| has_two_players && game.hides_bank(side)).collect::<Vec<_>>()
    });
    view! {
        <Show when=move || !covered.read().is_empty()>
            <div class="row even">
                {move || covered.get().into_iter().map(|side| view! { <Covered side noun="AMP" /> }).collect_view()}
            </div>
        </Show>
    }
}

/// Corrects a bank without showing it.
#[component]
pub(crate) fn SecretBankCorrections(side: Side) -> impl IntoView {
    let button = |change| view! { <CommandButton command=Command::AdjustAmp { side, change } /> };
    view! { <div class="row even">{[-1, 1].map(button)}</div> }
}
