//! All that the screens show, and the actions that every screen shares.

use super::chart::Charts;
use super::local_store::LocalStore;
use super::piquet::Calculator;
use super::route::{Route, Tab};
use super::view::{Sheet, action};
use crate::browser::device::{self, Happening};
use crate::browser::page;
use crate::map;
use crate::rules::dice::AppDice;
use crate::rules::game::{Command, Game, Options};
use crate::rules::side::{Side, Sides};
use crate::rules::tape::{Roller, Tape};
use crate::rules::words::capital;
use crate::save::fault::Fault;
use crate::save::history::{Change, Saved};
use crate::save::library::{Deleted, Id, Library, Open, Outcome, Summary, parse_key};
use crate::save::link;
use crate::save::settings::{self, Settings};
use std::rc::Rc;

pub(super) type Dialog = Rc<dyn Fn(&State) -> Sheet>;

/// What is on show besides the game itself. None of it is saved, and it starts afresh with each game.
#[derive(Default)]
pub(super) struct Desk {
    pub(super) view: map::View,
    pub(super) charts: Charts,
    /// The scenario's parts are shown with their locks, and its terrain can be dragged.
    pub(super) editing: bool,
    /// How many further batches of a long list are shown.
    pub(super) more: usize,
    pub(super) search: String,
    /// The command group picked to deploy next.
    pub(super) group: Option<usize>,
    /// The briefing that is being shared, if it is not the whole game.
    pub(super) briefing: Option<Side>,
    pub(super) calculator: Calculator,
}

pub(super) struct State {
    pub(super) route: Route,
    pub(super) library: Library,
    /// The saved games, as last listed.
    pub(super) games: Vec<(Id, Result<Summary, Fault>)>,
    /// Those whose listing reads, but which were found not to open.
    unopenable: Vec<(Id, Fault)>,
    pub(super) open: Option<Open>,
    pub(super) settings: Settings,
    pub(super) dice: AppDice,
    pub(super) desk: Desk,
    pub(super) dialog: Option<Dialog>,
    /// A problem, shown until it is dismissed or something else is done.
    pub(super) alert: Option<String>,
    /// What was just done, where that is not plain to see.
    pub(super) toast: Option<String>,
    pub(super) deleted: Vec<Deleted>,
    pub(super) update_ready: bool,
    /// The number and the sides of the dice in the tray.
    pub(super) tray: (u8, u8),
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
            desk: Desk::default(),
            dialog: None,
            alert: None,
            toast: None,
            deleted: Vec::new(),
            update_ready: false,
            tray: (2, 6),
        };
        page::drop_dialog_step();
        state.follow_address();
        let unreadable =
            |_| "Your settings could not be read, so the defaults are in use. The old ones are kept.".into();
        state.alert = state.alert.take().or(settings.err().map(unreadable));
        state
    }

    pub(super) fn saved(&self) -> Option<&Saved> {
        self.open.as_ref().map(|open| &open.saved)
    }

    pub(super) fn game(&self) -> Option<&Game> {
        self.saved().map(Saved::game)
    }

    /// The class that gives something a side's colour.
    pub(super) fn colour(&self, side: Side) -> &'static str {
        self.game().map_or("", |game| game.colours()[side].name())
    }

    /// Whether the open game takes commands, as a briefing does not.
    pub(super) fn can_play(&self) -> bool {
        self.saved().is_some_and(|saved| saved.briefing.is_none())
    }

    pub(super) fn react(&mut self, happening: &Happening) {
        match happening {
            Happening::Used(number, value) => action::run(self, *number, value),
            Happening::Escape => self.dismiss(),
            Happening::Backdrop => self.close(),
            Happening::Moved => {
                self.dialog = self.dialog.take().filter(|_| page::is_on_dialog_step());
                if Route::parse(&page::fragment()) != Some(self.route) {
                    self.follow_address();
                }
            }
            Happening::Hidden => self.cover_up(),
            Happening::Stored(key) => self.notice_other_tab(key),
            Happening::UpdateReady => self.update_ready = true,
            Happening::File(bytes) => self.import(bytes.as_deref()),
            Happening::Dragged(place, across, down) => super::map::dragged(self, *place, *across, *down),
            Happening::Done(news) => self.toast = Some(news.clone()),
            Happening::Failed(problem) => self.alert = Some(problem.clone()),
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

    fn follow_address(&mut self) {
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
        (self.desk.more, self.desk.search) = Default::default();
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
                let unfinished = |game: &&(Id, Result<Summary, _>)| game.1.as_ref().is_ok_and(|it| !it.finished);
                while let Some(&(id, _)) = self.games.iter().find(unfinished)
                    && self.take_up(id).is_err()
                {
                    self.list_games();
                }
            }
            Route::Calculators => self.desk.calculator = Calculator::default(),
            _ => {}
        }
    }

    pub(super) fn list_games(&mut self) {
        self.games = self.library.list();
        for (id, summary) in &mut self.games {
            if let Some((_, fault)) = self.unopenable.iter().find(|(unopenable, _)| unopenable == id) {
                *summary = Err(fault.clone());
            }
        }
    }

    /// Makes a stored game the open one.
    fn take_up(&mut self, id: Id) -> Result<(), String> {
        if self.open.as_ref().is_none_or(|open| open.id != id) {
            let missing = || "That game is not on this device. To hand a game over, use its Share button.".into();
            let open = self.library.open(id).map_err(|fault| {
                self.unopenable.push((id, fault.clone()));
                if self.library.holds(id) { fault.explain("save") } else { missing() }
            })?;
            self.hold(open);
        }
        Ok(())
    }

    fn hold(&mut self, open: Open) {
        if let Some(mut previous) = self.open.take().filter(|previous| previous.id != open.id) {
            self.library.put_away(&mut previous);
        }
        self.desk = Desk::default();
        self.desk.view.facing = open.saved.briefing.unwrap_or(Side::South);
        self.open = Some(open);
        self.after_change();
    }

    /// Shows a game that was just added to the library.
    pub(super) fn enter(&mut self, open: Open, replace: bool) {
        let id = open.id;
        self.hold(open);
        self.go(Route::Game(id, Tab::Map), replace);
        device::persist();
        device::rest();
    }

    /// Rolls a new game, named for its system.
    pub(super) fn roll(&mut self, options: Options) {
        let system = options.system();
        let is_free = |name: &String| {
            self.games.iter().all(|(_, summary)| summary.as_ref().is_ok_and(|it| it.name != *name) || summary.is_err())
        };
        let name = (1..).map(|number: u32| format!("{system} {number}")).find(is_free).unwrap_or_default();
        match Saved::roll(name, options, self.settings.roller, &mut self.dice) {
            Ok(saved) => {
                let open = self.library.add(saved);
                self.enter(open, false);
            }
            Err(reason) => self.alert = Some(reason),
        }
    }

    #[inline(never)]
    pub(super) fn run(&mut self, command: impl Into<Command>) {
        self.run_from(command.into(), Tape::default(), self.settings.roller);
    }

    /// Rolls all that is not locked in the open scenario.
    pub(super) fn roll_again(&mut self) {
        if let Some(options) = self.game().map(Game::options) {
            self.run(Command::Roll(options.into()));
        }
    }

    pub(super) fn run_and_close(&mut self, command: Command) {
        self.run(command);
        if self.alert.is_none() {
            self.close();
        }
    }

    pub(super) fn run_from(&mut self, command: Command, tape: Tape, roller: Roller) {
        match self.open.as_ref().map(|open| open.saved.attempt(command, tape, roller, &mut self.dice)) {
            Some(Ok(change)) => self.change(change),
            Some(Err(reason)) => self.alert = Some(reason),
            None => {}
        }
    }

    pub(super) fn change(&mut self, change: Change) {
        let Some(open) = &mut self.open else { return };
        let field = |open: &Open| super::three_table::field_of(open.saved.game());
        let before = field(open);
        let outcome = self.library.change(open, change);
        if before != field(open) {
            self.desk.view.field = field(open);
        }
        (self.toast, self.desk.group) = (None, None);
        self.desk.editing &= open.saved.game().is_untouched();
        if let Route::Game(id, tab) = self.route
            && id != open.id
        {
            self.route = Route::Game(open.id, tab);
            page::set_fragment(&self.route.fragment(), true);
        }
        self.alert = match outcome {
            Outcome::Made => None,
            Outcome::Overtaken => Some(
                "This game was changed in another tab, so that tap was not made. It is shown as it now stands.".into(),
            ),
            Outcome::Unreadable => Some("That step of the game is damaged, so the game stays as it is.".into()),
            Outcome::Continued => {
                Some(format!("Play goes on in a new saved game, “{}”. The old one is kept as it was.", open.saved.name))
            }
        };
    }

    fn after_change(&mut self) {
        self.cover_up();
        self.desk.view.field = self.game().map_or(self.desk.view.field, super::three_table::field_of);
    }

    pub(super) fn step(&mut self, change: Change) {
        let (verb, title) = match change {
            Change::Undone => ("Undid", self.saved().and_then(Saved::undoable)),
            _ => ("Redid", self.saved().and_then(Saved::redoable)),
        };
        let news = title.map(|title| format!("{verb}: {title}"));
        self.change(change);
        self.cover_up();
        self.toast = news.filter(|_| self.alert.is_none());
    }

    pub(super) fn cover_up(&mut self) {
        self.desk.view.uncovered = Sides::default();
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
        match options.check() {
            Ok(()) => self.change_settings(&|settings| settings.set_options(options.clone())),
            Err(flaw) => self.alert = Some(capital(flaw) + "."),
        }
    }
}
