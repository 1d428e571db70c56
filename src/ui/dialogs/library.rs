//! Managing a saved game, opening a link, and putting back what was deleted.

use crate::browser::address::HistoryStep;
use crate::browser::time::date_and_time;
use crate::rules::words::list;
use crate::save::error::{LoadError, Medium};
use crate::save::library::GameId;
use crate::save::sharing::shared_game::SharedGame;
use crate::session::{Download, Restorable, Session};
use crate::ui::context::{latest, use_dialogs, use_router, use_session};
use crate::ui::widgets::{ActionRow, Button, DoneButton, Hint, KeyedList, Modal, Problem, SearchField, TextField};
use leptos::prelude::*;

#[component]
pub(crate) fn ManageGameDialog(id: GameId) -> impl IntoView {
    match use_session().with_untracked(|session| session.look_at(id)) {
        Ok(saved) => view! { <SoundGame id first_name=saved.name /> }.into_any(),
        Err(error) => view! { <UnopenableGame id error /> }.into_any(),
    }
}

#[component]
fn SoundGame(id: GameId, first_name: String) -> impl IntoView {
    let (session, dialogs) = (use_session(), use_dialogs());
    let name = latest(first_name, move || {
        session.with(|session| {
            Some(session.games().iter().find(|game| game.id == id)?.summary.as_ref().ok()?.name.clone())
        })
    });
    let duplicate = move || dialogs.close_and_act(|session| session.duplicate(id));
    let export = move || {
        let saved = session.with_untracked(|session| session.look_at(id).ok());
        session.save_file(saved.map(|saved| Download::of_game(&SharedGame::whole(&saved))));
    };
    view! {
        <Modal title=name foot=DoneButton>
            <DeleteGame id />
            <TextField
                label="Name"
                value=name
                on_change=move |name: String| session.act(|session| session.rename(id, name))
            />
            <div class="row even">
                <Button on_press=duplicate label="Duplicate" />
                <Button on_press=export label="Export" />
            </div>
        </Modal>
    }
}

#[component]
fn UnopenableGame(id: GameId, error: LoadError) -> impl IntoView {
    let (session, router) = (use_session(), use_router());
    let salvage = move || router.enter_new(|session| session.salvage(id));
    let can_salvage = session.with_untracked(|session| session.can_salvage(id));
    view! {
        <Modal title="This game cannot be opened">
            <Problem cause=error.explain(Medium::Save) />
            <DeleteGame id />
            <div class="row even">
                <Button
                    on_press=move || { session.save_file(session.with_untracked(|session| session.export_raw(id))) }
                    label="Download"
                />
                {can_salvage.then(|| view! { <Button on_press=salvage label="Open a copy of what can be read" /> })}
            </div>
        </Modal>
    }
}

#[component]
fn DeleteGame(id: GameId) -> impl IntoView {
    let dialogs = use_dialogs();
    let delete = move || {
        dialogs.close_and_act(|session| {
            session.delete(id);
            session.go_home();
        });
    };
    view! { <ActionRow detail="A deleted game can be put back." label="Delete" class="danger" on_press=delete /> }
}

#[component]
pub(crate) fn OpenLinkDialog() -> impl IntoView {
    let (session, router, text) = (use_session(), use_router(), RwSignal::new(String::new()));
    let open = move |text: &String, _: Option<&String>, _| {
        session.clear_messages();
        if let Some(imported) = (!text.is_empty()).then(|| session.act(|session| session.open_link(text))).flatten() {
            router.show_imported(imported, HistoryStep::Add);
        }
    };
    Effect::watch(move || text.get(), open, false);
    view! {
        <Modal title="Open a link">
            <SearchField label="Paste a link, or a message with one in it" text />
            <Hint>
                "Its game, army, table, maker or campaign is added to yours, and replaces only an older briefing."
            </Hint>
        </Modal>
    }
}

#[component]
pub(crate) fn TrashDialog() -> impl IntoView {
    let restorable = use_session().select(Session::restorable);
    let about = move || {
        if restorable.read().is_empty() {
            "Nothing yet. Whatever you delete or reset is kept here."
        } else {
            "These are kept until storage runs short. If putting one back replaces something, that is kept here too."
        }
    };
    view! {
        <Modal title="Recently deleted">
            <Hint>{about}</Hint>
            <KeyedList each=move || restorable.get() key=|item| item.id let:item>
                <TrashRow item />
            </KeyedList>
        </Modal>
    }
}

#[component]
fn TrashRow(item: Restorable) -> impl IntoView {
    let dialogs = use_dialogs();
    let Restorable { id, title, detail, brings, when, is_unstored } = item;
    let brings = match brings.split_at_checked(3) {
        _ if brings.is_empty() => String::new(),
        Some((first, [_, ..])) => format!(" · With {} and more", first.join(", ")),
        _ => format!(" · With {}", list(&brings)),
    };
    let kept = if is_unstored { " · Kept only until you close the app" } else { "" };
    let detail = detail.map_or(String::new(), |detail| format!("{detail} · ")) + &date_and_time(when) + &brings + kept;
    let name = format!("Put back {title}");
    let put_back = move || dialogs.close_and_act(|session| session.put_back(id));
    view! { <ActionRow title detail label="Put back" name on_press=put_back /> }
}
