//! The tables that the player has kept.

use crate::map::map_of_kept;
use crate::rules::options::KeptTable;
use crate::session::Opponent;
use crate::ui::context::{use_dialogs, use_router, use_session};
use crate::ui::dialogs::{WaysIn, belonging_dialog};
use crate::ui::pages::Screen;
use crate::ui::widgets::{Button, Hint, KeyedList, Thumbnail, UnreadableRecords};
use leptos::prelude::*;

#[component]
pub(crate) fn TablesPage() -> impl IntoView {
    let (session, router, dialogs) = (use_session(), use_router(), use_dialogs());
    let tables = session.select(|session| session.settings().belongings.tables().cloned().collect::<Vec<_>>());
    let card = move |table: KeptTable| {
        let id = table.id;
        let name = table.name.to_string();
        let ruleset = table.ruleset();
        let rolled_by = session.select(move |session| match ruleset.maker {
            Some(maker) if session.maker(maker).is_none() => "For a battle maker that is not on this device".into(),
            _ => session.name_of_ruleset(ruleset),
        });
        let fight = move |opponent| router.enter_new(|session| session.roll_on(id, opponent));
        view! {
            <section class="card system">
                <Thumbnail draw=move || Some(map_of_kept(&table)) />
                <div class="about">
                    <h2>{name.clone()}</h2>
                    <span class="period">{rolled_by}</span>
                </div>
                <div class="row even">
                    <Button
                        class="primary"
                        name=format!("Roll forces for {name}")
                        on_press=move || fight(Opponent::Usual)
                        label="Roll forces"
                    />
                    <Button
                        name=format!("Play {name} solo")
                        on_press=move || fight(Opponent::General)
                        label="Play solo"
                    />
                    <Button
                        name=format!("Manage {name}")
                        on_press=move || dialogs.open(belonging_dialog(id))
                        label="Share or manage"
                    />
                </div>
            </section>
        }
    };
    view! {
        <Screen title="My tables">
            <UnreadableRecords />
            <Hint>
                "To make one, roll a game, change its table under Edit, and tap Keep this table. "
                "To change one, roll forces for it, and keep it again under the same name."
            </Hint>
            <div class="systems">
                <KeyedList each=move || tables.get() key=|table| (table.id, table.name.to_string()) children=card />
            </div>
            <WaysIn />
        </Screen>
    }
}
