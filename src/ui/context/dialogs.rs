//! Which dialog is open.

use super::session::SessionContext;
use crate::browser::device;
use crate::rules::system::Command;
use crate::ui::dialogs::Dialog;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct DialogContext {
    session: SessionContext,
    pub(crate) current: RwSignal<Option<Dialog>>,
    /// How many modals are on the screen. A prompt for real dice is one, though nobody opens it.
    pub(crate) modals: RwSignal<usize>,
}

pub(crate) fn provide_dialogs(session: SessionContext) -> DialogContext {
    let dialogs = DialogContext { session, current: RwSignal::new(None), modals: RwSignal::new(0) };
    provide_context(dialogs);
    dialogs
}

pub(crate) fn use_dialogs() -> DialogContext {
    expect_context()
}

impl DialogContext {
    pub(crate) fn open(self, dialog: impl Into<Dialog>) {
        self.show(Some(dialog.into()));
    }

    pub(crate) fn close(self) {
        if self.current.get_untracked().is_some() {
            self.show(None);
        }
    }

    /// For a command that finishes a dialog's job. It stays open on a refusal.
    pub(crate) fn send_and_close(self, command: impl Into<Command>) {
        if self.session.act(|session| session.send(command) && session.alert().is_none()) {
            self.close();
        }
    }

    fn show(self, dialog: Option<Dialog>) {
        self.session.clear_messages();
        device::leave_field();
        self.current.set(dialog);
    }
}
