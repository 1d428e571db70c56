//! The saved games: listing them, opening one, and managing each.

use super::messages::{Alert, Notice};
use super::{Scope, Session};
use crate::rules::error::CommandError;
use crate::rules::name::{as_typed, check_name, with_ending};
use crate::rules::options::SidesAndTable;
use crate::rules::saving::BelongingId;
use crate::rules::side::Side;
use crate::rules::system::{Options, System};
use crate::rules::terrain::MapId;
use crate::save::error::{LoadError, Medium};
use crate::save::library::{Effort, GameId, Listing, OpenGame};
use crate::save::saved_game::{Change, SavedGame, Tick};

/// Whom a new game is against.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Opponent {
    /// Whoever its options say.
    Usual,
    General,
}

impl Opponent {
    /// The general takes the north side, unless the options leave him the south.
    pub(super) fn set_in(self, mut options: Options) -> Options {
        if self == Opponent::General {
            options.shared_mut().sides_and_table_mut().solo.get_or_insert(Side::North);
        }
        options
    }
}

impl Session {
    /// As they were when the player last went Home, or changed one from there.
    pub(crate) fn games(&self) -> &[Listing] {
        &self.games
    }

    pub(super) fn list_games(&mut self) {
        self.games = self.library.list();
        for game in &mut self.games {
            if let Some(error) = self.unopenable.get(&game.id) {
                game.summary = Err(error.clone());
            }
        }
    }

    /// Lists the games, and takes up the latest that is unfinished, to be resumed. A maker's game is left until it is
    /// asked for, since opening it parses the maker.
    pub(crate) fn go_home(&mut self) {
        self.leave_game();
        self.library.refresh_items();
        self.library.find_unreadable_trash();
        self.library.save_unsaved(Effort::FreeRoomOnly);
        self.list_games();
        if self.library.upgrade_makers_games(&self.games) {
            self.list_games();
        }
        let summaries = self.games.iter().filter_map(|game| Some((game.id, game.summary.as_ref().ok()?)));
        let unfinished = summaries.filter(|(_, summary)| !summary.finished);
        let built_in: Vec<GameId> =
            unfinished.map_while(|(id, summary)| summary.maker.is_none().then_some(id)).collect();
        for id in built_in {
            match self.take_up(id) {
                Ok(()) => break,
                Err(_) => self.list_games(),
            }
        }
    }

    /// For any screen that is not a game's.
    pub(crate) fn leave_game(&mut self) {
        self.is_in_game = false;
        self.cover_up();
    }

    /// Says whether the game could be opened.
    pub(crate) fn enter_game(&mut self, id: GameId) -> bool {
        let taken_up = self.take_up(id);
        self.is_in_game = self.or_warn(taken_up).is_some();
        self.cover_up();
        self.is_in_game
    }

    fn take_up(&mut self, id: GameId) -> Result<(), Alert> {
        if self.library.is_in_trash(id) {
            return Err(Alert::GameDeleted);
        }
        if self.open_id() == Some(id) {
            return Ok(());
        }
        match self.library.open(id) {
            Ok(open) => {
                self.hold(open);
                Ok(())
            }
            Err(_) if !self.library.holds(id) => Err(Alert::GameNotHere),
            Err(error) => {
                self.unopenable.insert(id, error.clone());
                Err(Alert::CannotOpen { medium: Medium::Save, error })
            }
        }
    }

    /// Makes a game the open one, and puts away the one before it.
    pub(super) fn hold(&mut self, open: OpenGame) -> GameId {
        let id = open.id;
        if let Some(mut previous) = self.open.replace(open).filter(|previous| previous.id != id) {
            self.library.put_away(&mut previous);
        }
        self.cover_up();
        id
    }

    /// Rolls a new game from the options of a system or a maker, and gives its id. It is named for that.
    pub(crate) fn roll(&mut self, scope: Scope) -> Option<GameId> {
        let options = self.options(scope)?;
        self.roll_named(&as_typed(options.title()), options)
    }

    /// Rolls a game against the general.
    pub(crate) fn roll_solo(&mut self, scope: Scope) -> Option<GameId> {
        let options = self.options(scope)?;
        self.roll_named(&as_typed(options.title()), Opponent::General.set_in(options))
    }

    /// Rolls a game on a table that was kept, which the game is named for.
    pub(crate) fn roll_on(&mut self, table: BelongingId, opponent: Opponent) -> Option<GameId> {
        let table = self.settings().belongings.table(table)?.clone();
        let scope = Scope::of(table.ruleset());
        let mut options = self.or_warn(self.options(scope).ok_or(Alert::MakerNotHere))?;
        let name = as_typed(&table.name);
        options.shared_mut().picks_mut().set_table(MapId::default(), Some(table));
        self.roll_named(&name, opponent.set_in(options))
    }

    /// Rolls a system's example, under the player's own house rules and on his own size of table.
    pub(crate) fn roll_example(&mut self, system: System, opponent: Opponent) -> Option<GameId> {
        let example = system.profile().example.as_ref()?;
        let (given, mut options) = (self.or_warn(system.example_options())?, self.settings().options(system));
        let (given, own) = (given.shared(), options.shared_mut());
        *own.sides_and_table_mut() =
            SidesAndTable { table: own.sides_and_table().table, ..given.sides_and_table().clone() };
        own.picks_mut().clone_from(given.picks());
        self.roll_named(example.name, opponent.set_in(options))
    }

    /// The first of "stem 1", "stem 2" and so on that no game has.
    pub(super) fn numbered_name(&self, stem: &str) -> Option<String> {
        let names = self.library.names();
        let gap = if stem.ends_with(char::is_numeric) { ", battle " } else { " " };
        (1..).map(|number: u32| with_ending(stem, &format!("{gap}{number}"))).find(|it| !names.is_taken(it))
    }

    fn roll_named(&mut self, stem: &str, options: Options) -> Option<GameId> {
        self.roll_as(self.numbered_name(stem)?, options)
    }

    pub(super) fn roll_as(&mut self, name: String, options: Options) -> Option<GameId> {
        let rolled = SavedGame::roll(name, options, self.preferences().roller, &mut self.dice);
        let saved = self.or_warn(rolled)?;
        let open = self.library.add(saved);
        Some(self.hold(open))
    }

    /// Any saved game, without making it the open one.
    pub(crate) fn look_at(&self, id: GameId) -> Result<SavedGame, LoadError> {
        self.library.open(id).map(|open| open.saved)
    }

    pub(crate) fn rename(&mut self, id: GameId, name: String) {
        let is_a_namesake = |game: &Listing| game.id != id && game.summary.as_ref().is_ok_and(|it| it.name == name);
        if name.is_empty() {
            self.warn(Alert::NameNeeded);
        } else if self.or_warn(check_name(&name).map_err(CommandError::from)).is_none() {
            return;
        } else if self.library.list().iter().any(is_a_namesake) {
            self.warn(Alert::NameTaken { name });
        } else if self.open_id() == Some(id) {
            self.change(Change::Renamed(name));
        } else if let Ok(mut open) = self.library.open(id) {
            self.library.change(&mut open, Change::Renamed(name));
        }
        self.list_games();
    }

    pub(crate) fn duplicate(&mut self, id: GameId) {
        if let Ok(open) = self.library.open(id) {
            self.library.duplicate(&open);
        }
        self.list_games();
    }

    pub(crate) fn delete(&mut self, id: GameId) {
        let listed = self.games.iter().find(|game| game.id == id);
        if let Some(Listing { summary, .. }) = listed {
            self.notice = Some(Notice::Deleted { id, name: summary.as_ref().ok().map(|summary| summary.name.clone()) });
        }
        if self.open_id() == Some(id) {
            self.open = None;
            self.leave_game();
        }
        self.library.delete(id);
        self.list_games();
    }

    /// Ticks off a line of "Lay the table", or takes the tick away. Undo takes no notice of it.
    pub(crate) fn tick_off(&mut self, tick: Tick, is_ticked: bool) {
        self.change(Change::Ticked(tick, is_ticked));
    }

    pub(crate) fn can_salvage(&self, id: GameId) -> bool {
        self.library.salvage(id).is_some()
    }

    /// Makes a new game of as much of a damaged one as can be read, and gives its id.
    pub(crate) fn salvage(&mut self, id: GameId) -> Option<GameId> {
        let open = self.library.add_named_apart(self.library.salvage(id)?, None);
        Some(self.hold(open))
    }
}
