//! What a player deleted or reset, kept so that he can put it back.
//!
//! A deleted game's records stay where they are, and only its entry here hides them. Nothing leaves the trash until
//! the store needs its room.

use super::record::GameId;
use super::room::Effort;
use super::store::{PREFIX, Store};
use super::{Announcement, Library, OpenGame, record};
use crate::rules::options::PickSlot;
use crate::rules::order::put_in_order;
use crate::rules::saving::is_default;
use crate::rules::system::Ruleset;
use crate::save::error::LoadError;
use crate::save::format::{FORMAT, Version, check_format, from_json, to_json};
use crate::save::migrations::sharing::item_json;
use crate::save::settings::Item;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Deleted {
    /// It has no name if it could not be read.
    Game { name: Option<String> },
    /// An item as it was before it was deleted, or before something in it was removed, reset or replaced.
    #[serde(rename = "Work")]
    Item(Box<Item>),
    /// A damaged record, just as it was stored.
    Unreadable { key: String, text: String },
}

/// [`Deleted::Game`] by itself, so that listing the games does not link the readers of every kind of item.
#[derive(Deserialize)]
enum DeletedGame {
    Game {
        #[serde(rename = "name")]
        _name: Option<String>,
    },
}

/// Where an army or a table was picked for the rolls from Home.
pub(crate) type Pick = (Ruleset, PickSlot);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum TrashId {
    Game(GameId),
    Item(u32),
}

impl TrashId {
    pub(crate) fn key(self) -> String {
        match self {
            TrashId::Game(id) => format!("{PREFIX}trash:game:{id}"),
            TrashId::Item(number) => format!("{PREFIX}trash:{number}"),
        }
    }

    pub(crate) fn parse(key: &str) -> Option<TrashId> {
        let rest = key.strip_prefix(PREFIX)?.strip_prefix("trash:")?;
        Some(match rest.strip_prefix("game:") {
            Some(id) => TrashId::Game(GameId(id.parse().ok()?)),
            None => TrashId::Item(rest.parse().ok()?),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct TrashEntry<D = Deleted> {
    format: u32,
    /// In seconds since 1970.
    pub(crate) when: u32,
    pub(crate) deleted: D,
    /// Where a deleted army or table was picked, to be picked again when it is put back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) picks: Vec<Pick>,
}

/// An entry that has no room in the store.
pub(super) struct Unstored {
    id: TrashId,
    entry: TrashEntry,
    game: Option<OpenGame>,
    /// The keys and values of a game that cannot be read.
    records: Vec<(String, String)>,
}

impl Library {
    /// The latest first.
    pub(crate) fn trash(&self) -> Vec<(TrashId, TrashEntry)> {
        let unstored = self.unstored_trash.iter().map(|unstored| (unstored.id, unstored.entry.clone()));
        let mut trash: Vec<_> = self.stored_trash().into_iter().chain(unstored).collect();
        put_in_order(&mut trash, |(id, entry)| Reverse((entry.when, *id)));
        trash
    }

    pub(super) fn trash_ids(&self) -> Vec<TrashId> {
        self.store.keys().iter().filter_map(|key| TrashId::parse(key)).collect()
    }

    fn stored_trash(&self) -> Vec<(TrashId, TrashEntry)> {
        self.trash_ids().into_iter().filter_map(|id| Some((id, self.stored_entry(id)?))).collect()
    }

    pub(super) fn stored_trash_from_oldest(&self) -> Vec<TrashId> {
        let stored = self.trash().into_iter().rev().map(|(id, _)| id);
        stored.filter(|&id| self.unstored_trash.iter().all(|unstored| unstored.id != id)).collect()
    }

    pub(super) fn read_entry(&self, id: TrashId) -> Option<Result<TrashEntry, LoadError>> {
        let read = |json: String| {
            let format = from_json::<Version>(&json)?.format;
            check_format(format)?;
            let entry: TrashEntry = from_json(&item_json(format, &json).unwrap_or(json))?;
            if let Deleted::Item(item) = &entry.deleted {
                item.check()?;
            }
            Ok(entry)
        };
        self.store.get(&id.key()).map(read)
    }

    /// One that cannot be read is left alone, and hides no game.
    pub(super) fn stored_entry(&self, id: TrashId) -> Option<TrashEntry> {
        self.read_entry(id)?.ok()
    }

    /// The system and the status of a deleted game.
    pub(crate) fn detail_of_deleted(&self, game: GameId) -> Option<String> {
        let mut in_memory = self.unstored_trash.iter().filter_map(|unstored| unstored.game.as_ref());
        let summary = match in_memory.find(|open| open.id == game) {
            Some(open) => open.summary.clone(),
            None => record::index(self.store()).get(&game)?.summary(self.store())?.ok()?,
        };
        Some(summary.detail())
    }

    pub(crate) fn is_in_trash(&self, id: GameId) -> bool {
        let id = TrashId::Game(id);
        let stored = self.store.get(&id.key()).and_then(|json| from_json::<TrashEntry<DeletedGame>>(&json).ok());
        stored.is_some_and(|entry| check_format(entry.format).is_ok())
            || self.unstored_trash.iter().any(|unstored| unstored.id == id)
    }

    /// Whether it will still be there after a reload.
    pub(crate) fn is_stored_in_trash(&self, id: TrashId) -> bool {
        self.stored_entry(id).is_some()
    }

    fn entry(&self, deleted: Deleted, picks: Vec<Pick>) -> TrashEntry {
        TrashEntry { format: FORMAT, when: (self.clock)(), deleted, picks }
    }

    /// The room that it frees goes at once to whatever is not saved.
    pub(crate) fn delete(&mut self, game: GameId) {
        let id = TrashId::Game(game);
        let entry = self.entry(Deleted::Game { name: self.open(game).ok().map(|open| open.saved.name) }, Vec::new());
        if self.unsaved(game).is_some() || self.store.set(&id.key(), &to_json(&entry)).is_err() {
            self.evict(id, entry);
        }
        self.save_unsaved(Effort::MakeRoom);
    }

    /// Puts something other than a game in the trash, and says whether it will be there after a reload.
    pub(crate) fn discard(&mut self, deleted: Deleted, picks: Vec<Pick>) -> bool {
        let entry = self.entry(deleted, picks);
        let is_stored = self.store_entry(&entry, Effort::MakeRoom);
        if !is_stored {
            self.announcements.push(Announcement::LeftTrash(entry.deleted.clone()));
            self.unstored_trash.push(Unstored { id: self.vacant_trash_id(), entry, game: None, records: Vec::new() });
        }
        is_stored
    }

    /// Puts something in the trash only if the store has free room for it, and says whether it had.
    pub(in crate::save) fn discard_in_free_room(&mut self, deleted: Deleted) -> bool {
        self.store_entry(&self.entry(deleted, Vec::new()), Effort::FreeRoomOnly)
    }

    /// The same thing is in the trash only once, under its latest date.
    fn store_entry(&mut self, entry: &TrashEntry, effort: Effort) -> bool {
        let key = self.vacant_trash_id().key();
        let earlier = self.trash().into_iter().find(|(_, other)| other.deleted == entry.deleted);
        let json = to_json(entry);
        let is_stored = self.write_with(effort, None, &mut |store| store.set(&key, &json)).is_ok();
        if is_stored && let Some((earlier, _)) = earlier {
            self.take_out_of_trash(earlier);
        }
        is_stored
    }

    /// Numbers rise with the clock, so that one tab does not give out a number that another holds in memory.
    fn vacant_trash_id(&self) -> TrashId {
        let ids = self.trash_ids().into_iter().chain(self.unstored_trash.iter().map(|unstored| unstored.id));
        let numbers = ids.filter_map(|id| if let TrashId::Item(number) = id { Some(number) } else { None });
        TrashId::Item(numbers.max().map_or(1, |last| last.saturating_add(1)).max((self.clock)()))
    }

    /// A game that the store has no room for comes back unsaved, or stays in the trash if it cannot be read.
    pub(crate) fn restore(&mut self, game: GameId) {
        let unstored = self.unstored_trash.iter().find(|unstored| unstored.id == TrashId::Game(game));
        let evicted = unstored.and_then(|unstored| unstored.game.clone());
        let records = unstored
            .filter(|_| record::keys_of(self.store(), game).is_empty())
            .map_or(&[][..], |unstored| &unstored.records);
        if records.iter().try_for_each(|(key, text)| self.store.set_raw(key, text)).is_err() {
            return records.iter().for_each(|(key, _)| self.store.remove(key));
        }
        self.take_out_of_trash(TrashId::Game(game));
        match evicted {
            // Another tab has since stored the game again.
            Some(open) if self.holds(game) => _ = self.add_named_apart(open.saved, None),
            Some(mut open) => _ = self.write(&mut open, None, Effort::MakeRoom),
            None => {}
        }
    }

    pub(crate) fn take_out_of_trash(&mut self, id: TrashId) {
        self.store.remove(&id.key());
        self.unstored_trash.retain(|unstored| unstored.id != id);
    }

    /// Moves an entry from the store to memory, and announces it.
    pub(super) fn evict(&mut self, id: TrashId, entry: TrashEntry) {
        self.announcements.push(Announcement::LeftTrash(entry.deleted.clone()));
        let mut unstored = Unstored { id, entry, game: None, records: Vec::new() };
        if let TrashId::Game(game) = id {
            unstored.game = self.open(game).ok();
            self.unsaved.retain(|open| open.id != game);
            for key in record::keys_of(self.store(), game) {
                let text = self.store.get(&key).filter(|_| unstored.game.is_none());
                self.store.remove(&key);
                unstored.records.extend(text.map(|text| (key, text)));
            }
        }
        self.store.remove(&id.key());
        self.unstored_trash.push(unstored);
    }
}
