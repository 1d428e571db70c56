//! Files and text, between the session and the browser.

use super::router::Router;
use super::session::SessionContext;
use crate::browser::address::HistoryStep;
use crate::browser::files::file::{self, ReadError};
use crate::browser::files::{download, sharing};
use crate::save::error::{FILE_LIMIT, LoadError, Medium};
use crate::save::sharing::archive;
use crate::session::Imported;
use crate::session::{Alert, Download, Notice, Session};
use leptos::task::spawn_local;
use std::cell::Cell;

impl SessionContext {
    pub(crate) fn save_file(self, file: impl Into<Option<Download>>) {
        match file.into() {
            Some(Download { name, json, jpegs }) if jpegs.is_empty() => self.save_text(name, "application/json", json),
            Some(download) => spawn_local(self.save_zip(download)),
            None => {}
        }
    }

    /// A share sheet opens only soon after a tap. A zip that took too long for that is kept for the next try.
    async fn save_zip(self, download: Download) {
        thread_local! {
            static NOT_TAKEN: Cell<Option<(Download, gloo_file::File)>> = const { Cell::new(None) };
        }
        let zip = match NOT_TAKEN.take().filter(|(earlier, _)| *earlier == download) {
            Some((_, zip)) => Some(zip),
            None => self.zip_of(&download).await,
        };
        let Some(zip) = zip else { return self.warn(Alert::SaveFailed) };
        if download::save(&zip).await.is_err() {
            NOT_TAKEN.set(Some((download, zip)));
            self.warn(Alert::SaveFailed);
        }
    }

    pub(crate) fn save_text(self, name: String, media_type: &'static str, text: String) {
        spawn_local(async move {
            download::text(&name, media_type, &text).await.unwrap_or_else(|_| self.warn(Alert::SaveFailed))
        });
    }

    pub(crate) fn export_everything(self) {
        self.save_file(self.act(Session::export_everything));
    }

    pub(crate) fn send_link(self, title: String, link: String) {
        spawn_local(
            async move { sharing::send_link(&title, &link).await.unwrap_or_else(|_| self.warn(Alert::SendFailed)) },
        );
    }

    pub(crate) fn copy(self, text: String) {
        spawn_local(async move {
            match sharing::copy(&text).await {
                Ok(()) => self.act(|session| session.notify(Notice::Copied)),
                Err(_) => self.warn(Alert::CopyFailed),
            }
        });
    }

    pub(crate) async fn import(self, chosen: web_sys::File, router: Router) {
        let file = gloo_file::File::from(chosen.clone());
        let is_a_zip = file::starts_with(&file, archive::SIGNATURE).await;
        match if is_a_zip { self.import_zip(&file).await } else { self.import_json(chosen).await } {
            Ok(imported) => imported.into_iter().for_each(|it| router.show_imported(it, HistoryStep::Add)),
            Err(alert) => self.warn(alert),
        }
    }

    async fn import_json(self, chosen: web_sys::File) -> Result<Option<Imported>, Alert> {
        let text = file::read_text(chosen, FILE_LIMIT).await.map_err(|error| match error {
            ReadError::Unreadable => Alert::FileUnreadable,
            ReadError::TooLarge => Alert::CannotOpen { medium: Medium::File, error: LoadError::FileTooLarge },
        })?;
        Ok(self.act(|session| session.import(&text)))
    }
}
