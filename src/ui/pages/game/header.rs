//! Above a game: its tools, its score and its tabs.

use crate::rules::battle::BattleStage;
use crate::ui::context::{use_dialogs, use_game};
use crate::ui::route::Tab;
use crate::ui::stages::{Dialog, Late, Part};
use crate::ui::widgets::PhotoButton;
use crate::ui::widgets::{Icon, IconButton, Show};
use leptos::prelude::*;

#[component]
pub(crate) fn GameTools() -> impl IntoView {
    let (dialogs, game) = (use_dialogs(), use_game());
    let opener = move |icon: Icon, name: &'static str, dialog: Dialog| {
        view! { <IconButton icon name on_press=move || dialogs.open_late(dialog) /> }
    };
    view! {
        <Show when=move || {
            game.can_play && game.stage.get() != BattleStage::SetUp
        }>{opener(Icon::Note, "Add a note", Dialog::Note)}</Show>
        {game.can_play.then(|| view! { <PhotoButton /> })}
        {game.can_play.then(|| opener(Icon::Dice, "Dice tray", Dialog::Tray))}
        {opener(Icon::Share, "Share", Dialog::Share)}
        {opener(Icon::More, "Game menu", Dialog::GameMenu)}
    }
}

#[component]
pub(crate) fn ScoreAndTabs() -> impl IntoView {
    let game = use_game();
    // Before play the map is the battle's own tab.
    let has_begun = move || game.stage.get() != BattleStage::SetUp;
    let first_name = move || if game.stage.get() == BattleStage::Decided { "Result" } else { "Battle" };
    view! {
        <Show when=move || game.stage.get() == BattleStage::Fighting>
            <Late part=Part::Scoreboard />
        </Show>
        <nav aria-label="Game">
            <Show when=has_begun>
                <TabLink tab=Tab::Battle name=first_name />
            </Show>
            <TabLink
                tab=move || if has_begun() || game.tab.get() == Tab::Map { Tab::Map } else { Tab::Battle }
                name="Map"
            />
            <TabLink tab=Tab::Forces name="Forces" />
            <TabLink tab=Tab::Journal name="Journal" />
            <TabLink tab=Tab::Rules name="Rules" />
        </nav>
    }
}

#[component]
fn TabLink(#[prop(into)] tab: Signal<Tab>, #[prop(into)] name: Signal<String>) -> impl IntoView {
    let game = use_game();
    view! {
        <a
            href=move || game.route(tab.get()).fragment()
            aria-current=move || (game.tab.get() == tab.get()).then_some("page")
        >
            {name}
        </a>
    }
}
