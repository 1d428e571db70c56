//! Settings that hold for every game.

use super::screen::Screen;
use crate::browser::wake_lock;
use crate::rules::dice::Roller;
use crate::rules::system::System;
use crate::ui::context::use_session;
use crate::ui::route::Route;
use crate::ui::widgets::{Button, Checkbox, Choice, Hint, ImportButton, LinkButton, Look, Panel, labelled};
use leptos::prelude::*;

#[component]
pub(crate) fn SettingsPage() -> impl IntoView {
    let session = use_session();
    let options = |system: System| view! { <LinkButton to=Route::Options(system) label=system.name() /> };
    view! {
        <Screen title="Settings">
            <Panel title="Dice and cards">
                <WhoRolls />
                <Hint>"When you roll, the app asks what came up. You can change this in mid-game."</Hint>
            </Panel>
            <Panel title="At the table">
                <KeepAwake />
            </Panel>
            <Panel title="Your figures, table and house rules">
                <Hint>"Each system keeps its own."</Hint>
                <div class="row even">{System::BUILT_IN.map(options)}</div>
            </Panel>
            <Panel title="Backup">
                <Hint>
                    "One file holds every game, photo, army, table, collection and setting. Importing adds what is missing, and overwrites nothing."
                </Hint>
                <div class="row even">
                    <Button on_press=move || session.export_everything() label="Export everything" />
                    <ImportButton />
                </div>
            </Panel>
        </Screen>
    }
}

#[component]
pub(crate) fn WhoRolls() -> impl IntoView {
    let session = use_session();
    view! {
        <Choice
            label="Who rolls"
            look=Look::Radios
            options=|| labelled(Roller::ALL)
            value=move || session.with(|session| session.preferences().roller)
            on_change=move |roller| session.act(|session| session.set_roller(roller))
        />
    }
}

#[component]
pub(crate) fn KeepAwake() -> impl IntoView {
    if !wake_lock::is_supported() {
        let advice = "This browser cannot keep the screen awake. Update it, or give the screen a longer timeout in the \
                      device’s settings.";
        return view! { <Hint>{advice}</Hint> }.into_any();
    }
    let session = use_session();
    view! {
        <Checkbox
            checked=session.select(|session| session.preferences().keep_awake)
            on_change=move |on: bool| session.act(|session| session.set_keep_awake(on))
        >
            "Keep the screen awake during a game"
        </Checkbox>
    }
    .into_any()
}
