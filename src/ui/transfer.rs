//! Files, between the session and the browser.

use super::route::{Route, Tab};
use super::state::State;
use crate::browser::device;
use crate::browser::file::{self, ReadError};
use crate::browser::page::HistoryStep;
use crate::save::error::{FILE_LIMIT, LoadError, Medium};
use crate::session::{Alert, Download, Imported};

pub(super) fn download(file: impl Into<Option<Download>>) {
    if let Some(Download { name, json }) = file.into() {
        device::download(&name, "application/json", &json);
    }
}

pub(super) fn export_everything(state: &mut State) {
    download(state.session.export_everything());
}

pub(super) fn import(file: web_sys::File) {
    leptos::task::spawn_local(async move {
        let text = file::read_text(file, FILE_LIMIT).await;
        super::update(|state| match text {
            Ok(text) => show_import(state, &text),
            Err(ReadError::TooLarge) => {
                state.session.warn(Alert::CannotOpen { medium: Medium::File, error: LoadError::FileTooLarge })
            }
            Err(ReadError::Unreadable) => state.session.warn(Alert::FileUnreadable),
        });
    });
}

fn show_import(state: &mut State, text: &str) {
    match state.session.import(text) {
        Some(Imported::Game(id)) => state.go_with_messages(Route::Game(id, Tab::Map), HistoryStep::Add),
        Some(Imported::Other) if state.route == Route::Home => {
            state.go_with_messages(Route::Home, HistoryStep::Replace)
        }
        Some(Imported::Other) => state.go_with_messages(Route::Home, HistoryStep::Add),
        None => return,
    }
    device::persist();
}
