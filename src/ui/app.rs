//! The root component: the contexts that last as long as the app, and the page that the route names.

use super::context::{provide_dialogs, provide_router, provide_session};
use super::pages::{HomePage, provide_game_search};
use super::route::Route;
use super::stages::{WaitingNotice, provide_stages};
use super::widgets::{KeyedList, Show, provide_install_advice};
use crate::browser::splash;
use crate::session::Session;
use gloo_events::EventListener;
use leptos::prelude::*;
use leptos::task::spawn_local;

#[component]
pub(crate) fn App() -> impl IntoView {
    let stages = provide_stages();
    let session = provide_session(stages);
    let page = provide_router(session, provide_dialogs(session, stages), stages).page;
    provide_game_search();
    provide_install_advice();
    spawn_local(stages.load(page.get_untracked().is_some()));

    Effect::new(move |_| page.get().map(|_| splash::remove()));
    EventListener::new(&document(), "visibilitychange", move |_| {
        if document().hidden() {
            session.act(Session::cover_up);
        }
    })
    .forget();

    let page_at = move |route| if route == Route::Home { Some(HomePage().into_any()) } else { stages.page(route) };
    // The list gives each page an owner of its own, so the contexts that a page provides go when it does.
    view! {
        <div id="app">
            <KeyedList each=move || page.get() key=|page| page.fragment() children=page_at />
            <Show when=move || page.get().is_none()>
                <WaitingNotice />
            </Show>
        </div>
    }
}
