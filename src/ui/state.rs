//! All that the screens show: the session, and what is on view besides.

use super::chart::Charts;
use super::local_store::LocalStore;
use super::piquet::CalculatorState;
use super::route::Route;
use super::view::{DialogContent, action};
use crate::browser::device::BrowserEvent;
use crate::browser::page::{self, HistoryStep};
use crate::map::{MapId, Viewpoint, current_map};
use crate::rules::dice::tray::Handful;
use crate::rules::piquet::GroupId;
use crate::rules::side::{Side, Sides};
use crate::rules::system::{Command, Game, Options, System};
use crate::save::library::GameId;
use crate::save::saved_game::SavedGame;
use crate::session::{Alert, Cover, Notice, Scope, Session};
use std::rc::Rc;

pub(super) type Dialog = Rc<dyn Fn(&State) -> DialogContent>;

/// What is on show besides the game itself. None of it is saved, and it starts afresh with each game.
#[derive(Default)]
pub(super) struct ViewState {
    /// With no cover open. [`State::viewpoint`] adds those that are.
    pub(super) viewpoint: Viewpoint,
    pub(super) charts: Charts,
    /// The scenario's parts are shown with their locks, and its terrain can be dragged.
    pub(super) editing: bool,
    /// How many further batches of a long list are shown.
    pub(super) more: usize,
    pub(super) search: String,
    /// The command group picked to deploy next.
    pub(super) group: Option<GroupId>,
    /// The briefing that is being shared, if it is not the whole game.
    pub(super) briefing: Option<Side>,
    pub(super) calculator: CalculatorState,
}

pub(super) struct State {
    pub(super) session: Session,
    pub(super) route: Route,
    pub(super) view_state: ViewState,
    pub(super) dialog: Option<Dialog>,
    /// The games deleted on this visit, for which Home offers Undo.
    pub(super) deleted: Vec<(GameId, String)>,
    pub(super) update_ready: bool,
    pub(super) tray: Handful,
}

/// As much of the open game as the view has to follow.
#[derive(Default, PartialEq)]
struct Followed {
    id: Option<GameId>,
    pages: usize,
    map: MapId,
}

impl State {
    pub(super) fn load() -> State {
        let mut state = State {
            session: Session::new(Box::new(LocalStore), page::now, page::seed()),
            route: Route::Home,
            view_state: ViewState::default(),
            dialog: None,
            deleted: Vec::new(),
            update_ready: false,
            tray: Handful { count: 2, sides: 6 },
        };
        let opening_alert = state.session.alert().cloned();
        page::drop_dialog_step();
        state.act(State::follow_address);
        if let Some(alert) = opening_alert.filter(|_| state.session.alert().is_none()) {
            state.session.warn(alert);
        }
        state
    }

    /// Makes a change, and then has the view and the address follow whatever became of the open game.
    pub(super) fn act(&mut self, change: impl FnOnce(&mut State)) {
        let before = self.followed();
        change(self);
        let after = self.followed();
        if let Route::Game(id, tab) = self.route
            && after.id != Some(id)
        {
            self.route = after.id.map_or(Route::Home, |id| Route::Game(id, tab));
            page::set_fragment(&self.route.fragment(), HistoryStep::Replace);
            if after.id.is_none() {
                self.session.go_home();
            }
        }
        let after = self.followed();
        if after.id != before.id {
            self.view_state = ViewState::default();
            self.view_state.viewpoint.facing = self.saved().and_then(|saved| saved.briefing).unwrap_or(Side::South);
        }
        if (after.id, after.map) != (before.id, before.map) {
            self.view_state.viewpoint.map = after.map;
        }
        if after != before {
            self.view_state.group = None;
            self.view_state.editing &= self.game().is_some_and(Game::is_untouched);
        }
    }

    fn followed(&self) -> Followed {
        let Some(saved) = self.saved() else { return Followed::default() };
        Followed { id: self.session.open_id(), pages: saved.journal.len(), map: current_map(saved.game()) }
    }

    pub(super) fn saved(&self) -> Option<&SavedGame> {
        self.session.saved()
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.session.game()
    }

    pub(super) fn can_play(&self) -> bool {
        self.session.can_play()
    }

    /// The class that gives something a side's colour.
    pub(super) fn colour(&self, side: Side) -> &'static str {
        self.game().map_or("", |game| game.colours()[side].name())
    }

    /// How the player is looking at the map.
    pub(super) fn viewpoint(&self) -> Viewpoint {
        Viewpoint {
            uncovered: Sides::each(|side| self.session.cover(side) == Cover::Open),
            ..self.view_state.viewpoint
        }
    }

    /// Whose options this screen shows: a game's own, or else the system's.
    pub(super) fn scope(&self, system: System) -> Scope {
        if matches!(self.route, Route::Game(..)) { Scope::Game } else { Scope::System(system) }
    }

    pub(super) fn options(&self, system: System) -> Options {
        self.session.options(self.scope(system)).unwrap_or_else(|| system.default_options())
    }

    pub(super) fn run(&mut self, command: impl Into<Command>) {
        self.session.send(command);
    }

    pub(super) fn run_and_close(&mut self, command: Command) {
        if self.session.send(command) && self.session.alert().is_none() {
            self.close();
        }
    }

    pub(super) fn react(&mut self, event: BrowserEvent) {
        match event {
            BrowserEvent::Used(number, value) => action::run(self, number, &value),
            BrowserEvent::Escape => self.dismiss(),
            BrowserEvent::Backdrop => self.close(),
            BrowserEvent::Moved => {
                self.dialog = self.dialog.take().filter(|_| page::is_on_dialog_step());
                if Route::parse(&page::fragment()) != Some(self.route) {
                    self.follow_address();
                }
            }
            BrowserEvent::Hidden => self.session.cover_up(),
            BrowserEvent::Stored(key) => self.session.other_tab_wrote(&key),
            BrowserEvent::UpdateReady => self.update_ready = true,
            BrowserEvent::FileChosen(file) => super::transfer::import(file),
            BrowserEvent::Dragged(place, across, down) => super::map::dragged(self, place, across, down),
            BrowserEvent::Copied => self.session.notify(Notice::Copied),
            BrowserEvent::CopyFailed => self.session.warn(Alert::CopyFailed),
            BrowserEvent::PictureFailed => self.session.warn(Alert::PictureFailed),
        }
    }

    pub(super) fn show(&mut self, dialog: Dialog) {
        page::add_dialog_step();
        self.dialog = Some(dialog);
        self.session.clear_messages();
    }

    pub(super) fn close(&mut self) {
        if self.dialog.take().is_some() {
            self.session.clear_messages();
            page::drop_dialog_step();
        }
    }

    /// Escape, or the dialog's Close button: gives up a roll that is being asked for, or else closes the dialog.
    pub(super) fn dismiss(&mut self) {
        if super::prompt::current(self).is_some() { super::prompt::cancel(self) } else { self.close() }
    }
}
