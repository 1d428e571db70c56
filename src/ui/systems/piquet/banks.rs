//! The banks of army morale points (AMP), which a house rule keeps from the enemy.

use super::use_piquet;
use crate::rules::piquet::PiquetGame;
use crate::rules::side::Side;
use crate::ui::battle::{Covered, Standing};
use crate::ui::context::{Select, use_game};
use crate::ui::widgets::Show;
use leptos::prelude::*;

pub(super) fn standing(game: &PiquetGame, side: Side, reader: Option<Side>) -> Standing {
    let is_hidden = game.hides_bank(side) && reader != Some(side);
    Standing {
        score: if is_hidden { "? AMP".into() } else { format!("{} AMP", game.battle.points[side]) },
        detail: format!("{} IP · objectives {}", game.state.ip(side), game.battle.worth_held(side)),
        ..Standing::default()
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
