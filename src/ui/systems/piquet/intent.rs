//! The test that the enemy general means to make, which waits for the player's word.

use leptos::prelude::*;

use super::calculator::CalculatorDialog;
use super::{PiquetContext, use_piquet};
use crate::rules::piquet::{Calculator, Command};
use crate::rules::scenario::BattleCommand;
use crate::ui::battle::CommandButton;
use crate::ui::context::{Select, use_dialogs, use_game};
use crate::ui::widgets::{Button, Now, Show};

#[component]
pub(super) fn GeneralsIntent() -> impl IntoView {
    let (dialogs, can_play, PiquetContext { game, calculator, .. }) =
        (use_dialogs(), use_game().can_play, use_piquet());
    let words = game.select(|game| Some(game.describe_intent(game.intent()?)));
    let premise = game.select(|game| game.premise_of(game.intent()?));
    let beaten = game.select(|game| game.options.sides_and_table.solo.filter(|_| game.general_is_beaten()));
    let open = move || {
        if let Some(test) = game.with(|game| Some(game.intent()?.test.clone())) {
            calculator.set(Calculator::ready(test, Some(&game.read())));
            dialogs.open(CalculatorDialog);
        }
    };
    let concession = move |side| {
        view! {
            <Now heading="The general has no AMP left, and offers to concede">
                <CommandButton command=BattleCommand::Concede(side) />
            </Now>
        }
    };
    view! {
        {move || beaten.get().map(concession)}
        <Show when=move || words.read().is_some()>
            <Now heading=move || words.get().unwrap_or_default()>
                <p>{premise}</p>
                <div class="choices">
                    <Button disabled=!can_play on_press=open label="Check the test" />
                    <CommandButton command=Command::DeclineIntent />
                </div>
            </Now>
        </Show>
    }
}
