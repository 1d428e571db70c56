//! The dialogs that every system has, and the component that shows whichever is open.

mod belonging;
mod buttons;
mod collection;
mod game_menu;
mod keep_table;
mod library;
mod map_picture;
mod note;
mod place;
mod prompt;
mod replay;
mod share;
mod sides_and_table;
mod tray;

pub(crate) use belonging::belonging_dialog;
pub(crate) use buttons::{DialogButton, WaysIn};
pub(crate) use collection::CollectionDialog;
pub(crate) use game_menu::{GameMenuDialog, KeyDialog, WorkingDialog};
pub(crate) use keep_table::KeepTableDialog;
pub(crate) use library::{ManageGameDialog, OpenLinkDialog, TrashDialog};
pub(crate) use note::NoteDialog;
pub(crate) use place::{EnlargedMapDialog, place_dialog};
pub(crate) use prompt::{DicePrompt, GamePrompt};
pub(crate) use replay::ReplayDialog;
pub(crate) use share::{GameQrCode, ShareDialog, WhatToHandOver};
pub(crate) use sides_and_table::SidesAndTableDialog;
pub(crate) use tray::TrayDialog;

use super::context::{use_dialogs, use_session};
use super::widgets::Show;
use crate::ui::stages::{Late, Part};
use leptos::prelude::*;

/// Shows the open dialog, with the contexts of the page that holds this. A prompt for real dice comes first.
#[component]
pub(crate) fn OpenDialog() -> impl IntoView {
    let dialogs = use_dialogs();
    let is_prompting = use_session().select(|session| session.prompt().is_some());
    view! {
        {move || dialogs.current.get().filter(|_| !is_prompting.get()).map(|dialog| dialog.run())}
        <Show when=move || is_prompting.get()>
            <Late part=Part::DicePrompt />
        </Show>
    }
}
