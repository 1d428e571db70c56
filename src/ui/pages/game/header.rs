//! Above a game: its tools, its score and its tabs.

use crate::rules::battle::BattleStage;
use crate::ui::battle::Scoreboard;
use crate::ui::context::{use_dialogs, use_game};
use crate::ui::dialogs::{GameMenuDialog, NoteDialog, ShareDialog, TrayDialog};
use crate::ui::route::Tab;
use crate::ui::widgets::{Icon, IconButton, Show};
use leptos::prelude::*;

#[component]
pub(crate) fn GameTools() -> impl IntoView {
    let (dialogs, game) = (use_dialogs(), use_game());
    let opener = move |icon: Icon, name: &'static str, dialog: ViewFn| {
        view! { <IconButton icon name on_press=move || dialogs.open(dialog.clone()) /> }
    };
    view! {
        <Show when=move || {
            game.can_play && game.stage.get() != BattleStage::SetUp
        }>{opener(Icon::Note, "Add a note", NoteDialog.into())}</Show>
        {game.can_play.then(|| opener(Icon::Dice, "Dice tray", TrayDialog.into()))}
        {opener(Icon::Share, "Share", ShareDialog.into())}
        {opener(Icon::More, "Game menu", GameMenuDialog.into())}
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
            <Scoreboard />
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
