//! The release that is waiting to be taken, if there is one.

use crate::browser::time::after_paint;
use crate::browser::updates::{self, Release};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct WaitingRelease(pub(crate) RwSignal<Option<Release>, LocalStorage>);

pub(crate) fn provide_updates() {
    let waiting = RwSignal::new_local(None);
    after_paint(move || updates::watch(move |release| waiting.set(Some(release))));
    provide_context(WaitingRelease(waiting));
}
