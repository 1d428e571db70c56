//! The root component: the contexts that last as long as the app, and the page that the route names.

use super::context::{Select, SessionContext, provide_dialogs, provide_router, provide_session, provide_updates};
use super::pages::{CutOutsPage, GamePages, HomePage, OptionsPage, RulesPage, SettingsPage, provide_game_search};
use super::route::Route;
use super::systems::{CalculatorsPage, MakerPage, NewMakerPage, fetch_shipped_makers};
use crate::browser::device;
use crate::browser::wake_lock::WakeLock;
use crate::save::library::Effort;
use crate::session::{Scope, Session};
use crate::ui::pages::{ArmiesPage, ArmyPage, ReferenceSheetPage, TablesPage};
use crate::ui::widgets::KeyedList;
use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;

const RETRY_MILLISECONDS: u32 = 3000;

#[component]
pub(crate) fn App() -> impl IntoView {
    let session = provide_session();
    let router = provide_router(session, provide_dialogs(session));
    provide_updates();
    provide_game_search();
    follow_the_browser(session);
    fetch_shipped_makers(session);

    // The list gives each page an owner of its own, so the contexts that a page provides go when it does.
    let page = router.route.select(|route| route.page());
    view! {
        <div id="app">
            <KeyedList each=move || [page.get()] key=|page| page.fragment() children=page_at />
        </div>
    }
}

fn page_at(route: Route) -> AnyView {
    match route {
        Route::Home => view! { <HomePage /> }.into_any(),
        Route::Options(system) => view! { <OptionsPage scope=Scope::System(system) system /> }.into_any(),
        Route::Armies => view! { <ArmiesPage /> }.into_any(),
        Route::Army(id) => view! { <ArmyPage id /> }.into_any(),
        Route::NewMaker => view! { <NewMakerPage /> }.into_any(),
        Route::Maker(id, tab) => view! { <MakerPage id tab /> }.into_any(),
        Route::Tables => view! { <TablesPage /> }.into_any(),
        Route::Settings => view! { <SettingsPage /> }.into_any(),
        Route::Rules(system) => view! { <RulesPage scope=Scope::System(system) system /> }.into_any(),
        Route::CutOuts(system) => view! { <CutOutsPage system /> }.into_any(),
        Route::Sheet(system) => view! { <ReferenceSheetPage system /> }.into_any(),
        Route::Calculators => view! { <CalculatorsPage /> }.into_any(),
        Route::Game(id, _) => view! { <GamePages id /> }.into_any(),
    }
}

fn follow_the_browser(session: SessionContext) {
    let is_hidden = RwSignal::new(document().hidden());
    gloo_events::EventListener::new(&document(), "visibilitychange", move |_| {
        is_hidden.set(document().hidden());
        if document().hidden() {
            session.act(Session::cover_up);
        }
    })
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
