//! All of a player's games. Whatever the store does, none of them is lost or overwritten.

mod adding;
mod record;
mod room;
mod store;
mod trash;
mod writing;

pub(crate) use adding::Additions;
pub(crate) use record::{GameId, RecordKey};
pub(crate) use store::{PREFIX, StorageError, Store};
pub(crate) use trash::{Deleted, TrashEntry, TrashId, Work};
pub(crate) use writing::{CatchUp, ChangeOutcome};

use super::error::LoadError;
use super::format::to_indented_json;
use super::saved_game::SavedGame;
use record::{Loaded, Summary};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use trash::Unstored;

/// A game in hand.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenGame {
    pub(crate) id: GameId,
    pub(crate) saved: SavedGame,
    summary: Summary,
    /// Changes stored since the whole copy. `None` if the store does not hold just what this does.
    changes: Option<u32>,
    /// The bytes of JSON in those changes, which hold the journal's latest pages.
    change_bytes: usize,
    /// The fingerprint of the last record that this tab wrote, by which it knows if another has written over it.
    written: Option<u32>,
}

impl OpenGame {
    fn new(id: GameId, saved: SavedGame, updated: u32, origin: Option<u32>) -> OpenGame {
        let summary = Summary::of(&saved, 0, updated, origin);
        OpenGame { id, saved, summary, changes: None, change_bytes: 0, written: None }
    }

    /// When it was last played, in seconds since 1970.
    pub(crate) fn updated(&self) -> u32 {
        self.summary.updated
    }
}

/// A game in the list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Listing {
    pub(crate) id: GameId,
    pub(crate) summary: Result<Summary, LoadError>,
}

impl Listing {
    /// Whether its name, its system or its status has every one of these words, in any case.
    pub(crate) fn matches(&self, sought: &str) -> bool {
        let text =
            self.summary.as_ref().map(|it| format!("{} {} {}", it.name, it.system, it.status)).unwrap_or_default();
        sought.to_lowercase().split_whitespace().all(|word| text.to_lowercase().contains(word))
    }
}

pub(crate) struct Library {
    store: Box<dyn Store>,
    /// Gives the seconds since 1970.
    clock: fn() -> u32,
    /// Games that the store would not take. They live here until it does.
    unsaved: Vec<OpenGame>,
    last_error: Option<StorageError>,
    /// What was deleted and has no room in the store. It can be put back until the page is closed.
    unstored_trash: Vec<Unstored>,
    /// Games that have no undo steps left to give up, and so need not be read again when the store is full.
    thinned: BTreeSet<GameId>,
}

impl Library {
    pub(crate) fn new(store: Box<dyn Store>, clock: fn() -> u32) -> Library {
        Library {
            store,
            clock,
            unsaved: Vec::new(),
            last_error: None,
            unstored_trash: Vec::new(),
            thinned: BTreeSet::new(),
        }
    }

    pub(crate) fn store(&self) -> &dyn Store {
        &*self.store
    }

    /// Why some game is not saved, if one is not.
    pub(crate) fn storage_error(&self) -> Option<StorageError> {
        self.last_error.filter(|_| !self.unsaved.is_empty())
    }

    /// The latest first, and any that cannot be read last.
    pub(crate) fn list(&self) -> Vec<Listing> {
        self.listed(&record::index(self.store()))
    }

    fn listed(&self, index: &BTreeMap<GameId, RecordKey>) -> Vec<Listing> {
        let stored = index.iter().filter(|&(&id, _)| self.unsaved(id).is_none() && !self.is_in_trash(id));
        let stored = stored.filter_map(|(&id, latest)| Some(Listing { id, summary: latest.summary(self.store())? }));
        let unsaved = self.unsaved.iter().map(|open| Listing { id: open.id, summary: Ok(open.summary.clone()) });
        let mut games: Vec<Listing> = stored.chain(unsaved).collect();
        games.sort_by_key(|game| Reverse((game.summary.as_ref().map_or(0, |summary| summary.updated), game.id)));
        games
    }

    /// Whether it has such a game, even one that cannot be read, outside the trash.
    pub(crate) fn holds(&self, id: GameId) -> bool {
        self.unsaved(id).is_some() || !(record::keys_of(self.store(), id).is_empty() || self.is_in_trash(id))
    }

    fn unsaved(&self, id: GameId) -> Option<&OpenGame> {
        self.unsaved.iter().find(|open| open.id == id)
    }

    pub(crate) fn open(&self, id: GameId) -> Result<OpenGame, LoadError> {
        self.open_indexed(id, &record::index(self.store()))
    }

    /// Each game in the order of the list.
    pub(crate) fn open_each(&self) -> impl Iterator<Item = Result<OpenGame, LoadError>> {
        let index = record::index(self.store());
        self.listed(&index).into_iter().map(move |game| self.open_indexed(game.id, &index))
    }

    fn open_indexed(&self, id: GameId, index: &BTreeMap<GameId, RecordKey>) -> Result<OpenGame, LoadError> {
        if let Some(open) = self.unsaved(id) {
            return Ok(open.clone());
        }
        let Loaded { summary, saved, changes, bytes, error } = record::read(self.store(), id, index)?;
        error.map_or(
            Ok(OpenGame { id, saved, summary, changes: Some(changes), change_bytes: bytes, written: None }),
            Err,
        )
    }

    /// As much of a damaged game as can be read, to be added as a new one.
    pub(crate) fn salvage(&self, id: GameId) -> Option<SavedGame> {
        record::read(self.store(), id, &record::index(self.store()))
            .ok()
            .filter(|loaded| loaded.error != Some(LoadError::Newer))
            .map(|loaded| loaded.saved)
    }

    /// A game's keys and values just as they are stored.
    pub(crate) fn raw(&self, id: GameId) -> String {
        let keys = record::keys_of(self.store(), id);
        to_indented_json(&keys.iter().filter_map(|key| Some((key, self.store.get(key)?))).collect::<Vec<_>>())
    }
}
