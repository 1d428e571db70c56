//! Moving between screens, and telling the session where the player is.

use super::piquet::CalculatorState;
use super::route::{Route, Tab};
use super::state::State;
use crate::browser::device;
use crate::browser::page::{self, HistoryStep};
use crate::rules::system::System;
use crate::save::library::GameId;
use crate::save::sharing::link;
use crate::session::Alert;

impl State {
    pub(super) fn follow_address(&mut self) {
        let fragment = page::fragment();
        if let Some(route) = Route::parse(&fragment) {
            return self.arrive(route);
        }
        self.go(Route::Home, HistoryStep::Replace);
        if !link::is_in(&fragment) {
            self.session.warn(Alert::UnknownAddress);
        } else if let Some(id) = self.session.open_link(&fragment) {
            self.enter(id, HistoryStep::Replace);
        }
    }

    pub(super) fn go(&mut self, route: Route, step: HistoryStep) {
        self.set_address(route, step);
        self.arrive(route);
    }

    /// The same, with what the session has just had to say still on show.
    pub(super) fn go_with_messages(&mut self, route: Route, step: HistoryStep) {
        self.set_address(route, step);
        self.show_route(route);
    }

    fn set_address(&self, route: Route, step: HistoryStep) {
        page::set_fragment(&route.fragment(), if page::is_on_dialog_step() { HistoryStep::Replace } else { step });
    }

    fn arrive(&mut self, route: Route) {
        self.session.clear_messages();
        self.show_route(route);
    }

    fn show_route(&mut self, route: Route) {
        (self.route, self.dialog) = (route, None);
        (self.view_state.more, self.view_state.search) = Default::default();
        match route {
            Route::Game(id, _) if self.session.enter_game(id) => {}
            Route::Game(..) => self.go_with_messages(Route::Home, HistoryStep::Replace),
            Route::Home => self.session.go_home(),
            _ => self.session.leave_game(),
        }
        if route == Route::Calculators {
            self.view_state.calculator = CalculatorState::default();
        }
    }

    /// Shows a game that was just added to the library.
    pub(super) fn enter(&mut self, id: GameId, step: HistoryStep) {
        self.go(Route::Game(id, Tab::Map), step);
        device::persist();
        device::debounce();
    }

    pub(super) fn roll(&mut self, system: System) {
        if let Some(id) = self.session.roll(system) {
            self.enter(id, HistoryStep::Add);
        }
    }
}
