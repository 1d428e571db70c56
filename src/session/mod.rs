//! What the player is doing, with no browser in it: the screens call a [`Session`], and show what it then holds.
//!
//! An action that cannot be done leaves an [`Alert`]. One whose effect is not plain to see leaves a [`Notice`].

pub(crate) use army_rows::ArmyRow;
pub(crate) use covers::Cover;
pub(crate) use makers::SHIPPED;
pub(crate) use messages::{Alert, Notice};
pub(crate) use options::{Dimension, Scope};
pub(crate) use prompt::{Keyed, Progress, Prompt, Reply};
pub(crate) use put_back::Restorable;
pub(crate) use rows::{RowId, Rows};
pub(crate) use transfer::{Download, Imported, file_name};

use crate::rules::dice::{AppDice, Roller};
use crate::rules::maker::Maker;
use crate::rules::side::Side;
use crate::rules::system::Game;
use crate::save::error::LoadError;
use crate::save::library::{GameId, Library, Listing, OpenGame, StorageError, Store};
use crate::save::saved_game::SavedGame;
use crate::save::settings::Settings;
use std::collections::BTreeMap;

mod army_rows;
mod belongings;
mod covers;
mod games;
mod makers;
mod messages;
mod options;
mod playing;
mod prompt;
mod put_back;
mod rows;
mod tabs;
#[cfg(test)]
mod tests;
mod transfer;

pub(crate) struct Session {
    library: Library,
    settings: Settings,
    /// The makers that come with the app, as far as they have arrived.
    shipped: Vec<Maker>,
    dice: AppDice,
    /// The saved games, as last listed.
    games: Vec<Listing>,
    /// Those whose listing reads, but which were found not to open.
    unopenable: BTreeMap<GameId, LoadError>,
    /// The game on screen, or else the one that Home offers to resume.
    open: Option<OpenGame>,
    /// Whether the player is looking at the open game.
    is_in_game: bool,
    /// The side whose cover is open.
    uncovered: Option<Side>,
    alert: Option<Alert>,
    notice: Option<Notice>,
}

impl Session {
    /// `clock` gives the seconds since 1970, and `seed` starts the app's dice.
    pub(crate) fn new(store: Box<dyn Store>, clock: fn() -> u32, seed: u64) -> Session {
        let settings = Settings::load(&*store);
        Session {
            library: Library::new(store, clock),
            alert: settings.is_err().then_some(Alert::SettingsUnreadable),
            settings: settings.unwrap_or_default(),
            shipped: Vec::new(),
            dice: AppDice::seeded(seed),
            games: Vec::new(),
            unopenable: BTreeMap::new(),
            open: None,
            is_in_game: false,
            uncovered: None,
            notice: None,
        }
    }

    pub(crate) fn open_id(&self) -> Option<GameId> {
        self.open.as_ref().map(|open| open.id)
    }

    pub(crate) fn saved(&self) -> Option<&SavedGame> {
        self.open.as_ref().map(|open| &open.saved)
    }

    pub(crate) fn game(&self) -> Option<&Game> {
        self.saved().map(SavedGame::game)
    }

    /// Whether the open game takes commands, as a briefing does not.
    pub(crate) fn can_play(&self) -> bool {
        self.saved().is_some_and(|saved| saved.briefing.is_none())
    }

    /// Why some game is not saved, for as long as one is not.
    pub(crate) fn storage_error(&self) -> Option<StorageError> {
        self.library.storage_error()
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(crate) fn wants_screen_awake(&self) -> bool {
        self.settings.keep_awake && self.is_in_game && self.game().is_some_and(|game| !game.is_over())
    }

    pub(crate) fn set_roller(&mut self, roller: Roller) {
        self.change_settings(|settings| settings.roller = roller);
    }

    pub(crate) fn set_keep_awake(&mut self, keep_awake: bool) {
        self.change_settings(|settings| settings.keep_awake = keep_awake);
    }

    pub(crate) fn set_beads_only(&mut self, beads_only: bool) {
        self.change_settings(|settings| settings.beads_only = beads_only);
    }

    pub(crate) fn dismiss_install_advice(&mut self) {
        self.change_settings(|settings| settings.advised = true);
    }

    /// The change holds for this visit even if it cannot be stored.
    fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        let stored = self.library.making_room(self.open_id(), |store| self.settings.save(store));
        (self.alert, self.notice) = (stored.err().map(Alert::SettingNotSaved), None);
    }
}
