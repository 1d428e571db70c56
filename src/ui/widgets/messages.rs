//! What the session has to tell the player.

use super::buttons::{Button, IconButton};
use super::icon::Icon;
use super::layout::Problem;
use super::show::Show;
use super::storage::StorageWarnings;
use crate::browser::device;
use crate::save::library::{StorageError, TrashId};
use crate::session::{Alert, Notice, Session};
use crate::ui::context::{OfflineCopy, Select, use_dialogs, use_router, use_session};
use crate::ui::route::Route;
use crate::ui::stages::{Tap, use_stages};
use leptos::prelude::*;
use std::time::Duration;

/// How long a notice stays, unless there is something to do about it.
const READING_TIME: Duration = Duration::from_secs(4);

/// The answer to the last tap. It floats over the screen, and so moves nothing.
#[component]
pub(crate) fn Messages() -> impl IntoView {
    let session = use_session();
    let alert = session.select(|session| session.alert().map(Alert::to_string));
    let problem = move |cause: String| {
        view! {
            <Problem cause>
                <IconButton icon=Icon::Close name="Dismiss" on_press=move || session.clear_messages() />
            </Problem>
        }
    };
    let notice = session.select(|session| session.notice().cloned());
    view! {
        <div class="messages">
            {move || alert.get().map(problem)}
            <div role="status">{move || notice.get().map(|notice| view! { <Toast notice /> })}</div>
        </div>
    }
}

#[component]
fn Toast(notice: Notice) -> impl IntoView {
    let (session, router, words) = (use_session(), use_router(), notice.to_string());
    let button = match notice {
        Notice::Deleted { id, .. } => {
            let put_back = move || session.act(|session| session.put_back(TrashId::Game(id)));
            view! { <Button name="Undo deletion" on_press=put_back label="Undo" /> }.into_any()
        }
        Notice::PlayedOn { link } => {
            let open = move || router.enter_new(|session| session.open_link_afresh(&link));
            view! { <Button on_press=open label="Open it as sent" /> }.into_any()
        }
        Notice::PositionOnly | Notice::Imported { unsaved: 1.., .. } | Notice::Imported { set_aside: 1.., .. } => {
            ().into_any()
        }
        _ => {
            if let Ok(timer) = set_timeout_with_handle(move || session.act(Session::clear_notice), READING_TIME) {
                on_cleanup(move || timer.clear());
            }
            return view! { <span class="toast">{words}</span> }.into_any();
        }
    };
    view! {
        <div class="notice">
            <span class="grow">{words}</span>
            {button}
            <IconButton icon=Icon::Close name="Dismiss" on_press=move || session.clear_messages() />
        </div>
    }
    .into_any()
}

/// "Got it" has been tapped. The advice goes at once, though the tap may wait to be saved.
#[derive(Clone, Copy)]
struct AdviceDismissed(RwSignal<bool>);

pub(crate) fn provide_install_advice() {
    provide_context(AdviceDismissed(RwSignal::new(false)));
}

#[component]
pub(crate) fn InstallAdvice() -> impl IntoView {
    let (stages, AdviceDismissed(is_dismissed)) = (use_stages(), expect_context());
    let is_due = use_session()
        .select(|session| device::may_lose_storage() && session.knows_settings() && !session.preferences().advised);
    let dismiss = move || {
        is_dismissed.set(true);
        stages.perform(Tap::DismissInstallAdvice);
    };
    view! {
        <Show when=move || is_due.get() && !is_dismissed.get()>
            <div class="notice">
                <span class="grow">
                    "Safari clears a site’s saved games after a week without a visit. To keep yours, "
                    {device::how_to_install()}
                    ". The installed app has its own storage, so move your games there with a backup, from Settings."
                </span>
                <Button on_press=dismiss label="Got it" />
            </div>
        </Show>
    }
}

#[component]
pub(crate) fn OfflineStatus() -> impl IntoView {
    let OfflineCopy { is_stored, .. } = expect_context();
    move || is_stored.get().then_some(" So does the whole app, which now works offline.")
}

/// Those that stay in view for as long as they are true.
#[component]
pub(crate) fn StandingNotices() -> impl IntoView {
    let (session, OfflineCopy { waiting, .. }) = (use_session(), expect_context());
    let dialogs = use_dialogs();
    // An update reloads the page. It is still the only way to save over what a newer version has stored.
    let would_lose_work = session.select(|it| it.storage_error().is_some_and(|error| error != StorageError::Newer));
    let offer = move |release: crate::browser::updates::Release| {
        view! {
            <div class="notice" role="status">
                <span class="grow">"A new version is ready. Your games are kept."</span>
                <button type="button" disabled=would_lose_work on:click=move |_| release.take()>
                    "Update"
                </button>
                <Button on_press=move || waiting.set(None) label="Later" />
            </div>
        }
    };
    let router = use_router();
    let needs_advice = router.route.select(move |route| matches!(route, Route::Game(..)) && router.came_by_link.get());
    view! {
        <div class="standing">
            // A dialog covers the page, and shows these itself.
            <Show when=move || dialogs.modals.get() == 0>
                <StorageWarnings />
            </Show>
            {move || waiting.get().map(offer)}
            <Show when=move || needs_advice.get()>
                <InstallAdvice />
            </Show>
        </div>
    }
}
