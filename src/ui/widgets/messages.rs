//! What the session has to tell the player.

use super::buttons::{Button, IconButton};
use super::icon::Icon;
use super::layout::Problem;
use crate::browser::device;
use crate::save::library::{StorageError, TrashId};
use crate::session::{Alert, Notice, Session};
use crate::ui::context::{Select, WaitingRelease, use_router, use_session};
use crate::ui::route::Route;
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
            view! {
                <Button name="Undo deletion" on_press=put_back>
                    "Undo"
                </Button>
            }
            .into_any()
        }
        Notice::PlayedOn { link } => {
            let open = move || session.act(|session| session.open_link_afresh(&link)).map_or((), |id| router.enter(id));
            view! { <Button on_press=open>"Open it as sent"</Button> }.into_any()
        }
        Notice::Imported { unsaved: 1.., .. } | Notice::Imported { set_aside: 1.., .. } => ().into_any(),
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

#[component]
pub(crate) fn InstallAdvice() -> impl IntoView {
    let session = use_session();
    let is_advised = session.select(|session| session.settings().advised);
    view! {
        <Show when=move || !is_advised.get() && device::may_lose_storage()>
            <div class="notice">
                <span class="grow">
                    "Safari clears a site’s saved games after a week without a visit. To keep yours, "
                    {device::how_to_install()} ". The installed app has its own storage, so move games there by link or backup."
                </span>
                <Button on_press=move || session.act(Session::dismiss_install_advice)>"Got it"</Button>
            </div>
        </Show>
    }
}

/// Those that stay in view for as long as they are true.
#[component]
pub(crate) fn StandingNotices() -> impl IntoView {
    let (session, WaitingRelease(waiting)) = (use_session(), expect_context());
    let unsaved = session.select(Session::storage_error);
    let warning = move |error| {
        let cause = match error {
            StorageError::Full => {
                "This browser’s storage is full, so your game is not saved. Export it, or delete old games."
            }
            StorageError::Blocked => {
                "This browser blocks storage, so your game is not saved. Export it before you close the app."
            }
        };
        view! {
            <Problem cause>
                <Button on_press=move || session.export_everything()>"Back up now"</Button>
            </Problem>
        }
    };
    let offer = move |release: crate::browser::updates::Release| {
        view! {
            <div class="notice" role="status">
                <span class="grow">"A new version is ready. Your games are kept."</span>
                <button type="button" disabled=move || unsaved.get().is_some() on:click=move |_| release.take()>
                    "Update"
                </button>
                <Button on_press=move || waiting.set(None)>"Later"</Button>
            </div>
        }
    };
    let router = use_router();
    let needs_advice = router.route.select(move |route| matches!(route, Route::Game(..)) && router.came_by_link.get());
    view! {
        <div class="standing">
            {move || unsaved.get().map(warning)} {move || waiting.get().map(offer)}
            <Show when=move || needs_advice.get()>
                <InstallAdvice />
            </Show>
        </div>
    }
}
