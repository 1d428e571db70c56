//! Buttons that open dialogs.

use super::Dialog;
use crate::ui::context::use_dialogs;
use crate::ui::widgets::{Button, ImportButton};
use leptos::prelude::*;

#[component]
pub(crate) fn DialogButton(#[prop(into)] dialog: Dialog, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let dialogs = use_dialogs();
    view! { <Button on_press=move || dialogs.open(dialog)>{label}</Button> }
}

/// The ways by which a game, an army or a table comes from elsewhere.
#[component]
pub(crate) fn WaysIn() -> impl IntoView {
    view! {
        <div class="row even">
            <ImportButton />
            <DialogButton dialog=Dialog::OpenLink label="Open a link" />
            <DialogButton dialog=Dialog::Trash label="Recently deleted" />
        </div>
    }
}
