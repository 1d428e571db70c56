//! The player's own armies: the list of them, and each one's page.

mod editor;
mod paste;

use crate::browser::address::HistoryStep;
use crate::browser::device;
use crate::rules::army::{ArmyFormation, ArmyList, ArmyUnit};
use crate::rules::options::{Belonging, BelongingId};
use crate::rules::system::System;
use crate::ui::context::{ChangeKind, latest, use_dialogs, use_drafts, use_router, use_session};
use crate::ui::dialogs::Dialog;
use crate::ui::pages::Screen;
use crate::ui::route::Route;
use crate::ui::widgets::{Button, DialogButton, Hint, Icon, IconButton, LinkButton, MainButton, Panel, WaysIn};
use editor::ArmyEditor;
use leptos::prelude::*;
use paste::{PasteForm, PastedArmy};

#[component]
pub(crate) fn ArmiesPage() -> impl IntoView {
    let (session, router, drafts) = (use_session(), use_router(), use_drafts());
    let (pasted, is_pasting) = (PastedArmy::of(drafts), drafts.is_pasting_army);
    let keep = move |army: ArmyList| {
        let id = session.act(|session| session.keep(Belonging::Army(army)))?;
        router.show(Route::Army(id), HistoryStep::Add);
        device::persist_storage();
        Some(())
    };
    let keep_pasted = move || {
        device::leave_field();
        if pasted.army.get_untracked().and_then(keep).is_some() {
            pasted.set_text(String::new());
            is_pasting.set(false);
        }
    };
    let start_one = move || {
        let formation = ArmyFormation { units: vec![ArmyUnit::default()], ..ArmyFormation::default() };
        keep(ArmyList { formations: vec![formation], ..ArmyList::default() });
    };
    let list = move || {
        view! {
            <Hint>"Fight any system with an army of your own. Pick it in that system’s Options, or under Edit."</Hint>
            <ArmyLinks />
        }
    };
    let ways_to_begin = move || {
        view! {
            <Button on_press=start_one>"New army"</Button>
            <MainButton label="Paste an army" on_press=move || is_pasting.set(true) />
        }
    };
    let footer = move || {
        view! {
            <div class="bar">
                <Show when=move || is_pasting.get() fallback=ways_to_begin>
                    <Button on_press=move || is_pasting.set(false)>"Not now"</Button>
                    <MainButton
                        label="Keep this army"
                        on_press=keep_pasted
                        disabled=move || pasted.army.read().is_none()
                    />
                </Show>
            </div>
        }
    };
    view! {
        <Screen title="My armies" footer>
            <Show when=move || is_pasting.get() fallback=list>
                <PasteForm pasted />
            </Show>
        </Screen>
    }
}

#[component]
fn ArmyLinks() -> impl IntoView {
    let (session, dialogs) = (use_session(), use_dialogs());
    let armies = session.select(|session| {
        let armies = session.settings().belongings.armies();
        armies.map(|army| (army.id, army.name.to_string(), army.summary())).collect::<Vec<_>>()
    });
    let link = move |(id, name, summary): (BelongingId, String, String)| {
        view! {
            <li>
                <a href=Route::Army(id).fragment()>
                    <span class="grow">
                        <b>{name.clone()}</b>
                        <span class="muted">{summary}</span>
                    </span>
                </a>
                <IconButton
                    icon=Icon::More
                    name=format!("Manage {name}")
                    on_press=move || dialogs.open(Dialog::Belonging(id))
                />
            </li>
        }
    };
    view! {
        <Panel title="Armies">
            <Show when=move || armies.read().is_empty()>
                <Hint>"None yet. Paste an order of battle from a web page or a spreadsheet, or write one here."</Hint>
            </Show>
            <ul class="saved-games">
                <For each=move || armies.get() key=|army| army.clone() children=link />
            </ul>
            <WaysIn />
        </Panel>
    }
}

#[component]
pub(crate) fn ArmyPage(id: BelongingId) -> impl IntoView {
    let (session, router, dialogs) = (use_session(), use_router(), use_dialogs());
    let own = session.select(move |session| session.settings().belongings.army(id).cloned());
    let army = latest(own.get_untracked().unwrap_or_default(), move || own.get());
    // It can be deleted here, or in another tab.
    Effect::new(move || {
        if own.read().is_none() {
            router.replace(Route::Armies);
        }
    });
    let save = move |kind: ChangeKind, army: ArmyList| {
        session.act(|session| match kind {
            ChangeKind::Alters => _ = session.set_belonging(Belonging::Army(army)),
            ChangeKind::Removes => session.replace_belonging(Belonging::Army(army)),
        })
    };
    let tools = move || {
        view! { <IconButton icon=Icon::Share name="Share or manage" on_press=move || dialogs.open(Dialog::Belonging(id)) /> }
    };
    let options = |system: System| view! { <LinkButton to=Route::Options(system)>{system.name()}</LinkButton> };
    view! {
        <Screen title=move || army.read().name.to_string() back=(Route::Armies, "My armies") tools>
            <ArmyEditor army save />
            <div class="row even">
                <Button on_press=move || session.copy(army.read().to_text())>"Copy as text"</Button>
                <DialogButton dialog=Dialog::Trash label="Recently deleted" />
            </div>
            <Panel title="Fight with it">
                <Hint>"Every change is saved. Pick this army for a side, at the top of a system’s options."</Hint>
                <div class="row even">{System::BUILT_IN.map(options)}</div>
            </Panel>
        </Screen>
    }
}
