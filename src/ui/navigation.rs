//! Moving between screens, and taking up the game that an address names.

use super::piquet::CalculatorState;
use super::route::{Route, Tab};
use super::state::{State, ViewState};
use crate::browser::{device, page};
use crate::rules::side::Side;
use crate::save::library::OpenGame;
use crate::save::library::record::{GameId, Summary};
use crate::save::sharing::link;

impl State {
    pub(super) fn follow_address(&mut self) {
        let fragment = page::fragment();
        match Route::parse(&fragment) {
            Some(route) => self.arrive(route),
            None => {
                page::set_fragment("#/", true);
                self.arrive(Route::Home);
                if link::is_in(&fragment) {
                    self.open_link(&fragment, true);
                } else {
                    self.alert = Some(
                        "That address is not a page of Sandtable. If it was a link to a game, it is damaged.".into(),
                    );
                }
            }
        }
    }

    pub(super) fn go(&mut self, route: Route, replace: bool) {
        page::set_fragment(&route.fragment(), replace || page::is_on_dialog_step());
        self.arrive(route);
    }

    fn arrive(&mut self, route: Route) {
        (self.route, self.dialog, self.alert, self.toast) = (route, None, None, None);
        (self.view_state.more, self.view_state.search) = Default::default();
        self.cover_up();
        match route {
            Route::Game(id, _) => {
                if let Err(problem) = self.take_up(id) {
                    self.go(Route::Home, true);
                    self.alert = Some(problem);
                }
            }
            Route::Home => {
                self.list_games();
                let unfinished = |game: &&(GameId, Result<Summary, _>)| game.1.as_ref().is_ok_and(|it| !it.finished);
                while let Some(&(id, _)) = self.games.iter().find(unfinished)
                    && self.take_up(id).is_err()
                {
                    self.list_games();
                }
            }
            Route::Calculators => self.view_state.calculator = CalculatorState::default(),
            _ => {}
        }
    }

    pub(super) fn list_games(&mut self) {
        self.games = self.library.list();
        for (id, summary) in &mut self.games {
            if let Some((_, error)) = self.unopenable.iter().find(|(unopenable, _)| unopenable == id) {
                *summary = Err(error.clone());
            }
        }
    }

    /// Makes a stored game the open one.
    fn take_up(&mut self, id: GameId) -> Result<(), String> {
        if self.open.as_ref().is_none_or(|open| open.id != id) {
            let missing = || "That game is not on this device. To hand a game over, use its Share button.".into();
            let open = self.library.open(id).map_err(|error| {
                self.unopenable.push((id, error.clone()));
                if self.library.holds(id) { error.explain("save") } else { missing() }
            })?;
            self.hold(open);
        }
        Ok(())
    }

    fn hold(&mut self, open: OpenGame) {
        if let Some(mut previous) = self.open.take().filter(|previous| previous.id != open.id) {
            self.library.put_away(&mut previous);
        }
        self.view_state = ViewState::default();
        self.view_state.viewpoint.facing = open.saved.briefing.unwrap_or(Side::South);
        self.open = Some(open);
        self.after_change();
    }

    /// Shows a game that was just added to the library.
    pub(super) fn enter(&mut self, open: OpenGame, replace: bool) {
        let id = open.id;
        self.hold(open);
        self.go(Route::Game(id, Tab::Map), replace);
        device::persist();
        device::debounce();
    }
}
