//! The session, as a signal.

use super::select::memo;
use crate::browser::{device, time};
use crate::rules::system::Command;
use crate::session::{Alert, Session};
use crate::ui::local_store::LocalStore;
use crate::ui::stages::{Stages, Tap};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct SessionContext {
    session: RwSignal<Session, LocalStorage>,
    stages: Stages,
}

pub(crate) fn provide_session(stages: Stages) -> SessionContext {
    let session = RwSignal::new_local(Session::new(Box::new(LocalStore), time::now, device::seed()));
    let session = SessionContext { session, stages };
    provide_context(session);
    session
}

pub(crate) fn use_session() -> SessionContext {
    expect_context()
}

impl SessionContext {
    /// Whatever calls this is run again after every action. Most components want [`select`](Self::select).
    pub(crate) fn with<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.read())
    }

    pub(crate) fn with_untracked<T>(self, read: impl FnOnce(&Session) -> T) -> T {
        read(&self.session.read_untracked())
    }

    pub(crate) fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        part: impl Fn(&Session) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(move |_| self.with(&part))
    }

    /// The one way to change it. `action` must read no signal, since that signal may read the session.
    pub(crate) fn act<T>(self, action: impl FnOnce(&mut Session) -> T) -> T {
        action(&mut self.session.write())
    }

    pub(crate) fn send(self, command: impl Into<Command>) {
        self.stages.perform(Tap::Send(command.into()));
    }

    pub(crate) fn send_under_cover(self, command: impl Into<Command>) {
        self.stages.perform(Tap::SendUnderCover(command.into()));
    }

    pub(crate) fn warn(self, alert: Alert) {
        self.act(|session| session.warn(alert));
    }

    pub(crate) fn clear_messages(self) {
        if self.with_untracked(|session| session.alert().is_some() || session.notice().is_some()) {
            self.act(Session::clear_messages);
        }
    }
}
