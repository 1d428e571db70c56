//! Buttons that open dialogs.

use crate::ui::context::use_dialogs;
use crate::ui::stages::Dialog;
use crate::ui::widgets::{Button, ImportButton};
use leptos::prelude::*;

#[component]
pub(crate) fn DialogButton(#[prop(into)] dialog: ViewFn, #[prop(into)] label: Signal<String>) -> impl IntoView {
    let dialogs = use_dialogs();
    view! { <Button on_press=move || dialogs.open(dialog.clone()) label /> }
}

/// The ways by which a game, an army or a table comes from elsewhere.
#[component]
pub(crate) fn WaysIn() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <div class="row even">
            <ImportButton />
            <Button on_press=move || dialogs.open_late(Dialog::OpenLink) label="Open a link" />
            <Button on_press=move || dialogs.open_late(Dialog::Trash) label="Recently deleted" />
        </div>
    }
}
