//! The actions that make or change the open game.

use super::route::Route;
use super::state::State;
use crate::browser::page;
use crate::map::current_map;
use crate::rules::dice::{Roller, Tape};
use crate::rules::system::{Command, Game, Options};
use crate::save::library::record::GameId;
use crate::save::library::{ChangeOutcome, OpenGame};
use crate::save::saved_game::{Change, SavedGame};

impl State {
    /// Rolls a new game, named for its system.
    pub(super) fn roll(&mut self, options: Options) {
        let system = options.system();
        let is_free = |name: &String| {
            self.games.iter().all(|(_, summary)| summary.as_ref().is_ok_and(|it| it.name != *name) || summary.is_err())
        };
        let name = (1..).map(|number: u32| format!("{system} {number}")).find(is_free).unwrap_or_default();
        match SavedGame::roll(name, options, self.settings.roller, &mut self.dice) {
            Ok(saved) => {
                let open = self.library.add(saved);
                self.enter(open, false);
            }
            Err(reason) => self.alert = Some(reason),
        }
    }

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
        let map = |open: &OpenGame| current_map(open.saved.game());
        let before = map(open);
        let outcome = self.library.change(open, change);
        if before != map(open) {
            self.view_state.viewpoint.map = map(open);
        }
        (self.toast, self.view_state.group) = (None, None);
        self.view_state.editing &= open.saved.game().is_untouched();
        if let Route::Game(id, tab) = self.route
            && id != open.id
        {
            self.route = Route::Game(open.id, tab);
            page::set_fragment(&self.route.fragment(), true);
        }
        self.alert = match outcome {
            ChangeOutcome::Made => None,
            ChangeOutcome::Overtaken => Some(
                "This game was changed in another tab, so that tap was not made. It is shown as it now stands.".into(),
            ),
            ChangeOutcome::Unreadable => Some("That step of the game is damaged, so the game stays as it is.".into()),
            ChangeOutcome::Continued => {
                Some(format!("Play goes on in a new saved game, “{}”. The old one is kept as it was.", open.saved.name))
            }
        };
    }

    pub(super) fn after_change(&mut self) {
        self.cover_up();
        self.view_state.viewpoint.map = self.game().map_or(self.view_state.viewpoint.map, current_map);
    }

    pub(super) fn step(&mut self, change: Change) {
        let (verb, title) = match change {
            Change::Undone => ("Undid", self.saved().and_then(SavedGame::undoable)),
            _ => ("Redid", self.saved().and_then(SavedGame::redoable)),
        };
        let news = title.map(|title| format!("{verb}: {title}"));
        self.change(change);
        self.cover_up();
        self.toast = news.filter(|_| self.alert.is_none());
    }

    pub(super) fn delete(&mut self, id: GameId, name: &str) {
        self.open = self.open.take().filter(|open| open.id != id);
        self.deleted.push(self.library.delete(id, name.into()));
        self.go(Route::Home, true);
    }

    pub(super) fn rename(&mut self, id: GameId, name: String) {
        if name.is_empty() {
            self.alert = Some("A game needs a name, so it keeps the one it had.".into());
        } else if self.open.as_ref().is_some_and(|open| open.id == id) {
            self.change(Change::Renamed(name));
        } else if let Ok(mut open) = self.library.open(id) {
            self.library.change(&mut open, Change::Renamed(name));
        }
        self.list_games();
    }
}
