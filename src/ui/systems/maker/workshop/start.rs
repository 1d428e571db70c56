//! The ways to begin a maker: pasted text, a blank, or a copy.

use crate::browser::address::HistoryStep;
use crate::browser::{device, file};
use crate::rules::maker::Maker;
use crate::rules::maker::limits::MOST_CHARACTERS;
use crate::rules::maker::workshop::BLANK;
use crate::session::Alert;
use crate::ui::context::{use_drafts, use_router, use_session};
use crate::ui::pages::Screen;
use crate::ui::route::{MakerTab, Route};
use crate::ui::systems::maker::MakerDialog;
use crate::ui::systems::maker::library::use_copying;
use crate::ui::widgets::{Button, DialogButton, FileButton, Hint, ItemRow, Panel, WaysIn};
use leptos::prelude::*;
use leptos::task::spawn_local;

const EXAMPLE: &str = "Terrain (D6)\n1-2  Woods\n3-4  A hill\n5    A village\n6    Open ground";

#[component]
pub(crate) fn NewMakerPage() -> impl IntoView {
    let (session, router, copy) = (use_session(), use_router(), use_copying());
    let start = move |text: &str| {
        let id = session.act(|session| session.start_maker(text))?;
        router.show(Route::Maker(id, MakerTab::Workshop), HistoryStep::Replace);
        device::persist_storage();
        Some(())
    };
    let open = move |chosen: web_sys::File| {
        spawn_local(async move {
            match file::read_text(chosen, MOST_CHARACTERS * 4).await {
                Ok(text) => _ = start(&text),
                Err(file::ReadError::TooLarge) => session.warn(Alert::MakerTooLarge),
                Err(file::ReadError::Unreadable) => session.warn(Alert::FileUnreadable),
            }
        })
    };
    let pasted = use_drafts().maker_text;
    let start_pasted = move || {
        if start(&pasted.get_untracked()).is_some() {
            pasted.set(String::new());
        }
    };
    let start_blank = move || _ = start(BLANK);
    let makers = session.select(|session| session.makers().cloned().collect::<Vec<_>>());
    let offer = move |maker: Maker| {
        let (name, detail) = (maker.name.to_string(), maker.script().blurb.chars().take(160).collect::<String>());
        view! {
            <ItemRow name=name.clone() detail>
                <Button name=format!("Copy {name}") on_press=move || copy(&maker)>
                    "Copy"
                </Button>
            </ItemRow>
        }
    };
    view! {
        <Screen title="New battle maker">
            <Hint>
                "A battle maker is a plain text that rolls up a battle. A table from any blog post works as it is, "
                "and you can add troops, terrain and cards a little at a time."
            </Hint>
            <Panel title="From pasted text">
                <label class="field source">
                    <span>"Tables or a whole maker"</span>
                    <textarea
                        rows="6"
                        spellcheck="false"
                        placeholder=EXAMPLE
                        prop:value=pasted
                        on:input=move |event| pasted.set(event_target_value(&event))
                    ></textarea>
                </label>
                <div class="row even">
                    <Button
                        class="primary"
                        disabled=move || pasted.read().trim().is_empty()
                        on_press=start_pasted
                    >
                        "Use this text"
                    </Button>
                    <FileButton label="Open a text file" accept=".txt,.md,.tsv,text/plain" on_choose=open />
                </div>
            </Panel>
            <div class="row even">
                <Button on_press=start_blank>"Start from a blank"</Button>
                <DialogButton dialog=MakerDialog::Guide label="How to write a maker" />
            </div>
            <Panel title="From a copy">
                <For each=move || makers.get() key=|maker| maker.id children=offer />
            </Panel>
            <WaysIn />
        </Screen>
    }
}
