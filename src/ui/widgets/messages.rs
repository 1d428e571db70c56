//! What the session has to tell the player.

use super::buttons::{Button, IconButton};
use super::icon::Icon;
use super::layout::Problem;
use crate::save::library::{StorageError, TrashId};
use crate::session::{Alert, Notice, Session};
use crate::ui::context::{WaitingRelease, use_session};
use leptos::prelude::*;
use std::time::Duration;

/// How long a notice stays, unless it has a button.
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
    let (session, words) = (use_session(), notice.to_string());
    if let Notice::Deleted { id, .. } = notice {
        let put_back = move || session.act(|session| session.put_back(TrashId::Game(id)));
        return view! {
            <div class="notice">
                <span class="grow">{words}</span>
                <Button name="Undo deletion" on_press=put_back>
                    "Undo"
                </Button>
                <IconButton icon=Icon::Close name="Dismiss" on_press=move || session.clear_messages() />
            </div>
        }
        .into_any();
    }
    if let Ok(timer) = set_timeout_with_handle(move || session.act(Session::clear_notice), READING_TIME) {
        on_cleanup(move || timer.clear());
    }
    view! { <span class="toast">{words}</span> }.into_any()
}

/// Those that stay in view for as long as they are true.
#[component]
pub(crate) fn StandingNotices() -> impl IntoView {
    let (session, WaitingRelease(release)) = (use_session(), expect_context());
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
                <span class="grow">"A new version is ready. Your games are kept, and it can wait."</span>
                <button type="button" disabled=move || unsaved.get().is_some() on:click=move |_| release.take()>
                    "Update"
                </button>
            </div>
        }
    };
    view! { <div class="standing">{move || unsaved.get().map(warning)}{move || release.get().map(offer)}</div> }
}
