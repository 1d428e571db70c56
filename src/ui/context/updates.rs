//! The offline copy: whether it is whole, and any release that is waiting to replace it.

use crate::browser::time::after_paint;
use crate::browser::updates::{self, Release};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct OfflineCopy {
    pub(crate) is_stored: RwSignal<bool>,
    pub(crate) waiting: RwSignal<Option<Release>, LocalStorage>,
}

/// Registers the service worker. Wait until every stage is in, or the service worker's downloads would compete with theirs.
pub(crate) fn provide_updates() {
    let (is_stored, waiting) = (RwSignal::new(false), RwSignal::new_local(None));
    after_paint(move || {
        updates::watch(move |release| waiting.set(Some(release)));
        updates::when_stored(move || is_stored.set(true));
    });
    provide_context(OfflineCopy { is_stored, waiting });
}
