//! The route, kept in step with the browser's address and history, and with the session's open game.

use super::dialogs::DialogContext;
use super::session::SessionContext;
use crate::browser::address::{self, HistoryStep};
use crate::browser::device;
use crate::rules::system::Belonging;
use crate::save::library::GameId;
use crate::save::sharing::link;
use crate::session::{Alert, Imported, Scope, Session};
use crate::ui::route::{MakerTab, Route, Tab};
use leptos::ev;
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub(crate) struct Router {
    session: SessionContext,
    dialogs: DialogContext,
    pub(crate) route: Memo<Route>,
    /// A game was opened from the address, so the player may never have seen Home.
    pub(crate) came_by_link: RwSignal<bool>,
    destination: RwSignal<(Route, HistoryStep)>,
    /// The address that Back is on its way to, from a dialog that has closed. The history is left alone until then.
    returning_to: RwSignal<Option<String>>,
    /// How far Home was scrolled when it was left.
    home_scroll: StoredValue<f64>,
}

pub(crate) fn provide_router(session: SessionContext, dialogs: DialogContext) -> Router {
    let destination = RwSignal::new((Route::Home, HistoryStep::Replace));
    let route = Memo::new(move |_| destination.get().0);
    let (returning_to, home_scroll) = (RwSignal::new(None), StoredValue::new(0.0));
    let router =
        Router { session, dialogs, route, came_by_link: RwSignal::new(false), destination, returning_to, home_scroll };
    provide_context(router);

    address::stop_restoring_scroll();
    router.follow_address();
    window_event_listener(ev::popstate, move |_| router.on_history_moved());
    window_event_listener(ev::hashchange, move |_| router.on_history_moved());
    Effect::new(move || router.write_history());
    Effect::new(move || router.follow_open_game());
    Effect::watch(move || route.get(), move |&route, _, _| router.scroll_for(route), false);
    router
}

pub(crate) fn use_router() -> Router {
    expect_context()
}

impl Router {
    pub(crate) fn go(self, route: Route) {
        self.session.clear_messages();
        self.show(route, HistoryStep::Add);
    }

    /// Leaves no step for Back.
    pub(crate) fn replace(self, route: Route) {
        self.show(route, HistoryStep::Replace);
    }

    /// Adds a game to the library and shows it, with whatever the session has to say of it.
    pub(crate) fn enter_new(self, add: impl FnOnce(&mut Session) -> Option<GameId>) {
        self.session.clear_messages();
        if let Some(id) = self.session.act(add) {
            self.show_imported(Imported::Game(id), HistoryStep::Add);
        }
    }

    /// One game, army, table or maker is opened. Anything else leads Home.
    pub(crate) fn show_imported(self, imported: Imported, step: HistoryStep) {
        let route = match imported {
            Imported::Game(id) => Route::Game(id, Tab::Battle),
            Imported::Belonging(id) => self.session.with_untracked(|it| match it.settings().belongings.get(id) {
                Some(Belonging::Army(_)) => Route::Army(id),
                Some(Belonging::Maker(_)) => Route::Maker(id, MakerTab::Options),
                _ => Route::Tables,
            }),
            Imported::Other => Route::Home,
        };
        self.show(route, step);
        device::persist_storage();
    }

    pub(crate) fn roll(self, scope: Scope) {
        self.enter_new(|session| session.roll(scope));
    }

    pub(crate) fn show(self, route: Route, step: HistoryStep) {
        device::leave_field();
        if self.route.get_untracked() == Route::Home {
            self.home_scroll.set_value(window().scroll_y().unwrap_or_default());
        }
        let is_open = self.session.act(|session| match route {
            Route::Game(id, _) => session.enter_game(id),
            Route::Home => {
                session.go_home();
                true
            }
            Route::Army(id) if session.settings().belongings.army(id).is_none() => {
                session.warn(Alert::ArmyNotHere);
                false
            }
            _ => {
                session.leave_game();
                true
            }
        });
        if !is_open {
            return self.replace(Route::Home);
        }
        self.dialogs.current.set(None);
        self.destination.set((route, step));
    }

    fn follow_address(self) {
        let fragment = address::fragment();
        if let Some(route) = Route::parse(&fragment) {
            return self.replace(route);
        }
        self.replace(Route::Home);
        if !link::is_in(&fragment) {
            self.session.warn(Alert::UnknownAddress);
        } else if let Some(imported) = self.session.act(|session| session.open_link(&fragment)) {
            self.came_by_link.set(true);
            self.show_imported(imported, HistoryStep::Replace);
        }
    }

    fn on_history_moved(self) {
        if self.returning_to.write().take() == Some(address::fragment()) {
            return;
        }
        if !address::is_on_dialog_step() {
            self.dialogs.close();
        }
        if Route::parse(&address::fragment()) != Some(self.route.get_untracked()) {
            self.session.clear_messages();
            self.follow_address();
        }
    }

    fn write_history(self) {
        let ((route, step), has_dialog) = (self.destination.get(), self.dialogs.current.with(Option::is_some));
        if self.returning_to.read().is_some() {
            return;
        }
        if Route::parse(&address::fragment()) != Some(route) {
            let step = if address::is_on_dialog_step() { HistoryStep::Replace } else { step };
            address::set_fragment(&route.fragment(), step);
        }
        match (has_dialog, address::is_on_dialog_step()) {
            (true, false) => address::add_dialog_step(),
            (false, true) => {
                self.returning_to.set(Some(address::fragment()));
                address::drop_dialog_step();
            }
            _ => {}
        }
    }

    /// The game on screen can be deleted, or go on under another id.
    fn follow_open_game(self) {
        let open = self.session.with(Session::open_id);
        if let Route::Game(id, tab) = self.route.get_untracked()
            && open != Some(id)
        {
            self.replace(open.map_or(Route::Home, |id| Route::Game(id, tab)));
        }
    }

    fn scroll_for(self, route: Route) {
        let top = if route == Route::Home { self.home_scroll.get_value() } else { 0.0 };
        request_animation_frame(move || window().scroll_to_with_x_and_y(0.0, top));
    }
}
