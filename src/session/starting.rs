//! A session's start. It can list the games and roll a first battle before it has read anything else, and so before
//! the code that reads saves has been downloaded.

use super::owned::shipped::shipped_makers;
use super::{Alert, Session};
use crate::rules::dice::AppDice;
use crate::rules::journal::Journal;
use crate::rules::system::{System, roll_as_usual};
use crate::save::error::LoadError;
use crate::save::library::{GameId, Library, Store};
use crate::save::saved_game::SavedGame;
use indexmap::IndexMap;

impl Session {
    /// `clock` gives the seconds since 1970, and `seed` starts the app's dice. Call [`load`](Self::load) before any
    /// action but those in this file.
    pub(crate) fn new(store: Box<dyn Store>, clock: fn() -> u32, seed: u64) -> Session {
        Session {
            library: Library::new(store, clock),
            is_loaded: false,
            shipped: Vec::new(),
            dice: AppDice::seeded(seed),
            games: Vec::new(),
            unopenable: IndexMap::new(),
            open: None,
            is_in_game: false,
            uncovered: None,
            campaign_history: None,
            alert: None,
            notice: None,
        }
    }

    /// Reads the player's settings, armies, tables and makers.
    pub(crate) fn load(&mut self) {
        self.library.refresh_items();
        self.shipped = shipped_makers();
        self.is_loaded = true;
        if self.library.unreadable().iter().any(|record| record.error == LoadError::Newer) {
            self.warn(Alert::StoredByNewerVersion);
        }
    }

    /// Whether [`settings`](Self::settings) can be trusted: they have been loaded, or the player has stored none.
    pub(crate) fn knows_settings(&self) -> bool {
        self.is_loaded || !self.library.has_stored_items()
    }

    /// Leaves any game and lists them all, without opening one.
    pub(crate) fn go_home_early(&mut self) {
        self.leave_game();
        self.list_games();
    }

    /// Does what [`roll`](Self::roll) would. `None` if that takes the player's settings, or room that must be made.
    pub(crate) fn roll_early(&mut self, system: System) -> Option<GameId> {
        let name = self.numbered_name(system.name()).filter(|_| !self.library.has_stored_items())?;
        let (game, page) = roll_as_usual(system, &mut self.dice)?;
        // Any game that was open before is as it was rolled, so it needs no putting away.
        self.open = Some(self.library.add_in_free_room(SavedGame::new(name, game, Journal { pages: vec![page] }))?);
        self.open_id()
    }

    /// Enters a game that was rolled early, and says whether it is the one in hand.
    pub(crate) fn enter_game_early(&mut self, id: GameId) -> bool {
        let is_in_hand = self.open_id() == Some(id);
        self.is_in_game |= is_in_hand;
        is_in_hand
    }
}
