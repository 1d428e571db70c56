//! All that the screens show, and how it answers what happens.

use super::chart::Charts;
use super::local_store::LocalStore;
use super::piquet::CalculatorState;
use super::route::Route;
use super::view::{DialogContent, action};
use crate::browser::device::BrowserEvent;
use crate::browser::page;
use crate::map::Viewpoint;
use crate::rules::dice::AppDice;
use crate::rules::dice::tray::Handful;
use crate::rules::piquet::GroupId;
use crate::rules::side::{Side, Sides};
use crate::rules::system::{Game, Options};
use crate::rules::words::capital;
use crate::save::error::LoadError;
use crate::save::library::record::{GameId, Summary, parse_key};
use crate::save::library::{Deleted, Library, OpenGame};
use crate::save::saved_game::SavedGame;
use crate::save::settings::{self, Settings};
use std::rc::Rc;

pub(super) type Dialog = Rc<dyn Fn(&State) -> DialogContent>;

/// What is on show besides the game itself. None of it is saved, and it starts afresh with each game.
#[derive(Default)]
pub(super) struct ViewState {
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
    pub(super) route: Route,
    pub(super) library: Library,
    /// The saved games, as last listed.
    pub(super) games: Vec<(GameId, Result<Summary, LoadError>)>,
    /// Those whose listing reads, but which were found not to open.
    pub(super) unopenable: Vec<(GameId, LoadError)>,
    pub(super) open: Option<OpenGame>,
    pub(super) settings: Settings,
    pub(super) dice: AppDice,
    pub(super) view_state: ViewState,
    pub(super) dialog: Option<Dialog>,
    /// A problem, shown until it is dismissed or something else is done.
    pub(super) alert: Option<String>,
    /// What was just done, where that is not plain to see.
    pub(super) toast: Option<String>,
    pub(super) deleted: Vec<Deleted>,
    pub(super) update_ready: bool,
    pub(super) tray: Handful,
}

impl State {
    pub(super) fn load() -> State {
        let library = Library::new(Box::new(LocalStore), page::now);
        let settings = Settings::load(library.store());
        let mut state = State {
            route: Route::Home,
            library,
            games: Vec::new(),
            unopenable: Vec::new(),
            open: None,
            settings: settings.clone().unwrap_or_default(),
            dice: AppDice::seeded(page::seed()),
            view_state: ViewState::default(),
            dialog: None,
            alert: None,
            toast: None,
            deleted: Vec::new(),
            update_ready: false,
            tray: Handful { count: 2, sides: 6 },
        };
        page::drop_dialog_step();
        state.follow_address();
        let unreadable =
            |_| "Your settings could not be read, so the defaults are in use. The old ones are kept.".into();
        state.alert = state.alert.take().or(settings.err().map(unreadable));
        state
    }

    pub(super) fn saved(&self) -> Option<&SavedGame> {
        self.open.as_ref().map(|open| &open.saved)
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.saved().map(SavedGame::game)
    }

    /// The class that gives something a side's colour.
    pub(super) fn colour(&self, side: Side) -> &'static str {
        self.game().map_or("", |game| game.colours()[side].name())
    }

    /// Whether the open game takes commands, as a briefing does not.
    pub(super) fn can_play(&self) -> bool {
        self.saved().is_some_and(|saved| saved.briefing.is_none())
    }

    pub(super) fn react(&mut self, event: &BrowserEvent) {
        match event {
            BrowserEvent::Used(number, value) => action::run(self, *number, value),
            BrowserEvent::Escape => self.dismiss(),
            BrowserEvent::Backdrop => self.close(),
            BrowserEvent::Moved => {
                self.dialog = self.dialog.take().filter(|_| page::is_on_dialog_step());
                if Route::parse(&page::fragment()) != Some(self.route) {
                    self.follow_address();
                }
            }
            BrowserEvent::Hidden => self.cover_up(),
            BrowserEvent::Stored(key) => self.notice_other_tab(key),
            BrowserEvent::UpdateReady => self.update_ready = true,
            BrowserEvent::File(bytes) => self.import(bytes.as_deref()),
            BrowserEvent::Dragged(place, across, down) => super::map::dragged(self, *place, *across, *down),
            BrowserEvent::Done(news) => self.toast = Some(news.clone()),
            BrowserEvent::Failed(problem) => self.alert = Some(problem.clone()),
        }
    }

    fn notice_other_tab(&mut self, key: &str) {
        if key == settings::key() {
            self.settings = Settings::load(self.library.store()).unwrap_or_else(|_| self.settings.clone());
        } else if self.route == Route::Home && parse_key(key).is_some() {
            self.list_games();
        }
        if let Some(open) = self.open.as_mut().filter(|open| parse_key(key).is_some_and(|(id, _)| id == open.id))
            && self.library.is_behind(open)
            && self.library.catch_up(open)
            && matches!(self.route, Route::Game(..))
        {
            self.alert = Some("This game was changed in another tab, and is shown as it now stands.".into());
            self.after_change();
        }
    }

    pub(super) fn cover_up(&mut self) {
        self.view_state.viewpoint.uncovered = Sides::default();
    }

    pub(super) fn show(&mut self, dialog: Dialog) {
        page::add_dialog_step();
        (self.dialog, self.alert, self.toast) = (Some(dialog), None, None);
    }

    pub(super) fn close(&mut self) {
        if self.dialog.take().is_some() {
            (self.alert, self.toast) = (None, None);
            page::drop_dialog_step();
        }
    }

    /// Escape, or the dialog's Close button: gives up a roll that is being asked for, or else closes the dialog.
    pub(super) fn dismiss(&mut self) {
        if super::prompt::request(self).is_some() { super::prompt::cancel(self) } else { self.close() }
    }

    pub(super) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings);
        let unsaved = |_| {
            "That setting could not be saved, since this browser’s storage is full or blocked. It holds until you close the app.".into()
        };
        self.alert = self.settings.save(self.library.store()).err().map(unsaved);
    }

    /// Takes new options for the next roll, unless they would make play impossible.
    pub(super) fn set_options(&mut self, options: Options) {
        match options.shared().check() {
            Ok(()) => self.change_settings(&|settings| settings.set_options(options.clone())),
            Err(flaw) => self.alert = Some(capital(flaw.0) + "."),
        }
    }
}
