//! All that a player owns, and the one way in which it is stored.
//!
//! Each game and each [`Item`] has records of its own. What the store will not take waits in memory, under a standing
//! warning, and is tried again. What is given up to make room is announced. A damaged record is left as it is.

mod adding;
mod envelope;
mod items;
mod record;
mod room;
mod store;
mod texts;
mod trash;
pub(super) mod unreadable;
mod writing;

pub(crate) use adding::{Additions, Arrival};
pub(crate) use items::MakerSummary;
pub(crate) use record::{GameId, RecordKey, Summary};
pub(crate) use room::Effort;
pub(crate) use store::{StorageError, Store};
pub(crate) use trash::{Deleted, Pick, TrashEntry, TrashId};
pub(crate) use unreadable::{Unreadable, kind_of};
pub(crate) use writing::{CatchUp, ChangeOutcome};

use super::error::LoadError;
use super::format::to_indented_json;
use super::saved_game::SavedGame;
use super::settings::{Item, Settings};
use crate::rules::journal::write_up::JpegId;
use crate::rules::order::put_in_order;
use indexmap::IndexMap;
use items::Tracked;
use record::Loaded;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use store::UndoableStore;
use trash::Unstored;

/// Something that the library did unasked, and that the player must be told.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Announcement {
    /// An entry of the trash has no room in the store, and lasts only until the page is closed.
    LeftTrash(Deleted),
    /// A game is now stored without its undo steps.
    UndoDropped { game: String },
    /// Two tabs changed one item. This is the copy that was made of this tab's version.
    KeptAsCopy(Box<Item>),
    /// Two tabs changed an item that there can be only one of. This tab's version went to the trash.
    KeptInTrash(Box<Item>),
}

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
    /// Of the last record that this tab read or wrote, by which it knows if another has written over it.
    fingerprint: Option<u32>,
    /// The store had no room for its undo steps, and the player has been told.
    is_stored_without_undo: bool,
}

impl OpenGame {
    fn new(id: GameId, saved: SavedGame, updated: u32, origin: Option<u32>) -> OpenGame {
        let summary = Summary::of(&saved, 0, updated, origin);
        OpenGame {
            id,
            saved,
            summary,
            changes: None,
            change_bytes: 0,
            fingerprint: None,
            is_stored_without_undo: false,
        }
    }

    /// The summary for its next write.
    fn next_summary(&self) -> Summary {
        let Summary { revision, updated, origin, .. } = self.summary;
        Summary::of(&self.saved, revision.wrapping_add(1), updated, origin)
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

pub(crate) struct Library {
    pub(super) store: UndoableStore,
    /// Gives the seconds since 1970.
    clock: fn() -> u32,
    /// Every item, saved or not.
    pub(super) settings: Settings,
    /// Each item's record, by its key in the store.
    tracked: IndexMap<String, Tracked>,
    /// The highest place in the order that any item has had.
    last_place: u32,
    /// The records other than games' that cannot be read, by their keys in the store.
    pub(super) unreadable: BTreeMap<String, LoadError>,
    /// Games that the store would not take. They live here until it does.
    unsaved: Vec<OpenGame>,
    last_error: Option<StorageError>,
    /// What was deleted and has no room in the store. It can be put back until the page is closed.
    unstored_trash: Vec<Unstored>,
    /// Those that the player has not yet dismissed.
    pub(crate) announcements: Vec<Announcement>,
}

impl Library {
    /// Makes a library without reading the store. Call [`refresh_items`](Self::refresh_items) to load the player's items.
    pub(crate) fn new(store: Box<dyn Store>, clock: fn() -> u32) -> Library {
        Library {
            store: UndoableStore::new(store),
            clock,
            settings: Settings::default(),
            tracked: IndexMap::new(),
            last_place: 0,
            unreadable: BTreeMap::new(),
            unsaved: Vec::new(),
            last_error: None,
            unstored_trash: Vec::new(),
            announcements: Vec::new(),
        }
    }

    fn store(&self) -> &dyn Store {
        &self.store
    }

    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Why some game or item is not saved, if one is not.
    pub(crate) fn storage_error(&self) -> Option<StorageError> {
        self.last_error.filter(|_| !self.unsaved.is_empty() || self.unsaved_keys().next().is_some())
    }

    pub(crate) fn unsaved_games(&self) -> impl ExactSizeIterator<Item = GameId> {
        self.unsaved.iter().map(|open| open.id)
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
        put_in_order(&mut games, |game| Reverse((game.summary.as_ref().map_or(0, |summary| summary.updated), game.id)));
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
        if let Some(error) = error {
            return Err(error);
        }
        Ok(OpenGame {
            id,
            saved,
            fingerprint: record::fingerprint(self.store(), id, summary.revision),
            summary,
            changes,
            change_bytes: bytes,
            is_stored_without_undo: false,
        })
    }

    /// As much of a damaged game as can be read, to be added as a new one.
    pub(crate) fn salvage(&self, id: GameId) -> Option<SavedGame> {
        record::read(self.store(), id, &record::index(self.store()))
            .ok()
            .filter(|loaded| loaded.error != Some(LoadError::Newer))
            .map(|loaded| loaded.saved)
    }

    /// Those of some pictures that no game outside the trash has a photo of. A game that cannot be opened is searched.
    pub(crate) fn unused_among(&self, mut jpegs: Vec<JpegId>) -> Vec<JpegId> {
        let index = record::index(self.store());
        for Listing { id, .. } in self.listed(&index) {
            match self.open_indexed(id, &index) {
                Ok(open) => jpegs.retain(|jpeg| open.saved.write_up.kept_photos().all(|photo| photo.jpeg != *jpeg)),
                Err(_) => {
                    let records = self.raw(id);
                    jpegs.retain(|jpeg| !records.contains(&jpeg.to_string()));
                }
            }
        }
        jpegs
    }

    /// A game's keys and values just as they are stored.
    pub(crate) fn raw(&self, id: GameId) -> String {
        let keys = record::keys_of(self.store(), id);
        to_indented_json(&keys.iter().filter_map(|key| Some((key, self.store.get(key)?))).collect::<Vec<_>>())
    }
}
