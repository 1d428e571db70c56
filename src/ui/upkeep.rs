//! Keeping the session in step with the browser: other tabs, a store that was full, and the wake lock.

use crate::browser::device;
use crate::browser::wake_lock::WakeLock;
use crate::save::library::Effort;
use crate::session::Session;
use crate::ui::context::SessionContext;
use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;

const RETRY_MILLISECONDS: u32 = 3000;

pub(super) fn follow_the_browser(session: SessionContext) {
    let is_hidden = RwSignal::new(document().hidden());
    gloo_events::EventListener::new(&document(), "visibilitychange", move |_| is_hidden.set(document().hidden()))
        .forget();
    window_event_listener(ev::storage, move |event| {
        session.act(|session| session.other_tab_wrote(&event.key().unwrap_or_default()));
    });
    let retry = move || session.act(|session| session.retry_saving(Effort::FreeRoomOnly));
    let is_unsaved = session.select(|session| session.storage_error().is_some());
    window_event_listener(ev::pagehide, move |_| {
        device::leave_field();
        if is_unsaved.get_untracked() {
            retry();
        }
    });
    // No event says that room has been freed, so the store is tried every few seconds until all is saved.
    Effect::new(move |_| is_unsaved.get().then(|| Interval::new(RETRY_MILLISECONDS, retry)));

    // An effect keeps its value until it next runs. A hidden page loses its lock, and has to ask again.
    let wants_lock = session.select(Session::wants_screen_awake);
    Effect::new(move |_| (wants_lock.get() && !is_hidden.get()).then(WakeLock::request));
}
