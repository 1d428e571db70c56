//! Every dialog, and the component that shows whichever is open.

use super::context::use_dialogs;
use super::systems::SystemDialog;
use crate::save::library::GameId;
use collection::CollectionDialog;
use leptos::prelude::*;
use library::{ManageGameDialog, OpenLinkDialog, TrashDialog};
use sides_and_table::SidesAndTableDialog;
mod collection;
mod library;
mod sides_and_table;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialog {
    ManageGame(GameId),
    OpenLink,
    Trash,
    SidesAndTable,
    Collection,
    System(SystemDialog),
}

/// It stands inside a page, so that a dialog has that page's contexts.
#[component]
pub(crate) fn OpenDialog() -> impl IntoView {
    let dialogs = use_dialogs();
    let current = Memo::new(move |_| dialogs.current.get());
    move || {
        current.get().map(|dialog| match dialog {
            Dialog::ManageGame(id) => view! { <ManageGameDialog id /> }.into_any(),
            Dialog::OpenLink => view! { <OpenLinkDialog /> }.into_any(),
            Dialog::Trash => view! { <TrashDialog /> }.into_any(),
            Dialog::SidesAndTable => view! { <SidesAndTableDialog /> }.into_any(),
            Dialog::Collection => view! { <CollectionDialog /> }.into_any(),
            Dialog::System(dialog) => dialog.view(),
        })
    }
}
